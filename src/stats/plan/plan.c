#include "stats/plan/plan.h"

#include "base/each.h"
#include "base/text.h"
#include "stats/plan/budget.h"
#include "stats/plan/choose.h"
#include "stats/plan/data-time.h"
#include "stats/plan/extras.h"
#include "stats/plan/history.h"
#include "stats/plan/shipping.h"
#include "stats/replay/replay.h"
#include "stats/select/placement.h"

/* With more trains to ask, keeping a merge is cheaper than finding out whether it is needed. */
#define MOST_TRAINS_TO_ASK 16

static gboolean may_hold(const PtScope *scope, const PtPlanRepo *part, const PtCandidate *candidate)
{
    const PtPull *pull = candidate->pull;

    if (pull->created_at >= scope->as_of)
        return FALSE;
    switch (scope->kind) {
    case PT_SCOPE_RELEASE:
        if (part->train == scope->release->train)
            return candidate->release == scope->release;
        return pt_placement_find(part->releases, scope->release->train, pull) == scope->release;
    case PT_SCOPE_UNRELEASED:
        return !candidate->release && pt_placement_is_unreleased(part->releases, part->train, pull);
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
    const PtRelease *release = plan->current->scope.release;

    if (release)
        return release->train->whole ? release->train->whole : release->train;
    return pt_plan_find_train(plan, releases);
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

static PtTime *find_merging_since(PtPlan *plan, const PtPlanRepo *part, const PtPull *pull)
{
    const PtPerson *author = pt_people_get_in(plan->rules.people, part->repo, pull->author);
    PtTime *since = g_hash_table_lookup(part->merging_since, author);

    if (!since) {
        since = pt_arena_new0(plan->arena, PtTime);
        *since = G_MAXINT64;
        g_hash_table_insert(part->merging_since, (gpointer)author, since);
    }
    return since;
}

static gboolean select_pull(PtPlan *plan, PtPlanRepo *part, PtPull *pull)
{
    PtCandidate candidate = {part->repo, pull,
                             part->train ? pt_placement_find(part->releases, part->train, pull) : NULL,
                             find_merging_since(plan, part, pull)};
    gboolean own =
        pt_filter_keeps_author(plan->filter, pt_people_get_in(plan->rules.people, part->repo, pull->author));
    gboolean selected = FALSE, extra = FALSE;

    PT_EACH (PtSelection, selection, plan->selections) {
        if (own != (selection == plan->others) && may_hold(&selection->scope, part, &candidate)) {
            g_array_append_val(selection->candidates, candidate);
            *(selection->extra ? &extra : &selected) = TRUE;
        }
    }
    if (selected)
        g_ptr_array_add(part->needed, pull);
    if (extra)
        g_ptr_array_add(part->extra, pull);
    if (own && !candidate.release && pt_placement_is_unplaced(part->releases, pull))
        count_unplaced(plan, pull);
    return selected || extra;
}

/* Tells whether @pull is its author's first merge among those seen so far. */
static gboolean note_first_merge(PtPlan *plan, const PtPlanRepo *part, PtPull *pull)
{
    const PtPerson *author = pt_people_get_in(plan->rules.people, part->repo, pull->author);

    if (pull->state != PT_STATE_MERGED || !author || author->bot)
        return FALSE;
    PtTime *since = find_merging_since(plan, part, pull);
    *since = MIN(*since, pull->closed_at);
    const PtPull *first = g_hash_table_lookup(plan->first_merges, author);
    if (first && (first->closed_at < pull->closed_at ||
                  (first->closed_at == pull->closed_at && first->number <= pull->number)))
        return FALSE;
    g_hash_table_insert(plan->first_merges, (gpointer)author, pull);
    return TRUE;
}

static gboolean is_made_in_period(const PtPlan *plan, const PtRelease *release)
{
    const PtScope *scope = &plan->current->scope;

    return release && pt_scope_is_period(scope) && pt_scope_counts(scope, release->at);
}

/* A period's report counts all that its releases hold, however long ago that was merged. */
static gboolean may_have_shipped(const PtPlan *plan, const PtPlanRepo *part, const PtPull *pull)
{
    if (part->shipping->len > MOST_TRAINS_TO_ASK)
        return pull->state == PT_STATE_MERGED;
    PT_EACH (PtTrain, train, part->shipping) {
        if (is_made_in_period(plan, pt_placement_find(part->releases, train, pull)))
            return TRUE;
    }
    return FALSE;
}

static void extend(PtExtent *extent, PtTime created_at)
{
    if (!extent->pulls++)
        extent->first_created_at = extent->last_created_at = created_at;
    extent->first_created_at = MIN(extent->first_created_at, created_at);
    extent->last_created_at = MAX(extent->last_created_at, created_at);
}

static void note_names(PtAnalysis *analysis, const PtPull *pull)
{
    analysis->lacks_some_reviews |= (pull->lacks & (PT_LACKS_DETAILS | PT_LACKS_REVIEWS)) != 0;
    if (analysis->settings->trains->len || analysis->settings->facets->len) {
        PT_EACH (char, label, pull->labels)
            g_hash_table_add(analysis->labels, label);
    }
}

/* Tells whether the plan borrows @pull. */
static gboolean offer(PtPlan *plan, PtPlanRepo *part, PtPull *pull)
{
    gboolean first = note_first_merge(plan, part, pull);

    extend(&plan->analysis.extent, pull->created_at);
    note_names(&plan->analysis, pull);
    pt_filter_note(plan->filter, pull);
    if ((pt_filter_keeps_whoever_wrote(plan->filter, pull) && select_pull(plan, part, pull)) ||
        g_hash_table_contains(part->besides, pull))
        return TRUE;
    /* One pull request's route to its releases may lead through any other. */
    return first || may_have_shipped(plan, part, pull) || plan->analysis.question->number;
}

void pt_plan_take(PtPlan *plan, guint index, gboolean prune)
{
    PtPlanRepo *part = plan->repos->pdata[index];
    g_autoptr(PtBelonging) own = plan->shares_releases ? NULL : pt_releases_read_pulls(part->releases);
    GPtrArray *pulls = part->repo->pulls;
    guint kept = 0;

    part->besides =
        pt_arena_keep(plan->arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    pt_shipping_plan(plan, part, own ? own : pt_memo_read_pulls(plan->memo, index));
    for (guint i = 0; i < pulls->len; i++) {
        PtPull *pull = pulls->pdata[i];
        if (offer(plan, part, pull) && prune) {
            pulls->pdata[i] = pulls->pdata[kept];
            pulls->pdata[kept++] = pull;
        }
    }
    if (prune)
        g_ptr_array_set_size(pulls, (gint)kept);
}

const GPtrArray *pt_plan_get_trains(const PtPlan *plan, guint index)
{
    return pt_releases_get_trains(plan->analysis.releases->pdata[index]);
}

static void add_repo(PtPlan *plan, const PtRepo *repo, PtReleases *releases)
{
    PtPlanRepo *part = pt_arena_new0(plan->arena, PtPlanRepo);
    const GPtrArray *trains = pt_releases_get_trains(releases);

    *part = (PtPlanRepo){.repo = repo,
                         .releases = releases,
                         .train = train_reported_on(plan, releases),
                         .shipping = pt_arena_list(plan->arena),
                         .needed = pt_arena_list(plan->arena),
                         .extra = pt_arena_list(plan->arena),
                         .merging_since = pt_arena_keep(plan->arena, g_hash_table_new(NULL, NULL),
                                                        (GDestroyNotify)g_hash_table_unref)};
    PT_EACH (PtTrain, train, trains) {
        gboolean ships = FALSE;
        PT_EACH (const PtRelease, release, train->releases)
            ships = ships || is_made_in_period(plan, release);
        if (ships)
            g_ptr_array_add(part->shipping, train);
    }
    g_ptr_array_add(plan->repos, part);
}

static void read_repos(PtPlan *plan)
{
    g_autoptr(GPtrArray) named = pt_plan_list_named_tags(plan->analysis.question);
    const char *const *tags = (const char *const *)named->pdata;
    GPtrArray *all = plan->analysis.releases;

    plan->shares_releases = plan->memo != NULL;
    for (guint i = 0; plan->shares_releases && i < plan->analysis.repos->len; i++)
        plan->shares_releases = pt_memo_get_releases(plan->memo, i, tags) != NULL;
    PT_EACH (const PtRepo, repo, plan->analysis.repos) {
        g_ptr_array_add(all,
                        plan->shares_releases
                            ? pt_memo_get_releases(plan->memo, all->len, tags)
                            : pt_arena_keep(plan->arena, pt_releases_new(repo, plan->analysis.settings, tags),
                                            (GDestroyNotify)pt_releases_free));
        PT_EACH (const PtTeam, team, repo->teams)
            pt_people_add_team(plan->rules.people, repo, team);
    }
}

static void choose_rules(PtPlan *plan, PtMemo *memo)
{
    const PtAnalysis *analysis = &plan->analysis;

    plan->memo = memo;
    if (memo)
        pt_memo_begin(memo, analysis->repos, analysis->settings);
    /* Hiding names changes people and replays in place. */
    const PtRules *shared = memo && !analysis->question->pseudonym_key ? pt_memo_get_rules(memo) : NULL;

    plan->shares_rules = shared != NULL;
    plan->rules = shared ? *shared : pt_rules_new(plan->arena, analysis->settings);
}

gboolean pt_plan_is_spoilt(const PtPlan *plan)
{
    return plan->shares_rules && !pt_memo_get_rules(plan->memo);
}

gboolean pt_plan_can_start_without_pulls(const PtQuestion *question)
{
    return question->kind != PT_SCOPE_MILESTONE && (question->kind != PT_SCOPE_RANGE || question->since);
}

PtPlan *pt_plan_start(const GPtrArray *repos, const PtSettings *settings, const PtQuestion *question,
                      PtMemo *memo, GError **error)
{
    g_autoptr(PtPlan) plan = g_new0(PtPlan, 1);
    PtArena *arena = plan->arena = pt_arena_new();

    plan->analysis = (PtAnalysis){.repos = repos,
                                  .settings = settings,
                                  .question = question,
                                  .rules = &plan->rules,
                                  .trend = pt_arena_list(arena),
                                  .releases = pt_arena_list(arena)};
    choose_rules(plan, memo);
    plan->analysis.labels =
        pt_arena_keep(arena, g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless),
                      (GDestroyNotify)g_hash_table_unref);
    plan->trend = pt_arena_list(arena);
    plan->selections = pt_arena_list(arena);
    plan->repos = pt_arena_list(arena);
    plan->first_merges =
        pt_arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    if (!pt_data_time_settle(&plan->analysis, error))
        return NULL;
    plan->almanac =
        (PtAlmanac){arena, settings->calendar->zone, settings->fiscal_year_start, plan->analysis.data_at};

    read_repos(plan);
    plan->filter = pt_arena_keep(arena, pt_filter_new(question, plan->rules.people, error),
                                 (GDestroyNotify)pt_filter_free);
    if (!plan->filter || !pt_plan_choose_scopes(plan, error))
        return NULL;
    pt_plan_choose_history(plan);
    pt_extras_choose_others(plan);
    for (guint i = 0; i < repos->len; i++)
        add_repo(plan, repos->pdata[i], plan->analysis.releases->pdata[i]);
    return g_steal_pointer(&plan);
}

gboolean pt_plan_finish(PtPlan *plan, GError **error)
{
    const PtRepo *first = plan->analysis.repos->len ? plan->analysis.repos->pdata[0] : NULL;

    pt_extras_settle(plan);
    pt_budget_apply(plan);
    pt_shipping_add_needs(plan);
    return pt_filter_check(plan->filter, pt_forge_kind_get_nouns(first ? first->forge : PT_FORGE_GITHUB),
                           error);
}

PtPlan *pt_plan_new(const GPtrArray *repos, const PtSettings *settings, const PtQuestion *question,
                    GError **error)
{
    g_autoptr(PtPlan) plan = pt_plan_start(repos, settings, question, NULL, error);

    for (guint i = 0; plan && i < repos->len; i++)
        pt_plan_take(plan, i, FALSE);
    return plan && pt_plan_finish(plan, error) ? g_steal_pointer(&plan) : NULL;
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
    return ((const PtPlanRepo *)plan->repos->pdata[index])->needed;
}

GPtrArray *pt_plan_get_extra(const PtPlan *plan, guint index)
{
    return ((const PtPlanRepo *)plan->repos->pdata[index])->extra;
}

GPtrArray *pt_plan_get_wanted(const PtPlan *plan, guint index)
{
    return ((const PtPlanRepo *)plan->repos->pdata[index])->wanted;
}
