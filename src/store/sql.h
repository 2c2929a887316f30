/* What the store's files share. Nothing outside src/store/ includes this.
 *
 * The first failure sticks to the store and makes later statements do nothing, so a run of them needs one
 * pt_sql_check() at its end. */
#pragma once

#include <sqlite3.h>

#include "store/packed.h"
#include "store/store.h"

struct PtStore {
    sqlite3 *db;
    char *path;
    gboolean created;       /* The file did not exist before. */
    GHashTable *statements; /* sqlite3_stmt, by the address of its text. */
    GError *failure;
    PtNames *names; /* Those of the repository names_repo. */
    gint64 names_repo;
};

/* A statement in use. The store keeps it; leaving the scope resets it. */
typedef sqlite3_stmt PtQuery;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtQuery, sqlite3_reset)

/* Binds the constant @sql to an argument for each letter of @types: i is a gint64, with PT_TIME_NONE as NULL;
 * n an int; s a string or NULL; o a PtOid *; b a GByteArray *. They must outlive the query. */
PtQuery *pt_sql_query(PtStore *store, const char *sql, const char *types, ...);
/* Moves to the next row, and tells whether there is one. */
gboolean pt_sql_next(PtStore *store, PtQuery *query);
/* Runs a statement, and returns the number that its first row starts with, or 0. */
gint64 pt_sql_run(PtStore *store, const char *sql, const char *types, ...);

/* These read a column. What cannot be such a value marks the store as damaged. */
PtTime pt_sql_time(PtStore *store, PtQuery *query, int column);
const char *pt_sql_text(PtStore *store, PtQuery *query, int column); /* Never NULL. */
PtOid pt_sql_oid(PtStore *store, PtQuery *query, int column);

/* These record a failure: SQLite's last one, or data that this program did not write. */
void pt_sql_fail(PtStore *store);
void pt_sql_damaged(PtStore *store, const char *what);
/* Hands over the failure, if there was one. */
gboolean pt_sql_check(PtStore *store, GError **error);

/* Makes the reads up to pt_sql_end_read() see one state of the store. The end checks, as above. */
void pt_sql_begin_read(PtStore *store);
gboolean pt_sql_end_read(PtStore *store, GError **error);

/* Returns the id of the repository @name, or 0. */
gint64 pt_sql_find_repo(PtStore *store, const char *name);
/* Lends the repository's names, up to date, until the next call. */
PtNames *pt_sql_get_names(PtStore *store, gint64 repo);

#define PT_PULL_COLUMNS "number, state, author, created_at, closed_at, updated_at, lacks, details, seen_at"
#define PT_PULL_COLUMN_SEEN_AT 8
/* Returns the pull request in a row of PT_PULL_COLUMNS, without events. */
PtPull *pt_sql_read_pull(PtStore *store, PtQuery *row, const PtNames *names);
/* Returns NULL after a failure. */
GArray *pt_sql_read_events(PtStore *store, gint64 repo, gint64 number, const PtNames *names);

/* Brings an empty or older store to the present format, and refuses any other file. */
gboolean pt_schema_prepare(PtStore *store, GError **error);
