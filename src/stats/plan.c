/* Finds the pull requests that a question needs. */
#include "stats/plan.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"

static gboolean find_time_of_data(PtAnalysis *analysis, GError **error)
{
    analysis->data_at = G_MAXINT64;
    PT_EACH (const PtRepo, repo, analysis->repos) {
        if (repo->as_of == PT_TIME_NONE && !repo->pulls->len)
            return pt_fail(error, PT_ERROR_NOT_FOUND,
                           "the store holds no pull requests of %s. Sync or import them first", repo->name);
        PtTime as_of = repo->as_of;
        if (as_of == PT_TIME_NONE) {
            PT_EACH (const PtPull, pull, repo->pulls)
                as_of = MAX(as_of, MAX(pull->created_at, pull->closed_at) + 1);
        }
        analysis->data_at = MIN(analysis->data_at, as_of);
    }
    if (analysis->question->as_of != PT_TIME_NONE)
        analysis->data_at = analysis->question->as_of;
    return TRUE;
}

static gboolean may_hold(const PtScope *scope, PtReleases *releases, const PtCandidate *candidate)
{
    const PtPull *pull = candidate->pull;

    if (pull->created_at >= scope->as_of)
        return FALSE;
    switch (scope->kind) {
    case PT_SCOPE_RELEASE:
        if (candidate->release && candidate->release->train == scope->release->train)
            return candidate->release == scope->release;
        return pt_releases_place(releases, scope->release->train, pull) == scope->release;
    case PT_SCOPE_UNRELEASED:
        return !candidate->release && pt_releases_is_unreleased(releases, pull);
    case PT_SCOPE_MILESTONE:
        return pull->milestone && pt_text_equal_caseless(pull->milestone, scope->name);
    case PT_SCOPE_ALL:
        return TRUE;
    default:
        return pull->state == PT_STATE_OPEN || MAX(pull->closed_at, pull->created_at) >= scope->from;
    }
}

static PtTrain *train_reported_on(const PtPlan *plan, const PtReleases *releases)
{
    const GPtrArray *trains = pt_releases_get_trains(releases);

    if (plan->current->scope.release)
        return plan->current->scope.release->train;
    return trains->len ? trains->pdata[0] : NULL;
}

static void count_unplaced(PtPlan *plan, const PtPull *pull)
{
    const PtScope *scope = &plan->current->scope;

    if (pull->closed_at >= plan->analysis.data_at)
        return;
    plan->analysis.unplaced++;
    plan->analysis.unplaced_in_cycle +=
        pull->closed_at >= scope->from && (scope->to == PT_TIME_NONE || pull->closed_at < scope->to);
}

static GPtrArray *select_pulls(PtPlan *plan, const PtRepo *repo, PtReleases *releases)
{
    GPtrArray *needed = pt_arena_list(plan->arena);
    PtTrain *train = train_reported_on(plan, releases);

    PT_EACH (PtPull, pull, repo->pulls) {
        if (!pt_filter_keeps(plan->filter, pull))
            continue;
        PtCandidate candidate = {repo, pull, train ? pt_releases_place(releases, train, pull) : NULL};
        gboolean selected = FALSE;
        PT_EACH (PtSelection, selection, plan->selections) {
            if (may_hold(&selection->scope, releases, &candidate)) {
                g_array_append_val(selection->candidates, candidate);
                selected = TRUE;
            }
        }
        if (selected)
            g_ptr_array_add(needed, pull);
        if (!candidate.release && pt_releases_is_unplaced(releases, pull))
            count_unplaced(plan, pull);
    }
    return needed;
}

static void read_repos(PtPlan *plan)
{
    const PtQuestion *question = plan->analysis.question;
    const char *named[] = {question->kind == PT_SCOPE_RELEASE ? question->name : "", question->compare, NULL};

    PT_EACH (const PtRepo, repo, plan->analysis.repos) {
        PtReleases *releases = pt_releases_new(repo, plan->analysis.settings, named);
        g_ptr_array_add(plan->analysis.releases,
                        pt_arena_keep(plan->arena, releases, (GDestroyNotify)pt_releases_free));
        PT_EACH (const PtTeam, team, repo->teams)
            pt_people_add_team(plan->rules.people, team);
    }
}

PtPlan *pt_plan_new(const GPtrArray *repos, const PtSettings *settings, const PtQuestion *question,
                    GError **error)
{
    g_autoptr(PtPlan) plan = g_new0(PtPlan, 1);
    PtArena *arena = plan->arena = pt_arena_new();

    plan->analysis = (PtAnalysis){.repos = repos,
                                  .settings = settings,
                                  .question = question,
                                  .rules = &plan->rules,
                                  .trend = pt_arena_list(arena),
                                  .releases = pt_arena_list(arena)};
    plan->rules = (PtRules){
        .people = pt_arena_keep(arena, pt_people_new(settings), (GDestroyNotify)pt_people_free),
        .clock = pt_arena_keep(arena, pt_clock_new(settings->calendar), (GDestroyNotify)pt_clock_free),
        .approval_comments = settings->approval_comments,
    };
    plan->trend = pt_arena_list(arena);
    plan->selections = pt_arena_list(arena);
    plan->needed = pt_arena_list(arena);
    if (!find_time_of_data(&plan->analysis, error))
        return NULL;
    plan->almanac =
        (PtAlmanac){arena, settings->calendar->zone, settings->fiscal_year_start, plan->analysis.data_at};

    read_repos(plan);
    plan->filter = pt_arena_keep(arena, pt_filter_new(question, repos, plan->rules.people, error),
                                 (GDestroyNotify)pt_filter_free);
    if (!plan->filter || !pt_plan_choose_scopes(plan, error))
        return NULL;
    for (guint i = 0; i < repos->len; i++)
        g_ptr_array_add(plan->needed, select_pulls(plan, repos->pdata[i], plan->analysis.releases->pdata[i]));
    return g_steal_pointer(&plan);
}

void pt_plan_free(PtPlan *plan)
{
    if (!plan)
        return;
    pt_arena_free(plan->arena);
    g_free(plan);
}

GPtrArray *pt_plan_get_needed(const PtPlan *plan, guint index)
{
    return plan->needed->pdata[index];
}
