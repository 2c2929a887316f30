/* What the store's files share. Nothing outside src/store/ includes this.
 *
 * The first failure sticks to the store and makes later statements do nothing, so a run of them needs one
 * pt_sql_check() at its end. */
#pragma once

#include <sqlite3.h>
#include <sys/stat.h>

#include "base/listener.h"
#include "store/packed.h"

typedef enum {
    PT_DICTIONARY_NAMES, /* Accounts, labels, branches and milestones. */
    PT_DICTIONARY_PATHS,
    PT_N_DICTIONARIES,
} PtDictionaryKind;

/* That of the repository used last. */
typedef struct {
    PtNames *names; /* Or NULL. */
    gint64 repo;
    guint stored; /* How many of them the store has. */
} PtDictionary;

typedef struct PtStore {
    sqlite3 *db;
    char *path;
    const PtListener *listener;
    gboolean created;   /* The file did not exist before. */
    gboolean read_only; /* This user may not write to the file or its folder. */
    gboolean unlocked;  /* It is read without locks, which holds while the two below do. */
    gboolean had_log;
    struct stat status;
    GHashTable *statements; /* sqlite3_stmt, by the address of its text. */
    GError *failure;
    PtDictionary dictionaries[PT_N_DICTIONARIES];
    guint readings;      /* How deep in pt_sql_begin_read() it is. */
    GHashTable *renames; /* What pt_logins_get_renames() found in this reading, by repository. */
} PtStore;

/* A statement in use. The store keeps it; leaving the scope resets it. */
typedef sqlite3_stmt PtStatement;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtStatement, sqlite3_reset)

/* Binds the constant @sql to an argument for each letter of @types: i is a gint64, with PT_TIME_NONE as NULL;
 * n an int; s a string or NULL; o a PtOid *; b a GByteArray *. They must outlive the query. */
PtStatement *pt_sql_query(PtStore *store, const char *sql, const char *types, ...);
/* Moves to the next row, and tells whether there is one. */
gboolean pt_sql_next(PtStore *store, PtStatement *query);
/* Runs a statement, and returns the number that its first row starts with, or 0. */
gint64 pt_sql_run(PtStore *store, const char *sql, const char *types, ...);

/* Runs statements that have no arguments. */
void pt_sql_execute(PtStore *store, const char *script);

/* These read a column. What cannot be such a value marks the store as damaged. */
PtTime pt_sql_time(PtStore *store, PtStatement *query, int column);
const char *pt_sql_text(PtStore *store, PtStatement *query, int column); /* Never NULL. */
PtOid pt_sql_oid(PtStore *store, PtStatement *query, int column);

/* These record a failure: SQLite's last one, or data that this program did not write. */
void pt_sql_fail(PtStore *store);
void pt_sql_damaged(PtStore *store, const char *what);
/* Hands over the failure, if there was one. */
gboolean pt_sql_check(PtStore *store, GError **error);

/* Makes the reads up to pt_sql_end_read() see one state of the store. The end checks, as above. */
void pt_sql_begin_read(PtStore *store);
gboolean pt_sql_end_read(PtStore *store, GError **error);

gboolean pt_sql_begin_write(PtStore *store, GError **error);
/* Rolls back if it fails. */
gboolean pt_sql_commit(PtStore *store, GError **error);
void pt_sql_rollback(PtStore *store);
void pt_sql_forget_dictionaries(PtStore *store);
