/* The inside of a plan, shared by the code that makes one and the code that carries it out. */
#pragma once

#include "stats/analysis.h"
#include "stats/filter.h"
#include "stats/period.h"

/* A pull request that may be in a scope. Its events have the last word. */
typedef struct {
    const PtRepo *repo;
    const PtPull *pull;
    const PtRelease *release; /* Or NULL. */
} PtCandidate;

typedef struct {
    PtScope scope;
    GArray *candidates;       /* PtCandidate */
    GPtrArray *pulls;         /* PtFacts, once replayed. */
    const PtFigures *figures; /* Once analysed. */
} PtSelection;

struct PtPlan {
    PtArena *arena;
    PtAnalysis analysis;
    PtRules rules;
    PtAlmanac almanac;
    PtFilter *filter;
    PtSelection *current, *previous;
    GPtrArray *trend;      /* PtSelection; a period's trend needs none. */
    GPtrArray *selections; /* All of the above, once each. */
    GPtrArray *needed;     /* For each repository, an array of PtPull. */
};

/* Decides on the current, previous and trend selections, and leaves them without candidates. */
gboolean pt_plan_choose_scopes(PtPlan *plan, GError **error);
