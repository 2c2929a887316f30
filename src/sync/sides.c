#include "sync/sides.h"

#include "store/save.h"
#include "sync/clone.h"
#include "sync/ledger.h"

struct PtSideWants {
    GArray *numbers, *oids;             /* Still to fetch. */
    GHashTable *all_numbers, *all_oids; /* Sets. */
};

PtSideWants *pt_side_wants_new(void)
{
    PtSideWants *wants = g_new(PtSideWants, 1);

    *wants = (PtSideWants){
        g_array_new(FALSE, FALSE, sizeof(gint64)),
        g_array_new(FALSE, FALSE, sizeof(PtOid)),
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        g_hash_table_new_full(pt_oid_hash, pt_oid_equal, g_free, NULL),
    };
    return wants;
}

void pt_side_wants_free(PtSideWants *wants)
{
    if (!wants)
        return;
    g_array_unref(wants->numbers);
    g_array_unref(wants->oids);
    g_hash_table_unref(wants->all_numbers);
    g_hash_table_unref(wants->all_oids);
    g_free(wants);
}

static gboolean add(GArray *queue, GHashTable *all, gconstpointer key)
{
    gboolean fresh = g_hash_table_add(all, g_memdup2(key, g_array_get_element_size(queue)));

    if (fresh)
        g_array_append_vals(queue, key, 1);
    return fresh;
}

gboolean pt_side_wants_add_paths(PtSideWants *wants, gint64 number)
{
    return add(wants->numbers, wants->all_numbers, &number);
}

gboolean pt_side_wants_add_marks(PtSideWants *wants, const PtOid *oid)
{
    return add(wants->oids, wants->all_oids, oid);
}

typedef struct {
    PtSync *sync;
    const PtRepoId *id;
    PtSyncStep step;
} Fetch;

static gboolean save_paths(const PtRepo *batch, void *data, GError **error)
{
    Fetch *fetch = data;
    PtStore *store = fetch->sync->store;

    if (!pt_store_begin(store, error))
        return FALSE;
    if (!pt_store_save_paths(store, fetch->id, batch->pulls, error)) {
        pt_store_rollback(store);
        return FALSE;
    }
    fetch->step.done += batch->pulls->len;
    pt_meter_tell(fetch->sync->meter, &fetch->step);
    return pt_store_commit(store, error);
}

static gboolean save_marks(PtRepo *batch, void *data, GError **error)
{
    Fetch *fetch = data;
    g_autoptr(PtLedger) ledger = pt_ledger_begin(fetch->sync->store, fetch->id, error);

    fetch->step.done += batch->history->commits->len;
    pt_meter_tell(fetch->sync->meter, &fetch->step);
    return ledger && pt_ledger_commit(ledger, batch, 0, error);
}

gboolean pt_side_wants_fetch(PtSideWants *wants, PtSync *sync, const PtRepo *repo, GError **error)
{
    if (!pt_sync_copy_paths(sync, repo, wants->numbers, error))
        return FALSE;
    PtRepoId id = pt_repo_get_id(repo);
    const char *pulls = pt_forge_kind_get_nouns(id.forge)->pulls;
    Fetch marks = {sync, &id, {id.path, "reading messages", "commits", 0, wants->oids->len}};
    Fetch paths = {sync, &id, {id.path, "reading changed paths", pulls, 0, wants->numbers->len}};
    PtForge *forge = sync->forge;
    gboolean fetched = (!marks.step.total ||
                        forge->ops->read_marks(forge, id.path, wants->oids, save_marks, &marks, error)) &&
                       (!paths.step.total ||
                        forge->ops->read_paths(forge, id.path, wants->numbers, save_paths, &paths, error));

    g_array_set_size(wants->oids, 0);
    g_array_set_size(wants->numbers, 0);
    return fetched;
}
