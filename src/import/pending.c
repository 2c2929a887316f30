#include "import/pending.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "import/formats/items.h"
#include "import/join.h"
#include "import/logins.h"
#include "model/repo-files.h"

#define BATCH_ITEMS 20000 /* Records and events. */

typedef struct {
    PtMilestone milestone;
    PtTime seen_at;
} SeenMilestone;

struct PtPendingRepo {
    const PtImport *import;
    PtRecordKind kind;
    PtRepo *batch;
    gsize batch_items;
    PtRepoId old_id;        /* With no path, unless it is being renamed. */
    GHashTable *milestones; /* SeenMilestone, by title: those that pull requests carry. */
    PtLogins *logins;
    PtJoin *join; /* Or NULL. */

    PtCoverage *coverage;
    guint pulls, cut_labels, closings_unknown;
    PtTime last_activity;
    PtTime stated_time; /* By a wrapper. */
    gboolean whole;     /* Its source says whether it holds them all. */
    gboolean failed;
};

static void add_gaps(PtRepo *repo, GStrv gaps)
{
    for (; gaps && *gaps; gaps++)
        g_ptr_array_add(repo->gaps, g_strdup(*gaps));
}

PtPendingRepo *pt_pending_new(const PtImport *import, const PtRepoId *id, PtRecordKind kind)
{
    PtPendingRepo *pending = g_new(PtPendingRepo, 1);
    gboolean joined =
        kind == PT_RECORD_REST_PULL || kind == PT_RECORD_GITLAB_PULL || kind == PT_RECORD_MIGRATED_PULL;

    *pending = (PtPendingRepo){
        .import = import,
        .kind = kind,
        .batch = pt_repo_new_for(id),
        .milestones = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .logins = pt_logins_new(),
        .join = joined ? pt_join_new(import->complete) : NULL,
        .coverage = pt_coverage_new(),
        .last_activity = PT_TIME_NONE,
        .stated_time = PT_TIME_NONE,
    };
    return pending;
}

void pt_pending_free(PtPendingRepo *pending)
{
    if (!pending)
        return;
    pt_repo_free(pending->batch);
    g_hash_table_unref(pending->milestones);
    pt_logins_free(pending->logins);
    pt_join_free(pending->join);
    pt_coverage_free(pending->coverage);
    g_free(pending);
}

void pt_pending_rename(PtPendingRepo *pending)
{
    PtRepoId id = pending->import->repo;

    pending->old_id = pt_repo_get_id(pending->batch);
    if (!id.host && !pending->batch->host_assumed)
        id = (PtRepoId){pending->old_id.forge, pending->old_id.host, id.path};
    pt_repo_free(pending->batch);
    pending->batch = pt_repo_new_for(&id);
}

PtCoverage *pt_pending_get_coverage(PtPendingRepo *pending)
{
    return pending->coverage;
}

static gboolean pass_on(PtPendingRepo *pending, GError **error)
{
    PtRepo *repo = pending->batch;
    /* Gaps that an earlier source left stay, unless this one covers the whole repository. */
    PtBatch batch = {repo, repo->as_of != PT_TIME_NONE && !repo->lacks_pulls ? PT_WHOLE_GAPS : 0};
    gboolean taken = pending->import->take(&batch, pending->import->data, error);

    g_ptr_array_set_size(repo->pulls, 0);
    g_ptr_array_set_size(repo->teams, 0);
    g_array_set_size(repo->milestones, 0);
    pt_history_free(repo->history);
    repo->history = pt_history_new();
    pending->batch_items = 0;
    return taken;
}

gboolean pt_pending_flush(PtPendingRepo *pending, GError **error)
{
    return pending->old_id.path || !pending->batch_items || pass_on(pending, error);
}

static gboolean count_item(PtPendingRepo *pending, GError **error)
{
    return ++pending->batch_items < BATCH_ITEMS || pt_pending_flush(pending, error);
}

/* A backup that is kept up bit by bit holds each pull request's milestone as it was then. */
static void note_milestone(PtPendingRepo *pending, const PtMilestone *milestone, PtTime seen_at)
{
    const SeenMilestone *known = g_hash_table_lookup(pending->milestones, milestone->title);
    SeenMilestone seen = {*milestone, seen_at};

    if (!known || seen_at > known->seen_at)
        g_hash_table_insert(pending->milestones, (gpointer)milestone->title, g_memdup2(&seen, sizeof seen));
}

