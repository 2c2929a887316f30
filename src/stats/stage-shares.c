#include "stats/stage-shares.h"

#include "base/each.h"

PtStageShares pt_stage_shares_of(const PtFigures *figures)
{
    PtStageShares result = {0};

    PT_EACH (PtFacts, facts, figures->pulls) {
        if (!pt_figures_counts_merge(figures, facts) || pt_person_is_bot(facts->author) ||
            facts->outcome == PT_OUTCOME_UNKNOWN)
            continue;
        gint64 total = 0;
        for (guint stage = 0; stage < PT_N_STAGES; stage++)
            total += facts->stages[stage];
        if (total == 0)
            continue;
        result.pulls++;
        for (guint stage = 0; stage < PT_N_STAGES; stage++)
            result.shares[stage] += (double)facts->stages[stage] / (double)total;
    }
    for (guint stage = 0; result.pulls > 0 && stage < PT_N_STAGES; stage++)
        result.shares[stage] /= result.pulls;
    return result;
}
