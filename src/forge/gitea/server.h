/* A connection to a Gitea, and what this run has learnt of it. */
#pragma once

#include "forge/access.h"
#include "forge/rest/rest.h"

/* Gitea 1.25 and earlier give a whole timeline where no page is named. Later ones give its first page. */
typedef enum {
    PT_TIMELINES_UNTRIED,
    PT_TIMELINES_WHOLE,
    PT_TIMELINES_PAGED,
} PtGiteaTimelines;

typedef struct {
    PtRepoId id;
    PtTime as_of;          /* Of its outline. */
    gboolean offers_pulls; /* It is not empty, and has not turned them off. */
    PtTime moved_at;       /* When it was migrated from another forge, or PT_TIME_NONE. */
    gint64 last_moved;     /* The highest number that is known to have come along, or 0. */
    gboolean walked;       /* This run has seen its whole index. */
    GHashTable *entries;   /* PtPull by number: those of the index to which their own address adds nothing. */
} PtGiteaRepo;

typedef struct {
    PtForge forge; /* First, so that a PtForge * is a PtGitea *. */
    PtRest *rest;
    gboolean has_token;
    guint connections;
    guint page_size; /* 0 until pt_gitea_greet(). */
    PtGiteaTimelines timelines;
    GHashTable *repos; /* PtGiteaRepo, by interned path. */
} PtGitea;

/* How many items' requests are sent side by side, and then saved together. */
#define PT_GITEA_BATCH(gitea) (6 * (gitea)->connections)

/* The query that spares the server the costly parts of a commit. */
#define PT_GITEA_BARE_COMMITS "stat=false&files=false&verification=false"

PtGitea *pt_gitea_new(const PtAccess *access, const PtForgeOptions *options, GError **error);
void pt_gitea_free(PtGitea *gitea);

/* Learns the size of a page, once. Every list needs it. */
gboolean pt_gitea_greet(PtGitea *gitea, GError **error);

PtGiteaRepo *pt_gitea_get_repo(PtGitea *gitea, const char *path);

/* Appends the address of page @page, from 1, of the list at @address. */
void pt_gitea_add_page(const PtGitea *gitea, GPtrArray *addresses, const char *address, gint64 page);

/* Returns a PtRestReply with all pages of each list of @addresses, or of their first @most_pages if that is
 * not 0. */
GPtrArray *pt_gitea_read_lists(PtGitea *gitea, const GPtrArray *addresses, guint flags, guint most_pages,
                               GError **error);
PtRestReply *pt_gitea_read_list(PtGitea *gitea, const char *address, GError **error);
