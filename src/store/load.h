/* Reads repositories. Loads that belong together go inside one pt_store_read(). Accounts come under their
 * latest logins. */
#pragma once

#include "store/store.h"

/* Loads a repository with all its pull requests, but not their events. PT_ERROR_NOT_FOUND if it is not there.
 */
PtRepo *pt_store_load(PtStore *store, const PtRepoId *which, GError **error);

/* The same in two steps. */
PtRepo *pt_store_load_without_pulls(PtStore *store, const PtRepoId *which, GError **error);
gboolean pt_store_load_pulls(PtStore *store, PtRepo *repo, GError **error);
/* Returns those (PtPull) instead, so that another thread can read @repo meanwhile. */
GPtrArray *pt_store_list_pulls(PtStore *store, const PtRepo *repo, GError **error);

/* Loads the events of those of @pulls (PtPull, of @repo) that have none loaded. */
gboolean pt_store_load_events(PtStore *store, const PtRepo *repo, GPtrArray *pulls, GError **error);

/* These load what only some reports need. */
gboolean pt_store_load_pull_paths(PtStore *store, const PtRepo *repo, GPtrArray *pulls, GError **error);
/* For the commits number @indexes (guint) of the repository's history or, with NULL, for all. */
gboolean pt_store_load_commit_paths(PtStore *store, PtRepo *repo, const GArray *indexes, GError **error);
/* Returns, without loading any path, the folders (char, ending in "/") that hold the files among them. The
 * caller owns the array. */
GPtrArray *pt_store_list_folders(PtStore *store, const PtRepo *repo, GError **error);
gboolean pt_store_load_marks(PtStore *store, PtRepo *repo, GError **error);
gboolean pt_store_load_files(PtStore *store, PtRepo *repo, GError **error);

/* Loads all that the store has of a repository, as an export needs it. */
PtRepo *pt_store_load_whole(PtStore *store, const PtRepoId *which, GError **error);
