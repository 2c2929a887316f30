#include "sync/sync.h"

#include "base/each.h"
#include "store/find.h"
#include "sync/coming.h"
#include "sync/details.h"
#include "sync/index.h"
#include "sync/ledger.h"
#include "sync/sides.h"
#include "sync/teams.h"

PtSync *pt_sync_new(PtStore *store, const PtSyncOptions *options)
{
    PtSync *sync = g_new(PtSync, 1);

    *sync = (PtSync){
        .store = store,
        .options = options->forge,
        .full = options->full,
        .clone = options->clone,
        .listener = options->forge.listener,
        .meter = pt_meter_new(options->forge.listener, options->watcher, options->forge.allowance),
        .refetched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .side_wants = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pt_side_wants_free),
        .coming = g_ptr_array_new(),
    };
    return sync;
}

void pt_sync_free(PtSync *sync)
{
    if (!sync)
        return;
    pt_forge_close(sync->forge);
    pt_meter_free(sync->meter);
    g_hash_table_unref(sync->refetched);
    g_hash_table_unref(sync->side_wants);
    g_ptr_array_unref(sync->coming);
    g_free(sync);
}

const char *pt_sync_get_host(const PtSync *sync)
{
    return sync->forge ? pt_repo_id_make(sync->forge->host, NULL).host : NULL;
}

void pt_sync_expect(PtSync *sync, const char *path)
{
    g_ptr_array_add(sync->coming, (gpointer)g_intern_string(path));
    pt_meter_expect(sync->meter, path);
}

gboolean pt_sync_index(PtSync *sync, const char *path, const char *const *teams, PtRepoId *present,
                       GError **error)
{
    return pt_sync_connect(sync, error) && pt_sync_announce(sync, error) &&
           pt_sync_update_index(sync, path, teams, present, error);
}

gboolean pt_sync_add_teams(PtSync *sync, const PtRepoId *id, const char *const *teams, GError **error)
{
    return pt_sync_fetch_teams(sync, id, FALSE, teams, error);
}

gboolean pt_sync_can_add_to(const PtPull *pull)
{
    return pull->lacks || !(pull->asked & PT_ASKED_EVENTS);
}

gboolean pt_sync_details(PtSync *sync, const PtRepo *repo, GPtrArray *pulls, GError **error)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(gint64));
    PtRepoId id = pt_repo_get_id(repo);

    PT_EACH (const PtPull, pull, pulls) {
        gboolean worth_a_try = pt_sync_can_add_to(pull) || sync->full;

        if (pull->lacks & PT_LACKS_DETAILS || (worth_a_try && !pt_sync_has_fetched(sync, repo, pull->number)))
            g_array_append_val(numbers, pull->number);
    }
    return !numbers->len ||
           (pt_sync_connect(sync, error) && pt_sync_fetch_pulls(sync, repo, numbers, error) &&
            pt_sync_fetch_teams(sync, &id, FALSE, NULL, error));
}

static PtSideWants *get_side_wants(PtSync *sync, const PtRepo *repo)
{
    if (!g_hash_table_contains(sync->side_wants, repo->path))
        g_hash_table_insert(sync->side_wants, (gpointer)repo->path, pt_side_wants_new());
    return g_hash_table_lookup(sync->side_wants, repo->path);
}

gboolean pt_sync_want_paths(PtSync *sync, const PtRepo *repo, const PtPull *pull)
{
    return (sync->full || !(pull->asked & PT_ASKED_PATHS)) &&
           pt_side_wants_add_paths(get_side_wants(sync, repo), pull->number);
}

gboolean pt_sync_want_marks(PtSync *sync, const PtRepo *repo, const PtCommit *commit)
{
    return commit->known && !(commit->asked & PT_ASKED_MARKS) &&
           pt_side_wants_add_marks(get_side_wants(sync, repo), &commit->oid);
}

gboolean pt_sync_wanted(PtSync *sync, const PtRepo *repo, GError **error)
{
    return pt_sync_connect(sync, error) && pt_side_wants_fetch(get_side_wants(sync, repo), sync, repo, error);
}

GArray *pt_sync_list_repos(PtSync *sync, const char *owner, GError **error)
{
    g_autoptr(GArray) listed =
        pt_sync_connect(sync, error) ? sync->forge->ops->read_repos(sync->forge, owner, error) : NULL;

    if (!listed)
        return NULL;
    GArray *repos = g_array_new(FALSE, FALSE, sizeof(PtOwnedRepo));
    PT_EACH_VALUE (const PtListedRepo, one, listed) {
        PtOwnedRepo repo = {pt_repo_id_make(sync->forge->host, one->name), one->archived, one->fork};
        g_array_append_val(repos, repo);
    }
    return repos;
}

GArray *pt_sync_list_stored(PtStore *store, const char *owner, GError **error)
{
    g_autoptr(GArray) ids = pt_store_list(store, error);
    g_autoptr(GArray) repos = g_array_new(FALSE, FALSE, sizeof(PtOwnedRepo));
    g_autofree char *prefix = g_strconcat(owner, "/", NULL);

    if (!ids)
        return NULL;
    PT_EACH_VALUE (const PtRepoId, id, ids) {
        if (g_ascii_strncasecmp(id->path, prefix, strlen(prefix)) != 0)
            continue;
        g_autoptr(PtLedger) ledger = pt_ledger_load(store, id, error);
        if (!ledger)
            return NULL;
        PtOwnedRepo repo = {*id, ledger->archived, ledger->fork};
        g_array_append_val(repos, repo);
    }
    return g_steal_pointer(&repos);
}
