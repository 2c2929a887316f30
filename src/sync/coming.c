#include "sync/coming.h"

#include "base/each.h"
#include "sync/ledger.h"

static gboolean describe(const PtSync *sync, const char *path, GArray *repos, GPtrArray *teams,
                         GError **error)
{
    PtRepoId id = pt_repo_id_make(sync->forge->host, path);
    g_autoptr(PtLedger) ledger = pt_ledger_load(sync->store, &id, error);
    const char *team = NULL;
    json_t *was_read = NULL;

    if (!ledger)
        return FALSE;
    PtComingRepo repo = {path, sync->full || ledger->watermark == PT_TIME_NONE, ledger->n_entries,
                         ledger->n_open};
    g_array_append_val(repos, repo);
    json_object_foreach (ledger->teams, team, was_read)
        g_ptr_array_add(teams, g_strdup(team));
    return TRUE;
}

gboolean pt_sync_announce(PtSync *sync, GError **error)
{
    g_autoptr(GPtrArray) paths = sync->coming;
    g_autoptr(GArray) repos = g_array_new(FALSE, FALSE, sizeof(PtComingRepo));
    g_autoptr(GPtrArray) teams = g_ptr_array_new_with_free_func(g_free);

    sync->coming = g_ptr_array_new();
    if (!paths->len || !sync->forge->ops->expect)
        return TRUE;
    PT_EACH (const char, path, paths) {
        if (!describe(sync, path, repos, teams, error))
            return FALSE;
    }
    sync->forge->ops->expect(sync->forge, repos, teams);
    return TRUE;
}
