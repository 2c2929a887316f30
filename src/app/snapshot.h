/* All that some queries need of one state of the store, in memory. */
#pragma once

#include "app/sources.h"
#include "stats/plan/analyse.h"

/* One query of a snapshot. */
typedef struct {
    PtQuery *query;     /* The snapshot's own copy. */
    GPtrArray *sources; /* PtSource */
    GPtrArray *repos;   /* PtRepo, one for each of those. */
} PtInquiry;

/* Asks, with pt_snapshot_add(), for the queries that follow from @whole, whose repositories have their pull
 * requests but no events. It is called anew for each reading of the store. */
typedef gboolean (*PtDeriveFunc)(PtSnapshot *snapshot, const PtInquiry *whole, void *data, GError **error);

/* It is counted by references, since its reports borrow from it. Unless it is narrow, nothing writes to its
 * repositories once it is made, so reports on several threads may read them. */
struct PtSnapshot {
    PtSession *session;
    PtArena *arena;
    PtSources *sources;
    GPtrArray *inquiries; /* PtInquiry */
    gboolean narrow;      /* It is for one report, and keeps only the pull requests that this needs. */
    PtPlan *plan;         /* Private: that report's. */
    PtInquiry *whole;     /* Private, like the two below. */
    PtDeriveFunc derive;
    void *derive_data;
};

/* As pt_snapshot_new(), for a single report, in far less memory. */
PtSnapshot *pt_snapshot_new_narrow(PtSession *session, const PtQuery *query, GError **error);
/* As pt_snapshot_new(), for the queries that @derive makes of @query, which itself is not answered. */
PtSnapshot *pt_snapshot_new_derived(PtSession *session, const PtQuery *query, PtDeriveFunc derive, void *data,
                                    GError **error);
/* Adds a copy of @like, about @source alone unless that is NULL, and lends its query for changing. Outside a
 * PtDeriveFunc, it must come to need nothing that is not loaded. */
PtQuery *pt_snapshot_add(PtSnapshot *snapshot, const PtInquiry *like, PtSource *source);
PtSnapshot *pt_snapshot_ref(PtSnapshot *snapshot);

/* Returns the plan for @inquiry, with all that it needs loaded. A narrow snapshot gives it once. @memo may be
 * NULL. */
PtPlan *pt_snapshot_take_plan(PtSnapshot *snapshot, const PtInquiry *inquiry, PtMemo *memo, GError **error);
