#include "store/store.h"

#include <unistd.h>

#include "store/connection.h"
#include "store/schema.h"

static void finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

PtStore *pt_store_open(const char *path, gboolean create, const PtListener *listener, GError **error)
{
    g_autoptr(PtStore) store = g_new0(PtStore, 1);

    store->path = g_strdup(path);
    store->listener = listener;
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
    store->renames =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    if (!pt_connection_open(store, create, error) || !pt_schema_prepare(store, error))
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
    pt_connection_close(store);
    g_hash_table_unref(store->statements);
    g_hash_table_unref(store->renames);
    g_clear_error(&store->failure);
    g_free(store->path);
    g_free(store);
}

gboolean pt_store_begin(PtStore *store, GError **error)
{
    return pt_sql_begin_write(store, error);
}

gboolean pt_store_commit(PtStore *store, GError **error)
{
    return pt_sql_commit(store, error);
}

void pt_store_rollback(PtStore *store)
{
    pt_sql_rollback(store);
}

static gboolean refresh(PtStore *store, GError **error)
{
    gboolean reopened = FALSE;

    if (store->db && !sqlite3_get_autocommit(store->db))
        return TRUE;
    if (pt_connection_refresh(store, &reopened, error) && (!reopened || pt_schema_prepare(store, error)))
        return TRUE;
    pt_connection_close(store);
    return FALSE;
}

gboolean pt_store_read(PtStore *store, PtReadFunc read, void *data, GError **error)
{
    g_autoptr(GError) cause = NULL;

    if (!refresh(store, error))
        return FALSE;
    pt_sql_begin_read(store);
    gboolean done = read(store, data, &cause);
    done = pt_sql_end_read(store, done ? &cause : NULL) && done;
    /* A file that changed meanwhile may have looked damaged, which would be the wrong thing to say. */
    if (!pt_connection_check_unchanged(store, error))
        return FALSE;
    if (!done)
        g_propagate_error(error, g_steal_pointer(&cause));
    return done;
}