/* Messages speak of the repository by the name that their source has for it. */
static GArray *parse_marks(const PtPendingRepo *pending, const char *message)
{
    PtRepoId id = pending->old_id.path ? pending->old_id : pt_repo_get_id(pending->batch);

    return pt_marks_parse(message, &id);
}

static gboolean add_pull(PtPendingRepo *pending, PtRecord *record, GError **error)
{
    PtPull *pull = g_steal_pointer(&record->pull);
    PtHistory *history = pending->batch->history;
    PtTime last_activity = pt_pull_get_last_activity(pull);

    pt_coverage_add_pull(pending->coverage, pull);
    pending->pulls++;
    pending->cut_labels += record->labels_cut != FALSE;
    pending->closings_unknown += record->closings_unknown != FALSE;
    pending->last_activity = MAX(pending->last_activity, last_activity);
    pending->batch_items += pull->events->len;
    if (record->milestone.title)
        note_milestone(pending, &record->milestone, last_activity);
    if (record->text && pull->merge_oid.length)
        pt_history_set_marks(history, pt_history_name_commit(history, &pull->merge_oid),
                             parse_marks(pending, record->text));
    g_ptr_array_add(pending->batch->pulls, pull);
    return count_item(pending, error);
}

void pt_pending_describe(PtPendingRepo *pending, const PtRecord *record)
{
    PtRepo *repo = pending->batch;

    if (record->kind == PT_RECORD_WRAPPER) {
        pending->stated_time = MAX(pending->stated_time, record->at);
        pending->whole |= record->page.whole;
        pending->failed |= record->page.failed;
    } else {
        pending->whole = TRUE;
        repo->as_of = record->at;
        repo->as_of_guessed = record->as_of_guessed && record->at != PT_TIME_NONE;
        repo->lacks_pulls = record->lacks_pulls;
        add_gaps(repo, record->texts);
    }
    if (record->forge_id && pt_text_equal_caseless(record->repo.path ? record->repo.path : repo->path,
                                                   pending->old_id.path ? pending->old_id.path : repo->path))
        repo->forge_id = record->forge_id;
}

static void add_commit(const PtPendingRepo *pending, PtRecord *record)
{
    PtHistory *history = pending->batch->history;

    pt_history_add_commit(history, &record->oid, (const PtOid *)record->parents->data, record->parents->len,
                          record->at);
    guint index = pt_history_find(history, &record->oid);
    if (record->marks || record->text)
        pt_history_set_marks(history, index,
                             record->marks ? g_steal_pointer(&record->marks)
                                           : parse_marks(pending, record->text));
    if (record->paths)
        pt_history_set_paths(history, index, g_steal_pointer(&record->paths));
}

static void add_to_batch(const PtPendingRepo *pending, PtRecord *record)
{
    PtRepo *repo = pending->batch;

    if (record->kind == PT_RECORD_COMMIT)
        add_commit(pending, record);
    else if (record->kind == PT_RECORD_FILE)
        pt_repo_set_file(repo, record->name, record->text);
    else if (record->kind == PT_RECORD_TAG)
        pt_history_set_tag(repo->history, record->name, &record->oid, record->at);
    else if (record->kind == PT_RECORD_BRANCH && record->name)
        pt_history_set_default_branch(repo->history, record->name, &record->oid);
    else if (record->kind == PT_RECORD_MILESTONE)
        g_array_append_val(repo->milestones, record->milestone);
    else if (record->kind == PT_RECORD_TEAM || record->kind == PT_RECORD_MIGRATED_TEAM)
        g_ptr_array_add(repo->teams, pt_team_new(record->name, (const char *const *)record->texts));
}

static PtTime find_time_seen(const PtRecord *record)
{
    if (record->pull)
        return pt_pull_get_last_activity(record->pull);
    return record->items ? g_array_index(record->items, PtItem, 0).event.at : record->at;
}

