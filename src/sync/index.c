/* Brings a repository's index of pull requests up to date.
 *
 * A first run walks the whole index, oldest first, since that order never changes. Later runs read from the
 * last changed back to the watermark. Both then read from the top again, for what changed meanwhile. Tags and
 * the as-of time are saved last, so a run that is cut short leaves the earlier state in force. */
#include "sync/index.h"

#include "base/each.h"
#include "store/load.h"
#include "sync/clone.h"
#include "sync/details.h"
#include "sync/history.h"
#include "sync/ledger.h"
#include "sync/names.h"
#include "sync/teams.h"

/* The forge's servers do not all show a change at once. */
#define OVERLAP (10 * PT_MINUTE)
enum {
    MOST_PASSES = 5
};

typedef struct {
    PtSync *sync;
    PtRepoId id;
    PtOutline *outline;
    PtLedger *before;    /* As the run found it. */
    PtRepo *stored;      /* Likewise. */
    GHashTable *seen;    /* The newest entry (PtPull) of this run, by number. */
    GHashTable *doubted; /* The set of numbers (gint64) to read in full, as the index cannot settle them. */
    gint64 total;        /* The forge's count. */
    guint n_open;        /* In the outline. */
    gboolean refused;    /* Some entries were refused. */

    PtTime walk_began;
    PtTime since;             /* Of the present pass. */
    guint n_pages, n_changes; /* Likewise. */
} Run;

