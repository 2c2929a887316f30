/* Keeps the store's commits to those that the tags and the default branch reach. */
#include "sync/history.h"

#include "base/each.h"
#include "store/remove.h"
#include "sync/clone.h"
#include "sync/ledger.h"

typedef struct {
    PtSync *sync;
    PtRepoId id;
    PtHistory *known;
    guint n_commits;
} Fetch;

static gboolean save_commits(PtRepo *batch, void *data, GError **error)
{
    Fetch *fetch = data;
    g_autoptr(PtLedger) ledger = pt_ledger_begin(fetch->sync->store, &fetch->id, error);

    if (!ledger || !pt_ledger_commit(ledger, batch, 0, error))
        return FALSE;
    PT_EACH_VALUE (const PtCommit, commit, batch->history->commits)
        fetch->n_commits += commit->known != FALSE;
    pt_meter_tell(fetch->sync->meter,
                  &(PtSyncStep){fetch->id.path, "reading the history", "commits", fetch->n_commits, 0});
    return pt_sync_copy_ancestors(fetch->sync, &fetch->id, batch->history, fetch->known, error);
}

/* Returns a flag for each commit of @history, and counts the commits that are reached but not known. */
static gboolean *mark_reached(const PtOutline *outline, const PtHistory *history, guint *n_lacking)
{
    gboolean *reached = g_new0(gboolean, history->commits->len + 1);
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(guint));
    GHashTableIter tips;
    gpointer oid = NULL;

    *n_lacking = 0;
    for (g_hash_table_iter_init(&tips, outline->tips); g_hash_table_iter_next(&tips, &oid, NULL);) {
        guint index = pt_history_find(history, oid);

        if (index == PT_NO_COMMIT)
            ++*n_lacking;
        else
            g_array_append_val(open, index);
    }
    for (guint next = 0; next < open->len; next++) {
        guint index = g_array_index(open, guint, next);
        const PtCommit *commit = pt_history_get(history, index);

        if (reached[index])
            continue;
        reached[index] = TRUE;
        *n_lacking += !commit->known;
        for (guint i = 0; i < commit->n_parents; i++) {
            guint parent = pt_history_get_parent(history, commit, i);

            g_array_append_val(open, parent);
        }
    }
    return reached;
}

gboolean pt_sync_fetch_history(PtSync *sync, PtOutline *outline, PtHistory *history, GError **error)
{
    Fetch fetch = {sync, pt_repo_get_id(outline->repo), history, 0};
    guint n_lacking = 0;

    if (!sync->forge->ops->read_history(sync->forge, outline, history, save_commits, &fetch, error))
        return FALSE;
    g_free(mark_reached(outline, history, &n_lacking));
    if (n_lacking)
        g_ptr_array_add(outline->repo->gaps,
                        g_strdup("The commit history could not all be read, so releases may lack pull "
                                 "requests."));
    return TRUE;
}

gboolean pt_sync_prune_history(PtSync *sync, const PtOutline *outline, const PtHistory *history,
                               const PtHistory *stored, GError **error)
{
    PtRepoId id = pt_repo_get_id(outline->repo);
    guint n_lacking = 0;
    g_autofree gboolean *reached = mark_reached(outline, history, &n_lacking);

    if (n_lacking || outline->lacks & (PT_OUTLINE_TAGS | PT_OUTLINE_BRANCH))
        return TRUE;
    PT_EACH_VALUE (const PtCommit, commit, stored->commits) {
        guint index = pt_history_find(history, &commit->oid);

        if ((index == PT_NO_COMMIT || !reached[index]) &&
            !pt_store_remove_commit(sync->store, &id, &commit->oid, error))
            return FALSE;
    }
    return TRUE;
}