gboolean pt_pending_add(PtPendingRepo *pending, PtRecord *record, GError **error)
{
    if (record->account_ids)
        pt_logins_add(pending->logins, record->account_ids, find_time_seen(record));
    if (record->pull && record->forge_id)
        pending->batch->forge_id = record->forge_id;
    if (record->kind == PT_RECORD_ARCHIVE || record->kind == PT_RECORD_MIGRATED_REPO) {
        pt_pending_describe(pending, record);
        return TRUE;
    }
    if (pending->join && record->kind != PT_RECORD_MIGRATED_TEAM) {
        pt_join_add(pending->join, record);
        return TRUE;
    }
    if (record->pull)
        return add_pull(pending, record, error);
    add_to_batch(pending, record);
    return pending->join || count_item(pending, error);
}

static void leave_out(PtRepo *repo, const char *how_surely, char *reason)
{
    g_autofree char *owned = reason;

    if (!owned)
        return;
    repo->lacks_pulls = TRUE;
    g_ptr_array_add(repo->gaps, g_strdup_printf("The imported data %s %s out: %s.", how_surely,
                                                pt_forge_kind_get_nouns(repo->forge)->pulls, owned));
}

static gboolean add_joined(PtPendingRepo *pending, PtSkipped *skipped, GError **error)
{
    guint undecided = 0;
    GPtrArray *joined = pt_join_finish(pending->join, skipped, &undecided);

    if (undecided)
        leave_out(pending->batch, "leaves",
                  g_strdup_printf("it does not say whether %u of them were merged", undecided));
    PT_EACH (PtRecord, record, joined) {
        if (record->fault)
            return pt_fail(error, PT_ERROR_INPUT, "%s, %s. Nothing was imported", pending->batch->path,
                           record->fault);
        if (!add_pull(pending, record, error))
            return FALSE;
    }
    return TRUE;
}

static void judge_coverage(PtPendingRepo *pending)
{
    PtRepo *repo = pending->batch;

    leave_out(repo, "leaves", pt_coverage_find_proof(pending->coverage));
    if (pending->failed)
        leave_out(repo, "may leave", g_strdup("its server reported errors or incomplete results"));
    if (!repo->lacks_pulls && !pending->whole && !pending->import->complete)
        leave_out(repo, "seems to leave", pt_coverage_find_sign(pending->coverage, pending->kind));
    if (pending->cut_labels)
        g_ptr_array_add(repo->gaps,
                        g_strdup_printf("The imported data may leave out labels of %u of the %s.",
                                        pending->cut_labels, pt_forge_kind_get_nouns(repo->forge)->pulls));
    if (pending->closings_unknown)
        g_ptr_array_add(
            repo->gaps,
            g_strdup_printf("The imported data lacks the state events of %u of the merge requests, so any "
                            "time that they spent closed before a reopening counts as waiting.",
                            pending->closings_unknown));
}

static void find_as_of(const PtPendingRepo *pending)
{
    PtRepo *repo = pending->batch;

    if (repo->as_of != PT_TIME_NONE || !pending->pulls)
        return;
    /* Activity long after the stated time comes from another file, which states none. */
    repo->as_of_guessed = pending->stated_time < pending->last_activity - PT_DAY;
    /* What happens at the as-of time has not happened yet, hence the second. */
    repo->as_of = repo->as_of_guessed ? pending->last_activity + 1 : pending->stated_time;
}

gboolean pt_pending_finish(PtPendingRepo *pending, PtSkipped *skipped, gboolean *any, GError **error)
{
    const PtImport *import = pending->import;
    PtRepo *repo = pending->batch;
    gboolean archived = pending->kind == PT_RECORD_ARCHIVE;

    if (pending->join && !add_joined(pending, skipped, error))
        return FALSE;
    if (!archived && !pending->pulls)
        return TRUE;
    g_autoptr(GList) milestones = g_hash_table_get_values(pending->milestones);
    for (GList *item = milestones; item; item = item->next)
        g_array_append_vals(repo->milestones, &((SeenMilestone *)item->data)->milestone, 1);
    if (!archived)
        judge_coverage(pending);
    find_as_of(pending);
    pt_logins_list(pending->logins, archived ? PT_TIME_NONE : repo->as_of, repo->accounts);
    *any = TRUE;
    if (pending->old_id.path && import->check_renaming &&
        !import->check_renaming(repo, &pending->old_id, import->data, error))
        return FALSE;
    return pass_on(pending, error);
}