static void run_clear(Run *run)
{
    pt_outline_free(run->outline);
    pt_ledger_free(run->before);
    pt_repo_free(run->stored);
    g_hash_table_unref(run->seen);
    g_hash_table_unref(run->doubted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static void doubt(Run *run, gint64 number)
{
    g_hash_table_add(run->doubted, g_memdup2(&number, sizeof number));
}

static const PtPull *get_latest(const Run *run, gint64 number)
{
    const PtPull *pull = g_hash_table_lookup(run->seen, &number);

    return pull ? pull : pt_repo_get_pull(run->stored, number);
}

/* Gitea's index does not tell who merged. */
static gboolean same_entry(const PtPull *a, const PtPull *b, PtForgeKind forge)
{
    PT_EACH (const char, label, a->labels) {
        if (!g_ptr_array_find(b->labels, label, NULL))
            return FALSE;
    }
    return a->labels->len == b->labels->len && g_str_equal(a->title, b->title) && a->author == b->author &&
           a->state == b->state && a->draft == b->draft && a->closed_at == b->closed_at &&
           (a->merged_by == b->merged_by || forge == PT_FORGE_GITEA) && a->base == b->base &&
           a->milestone == b->milestone;
}

/* Tells whether @entry is news to be saved, and doubts it where its time of update cannot be trusted. */
static gboolean judge_entry(Run *run, PtPull *entry)
{
    const PtPull *old = get_latest(run, entry->number);

    if (entry->lacks & PT_LACKS_TAIL)
        doubt(run, entry->number);
    entry->lacks = PT_LACKS_DETAILS;
    if (!old || entry->updated_at > old->updated_at)
        return TRUE;
    /* Details that were read just after an update may lack a second one that left its time as it was. Times
     * are whole seconds, and on GitLab a note does not move one that is under a minute old. */
    PtTime unnoticed = run->id.forge == PT_FORGE_GITLAB ? PT_MINUTE : 0;
    gboolean read_too_soon = !(old->lacks & PT_LACKS_DETAILS) && run->before->watermark != PT_TIME_NONE &&
                             entry->updated_at >= run->before->watermark - unnoticed;
    if (entry->updated_at == old->updated_at && (read_too_soon || !same_entry(entry, old, run->id.forge)))
        doubt(run, entry->number);
    return (entry->asked & ~old->asked & PT_ASKED_ORIGIN) != 0;
}

/* Takes the entries out of @page. With its cursor, notes that the walk of the whole index has come so far. */
static gboolean save_entries(Run *run, const PtIndexPage *page, GError **error)
{
    GPtrArray *entries = page->pulls;
    g_autoptr(PtRepo) batch = pt_repo_new_for(&run->id);
    g_autoptr(PtLedger) ledger = pt_ledger_begin(run->sync->store, &run->id, error);

    if (!ledger)
        return FALSE;
    PT_EACH (PtPull, entry, entries) {
        if (judge_entry(run, entry))
            g_ptr_array_add(batch->pulls, entry);
    }
    g_ptr_array_set_free_func(batch->pulls, NULL);
    g_array_append_vals(batch->accounts, page->accounts->data, page->accounts->len);
    run->n_changes += batch->pulls->len;
    /* An entry in doubt must come up again if the run is cut short. */
    if (page->cursor && !run->refused && !g_hash_table_size(run->doubted)) {
        g_free(ledger->walk_cursor);
        ledger->walk_cursor = g_strdup(page->cursor);
        ledger->walk_began = run->walk_began;
    }
    if (!pt_ledger_commit(ledger, batch, 0, error))
        return FALSE;
    while (entries->len) {
        PtPull *entry = g_ptr_array_steal_index(entries, entries->len - 1);

        g_hash_table_replace(run->seen, &entry->number, entry);
    }
    return TRUE;
}

static gboolean take_walked(PtIndexPage *page, void *data, GError **error)
{
    Run *run = data;

    run->n_pages++;
    run->total = page->total;
    run->refused |= page->refused > 0;
    if (!save_entries(run, page, error))
        return FALSE;
    pt_meter_tell(run->sync->meter,
                  &(PtSyncStep){run->id.path, "listing", pt_forge_kind_get_nouns(run->id.forge)->pulls,
                                MAX(g_hash_table_size(run->seen), run->stored->pulls->len),
                                MAX(page->total, 0)});
    return TRUE;
}

/* The order by time of update is not strict, so a page that brought news is not the last unless all of it is
 * older than the pass needs. */
static gboolean take_changed(PtIndexPage *page, void *data, GError **error)
{
    Run *run = data;
    guint n_changes = run->n_changes, n_old = 0, n_entries = page->pulls->len;

    PT_EACH (const PtPull, entry, page->pulls)
        n_old += entry->updated_at < run->since - OVERLAP;
    page->cursor = NULL; /* It is no place in the walk of the whole index. */
    if (!take_walked(page, run, error))
        return FALSE;
    page->enough = n_old > 0 && (n_old == n_entries || run->n_changes == n_changes);
    return TRUE;
}

/* One that changes during a pass jumps behind the cursor, so passes repeat until one finds nothing. */
static gboolean read_changes(Run *run, PtTime since, GError **error)
{
    PtForge *forge = run->sync->forge;

    for (int pass = 0; pass < MOST_PASSES; pass++) {
        run->since = pass ? run->outline->repo->as_of : since;
        run->n_pages = run->n_changes = 0;
        if (!forge->ops->read_index(forge, run->id.path, PT_LAST_CHANGED_FIRST, NULL, take_changed, run,
                                    error))
            return FALSE;
        if (run->n_pages == 1 || (pass > 0 && run->n_changes == 0))
            break;
    }
    return TRUE;
}

static gint64 count_surplus(const Run *run)
{
    gint64 held = g_hash_table_size(run->seen);

    PT_EACH (const PtPull, pull, run->stored->pulls)
        held += !g_hash_table_contains(run->seen, &pull->number);
    return run->total - held;
}

/* Sets @surplus to what the next run should expect. */
static gboolean walk_all(Run *run, gint64 *surplus, GError **error)
{
    PtForge *forge = run->sync->forge;
    gboolean resume = run->before->walk_cursor && run->before->walk_began != PT_TIME_NONE && !run->sync->full;

    run->walk_began = resume ? run->before->walk_began : run->outline->repo->as_of;
    if (!forge->ops->read_index(forge, run->id.path, PT_OLDEST_FIRST,
                                resume ? run->before->walk_cursor : NULL, take_walked, run, error) ||
        !read_changes(run, run->walk_began, error))
        return FALSE;
    if (resume)
        return TRUE;
    /* Having seen more than the count means a deletion during the walk, which the next run must look for. */
    *surplus = MAX(run->total - g_hash_table_size(run->seen), 0);
    PT_EACH (const PtPull, pull, run->stored->pulls) {
        if (!g_hash_table_contains(run->seen, &pull->number))
            doubt(run, pull->number);
    }
    return TRUE;
}

/* Renaming or deleting a label or a milestone does not count as an update of its pull requests. */
static gboolean has_outdated_names(const Run *run)
{
    const PtOutline *outline = run->outline;
    g_autoptr(GHashTable) milestones = g_hash_table_new(NULL, NULL);

    PT_EACH_VALUE (const PtMilestone, milestone, outline->repo->milestones)
        g_hash_table_add(milestones, (gpointer)milestone->title);
    PT_EACH (const PtPull, pull, run->stored->pulls) {
        if (g_hash_table_contains(run->seen, &pull->number))
            continue;
        if (pull->milestone && !(outline->lacks & PT_OUTLINE_MILESTONES) &&
            !g_hash_table_contains(milestones, pull->milestone))
            return TRUE;
        PT_EACH (const char, label, pull->labels) {
            if (!(outline->lacks & PT_OUTLINE_LABELS) && !g_hash_table_contains(outline->labels, label))
                return TRUE;
        }
    }
    return FALSE;
}

/* Any pull request may carry one of a stack into a release, so no scope can do with fewer. */
static gboolean lacks_origins(const Run *run)
{
    PT_EACH (const PtPull, pull, run->stored->pulls) {
        if (!run->before->has_origins && !(pull->asked & PT_ASKED_ORIGIN) &&
            !g_hash_table_contains(run->seen, &pull->number))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_entries(Run *run, gint64 *surplus, GError **error)
{
    const PtRepo *outlined = run->outline->repo;

    run->n_open = outlined->pulls->len;
    if (!save_entries(run, &(PtIndexPage){.pulls = outlined->pulls, .accounts = outlined->accounts}, error))
        return FALSE;
    if (run->sync->full || run->before->watermark == PT_TIME_NONE)
        return walk_all(run, surplus, error);
    if (!read_changes(run, run->before->watermark, error))
        return FALSE;
    /* A deleted pull request leaves no trace but in the count. */
    if (run->before->walk_cursor || count_surplus(run) != *surplus || has_outdated_names(run) ||
        lacks_origins(run))
        return walk_all(run, surplus, error);
    return TRUE;
}

static gboolean settle_doubts(Run *run, GError **error)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(gint64));
    gboolean open_are_listed = !(run->outline->lacks & PT_OUTLINE_OPEN_PULLS);
    GHashTableIter doubted;
    gpointer number = NULL;

    PT_EACH (const PtPull, pull, run->stored->pulls) {
        gboolean seen = g_hash_table_contains(run->seen, &pull->number);
        gboolean has_lacks = pull->lacks && !(pull->lacks & PT_LACKS_DETAILS) && run->stored->synced;
        guint lacks = pt_ledger_get_lacks(run->before, pull->number);
        /* One that times out costs minutes, so only what needs it asks for it again. */
        gboolean worth_a_try = (has_lacks || lacks & PT_FETCH_LACKS_LABELS) && !(lacks & PT_FETCH_LACKS_ALL);

        if ((pull->state == PT_STATE_OPEN && open_are_listed && !seen) || worth_a_try)
            doubt(run, pull->number);
    }
    for (g_hash_table_iter_init(&doubted, run->doubted); g_hash_table_iter_next(&doubted, &number, NULL);)
        g_array_append_vals(numbers, number, 1);
    if (!numbers->len)
        return TRUE;
    g_autoptr(PtRepo) indexed = pt_store_load(run->sync->store, &run->id, error);
    return indexed && pt_sync_fetch_pulls(run->sync, indexed, numbers, error);
}

static gboolean has_commit(const PtHistory *history, const PtOid *oid)
{
    return pt_history_find(history, oid) != PT_NO_COMMIT;
}

static gboolean is_astray(const PtPull *pull, const PtHistory *history)
{
    return pull->state == PT_STATE_MERGED && pull->lacks & PT_LACKS_DETAILS &&
           !has_commit(history, &pull->merge_oid);
}

static gboolean entry_is_astray(G_GNUC_UNUSED gpointer number, gpointer entry, gpointer history)
{
    return is_astray(entry, history);
}

/* Only a timeline names the commit that landed, so it is read where the index names none of @history. */
static gboolean settle_landings(Run *run, PtHistory *history, GError **error)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(gint64));
    gboolean any = g_hash_table_find(run->seen, entry_is_astray, history) != NULL;

    PT_EACH (const PtPull, pull, run->stored->pulls)
        any = any || is_astray(pull, history);
    if (!any || !has_commit(history, &run->outline->repo->history->default_head))
        return TRUE;
    g_autoptr(PtRepo) indexed = pt_store_load(run->sync->store, &run->id, error);
    if (!indexed)
        return FALSE;
    PT_EACH (const PtPull, pull, indexed->pulls) {
        if (is_astray(pull, history))
            g_array_append_val(numbers, pull->number);
    }
    return pt_sync_fetch_pulls(run->sync, indexed, numbers, error);
}

