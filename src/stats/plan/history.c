#include "stats/plan/history.h"

#define USUAL_PERIODS 4

static PtSelection *select_period(PtPlan *plan, PtScope period)
{
    const PtScope *baseline = plan->previous ? &plan->previous->scope : NULL;

    if (baseline && baseline->kind == period.kind && baseline->from == period.from)
        return plan->previous;
    PtSelection *selection = pt_plan_add_selection(plan, period);
    selection->extra = TRUE;
    return selection;
}

void pt_plan_choose_history(PtPlan *plan)
{
    guint asked = plan->analysis.question->periods;
    PtSelection *oldest = plan->current;

    plan->history = pt_arena_list(plan->arena);
    if (plan->analysis.question->scope_only || !pt_scope_is_period(&oldest->scope) ||
        oldest->scope.kind == PT_SCOPE_RANGE)
        return;
    g_ptr_array_add(plan->history, oldest);
    /* No forge has anything from before 1970, and a calendar cannot go back for ever. */
    while (plan->history->len < (asked ? asked : USUAL_PERIODS) && oldest->scope.from > 0) {
        oldest = select_period(plan, pt_period_previous(&plan->almanac, &oldest->scope));
        g_ptr_array_insert(plan->history, 0, oldest);
    }
}

void pt_plan_analyse_history(PtPlan *plan)
{
    PtAnalysis *analysis = &plan->analysis;

    analysis->history = pt_arena_list(plan->arena);
    for (guint i = plan->history->len; i-- > 0 && !analysis->history_unfetched;) {
        const PtSelection *selection = plan->history->pdata[i];

        analysis->history_unfetched = selection->dropped;
        if (!selection->dropped)
            g_ptr_array_insert(analysis->history, 0, (gpointer)selection->figures);
    }
    for (PtPace pace = 0; pace < PT_N_PACES; pace++)
        analysis->drift[pace] = pt_pace_drift(analysis->history, pace);
    if (!analysis->previous)
        return;
    const GPtrArray *dimensions = pt_dimensions_list(plan->arena, analysis->settings, plan->rules.people,
                                                     pt_question_fewest_members(analysis->question),
                                                     analysis->current, analysis->previous);
    for (PtPace pace = 0; pace < PT_N_PACES; pace++)
        analysis->drivers[pace] =
            pt_drivers_new(plan->arena, dimensions, pace, analysis->current, analysis->previous);
}
