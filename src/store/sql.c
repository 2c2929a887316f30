#include "store/sql.h"

#include <string.h>

#include "base/error.h"

void pt_sql_damaged(PtStore *store, const char *what)
{
    if (!store->failure)
        pt_fail(&store->failure, PT_ERROR_STORE,
                "the store %s is damaged (%s). Restore a copy, or move it away and sync or import again",
                store->path, what);
}

void pt_sql_fail(PtStore *store)
{
    const char *cause = sqlite3_errmsg(store->db);
    const char *advice = "Check the file's permissions and the disk, or choose another with --db";

    if (store->failure)
        return;
    switch (sqlite3_errcode(store->db)) {
    case SQLITE_CORRUPT:
    case SQLITE_ERROR: /* The statements are constants, so it is the tables that are wrong. */
        pt_sql_damaged(store, cause);
        return;
    case SQLITE_NOTADB:
        cause = "it is not a pulltally store, or its start is damaged";
        advice = "Choose another file with --db";
        break;
    case SQLITE_BUSY:
        advice = "Another run is writing to it; try again when that has finished";
        break;
    case SQLITE_FULL:
        advice = "Free some space and run the command again";
        break;
    default:
        break;
    }
    pt_fail(&store->failure, PT_ERROR_STORE, "cannot use the store %s: %s. %s", store->path, cause, advice);
}

gboolean pt_sql_check(PtStore *store, GError **error)
{
    if (!store->failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&store->failure));
    return FALSE;
}

static int bind(PtStatement *query, int place, char type, va_list *arguments)
{
    if (type == 'n')
        return sqlite3_bind_int(query, place, va_arg(*arguments, int));
    if (type == 's')
        return sqlite3_bind_text(query, place, va_arg(*arguments, const char *), -1, SQLITE_STATIC);
    if (type == 'o') {
        const PtOid *oid = va_arg(*arguments, const PtOid *);
        return sqlite3_bind_blob(query, place, oid->bytes, oid->length, SQLITE_STATIC);
    }
    if (type == 'b') {
        const GByteArray *bytes = va_arg(*arguments, const GByteArray *);
        return sqlite3_bind_blob64(query, place, bytes->len ? (const void *)bytes->data : "", bytes->len,
                                   SQLITE_STATIC);
    }
    gint64 number = va_arg(*arguments, gint64);
    return number == PT_TIME_NONE ? sqlite3_bind_null(query, place)
                                  : sqlite3_bind_int64(query, place, number);
}

static PtStatement *start(PtStore *store, const char *sql, const char *types, va_list *arguments)
{
    PtStatement *query = g_hash_table_lookup(store->statements, sql);

    if (store->failure)
        return NULL;
    if (!query) {
        if (sqlite3_prepare_v2(store->db, sql, -1, &query, NULL) != SQLITE_OK) {
            pt_sql_fail(store);
            return NULL;
        }
        g_hash_table_insert(store->statements, (gpointer)sql, query);
    }
    for (int i = 0; types[i]; i++) {
        if (bind(query, i + 1, types[i], arguments) != SQLITE_OK)
            pt_sql_fail(store);
    }
    return query;
}

PtStatement *pt_sql_query(PtStore *store, const char *sql, const char *types, ...)
{
    va_list arguments;

    va_start(arguments, types);
    PtStatement *query = start(store, sql, types, &arguments);
    va_end(arguments);
    return query;
}

gboolean pt_sql_next(PtStore *store, PtStatement *query)
{
    if (store->failure)
        return FALSE;
    int status = sqlite3_step(query);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        pt_sql_fail(store);
    return status == SQLITE_ROW;
}

gint64 pt_sql_run(PtStore *store, const char *sql, const char *types, ...)
{
    va_list arguments;

    va_start(arguments, types);
    g_autoptr(PtStatement) query = start(store, sql, types, &arguments);
    va_end(arguments);
    return pt_sql_next(store, query) ? sqlite3_column_int64(query, 0) : 0;
}

void pt_sql_execute(PtStore *store, const char *script)
{
    if (!store->failure && sqlite3_exec(store->db, script, NULL, NULL, NULL) != SQLITE_OK)
        pt_sql_fail(store);
}

PtTime pt_sql_time(PtStore *store, PtStatement *query, int column)
{
    PtTime time = sqlite3_column_int64(query, column);

    if (!pt_packed_time_is_valid(time))
        pt_sql_damaged(store, "a time is out of range");
    return !time && sqlite3_column_type(query, column) == SQLITE_NULL ? PT_TIME_NONE : time;
}

const char *pt_sql_text(PtStore *store, PtStatement *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query, column);

    if (text && g_utf8_validate(text, -1, NULL))
        return text;
    pt_sql_damaged(store, "a text is unreadable");
    return "";
}

PtOid pt_sql_oid(PtStore *store, PtStatement *query, int column)
{
    const void *bytes = sqlite3_column_blob(query, column);
    int size = sqlite3_column_bytes(query, column);
    PtOid oid = {0};

    if (size == 20 || size == 32) {
        oid.length = (guint8)size;
        memcpy(oid.bytes, bytes, oid.length);
    } else if (size) {
        pt_sql_damaged(store, "a commit id is unreadable");
    }
    return oid;
}

void pt_sql_begin_read(PtStore *store)
{
    store->readings++;
    pt_sql_run(store, "SAVEPOINT reading", "");
}

gboolean pt_sql_end_read(PtStore *store, GError **error)
{
    if (--store->readings == 0)
        g_hash_table_remove_all(store->renames);
    sqlite3_exec(store->db, "RELEASE reading", NULL, NULL, NULL);
    return pt_sql_check(store, error);
}

gboolean pt_sql_begin_write(PtStore *store, GError **error)
{
    if (store->read_only)
        return pt_fail(error, PT_ERROR_STORE,
                       "the store %s or its folder is read-only. Add --offline to report from it as it is, "
                       "or choose another file with --db",
                       store->path);
    pt_sql_run(store, "BEGIN IMMEDIATE", "");
    return pt_sql_check(store, error);
}

gboolean pt_sql_commit(PtStore *store, GError **error)
{
    pt_sql_run(store, "COMMIT", "");
    if (pt_sql_check(store, error))
        return TRUE;
    pt_sql_rollback(store);
    return FALSE;
}

void pt_sql_rollback(PtStore *store)
{
    pt_sql_forget_dictionaries(store);
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

void pt_sql_forget_dictionaries(PtStore *store)
{
    for (guint kind = 0; kind < PT_N_DICTIONARIES; kind++)
        g_clear_pointer(&store->dictionaries[kind].names, pt_names_free);
}
