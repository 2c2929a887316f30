#include "stats/plan/analyse.h"

#include <math.h>

#include "base/each.h"
#include "base/worker.h"
#include "stats/measures/area-map.h"
#include "stats/measures/tally.h"
#include "stats/plan/extras.h"
#include "stats/plan/history.h"
#include "stats/plan/privacy.h"
#include "stats/plan/shipping.h"
#include "stats/replay/replay.h"
#include "stats/shipped/credit.h"

static gboolean holds(const PtScope *scope, const PtReplayedPull *replayed)
{
    if (pt_scope_is_period(scope))
        return replayed->pull->created_at < scope->to && replayed->end_at >= scope->from;
    return (scope->kind != PT_SCOPE_RELEASE && scope->kind != PT_SCOPE_UNRELEASED) ||
           replayed->state == PT_STATE_MERGED;
}

/* The few of a step that happen to be stored are no fair sample of it, so all count as index entries. */
static const PtPull *copy_as_entry(PtArena *arena, const PtPull *pull)
{
    PtPull *entry = pt_arena_keep(arena, pt_pull_copy(pull, NULL), (GDestroyNotify)pt_pull_free);

    entry->lacks = PT_LACKS_DETAILS;
    return entry;
}

static GPtrArray *replay(PtPlan *plan, const PtSelection *selection)
{
    GPtrArray *pulls = pt_arena_list(plan->arena);

    PT_EACH_VALUE (const PtCandidate, candidate, selection->candidates) {
        const PtPull *pull =
            selection->unfetched ? copy_as_entry(plan->arena, candidate->pull) : candidate->pull;
        PtReplayedPull *replayed =
            plan->shares_rules && !selection->unfetched
                ? pt_memo_replay(plan->memo, plan->arena, candidate->repo, pull, selection->scope.as_of)
                : pt_replay_pull(plan->arena, &plan->rules, candidate->repo, pull, selection->scope.as_of);
        replayed->release =
            candidate->release && replayed->state == PT_STATE_MERGED ? candidate->release->tag->name : NULL;
        replayed->first_merge = g_hash_table_lookup(plan->first_merges, replayed->author) == candidate->pull;
        replayed->returning = *candidate->merging_since < candidate->pull->created_at;
        if (holds(&selection->scope, replayed))
            g_ptr_array_add(pulls, replayed);
    }
    return pulls;
}

static void find_areas(PtPlan *plan)
{
    const PtAnalysis *analysis = &plan->analysis;

    /* A folder may be one person's, so a report without names has only the areas of the settings. */
    if (!pt_question_shows_pulls(analysis->question) && !analysis->settings->areas->len)
        return;
    PtAreaMap *map = pt_area_map_new(plan->arena, analysis->settings, &plan->current->scope,
                                     plan->current->pulls, analysis->repos->len > 1);
    PT_EACH (const PtSelection, selection, plan->selections) {
        PT_EACH (PtReplayedPull, replayed, selection->pulls)
            replayed->areas = pt_area_map_find(map, replayed);
    }
}

/* Comes before the figures, whose order would otherwise follow the real names. */
static void anonymize(PtPlan *plan, const char *key, PtChanges *changes, const GPtrArray *others)
{
    PtPrivacy *privacy = pt_privacy_new(plan->arena, plan->analysis.sources);

    pt_people_anonymize(plan->rules.people, key);
    plan->analysis.repos = pt_privacy_get_repos(privacy);
    PT_EACH (PtSelection, selection, plan->selections) {
        selection->scope.anonymous = pt_question_is_anonymous(plan->analysis.question);
        PT_EACH (PtReplayedPull, replayed, selection->pulls)
            pt_privacy_hide_pull(privacy, replayed);
    }
    PT_EACH (PtReplayedPull, replayed, others)
        pt_privacy_hide_pull(privacy, replayed);
    if (changes)
        pt_changes_hide_names(changes);
}

static void hide_small_teams(const PtPlan *plan, GPtrArray *teams)
{
    for (guint i = teams->len; i-- > 0;) {
        const PtTeamFigures *team = teams->pdata[i];
        GHashTable *members = pt_people_get_members(plan->rules.people, team->name);

        if (members && g_hash_table_size(members) < pt_question_fewest_members(plan->analysis.question))
            g_ptr_array_remove_index(teams, i);
    }
}

