/* Brings the store up to date with the forge. Progress is saved after each request. */
#pragma once

#include "forge/forge.h"
#include "store/store.h"

typedef struct {
    PtForgeOptions forge;
    gboolean full;            /* Fetch everything again. */
    const char *const *teams; /* Teams to look up even if no review was asked of them, or NULL. */
} PtSyncOptions;

/* One connection to a forge. It looks for a token, and connects, only when first used. */
typedef struct PtSync PtSync;

/* Borrows @store and what @options points to, except the host. */
PtSync *pt_sync_new(PtStore *store, const PtSyncOptions *options);
void pt_sync_free(PtSync *sync);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSync, pt_sync_free)

/* Updates the tags, history, milestones and index of pull requests of the repository @name. Pull requests
 * that are new or have changed may be left as PT_LACKS_DETAILS. The repository's as_of moves only once the
 * index is whole, so it is PT_TIME_NONE after a first run that was cut short. */
gboolean pt_sync_index(PtSync *sync, const char *name, GError **error);

/* Fetches into the store the details of those of @pulls (PtPull, of @repo) that lack any; in a full sync, of
 * all of them. Load the repository again to see them. */
gboolean pt_sync_details(PtSync *sync, const PtRepo *repo, GPtrArray *pulls, GError **error);

/* Returns the repositories (PtListedRepo) of an organisation or user. */
GArray *pt_sync_list_repos(PtSync *sync, const char *owner, GError **error);
/* The same for those in @store, as they were at their last sync. */
GArray *pt_sync_list_stored(PtStore *store, const char *owner, GError **error);

/* Returns the name under which @store holds @name: the new one, if a sync found it renamed. */
char *pt_sync_follow_renames(PtStore *store, const char *name, GError **error);