static gboolean finish(Run *run, const PtHistory *history, gint64 surplus, GError **error)
{
    PtRepo *repo = run->outline->repo;
    guint lacks = run->outline->lacks;
    g_autoptr(PtLedger) ledger = pt_ledger_begin(run->sync->store, &run->id, error);

    if (!ledger || !pt_sync_prune_history(run->sync, run->outline, history, run->stored->history, error))
        return FALSE;
    repo->lacks_pulls |= run->refused;
    if (run->refused)
        g_ptr_array_add(repo->gaps, g_strdup_printf("The forge refused to list some %s.",
                                                    pt_forge_kind_get_nouns(run->id.forge)->pulls));
    else
        ledger->watermark = repo->as_of;
    ledger->surplus = surplus;
    ledger->n_open = run->n_open;
    ledger->n_entries = run->n_open + repo->history->tags->len + repo->milestones->len +
                        g_hash_table_size(run->outline->labels);
    /* A walk that was resumed may have been begun by an earlier version. */
    ledger->has_origins |= !run->before->walk_cursor;
    ledger->walk_began = PT_TIME_NONE;
    g_clear_pointer(&ledger->walk_cursor, g_free);
    json_decref(ledger->gaps);
    ledger->gaps = json_array();
    PT_EACH (const char, gap, repo->gaps)
        json_array_append_new(ledger->gaps, json_string(gap));
    return pt_ledger_commit(ledger, repo,
                            (lacks & PT_OUTLINE_TAGS ? 0 : PT_WHOLE_TAGS) |
                                (lacks & PT_OUTLINE_MILESTONES ? 0 : PT_WHOLE_MILESTONES),
                            error);
}

