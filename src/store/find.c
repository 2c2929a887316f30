#include "store/find.h"

#include <string.h>

#include "base/each.h"
#include "base/error.h"
#include "store/rows.h"

#define PRESENT "SELECT " PT_ID_COLUMNS " FROM repos WHERE path = ?1"
/* A former name hides an imported namesake, which is the same repository before its rename. */
#define PRESENT_OR_FORMER                                                                                    \
    "SELECT " PT_ID_COLUMNS " FROM repos WHERE id IN (SELECT repo FROM former_names WHERE path = ?1)"        \
    " OR (path = ?1 AND host NOT IN (SELECT host FROM former_names WHERE path = ?1))"

#define HOST_ASSUMED PRESENT " AND host_assumed"

static GArray *read_ids(PtStore *store, PtStatement *statement)
{
    g_autoptr(PtStatement) rows = statement;
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(PtRepoId));

    while (pt_sql_next(store, rows)) {
        PtRepoId id = pt_rows_read_id(store, rows);
        g_array_append_val(ids, id);
    }
    return ids;
}

GArray *pt_store_list(PtStore *store, GError **error)
{
    g_autoptr(GArray) ids =
        read_ids(store, pt_sql_query(store, "SELECT " PT_ID_COLUMNS " FROM repos ORDER BY path, host", ""));

    return pt_sql_check(store, error) ? g_steal_pointer(&ids) : NULL;
}

/* 2 for the same host; 1 if @asked says less but agrees, as an address gives no port; else 0. */
static int rate_host(const char *asked, const char *host)
{
    if (asked == host)
        return 2;
    return !asked || pt_repo_host_is_within(asked, host);
}

static gboolean choose(const GArray *ids, const PtRepoId *asked, PtRepoId *found, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;

    *found = (PtRepoId){0};
    PT_EACH_VALUE (const PtRepoId, id, ids) {
        int rating = rate_host(asked->host, id->host);

        if (!rating)
            continue;
        *found = *id;
        if (rating == 2)
            return TRUE;
        g_string_append_printf(names, "%s%s", count++ ? " or " : "", pt_repo_id_get_full_name(id));
    }
    return count < 2 || pt_fail(error, PT_ERROR_USAGE, "the store has %s from %u hosts. Name one as %s",
                                asked->path, count, names->str);
}

static gboolean find_with(const char *sql, PtStore *store, const PtRepoId *asked, PtRepoId *found,
                          GError **error)
{
    g_autoptr(GArray) ids = read_ids(store, pt_sql_query(store, sql, "s", asked->path));

    return pt_sql_check(store, error) && choose(ids, asked, found, error);
}

gboolean pt_store_find(PtStore *store, const PtRepoId *asked, PtRepoId *found, GError **error)
{
    /* A group with a dot in its name reads like a host. */
    PtRepoId as_path = pt_repo_id_make(NULL, pt_repo_id_get_full_name(asked));
    PtRepoId without_host = pt_repo_id_make(NULL, asked->path);

    return find_with(PRESENT_OR_FORMER, store, asked, found, error) &&
           (found->path || !asked->host || find_with(PRESENT, store, &as_path, found, error)) &&
           (found->path || !asked->host || find_with(HOST_ASSUMED, store, &without_host, found, error));
}

gboolean pt_store_find_present(PtStore *store, const PtRepoId *asked, PtRepoId *found, GError **error)
{
    return find_with(PRESENT, store, asked, found, error);
}

gboolean pt_store_find_by_forge_id(PtStore *store, const char *host, const char *forge_id, PtRepoId *found,
                                   GError **error)
{
    g_autoptr(GArray) ids =
        read_ids(store, pt_sql_query(store,
                                     "SELECT " PT_ID_COLUMNS
                                     " FROM repos WHERE host = ? AND forge_id = ? ORDER BY as_of DESC",
                                     "ss", host, forge_id));

    *found = ids->len ? g_array_index(ids, PtRepoId, 0) : (PtRepoId){0};
    return pt_sql_check(store, error);
}

gboolean pt_store_get_provenance(PtStore *store, const PtRepoId *id, PtProvenance *provenance, GError **error)
{
    g_autoptr(PtStatement) row =
        pt_sql_query(store, "SELECT synced, host_assumed FROM repos WHERE path = ? AND host = ?", "ss",
                     id->path, id->host);

    *provenance = PT_NOT_STORED;
    if (pt_sql_next(store, row))
        *provenance = sqlite3_column_int(row, 0)   ? PT_SYNCED
                      : sqlite3_column_int(row, 1) ? PT_IMPORTED_WITHOUT_HOST
                                                   : PT_IMPORTED;
    return pt_sql_check(store, error);
}
