/* Finds the pull requests that a question needs. */
#pragma once

#include "settings/settings.h"
#include "stats/plan/memo.h"
#include "stats/select/scope.h"

typedef struct PtPlan PtPlan;

/* Works out which pull requests @question is about, which needs no events. Borrows all its arguments;
 * @repos holds PtRepo. */
PtPlan *pt_plan_new(const GPtrArray *repos, const PtSettings *settings, const PtQuestion *question,
                    GError **error);

/* The same in steps, so that of many repositories only what matters need be in memory: start with
 * repositories that lack their pull requests, load and take each in turn, and finish. Not every question
 * allows it. */
gboolean pt_plan_can_start_without_pulls(const PtQuestion *question);
/* @memo may be NULL. With one, nothing may be pruned. */
PtPlan *pt_plan_start(const GPtrArray *repos, const PtSettings *settings, const PtQuestion *question,
                      PtMemo *memo, GError **error);
/* Returns the trains (PtTrain) of repository number @index, which tell whether its paths must be loaded. */
const GPtrArray *pt_plan_get_trains(const PtPlan *plan, guint index);
/* Reads that repository, which now has all its pull requests and marks. With @prune, frees the pull requests
 * that the plan does not borrow. */
void pt_plan_take(PtPlan *plan, guint index, gboolean prune);
gboolean pt_plan_finish(PtPlan *plan, GError **error);

/* Tells, once it is analysed, whether its memo may have changed the answer: see pt_memo_get_rules(). */
gboolean pt_plan_is_spoilt(const PtPlan *plan);

void pt_plan_free(PtPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPlan, pt_plan_free)

/* Returns the pull requests (PtPull) of repository number @index whose events the analysis needs. */
GPtrArray *pt_plan_get_needed(const PtPlan *plan, guint index);
/* Returns those of the history, and those that a team may have reviewed for others. Fetch them if that can be
 * done; the analysis does without any of those parts that lacks details. */
GPtrArray *pt_plan_get_extra(const PtPlan *plan, guint index);
/* Returns those to fetch if that can be done: the scope's, the baseline's and, within a budget, those of the
 * trend's earlier releases. The analysis does without any of those releases that lacks details. */
GPtrArray *pt_plan_get_wanted(const PtPlan *plan, guint index);