static gboolean start(Run *run, const char *asked, GError **error)
{
    PtSync *sync = run->sync;

    pt_notify(sync->listener, PT_NOTICE_PROGRESS, "%s: reading tags and releases", asked);
    run->outline = sync->forge->ops->read_outline(sync->forge, asked, error);
    if (!run->outline || !pt_sync_settle_name(sync, asked, run->outline, error))
        return FALSE;
    run->id = pt_repo_get_id(run->outline->repo);
    /* In this order, so that the data is never behind a ledger that another run has just moved on. */
    run->before = pt_ledger_load(sync->store, &run->id, error);
    run->stored = run->before ? pt_store_load(sync->store, &run->id, error) : NULL;
    return run->stored != NULL;
}

gboolean pt_sync_update_index(PtSync *sync, const char *path, const char *const *teams, PtRepoId *present,
                              GError **error)
{
    g_auto(Run) run = {
        .sync = sync,
        .seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)pt_pull_free),
        .doubted = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
    };

    if (!start(&run, path, error))
        return FALSE;
    *present = run.id;
    gint64 surplus = run.before->surplus;
    g_autoptr(PtHistory) blank = pt_history_new();
    PtHistory *history = sync->full ? blank : run.stored->history;
    return pt_sync_copy_history(sync, run.outline, history, error) && read_entries(&run, &surplus, error) &&
           settle_doubts(&run, error) && pt_sync_fetch_history(sync, run.outline, history, error) &&
           settle_landings(&run, history, error) && pt_sync_fetch_teams(sync, &run.id, TRUE, teams, error) &&
           finish(&run, history, surplus, error);
}
