/* The side tables: what only some reports need, and the others should not pay for. */
#include <string.h>

#include "base/each.h"
#include "store/load.h"
#include "store/logins.h"
#include "store/packed.h"

static gint64 begin(PtStore *store, const PtRepo *repo)
{
    PtRepoId id = pt_repo_get_id(repo);

    pt_sql_begin_read(store);
    return pt_rows_find_repo(store, &id);
}

static GPtrArray *read_paths(PtStore *store, PtStatement *row, const PtNames *names)
{
    const guint8 *packed = sqlite3_column_blob(row, 0);
    GPtrArray *paths = pt_unpack_paths(packed, (gsize)sqlite3_column_bytes(row, 0), names);
    if (!paths)
        pt_sql_damaged(store, "a list of paths is unreadable");
    return paths;
}

static void read_pull_paths(PtStore *store, gint64 id, GPtrArray *pulls)
{
    const PtNames *names = pt_rows_get_names(store, PT_DICTIONARY_PATHS, id);
    g_auto(PtWalk) walk = {
        store, "SELECT packed, number FROM pull_paths WHERE repo = ? AND number >= ? ORDER BY number",
        .repo = id};

    PT_EACH (PtPull, pull, pulls) {
        PtStatement *row = pull->paths ? NULL : pt_walk_find(&walk, pull->number);

        if (row)
            pull->paths = read_paths(store, row, names);
    }
}

gboolean pt_store_load_pull_paths(PtStore *store, const PtRepo *repo, GPtrArray *pulls, GError **error)
{
    read_pull_paths(store, begin(store, repo), pulls);
    return pt_sql_end_read(store, error);
}

gboolean pt_store_load_commit_paths(PtStore *store, PtRepo *repo, const GArray *indexes, GError **error)
{
    gint64 id = begin(store, repo);
    const PtNames *names = pt_rows_get_names(store, PT_DICTIONARY_PATHS, id);
    PtHistory *history = repo->history;

    for (guint i = 0; i < (indexes ? indexes->len : history->commits->len); i++) {
        guint index = indexes ? g_array_index(indexes, guint, i) : i;
        const PtCommit *commit = pt_history_get(history, index);

        if (!(commit->asked & PT_ASKED_PATHS) || pt_history_get_paths(history, index))
            continue;
        g_autoptr(PtStatement) row = pt_sql_query(
            store, "SELECT packed FROM commit_paths WHERE repo = ? AND oid = ?", "io", id, &commit->oid);
        if (pt_sql_next(store, row))
            pt_history_set_paths(history, index, read_paths(store, row, names));
    }
    return pt_sql_end_read(store, error);
}

static void read_folders(PtStore *store, gint64 id, GPtrArray *folders)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) folder = g_string_new(NULL);
    g_autoptr(PtStatement) rows = pt_sql_query(store, "SELECT text FROM paths WHERE repo = ?", "i", id);

    while (pt_sql_next(store, rows)) {
        const char *path = pt_sql_text(store, rows, 0), *slash = strrchr(path, '/');

        g_string_append_len(g_string_truncate(folder, 0), path, slash ? slash + 1 - path : 0);
        if (g_hash_table_contains(seen, folder->str))
            continue;
        g_ptr_array_add(folders, g_strdup(folder->str));
        g_hash_table_add(seen, folders->pdata[folders->len - 1]);
    }
}

GPtrArray *pt_store_list_folders(PtStore *store, const PtRepo *repo, GError **error)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);

    read_folders(store, begin(store, repo), folders);
    return pt_sql_end_read(store, error) ? g_steal_pointer(&folders) : NULL;
}

static void read_marks(PtStore *store, gint64 id, PtHistory *history)
{
    const PtNames *names = pt_rows_get_names(store, PT_DICTIONARY_NAMES, id);
    GHashTable *renames = pt_logins_get_renames(store, id);
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(PtMark));
    g_autoptr(PtStatement) rows =
        pt_sql_query(store, "SELECT oid, packed FROM commit_marks WHERE repo = ?", "i", id);

    while (pt_sql_next(store, rows)) {
        PtOid oid = pt_sql_oid(store, rows, 0);
        guint index = pt_history_find(history, &oid);
        const guint8 *packed = sqlite3_column_blob(rows, 1);

        /* A dump may tell of a commit that the history does not have yet. */
        if (index == PT_NO_COMMIT)
            continue;
        if (!pt_unpack_marks(packed, (gsize)sqlite3_column_bytes(rows, 1), names, marks)) {
            pt_sql_damaged(store, "a commit's marks are unreadable");
            return;
        }
        PT_EACH_VALUE (PtMark, mark, marks) {
            if (mark->kind == PT_MARK_CO_AUTHOR)
                mark->text = pt_logins_follow(renames, mark->text);
        }
        pt_history_copy_marks(history, index, marks);
    }
}

gboolean pt_store_load_marks(PtStore *store, PtRepo *repo, GError **error)
{
    read_marks(store, begin(store, repo), repo->history);
    return pt_sql_end_read(store, error);
}

static void read_files(PtStore *store, gint64 id, GHashTable *files)
{
    g_autoptr(PtStatement) rows = pt_sql_query(store, "SELECT path, text FROM files WHERE repo = ?", "i", id);

    while (pt_sql_next(store, rows))
        g_hash_table_insert(
            files, g_strdup(pt_sql_text(store, rows, 0)),
            sqlite3_column_type(rows, 1) == SQLITE_NULL ? NULL : g_strdup(pt_sql_text(store, rows, 1)));
}

gboolean pt_store_load_files(PtStore *store, PtRepo *repo, GError **error)
{
    read_files(store, begin(store, repo), repo->files);
    return pt_sql_end_read(store, error);
}

PtRepo *pt_store_load_whole(PtStore *store, const PtRepoId *which, GError **error)
{
    pt_sql_begin_read(store);
    g_autoptr(PtRepo) repo = pt_store_load(store, which, error);
    gboolean whole = repo && pt_store_load_events(store, repo, repo->pulls, error) &&
                     pt_store_load_pull_paths(store, repo, repo->pulls, error) &&
                     pt_store_load_commit_paths(store, repo, NULL, error) &&
                     pt_store_load_marks(store, repo, error) && pt_store_load_files(store, repo, error);

    if (whole)
        pt_logins_load(store, pt_rows_find_repo(store, which), repo);
    return pt_sql_end_read(store, whole ? error : NULL) && whole ? g_steal_pointer(&repo) : NULL;
}
