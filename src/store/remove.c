#include "store/remove.h"

#include "store/sql.h"

gboolean pt_store_remove_pull(PtStore *store, const char *repo, gint64 number, GError **error)
{
    gint64 id = pt_sql_find_repo(store, repo);

    pt_sql_run(store, "DELETE FROM pulls WHERE repo = ? AND number = ?", "ii", id, number);
    pt_sql_run(store, "DELETE FROM events WHERE repo = ? AND number = ?", "ii", id, number);
    return pt_sql_check(store, error);
}

gboolean pt_store_remove_commit(PtStore *store, const char *repo, const PtOid *oid, GError **error)
{
    pt_sql_run(store, "DELETE FROM commits WHERE repo = ? AND oid = ?", "io", pt_sql_find_repo(store, repo),
               oid);
    return pt_sql_check(store, error);
}

gboolean pt_store_remove_repo(PtStore *store, const char *repo, GError **error)
{
    static const char *const statements[] = {
        "DELETE FROM names WHERE repo = ?",  "DELETE FROM pulls WHERE repo = ?",
        "DELETE FROM events WHERE repo = ?", "DELETE FROM commits WHERE repo = ?",
        "DELETE FROM tags WHERE repo = ?",   "DELETE FROM milestones WHERE repo = ?",
        "DELETE FROM teams WHERE repo = ?",  "DELETE FROM gaps WHERE repo = ?",
        "DELETE FROM repos WHERE id = ?",
    };
    gint64 id = pt_sql_find_repo(store, repo);

    for (gsize i = 0; i < G_N_ELEMENTS(statements); i++)
        pt_sql_run(store, statements[i], "i", id);
    pt_sql_run(store, "DELETE FROM notes WHERE repo = ?", "s", repo);
    return pt_sql_check(store, error);
}

gboolean pt_store_rename_repo(PtStore *store, const char *from, const char *to, GError **error)
{
    pt_sql_run(store, "UPDATE repos SET name = ? WHERE name = ?", "ss", to, from);
    pt_sql_run(store, "UPDATE OR REPLACE notes SET repo = ? WHERE repo = ?", "ss", to, from);
    return pt_sql_check(store, error);
}
