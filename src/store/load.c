#include "store/load.h"

#include <string.h>

#include "base/each.h"
#include "base/error.h"
#include "store/logins.h"

#define COMMITS_AT_A_TIME 32

static void load_pulls(PtStore *store, gint64 id, const PtHistory *history, GPtrArray *pulls)
{
    const PtNames *names = pt_rows_get_names(store, PT_DICTIONARY_NAMES, id);
    GHashTable *renames = pt_logins_get_renames(store, id);
    g_autoptr(PtStatement) rows =
        pt_sql_query(store, "SELECT " PT_PULL_COLUMNS " FROM pulls WHERE repo = ? ORDER BY number", "i", id);

    while (pt_sql_next(store, rows)) {
        PtPull *pull = pt_rows_read_pull(store, rows, names);
        pt_logins_update_pull(renames, pull);
        g_ptr_array_add(pulls, pull);
    }
    pt_history_note_merges(history, pulls);
}

/* Each parent is its length and then its bytes. */
static gboolean unpack_parents(const guint8 *data, gsize size, GArray *parents)
{
    for (gsize at = 0; at < size;) {
        PtOid parent = {.length = data[at++]};
        if ((parent.length != 20 && parent.length != 32) || parent.length > size - at)
            return FALSE;
        memcpy(parent.bytes, data + at, parent.length);
        at += parent.length;
        g_array_append_val(parents, parent);
    }
    return TRUE;
}

static void load_commits(PtStore *store, gint64 id, PtHistory *history)
{
    g_autoptr(GArray) commits = g_array_new(FALSE, FALSE, sizeof(PtCommit));
    g_autoptr(GArray) parents = g_array_new(FALSE, FALSE, sizeof(PtOid));
    g_autoptr(PtStatement) rows = pt_sql_query(
        store, "SELECT oid, at, parents, asked FROM commits WHERE repo = ? ORDER BY oid", "i", id);

    while (pt_sql_next(store, rows)) {
        PtCommit commit = {.oid = pt_sql_oid(store, rows, 0),
                           .asked = (guint8)(sqlite3_column_int(rows, 3) & PT_ASKED_ALL),
                           .at = pt_sql_time(store, rows, 1),
                           .first_parent = parents->len};
        const guint8 *packed = sqlite3_column_blob(rows, 2);

        if (!unpack_parents(packed, (gsize)sqlite3_column_bytes(rows, 2), parents))
            pt_sql_damaged(store, "a commit is unreadable");
        commit.n_parents = parents->len - commit.first_parent;
        g_array_append_val(commits, commit);
        if (commits->len < COMMITS_AT_A_TIME)
            continue;
        pt_history_add_commits(history, commits, parents);
        g_array_set_size(commits, 0);
        g_array_set_size(parents, 0);
    }
    pt_history_add_commits(history, commits, parents);
}

static void load_teams(PtStore *store, gint64 id, PtRepo *repo)
{
    GHashTable *renames = pt_logins_get_renames(store, id);
    g_autoptr(PtStatement) teams =
        pt_sql_query(store, "SELECT name, members FROM teams WHERE repo = ? ORDER BY name", "i", id);

    while (pt_sql_next(store, teams)) {
        g_auto(GStrv) logins = g_strsplit(pt_sql_text(store, teams, 1), "\n", -1);
        g_autofree const char **members = g_new0(const char *, g_strv_length(logins) + 1);

        for (guint i = 0; logins[i]; i++)
            members[i] = pt_logins_follow(renames, g_intern_string(logins[i]));
        g_ptr_array_add(repo->teams, pt_team_new(pt_sql_text(store, teams, 0), members));
    }
}

static void load_names(PtStore *store, gint64 id, PtRepo *repo)
{
    const GPtrArray *names = pt_rows_get_names(store, PT_DICTIONARY_NAMES, id)->texts;
    GHashTable *renames = pt_logins_get_renames(store, id);

    for (guint i = 1; i < names->len; i++)
        g_ptr_array_add(repo->names, (gpointer)pt_logins_follow(renames, names->pdata[i]));
}

static void load_lists(PtStore *store, gint64 id, PtRepo *repo)
{
    g_autoptr(PtStatement) tags =
        pt_sql_query(store, "SELECT name, oid, at FROM tags WHERE repo = ? ORDER BY name", "i", id);
    while (pt_sql_next(store, tags)) {
        PtOid oid = pt_sql_oid(store, tags, 1);
        pt_history_set_tag(repo->history, pt_sql_text(store, tags, 0), &oid, pt_sql_time(store, tags, 2));
    }

    g_autoptr(PtStatement) milestones = pt_sql_query(
        store, "SELECT title, due_at, closed_at FROM milestones WHERE repo = ? ORDER BY title", "i", id);
    while (pt_sql_next(store, milestones)) {
        PtMilestone milestone = {g_intern_string(pt_sql_text(store, milestones, 0)),
                                 pt_sql_time(store, milestones, 1), pt_sql_time(store, milestones, 2)};
        g_array_append_val(repo->milestones, milestone);
    }

    g_autoptr(PtStatement) gaps =
        pt_sql_query(store, "SELECT text FROM gaps WHERE repo = ? ORDER BY text", "i", id);
    while (pt_sql_next(store, gaps))
        g_ptr_array_add(repo->gaps, g_strdup(pt_sql_text(store, gaps, 0)));
}

