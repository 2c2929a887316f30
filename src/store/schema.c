#include "base/error.h"
#include "store/sql.h"

#define APPLICATION_ID 1347701849 /* "PTLY" */
#define WAL_ATTEMPTS 500

/* Entry N takes a store from format N to N + 1. A released entry never changes.
 *
 * Each table is ordered by repository, so reading one does not touch the pages of the others. */
static const char *const migrations[] = {
    "CREATE TABLE repos (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
    "  host TEXT NOT NULL, as_of INTEGER, synced INTEGER NOT NULL DEFAULT 0,"
    "  partial INTEGER NOT NULL DEFAULT 0, default_branch TEXT, default_head BLOB);"
    "CREATE TABLE names (repo INTEGER, number INTEGER, text TEXT NOT NULL,"
    "  PRIMARY KEY (repo, number)) WITHOUT ROWID;"
    "CREATE TABLE pulls (repo INTEGER, number INTEGER, state INTEGER NOT NULL, author INTEGER NOT NULL,"
    "  created_at INTEGER NOT NULL, closed_at INTEGER, updated_at INTEGER, lacks INTEGER NOT NULL,"
    "  details BLOB NOT NULL, seen_at INTEGER, PRIMARY KEY (repo, number)) WITHOUT ROWID;"
    "CREATE INDEX pulls_by_end ON pulls (repo, closed_at, created_at);"
    "CREATE TABLE events (repo INTEGER, number INTEGER, packed BLOB NOT NULL,"
    "  PRIMARY KEY (repo, number)) WITHOUT ROWID;"
    "CREATE TABLE commits (repo INTEGER, oid BLOB, at INTEGER, parents BLOB NOT NULL,"
    "  PRIMARY KEY (repo, oid)) WITHOUT ROWID;"
    "CREATE TABLE tags (repo INTEGER, name TEXT, oid BLOB NOT NULL, at INTEGER,"
    "  PRIMARY KEY (repo, name)) WITHOUT ROWID;"
    "CREATE TABLE milestones (repo INTEGER, title TEXT, due_at INTEGER, closed_at INTEGER,"
    "  PRIMARY KEY (repo, title)) WITHOUT ROWID;"
    "CREATE TABLE teams (repo INTEGER, name TEXT COLLATE NOCASE, members TEXT NOT NULL,"
    "  PRIMARY KEY (repo, name)) WITHOUT ROWID;"
    "CREATE TABLE gaps (repo INTEGER, text TEXT, PRIMARY KEY (repo, text)) WITHOUT ROWID;"
    "CREATE TABLE notes (repo TEXT COLLATE NOCASE, key TEXT, value TEXT NOT NULL,"
    "  PRIMARY KEY (repo, key)) WITHOUT ROWID;"
    "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID),
};

#define FORMAT ((gint64)G_N_ELEMENTS(migrations))

/* Sets @format to 0 for an empty file. */
static gboolean read_format(PtStore *store, gint64 *format, GError **error)
{
    pt_sql_begin_read(store);
    gint64 application = pt_sql_run(store, "PRAGMA application_id", "");
    *format = pt_sql_run(store, "PRAGMA user_version", "");
    gboolean empty = !application && !*format && !pt_sql_run(store, "SELECT count(*) FROM sqlite_master", "");

    if (!pt_sql_end_read(store, error))
        return FALSE;
    if (!empty && (application != APPLICATION_ID || *format < 1))
        return pt_fail(
            error, PT_ERROR_STORE,
            "%s is another program's database, not a pulltally store. Choose another file with --db",
            store->path);
    if (*format > FORMAT)
        return pt_fail(error, PT_ERROR_STORE,
                       "the store %s comes from a newer pulltally (format %" G_GINT64_FORMAT
                       "; this one reads up to %" G_GINT64_FORMAT
                       "). Upgrade, or choose another file with --db",
                       store->path, *format, FORMAT);
    return TRUE;
}

static void execute(PtStore *store, const char *script)
{
    if (!store->failure && sqlite3_exec(store->db, script, NULL, NULL, NULL) != SQLITE_OK)
        pt_sql_fail(store);
}

/* SQLite does not wait for this lock, which two runs that make one store at once both want. */
static void use_write_ahead_log(PtStore *store)
{
    int status = SQLITE_BUSY;

    for (int i = 0; i < WAL_ATTEMPTS && status == SQLITE_BUSY; i++) {
        if (i)
            sqlite3_sleep(10);
        status = sqlite3_exec(store->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    if (status != SQLITE_OK)
        pt_sql_fail(store);
}

gboolean pt_schema_prepare(PtStore *store, GError **error)
{
    gint64 format = 0;

    if (!read_format(store, &format, error))
        return FALSE;
    if (format == FORMAT)
        return TRUE;

    use_write_ahead_log(store);
    /* Another run may have migrated it while this one waited. */
    if (!pt_store_begin(store, error) || !read_format(store, &format, error))
        return FALSE;
    for (; format < FORMAT; format++)
        execute(store, migrations[format]);
    g_autofree char *stamp = g_strdup_printf("PRAGMA user_version = %" G_GINT64_FORMAT, FORMAT);
    execute(store, stamp);
    return pt_store_commit(store, error);
}
