#include "sync/clone.h"

#include "base/each.h"
#include "store/save.h"
#include "sync/ledger.h"

/* GitHub alone tells the accounts behind co-authors' addresses, so it is still asked for such messages. */
static void leave_co_authors_to_forge(PtHistory *history)
{
    g_autoptr(GArray) marked = pt_history_list_marked(history);

    PT_EACH_VALUE (const guint, index, marked) {
        gboolean by_name = FALSE;

        PT_EACH_VALUE (const PtMark, mark, pt_history_get_marks(history, *index))
            by_name |= mark->kind == PT_MARK_CO_AUTHOR_BY_NAME;
        if (by_name) {
            pt_history_set_marks(history, *index, NULL);
            g_array_index(history->commits, PtCommit, *index).asked = 0;
        }
    }
}

static guint add_commits(PtHistory *known, const PtHistory *copied)
{
    guint count = 0;

    PT_EACH_VALUE (const PtCommit, commit, copied->commits) {
        g_autofree PtOid *parents = g_new(PtOid, commit->n_parents);

        for (guint i = 0; i < commit->n_parents; i++)
            parents[i] = pt_history_get(copied, pt_history_get_parent(copied, commit, i))->oid;
        count += commit->known &&
                 pt_history_add_commit(known, &commit->oid, parents, commit->n_parents, commit->at);
    }
    return count;
}

static gboolean copy_from(PtSync *sync, const PtRepoId *id, const GArray *starts, PtHistory *known,
                          GError **error)
{
    g_autoptr(PtRepo) batch = pt_repo_new_for(id);

    if (starts->len)
        sync->clone->read_commits(sync->clone->folder, starts, known, batch);
    guint count = add_commits(known, batch->history);
    if (!count)
        return TRUE;
    if (id->forge == PT_FORGE_GITHUB)
        leave_co_authors_to_forge(batch->history);
    pt_notify(sync->listener, PT_NOTICE_DETAIL, "%s: commits taken from the clone: %u", id->path, count);
    g_autoptr(PtLedger) ledger = pt_ledger_begin(sync->store, id, error);
    return ledger && pt_ledger_commit(ledger, batch, 0, error);
}

static void add_if_lacking(GArray *starts, const PtHistory *known, const PtOid *oid)
{
    if (pt_history_find(known, oid) == PT_NO_COMMIT)
        g_array_append_vals(starts, oid, 1);
}

gboolean pt_sync_copy_history(PtSync *sync, const PtOutline *outline, PtHistory *known, GError **error)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(PtOid));
    PtRepoId id = pt_repo_get_id(outline->repo);
    GHashTableIter tips;
    gpointer oid = NULL;

    if (!sync->clone)
        return TRUE;
    for (g_hash_table_iter_init(&tips, outline->tips); g_hash_table_iter_next(&tips, &oid, NULL);)
        add_if_lacking(starts, known, oid);
    PT_EACH_VALUE (const PtCommit, commit, known->commits) {
        if (!commit->known)
            g_array_append_val(starts, commit->oid);
    }
    return copy_from(sync, &id, starts, known, error);
}

gboolean pt_sync_copy_ancestors(PtSync *sync, const PtRepoId *id, const PtHistory *fetched, PtHistory *known,
                                GError **error)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(PtOid));

    if (!sync->clone)
        return TRUE;
    PT_EACH_VALUE (const PtCommit, commit, fetched->commits)
        add_if_lacking(starts, known, &commit->oid);
    return copy_from(sync, id, starts, known, error);
}

static gboolean save_paths(PtStore *store, const PtRepoId *id, const GPtrArray *pulls, GError **error)
{
    if (!pt_store_begin(store, error))
        return FALSE;
    if (pt_store_save_paths(store, id, pulls, error))
        return pt_store_commit(store, error);
    pt_store_rollback(store);
    return FALSE;
}

/* Returns copies of the merged ones among @numbers, with no more than a clone needs to know. */
static PtRepo *list_merged(const PtRepo *repo, const GArray *numbers)
{
    PtRepoId id = pt_repo_get_id(repo);
    PtRepo *batch = pt_repo_new_for(&id);

    PT_EACH_VALUE (const gint64, number, numbers) {
        const PtPull *pull = pt_repo_get_pull(repo, *number);

        if (!pull || pull->state != PT_STATE_MERGED || pull->landed_by_hand || !pull->merge_oid.length)
            continue;
        PtPull *copy = pt_pull_new(*number);
        copy->merge_oid = pull->merge_oid;
        copy->changed_files = pull->changed_files;
        g_ptr_array_add(batch->pulls, copy);
    }
    return batch;
}

gboolean pt_sync_copy_paths(PtSync *sync, const PtRepo *repo, GArray *numbers, GError **error)
{
    g_autoptr(PtRepo) batch = sync->clone ? list_merged(repo, numbers) : NULL;
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    g_autoptr(GHashTable) told_numbers = g_hash_table_new(g_int64_hash, g_int64_equal);
    PtRepoId id = pt_repo_get_id(repo);
    guint n_left = 0;

    if (!batch || !batch->pulls->len)
        return TRUE;
    sync->clone->read_paths(sync->clone->folder, batch);
    PT_EACH (PtPull, pull, batch->pulls) {
        if (pull->paths && g_hash_table_add(told_numbers, &pull->number))
            g_ptr_array_add(told, pull);
    }
    if (!told->len)
        return TRUE;
    PT_EACH_VALUE (const gint64, number, numbers) {
        if (!g_hash_table_contains(told_numbers, number))
            g_array_index(numbers, gint64, n_left++) = *number;
    }
    g_array_set_size(numbers, n_left);
    pt_notify(sync->listener, PT_NOTICE_DETAIL, "%s: lists of paths taken from the clone: %u", id.path,
              told->len);
    return save_paths(sync->store, &id, told, error);
}
