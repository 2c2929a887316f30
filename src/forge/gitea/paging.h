/* Where Gitea's lists end. It drops what the reader may not see after cutting a page, so a short page, or
 * even an empty one, need not be the last. Nothing here does I/O. */
#pragma once

#include "forge/rest/reply.h"

/* Leaves @reply with an array or with nothing. An empty list may come as null. */
void pt_gitea_expect_list(PtRestReply *reply);

/* Tells whether @page is again the end of @list, as from an address that ignores paging. */
gboolean pt_gitea_repeats_page(const json_t *list, const json_t *page);

/* Tells whether a page follows the one with @number, from 1, which came after @n_before items. */
gboolean pt_gitea_list_goes_on(const PtRestReply *page, gint64 number, guint page_size, size_t n_before);

/* A timeline has no total. Its pages are cut from rows that include inline comments, which @reviews count,
 * and others that nothing counts: those of pending reviews, and mentions from private repositories. */
typedef struct {
    const json_t *events; /* So far. */
    const json_t *reviews;
    PtTime updated_at; /* The pull request's. */
    guint n_pages, page_size;
    gboolean last_was_empty;
} PtGiteaTimelineWalk;

gboolean pt_gitea_timeline_goes_on(const PtGiteaTimelineWalk *walk);
