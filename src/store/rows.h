/* The rows that both saving and loading read. `repo` is a repository's number in the store. */
#pragma once

#include "model/repo.h"
#include "store/walk.h"

#define PT_ID_COLUMNS "forge, host, path"
/* Returns the id in a row that starts with PT_ID_COLUMNS. */
PtRepoId pt_rows_read_id(PtStore *store, PtStatement *row);
/* Returns the number of the repository @id, or 0. */
gint64 pt_rows_find_repo(PtStore *store, const PtRepoId *id);

/* Lends one of the repository's dictionaries, up to date, until the next call for that kind. */
PtNames *pt_rows_get_names(PtStore *store, PtDictionaryKind kind, gint64 repo);
/* Stores what has been added to it since. */
void pt_rows_save_names(PtStore *store, PtDictionaryKind kind);

#define PT_PULL_COLUMNS "number, state, author, created_at, closed_at, updated_at, lacks, details, seen_at"
#define PT_PULL_COLUMN_SEEN_AT 8
/* Returns the pull request in a row of PT_PULL_COLUMNS, without events. */
PtPull *pt_rows_read_pull(PtStore *store, PtStatement *row, const PtNames *names);
/* Returns NULL after a failure. */
GArray *pt_rows_read_events(PtWalk *walk, gint64 number, const PtNames *names);
/* Returns the walk for that. */
PtWalk pt_rows_walk_events(PtStore *store, gint64 repo);
