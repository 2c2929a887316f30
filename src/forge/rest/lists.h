/* Lists that come in pages. Those are asked for by number: Link headers name the server's own idea of its
 * address, which a proxy in front of it makes wrong. */
#pragma once

#include "forge/rest/rest.h"

/* How one forge cuts its lists. Pages count from 1. */
typedef struct {
    /* Appends the address of a page of the list at @address. */
    void (*add_page)(const void *forge, GPtrArray *addresses, const char *address, guint number);
    /* Adds @page to @list, and tells whether another follows. The first is stolen, to become the @list. */
    gboolean (*take_page)(const void *forge, PtRestReply **list, PtRestReply **page, guint number);
    const void *forge;
    guint most_pages; /* Any later ones are left unread. 0 reads all. */
} PtRestPaging;

/* Returns a PtRestReply for each of @addresses, with its pages joined. */
GPtrArray *pt_rest_gather_lists(PtRest *rest, const GPtrArray *addresses, guint flags,
                                const PtRestPaging *paging, GError **error);

/* Fails if a list that is held in memory may not have so many pages. */
gboolean pt_rest_check_page(const PtRest *rest, guint number, GError **error);