static PtRepo *load_head(PtStore *store, gint64 id)
{
    enum {
        FORGE_ID = 3,
        AS_OF,
        GUESSED,
        SYNCED,
        LACKS_PULLS,
        BRANCH,
        HEAD
    };
    g_autoptr(PtStatement) row =
        pt_sql_query(store,
                     "SELECT " PT_ID_COLUMNS ", forge_id, as_of, as_of_guessed, synced, lacks_pulls, "
                     "default_branch, default_head FROM repos WHERE id = ?",
                     "i", id);

    if (!pt_sql_next(store, row))
        return NULL;
    PtRepoId which = pt_rows_read_id(store, row);
    PtRepo *repo = pt_repo_new_for(&which);
    if (sqlite3_column_type(row, FORGE_ID) != SQLITE_NULL)
        repo->forge_id = g_intern_string(pt_sql_text(store, row, FORGE_ID));
    repo->as_of = pt_sql_time(store, row, AS_OF);
    repo->as_of_guessed = sqlite3_column_int(row, GUESSED) != 0;
    repo->synced = sqlite3_column_int(row, SYNCED) != 0;
    repo->lacks_pulls = sqlite3_column_int(row, LACKS_PULLS) != 0;
    if (sqlite3_column_type(row, BRANCH) != SQLITE_NULL) {
        PtOid head = pt_sql_oid(store, row, HEAD);
        pt_history_set_default_branch(repo->history, pt_sql_text(store, row, BRANCH), &head);
    }
    return repo;
}

static PtRepo *load_repo(PtStore *store, const PtRepoId *which, gboolean with_pulls, GError **error)
{
    pt_sql_begin_read(store);
    gint64 id = pt_rows_find_repo(store, which);
    g_autoptr(PtRepo) repo = load_head(store, id);

    if (repo) {
        load_commits(store, id, repo->history);
        if (with_pulls)
            load_pulls(store, id, repo->history, repo->pulls);
        load_lists(store, id, repo);
        load_names(store, id, repo);
        load_teams(store, id, repo);
    }
    if (!pt_sql_end_read(store, error))
        return NULL;
    if (!repo)
        pt_fail(error, PT_ERROR_NOT_FOUND, "%s is not in the store %s. Sync or import it first",
                pt_repo_id_get_name(which), store->path);
    return g_steal_pointer(&repo);
}

PtRepo *pt_store_load(PtStore *store, const PtRepoId *which, GError **error)
{
    return load_repo(store, which, TRUE, error);
}

PtRepo *pt_store_load_without_pulls(PtStore *store, const PtRepoId *which, GError **error)
{
    return load_repo(store, which, FALSE, error);
}

GPtrArray *pt_store_list_pulls(PtStore *store, const PtRepo *repo, GError **error)
{
    g_autoptr(GPtrArray) pulls = g_ptr_array_new_with_free_func((GDestroyNotify)pt_pull_free);
    PtRepoId which = pt_repo_get_id(repo);

    pt_sql_begin_read(store);
    load_pulls(store, pt_rows_find_repo(store, &which), repo->history, pulls);
    return pt_sql_end_read(store, error) ? g_steal_pointer(&pulls) : NULL;
}

gboolean pt_store_load_pulls(PtStore *store, PtRepo *repo, GError **error)
{
    GPtrArray *pulls = pt_store_list_pulls(store, repo, error);

    if (pulls)
        g_ptr_array_extend_and_steal(repo->pulls, pulls);
    return pulls != NULL;
}

static void load_events(PtStore *store, gint64 id, GPtrArray *pulls)
{
    const PtNames *names = pt_rows_get_names(store, PT_DICTIONARY_NAMES, id);
    GHashTable *renames = pt_logins_get_renames(store, id);
    g_auto(PtWalk) walk = pt_rows_walk_events(store, id);

    PT_EACH (PtPull, pull, pulls) {
        if (pull->events)
            continue;
        pull->events = pt_rows_read_events(&walk, pull->number, names);
        pt_logins_update_events(renames, pull->events);
    }
}

gboolean pt_store_load_events(PtStore *store, const PtRepo *repo, GPtrArray *pulls, GError **error)
{
    PtRepoId which = pt_repo_get_id(repo);

    pt_sql_begin_read(store);
    load_events(store, pt_rows_find_repo(store, &which), pulls);
    return pt_sql_end_read(store, error);
}
