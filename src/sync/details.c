#include "sync/details.h"

#include "base/each.h"
#include "store/remove.h"
#include "store/save.h"
#include "sync/ledger.h"

static char *format_key(const PtRepo *repo, gint64 number)
{
    return g_strdup_printf("%s#%" G_GINT64_FORMAT, repo->path, number);
}

typedef struct {
    PtSync *sync;
    const PtRepo *stored;
    PtSyncStep step;
} Fetch;

/* What the index said of a pull request whose details could not be read, so that its figures are unknown. */
static PtPull *stand_in_for(const PtPull *entry)
{
    PtPull *pull = pt_pull_copy(entry, NULL);

    pull->lacks = PT_LACKS_LISTS;
    return pull;
}

static void note_teams(PtLedger *ledger, const PtPull *pull)
{
    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        if (event->kind == PT_EVENT_REQUESTED && event->subject && strchr(event->subject, '/') &&
            !g_str_has_suffix(event->subject, PT_HIDDEN_TEAM) &&
            !json_object_get(ledger->teams, event->subject))
            json_object_set_new(ledger->teams, event->subject, json_null());
    }
}

/* Where the forge cannot tell the paths of @pull, those that the store holds stay unless they are out of
 * date. */
static gboolean settle_paths(const PtSync *sync, const PtRepoId *id, const PtPull *entry, PtPull *pull,
                             GError **error)
{
    if (pull->paths || !(pull->asked & PT_ASKED_PATHS))
        return TRUE;
    if (entry && entry->asked & PT_ASKED_PATHS) {
        pull->asked &= ~(guint)PT_ASKED_PATHS;
        return TRUE;
    }
    g_autoptr(GPtrArray) pathless = g_ptr_array_new();
    g_ptr_array_add(pathless, pull);
    return pt_store_save_paths(sync->store, id, pathless, error);
}

static gboolean save_pulls(GArray *fetched, void *data, GError **error)
{
    Fetch *fetch = data;
    PtSync *sync = fetch->sync;
    PtRepoId id = pt_repo_get_id(fetch->stored);
    g_autoptr(PtRepo) batch = pt_repo_new_for(&id);
    g_autoptr(PtLedger) ledger = pt_ledger_begin(sync->store, &id, error);

    if (!ledger)
        return FALSE;
    PT_EACH_VALUE (PtFetchedPull, item, fetched) {
        const PtPull *entry = pt_repo_get_pull(fetch->stored, item->number);

        g_hash_table_add(sync->refetched, format_key(batch, item->number));
        if (item->pull || item->gone)
            pt_ledger_set_lacks(ledger, item->number, item->lacks);
        else if (item->lacks && entry && entry->lacks)
            pt_ledger_set_lacks(ledger, item->number,
                                pt_ledger_get_lacks(ledger, item->number) | item->lacks);
        if (item->gone && !pt_store_remove_pull(sync->store, &id, item->number, error))
            return FALSE;
        if (item->pull) {
            if (!settle_paths(sync, &id, entry, item->pull, error))
                return FALSE;
            g_array_append_vals(batch->accounts, item->accounts->data, item->accounts->len);
            note_teams(ledger, item->pull);
            g_ptr_array_add(batch->pulls, g_steal_pointer(&item->pull));
        } else if (!item->gone && entry && entry->lacks & PT_LACKS_DETAILS) {
            g_ptr_array_add(batch->pulls, stand_in_for(entry));
        }
    }
    if (!pt_ledger_commit(ledger, batch, 0, error))
        return FALSE;
    fetch->step.done = MIN(fetch->step.done + fetched->len, fetch->step.total);
    pt_meter_tell(sync->meter, &fetch->step);
    return TRUE;
}

gboolean pt_sync_fetch_pulls(PtSync *sync, const PtRepo *stored, const GArray *numbers, GError **error)
{
    const char *pulls = pt_forge_kind_get_nouns(stored->forge)->pulls;
    Fetch fetch = {sync, stored, {stored->path, "reading reviews", pulls, 0, numbers->len}};

    if (numbers->len)
        pt_meter_tell(sync->meter, &fetch.step);
    return sync->forge->ops->read_pulls(sync->forge, stored->path, numbers, save_pulls, &fetch, error);
}

gboolean pt_sync_has_fetched(const PtSync *sync, const PtRepo *repo, gint64 number)
{
    g_autofree char *key = format_key(repo, number);

    return g_hash_table_contains(sync->refetched, key);
}
