/* Brings the store up to date with the forge. Progress is saved after each request. */
#pragma once

#include "forge/forge.h"
#include "model/clone-reader.h"
#include "store/store.h"
#include "sync/progress.h"

typedef struct {
    PtForgeOptions forge;
    gboolean full;              /* Fetch everything again. */
    const PtCloneReader *clone; /* These two may be NULL. */
    const PtWatcher *watcher;
} PtSyncOptions;

/* One connection to a forge. It looks for a token, and connects, only when first used. */
typedef struct PtSync PtSync;

/* Borrows @store and what @options points to. */
PtSync *pt_sync_new(PtStore *store, const PtSyncOptions *options);
void pt_sync_free(PtSync *sync);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSync, pt_sync_free)

/* Returns its forge's host, interned, or NULL until it has connected. */
const char *pt_sync_get_host(const PtSync *sync);

/* Notes that pt_sync_index() is about to be called for @path, after those noted earlier, so that their
 * requests can be shared. Each series of such calls must be announced, if any is: that drops what the last
 * one has read ahead. */
void pt_sync_expect(PtSync *sync, const char *path);

/* Updates the tags, history, milestones and index of pull requests of the repository @path, and sets @present
 * to what the store calls it. @teams, which may be NULL, are looked up even if no review was asked of them.
 * Pull requests that are new or have changed may be left as PT_LACKS_DETAILS. The repository's as_of moves
 * only once the index is whole, so it is PT_TIME_NONE after a first run that was cut short. */
gboolean pt_sync_index(PtSync *sync, const char *path, const char *const *teams, PtRepoId *present,
                       GError **error);
/* Looks up more teams for a repository whose index this has synced. */
gboolean pt_sync_add_teams(PtSync *sync, const PtRepoId *id, const char *const *teams, GError **error);

/* Tells whether fetching @pull again may add to it: it lacks something, or was never asked for all that is
 * wanted now. */
gboolean pt_sync_can_add_to(const PtPull *pull);

/* Fetches into the store the details of those of @pulls (PtPull, of @repo) that it can add to; in a full
 * sync, of all of them. Load the repository again to see them. */
gboolean pt_sync_details(PtSync *sync, const PtRepo *repo, GPtrArray *pulls, GError **error);

/* These note what pt_sync_wanted() is to fetch of @repo. They return FALSE for what has been asked for, or
 * noted earlier in this run. They touch neither the store nor the network. */
gboolean pt_sync_want_paths(PtSync *sync, const PtRepo *repo, const PtPull *pull);
gboolean pt_sync_want_marks(PtSync *sync, const PtRepo *repo, const PtCommit *commit);
gboolean pt_sync_wanted(PtSync *sync, const PtRepo *repo, GError **error);

typedef struct {
    PtRepoId id;
    gboolean archived, fork;
} PtOwnedRepo;

/* Returns the repositories (PtOwnedRepo) of an organisation or user. */
GArray *pt_sync_list_repos(PtSync *sync, const char *owner, GError **error);
/* The same for those in @store, as they were at their last sync. */
GArray *pt_sync_list_stored(PtStore *store, const char *owner, GError **error);
