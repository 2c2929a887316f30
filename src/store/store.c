/* Opening and closing, transactions and notes. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "store/sql.h"

/* Long enough for another run's import of a large dump. */
#define BUSY_TIMEOUT_MS (10 * 60 * 1000)

static void finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

/* SQLite would make the file readable by everyone. Its side files take this one's mode. */
static gboolean create_file(PtStore *store, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(store->path);
    int file = g_mkdir_with_parents(folder, 0700) == 0
                   ? open(store->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)
                   : -1;

    if (file < 0)
        return errno == EEXIST || pt_fail(error, PT_ERROR_STORE,
                                          "cannot create the store %s: %s. Choose another place with --db",
                                          store->path, g_strerror(errno));
    close(file);
    store->created = TRUE;
    return TRUE;
}

PtStore *pt_store_open(const char *path, gboolean create, GError **error)
{
    g_autoptr(PtStore) store = g_new0(PtStore, 1);
    struct stat status = {0};
    gboolean missing = stat(path, &status) != 0 && errno == ENOENT;

    store->path = g_strdup(path);
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
    /* SQLite takes a file of one byte for an empty one, and would write over it. */
    if (status.st_size == 1) {
        pt_fail(error, PT_ERROR_STORE, "%s is not a pulltally store. Choose another file with --db", path);
        return NULL;
    }
    if (missing && create && !create_file(store, error))
        return NULL;

    /* SQLite gives names such as ":memory:" and "file:x" a meaning of their own. */
    g_autofree char *file = g_strconcat(g_path_is_absolute(path) ? "" : "./", path, NULL);
    if (sqlite3_open_v2(missing && !create ? ":memory:" : file, &store->db,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        pt_sql_fail(store);
    sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
    if (!pt_schema_prepare(store, error))
        return NULL;
    /* With a write-ahead log, a power cut can then lose the last transactions but not damage the file. */
    pt_sql_run(store, "PRAGMA synchronous = NORMAL", "");
    return pt_sql_check(store, error) ? g_steal_pointer(&store) : NULL;
}

static void remove_if_unused(PtStore *store)
{
    static const char *const used = "SELECT EXISTS (SELECT 1 FROM repos) OR EXISTS (SELECT 1 FROM notes)";

    if (pt_sql_run(store, used, ""))
        return;
    /* Leaving the log's mode fails while another run has the store open. */
    sqlite3_busy_timeout(store->db, 0);
    pt_sql_run(store, "PRAGMA journal_mode = MEMORY", "");
    pt_sql_run(store, "BEGIN EXCLUSIVE", "");
    if (!pt_sql_run(store, used, "") && !store->failure)
        unlink(store->path);
}

void pt_store_close(PtStore *store)
{
    if (!store)
        return;
    if (store->db) {
        pt_store_rollback(store);
        if (store->created)
            remove_if_unused(store);
    }
    g_hash_table_unref(store->statements);
    sqlite3_close(store->db);
    g_clear_error(&store->failure);
    pt_names_free(store->names);
    g_free(store->path);
    g_free(store);
}

gboolean pt_store_begin(PtStore *store, GError **error)
{
    pt_sql_run(store, "BEGIN IMMEDIATE", "");
    return pt_sql_check(store, error);
}

gboolean pt_store_commit(PtStore *store, GError **error)
{
    pt_sql_run(store, "COMMIT", "");
    if (pt_sql_check(store, error))
        return TRUE;
    pt_store_rollback(store);
    return FALSE;
}

void pt_store_rollback(PtStore *store)
{
    g_clear_pointer(&store->names, pt_names_free);
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

gboolean pt_store_get_note(PtStore *store, const char *repo, const char *key, char **value, GError **error)
{
    g_autoptr(PtQuery) row =
        pt_sql_query(store, "SELECT value FROM notes WHERE repo = ? AND key = ?", "ss", repo, key);
    const char *text = pt_sql_next(store, row) ? pt_sql_text(store, row, 0) : NULL;

    *value = store->failure ? NULL : g_strdup(text);
    return pt_sql_check(store, error);
}

gboolean pt_store_set_note(PtStore *store, const char *repo, const char *key, const char *value,
                           GError **error)
{
    if (value)
        pt_sql_run(store, "REPLACE INTO notes VALUES (?, ?, ?)", "sss", repo, key, value);
    else
        pt_sql_run(store, "DELETE FROM notes WHERE repo = ? AND key = ?", "ss", repo, key);
    return pt_sql_check(store, error);
}