typedef struct {
    PtArena *arena; /* Its own, as is needed on another thread. */
    const PtScope *scope;
    GPtrArray *pulls;
    const PtScopeFigures **figures;
} Tallying;

static void tally(gpointer data)
{
    const Tallying *job = data;

    *job->figures = pt_tally_scope(job->arena, job->scope, job->pulls);
}

/* Sets @figures by the time that @worker has finished. A tally uses neither the people nor the clock, and so
 * can run beside the replays, which change both. */
static void start_tally(PtPlan *plan, PtWorker *worker, const PtScope *scope, GPtrArray *pulls,
                        const PtScopeFigures **figures)
{
    Tallying *job = pt_arena_new0(plan->arena, Tallying);

    *job = (Tallying){pt_arena_keep(plan->arena, pt_arena_new(), (GDestroyNotify)pt_arena_free), scope, pulls,
                      figures};
    pt_worker_add(worker, tally, job);
}

static void split_period(PtPlan *plan, PtWorker *worker)
{
    const PtSelection *whole = plan->current;
    GArray *steps = pt_period_split(&plan->almanac, &whole->scope);

    g_ptr_array_set_size(plan->analysis.trend, (gint)steps->len);
    const PtScopeFigures **figures = (const PtScopeFigures **)plan->analysis.trend->pdata;
    PT_EACH_VALUE (PtScope, step, steps) {
        GPtrArray *pulls = pt_arena_list(plan->arena);

        step->anonymous = whole->scope.anonymous;
        PT_EACH (PtReplayedPull, replayed, whole->pulls) {
            if (holds(step, replayed))
                g_ptr_array_add(pulls, replayed);
        }
        start_tally(plan, worker, step, pulls, figures++);
    }
}

/* A plan with a memo is one of many, which keep the cores busy. */
static PtWorker *new_worker(const PtPlan *plan)
{
    return plan->memo ? NULL : pt_worker_new();
}

static void replay_and_tally(PtPlan *plan)
{
    PtAnalysis *analysis = &plan->analysis;
    const char *key = analysis->question->pseudonym_key;
    g_autoptr(PtWorker) worker = new_worker(plan);

    PT_EACH (PtSelection, selection, plan->selections) {
        selection->pulls = replay(plan, selection);
        if (!key)
            start_tally(plan, worker, &selection->scope, selection->pulls, &selection->figures);
    }
    GPtrArray *others = pt_arena_list(plan->arena);
    PtChanges *changes = pt_shipping_analyse(plan, others);
    analysis->changes = changes;
    find_areas(plan);
    if (key) {
        anonymize(plan, key, changes, others);
        PT_EACH (PtSelection, selection, plan->selections)
            start_tally(plan, worker, &selection->scope, selection->pulls, &selection->figures);
    }
}

const PtAnalysis *pt_plan_analyse(PtPlan *plan)
{
    PtAnalysis *analysis = &plan->analysis;

    analysis->sources = analysis->repos;
    replay_and_tally(plan);
    analysis->current = plan->current->figures;
    hide_small_teams(plan, analysis->current->teams);
    /* The trend is added up beside the comparisons, which do not read it. */
    gboolean period = pt_scope_is_period(&plan->current->scope);
    g_autoptr(PtWorker) worker = period ? new_worker(plan) : NULL;
    if (period) {
        split_period(plan, worker);
    } else {
        PT_EACH (const PtSelection, selection, plan->trend)
            g_ptr_array_add(analysis->trend, (gpointer)selection->figures);
    }

    analysis->wait_change = analysis->to_merge_change = analysis->until_merge_change =
        (PtChange){PT_CHANGE_UNCLEAR, NAN};
    if (plan->previous) {
        const PtSummary *now = &analysis->current->summary;
        const PtSummary *before = &plan->previous->figures->summary;
        analysis->previous = plan->previous->figures;
        analysis->wait_change = pt_distribution_compare(&now->wait, &before->wait);
        analysis->to_merge_change = pt_distribution_compare(&now->to_merge, &before->to_merge);
        analysis->until_merge_change = pt_distribution_compare(&now->until_merge, &before->until_merge);
    }
    pt_plan_analyse_history(plan);
    pt_extras_analyse_others(plan);
    return analysis;
}
