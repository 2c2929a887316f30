/* The SQLite file that holds what was collected or imported. Repository names ignore letter case. */
#pragma once

#include "model/batch.h"

typedef struct PtStore PtStore;

/* Opens the store, migrating it if older. With @create, a missing file and its folders are made, for their
 * owner alone; without, a missing file opens as an empty store and stays missing. */
PtStore *pt_store_open(const char *path, gboolean create, GError **error);
/* Undoes a transaction that is still open, and removes a file that this made and nobody has filled. */
void pt_store_close(PtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtStore, pt_store_close)

gboolean pt_store_begin(PtStore *store, GError **error);
gboolean pt_store_commit(PtStore *store, GError **error);
void pt_store_rollback(PtStore *store);

/* Adds a part of a repository, inside a transaction; see model/batch.h and merge.h for what it replaces.
 * A collector sets `synced` in every batch. After a failure, roll back. */
gboolean pt_store_save(PtStore *store, const PtBatch *batch, GError **error);

/* Returns the names of the repositories in it, sorted. */
GStrv pt_store_list(PtStore *store, GError **error);

/* Loads a repository with all its pull requests, but not their events. PT_ERROR_NOT_FOUND if it is not there.
 */
PtRepo *pt_store_load(PtStore *store, const char *name, GError **error);
/* The same in two steps. The second adds only the pull requests that @keep, if given, returns TRUE for. */
typedef gboolean (*PtKeepPull)(PtPull *pull, gpointer data);
PtRepo *pt_store_load_without_pulls(PtStore *store, const char *name, GError **error);
gboolean pt_store_load_pulls(PtStore *store, PtRepo *repo, PtKeepPull keep, gpointer data, GError **error);
/* Loads the events of those of @pulls (PtPull, of @repo) that have none loaded. */
gboolean pt_store_load_events(PtStore *store, const PtRepo *repo, GPtrArray *pulls, GError **error);

/* A collector's own notes on a repository, such as how far it has come. Reading sets @value to NULL if there
 * is none; setting NULL removes one. */
gboolean pt_store_get_note(PtStore *store, const char *repo, const char *key, char **value, GError **error);
gboolean pt_store_set_note(PtStore *store, const char *repo, const char *key, const char *value,
                           GError **error);
