/* The inside of a plan, shared by the code that makes one and the code that carries it out. */
#pragma once

#include "stats/plan/analysis.h"
#include "stats/plan/memo.h"
#include "stats/select/filter.h"
#include "stats/select/period.h"
#include "stats/shipped/contents.h"

/* A pull request that may be in a scope. Its events have the last word. */
typedef struct {
    const PtRepo *repo;
    const PtPull *pull;
    const PtRelease *release;    /* Or NULL. */
    const PtTime *merging_since; /* Its author's first merge in the repository, once all are offered. */
} PtCandidate;

typedef struct {
    PtScope scope;
    GArray *candidates;            /* PtCandidate */
    gboolean unfetched;            /* A step of the trend for which only the index is at hand. */
    GPtrArray *pulls;              /* PtReplayedPull, once replayed. */
    const PtScopeFigures *figures; /* Once analysed. */
    gboolean extra, dropped;       /* See extras.h. A dropped one is empty. */
} PtSelection;

/* One repository's part in a plan. */
typedef struct {
    const PtRepo *repo;
    PtReleases *releases;
    PtTrain *train;            /* The one reported on, or NULL. */
    GPtrArray *shipping;       /* PtTrain: those with a release made in the current period. */
    GPtrArray *needed;         /* PtPull */
    GHashTable *merging_since; /* PtTime, by person: their first merge here, or G_MAXINT64. */
    GPtrArray *extra;          /* PtPull: those of the extra selections. */
    GPtrArray *wanted;         /* PtPull, once finished. */
    PtContents *contents;      /* Of the current scope, if it has changes. */
    GHashTable *besides; /* The set of its originals and their backports (PtPull), which are needed too. */
} PtPlanRepo;

typedef struct PtPlan {
    PtArena *arena;
    PtAnalysis analysis;
    PtRules rules;
    PtMemo *memo;                           /* Or NULL. */
    gboolean shares_releases, shares_rules; /* With that. */
    PtAlmanac almanac;
    PtFilter *filter;
    PtSelection *current, *previous;
    PtSelection *others;      /* Or NULL. */
    GPtrArray *trend;         /* PtSelection; a period's trend needs none. */
    GPtrArray *history;       /* PtSelection */
    GPtrArray *selections;    /* All of the above, once each. */
    GPtrArray *repos;         /* PtPlanRepo */
    GHashTable *first_merges; /* Each named human's first merged pull request, by person. */
} PtPlan;

static inline PtSelection *pt_plan_add_selection(PtPlan *plan, PtScope scope)
{
    PtSelection *selection = pt_arena_new0(plan->arena, PtSelection);

    selection->scope = scope;
    selection->candidates = pt_arena_array(plan->arena, sizeof(PtCandidate));
    g_ptr_array_add(plan->selections, selection);
    return selection;
}
