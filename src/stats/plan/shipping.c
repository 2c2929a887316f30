#include "stats/plan/shipping.h"

#include "base/each.h"
#include "stats/replay/replay.h"
#include "stats/shipped/credit.h"
#include "stats/shipped/reverts.h"

static void filter_pulls(const PtFilter *filter, const PtRepo *repo, GPtrArray *pulls)
{
    gint kept = 0;

    PT_EACH (PtPull, pull, pulls) {
        if (pt_filter_keeps(filter, repo, pull))
            pulls->pdata[kept++] = pull;
    }
    g_ptr_array_set_size(pulls, kept);
}

static void filter_changes(const PtFilter *filter, PtPlanRepo *part)
{
    GPtrArray *changes = part->contents->changes;
    gint kept = 0;

    PT_EACH (PtContent, content, changes) {
        if (!pt_filter_keeps(filter, part->repo, content->pull))
            continue;
        changes->pdata[kept++] = content;
        if (content->backported)
            g_hash_table_add(part->besides, content->pull);
        if (content->via)
            g_hash_table_add(part->besides, content->via);
    }
    g_ptr_array_set_size(changes, kept);
}

void pt_shipping_plan(PtPlan *plan, PtPlanRepo *part, PtBelonging *belonging)
{
    const PtScope *scope = &plan->current->scope;

    if (!pt_scope_has_changes(scope))
        return;
    PtTrain *train = scope->release ? scope->release->train : part->train;
    part->contents = pt_contents_find(plan->arena, part->releases, belonging, train,
                                      pt_train_find_position(train, scope->release), scope->as_of);
    pt_reverts_cancel(part->repo, part->contents->changes);
    filter_changes(plan->filter, part);
    filter_pulls(plan->filter, part->repo, part->contents->backports);
    filter_pulls(plan->filter, part->repo, part->contents->left_out);
    filter_pulls(plan->filter, part->repo, part->contents->unseen);
}

static void add_missing(const PtPlanRepo *part, GPtrArray *list)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);

    PT_EACH (PtPull, pull, list)
        g_hash_table_add(listed, pull);
    PT_EACH (PtPull, pull, part->repo->pulls) {
        if (g_hash_table_contains(part->besides, pull) && !g_hash_table_contains(listed, pull))
            g_ptr_array_add(list, pull);
    }
}

void pt_shipping_add_needs(PtPlan *plan)
{
    PT_EACH (const PtPlanRepo, part, plan->repos) {
        if (!g_hash_table_size(part->besides))
            continue;
        add_missing(part, part->needed);
        add_missing(part, part->wanted);
    }
}

typedef struct {
    PtPlan *plan;
    GHashTable *by_pull; /* PtReplayedPull */
    GPtrArray *others;
} Replays;

static const PtReplayedPull *get_replayed(const Replays *replays, const PtRepo *repo, PtPull *pull)
{
    PtPlan *plan = replays->plan;
    PtReplayedPull *replayed = g_hash_table_lookup(replays->by_pull, pull);

    if (replayed)
        return replayed;
    replayed = pt_replay_pull(plan->arena, &plan->rules, repo, pull, plan->current->scope.as_of);
    replayed->first_merge = g_hash_table_lookup(plan->first_merges, replayed->author) == pull;
    g_hash_table_insert(replays->by_pull, pull, replayed);
    g_ptr_array_add(replays->others, replayed);
    return replayed;
}

static void add_distinct(GPtrArray *list, const GPtrArray *texts)
{
    guint before = list->len;

    PT_EACH (char, text, texts) {
        if (!before || !g_ptr_array_find_with_equal_func(list, text, g_str_equal, NULL))
            g_ptr_array_add(list, text);
    }
}

static void add_folders(PtFolderFigures *figures, const PtPlanRepo *part)
{
    const PtFolders *folders = pt_releases_get_folders(part->releases);
    PtAdmitRule rule = part->train ? pt_folders_get_rule(folders, part->train) : PT_ADMIT_ALL;

    if (part->train)
        add_distinct(figures->folders, part->train->folders);
    if (rule == PT_ADMIT_THE_REST)
        add_distinct(figures->others, pt_folders_get_all(folders));
    figures->found |= rule == PT_ADMIT_BY_FOUND_FOLDER;
    figures->left_out += part->contents->left_out->len;
    PT_EACH (const PtPull, pull, part->contents->unseen)
        figures->unknown += !pt_folders_find_paths(part->repo->history, pull);
}

static void add_part(PtChanges *changes, const Replays *replays, const PtPlanRepo *part)
{
    PtPlan *plan = replays->plan;

    PT_EACH (const PtContent, content, part->contents->changes) {
        PtShippedChange *change =
            pt_changes_add(changes, plan->arena, plan->rules.people,
                           get_replayed(replays, part->repo, content->pull), content->commits);
        change->backported = content->backported;
        change->cancelled = content->cancelled;
        change->via = content->via ? get_replayed(replays, part->repo, content->via) : NULL;
    }
    PT_EACH (PtPull, pull, part->contents->backports)
        g_ptr_array_add(changes->backports, (gpointer)get_replayed(replays, part->repo, pull));
    changes->commits += part->contents->commits->len;
    PT_EACH_VALUE (const guint, commit, part->contents->commits)
        changes->unread_commits += !(pt_history_get(part->repo->history, *commit)->asked & PT_ASKED_MARKS);
    add_folders(&changes->folders, part);
}

PtChanges *pt_shipping_analyse(PtPlan *plan, GPtrArray *others)
{
    if (!pt_scope_has_changes(&plan->current->scope))
        return NULL;
    g_autoptr(GHashTable) by_pull = g_hash_table_new(NULL, NULL);
    PtChanges *changes = pt_changes_new(plan->arena);

    PT_EACH (PtReplayedPull, replayed, plan->current->pulls)
        g_hash_table_insert(by_pull, (gpointer)replayed->pull, replayed);
    PT_EACH (const PtPlanRepo, part, plan->repos)
        add_part(changes, &(Replays){plan, by_pull, others}, part);
    pt_changes_credit(changes, plan->rules.people);
    return changes;
}
