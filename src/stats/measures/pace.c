#include "stats/measures/pace.h"

#include <math.h>

#include "base/each.h"

#define FEWEST_PERIODS 3
#define FEWEST_OBSERVATIONS 5

const char *const pt_pace_names[] = {"wait", "until_merge", NULL};

const PtDistribution *pt_pace_get_distribution(const PtScopeFigures *figures, PtPace pace)
{
    return pace == PT_PACE_WAIT ? &figures->summary.wait : &figures->summary.until_merge;
}

gboolean pt_pace_observe(const PtScopeFigures *figures, PtPace pace, const PtReplayedPull *replayed,
                         PtObservation *observation)
{
    if (pace == PT_PACE_WAIT) {
        *observation = (PtObservation){replayed->wait_seconds, !replayed->first_review};
        return pt_scope_figures_counts_wait(figures, replayed);
    }
    *observation = (PtObservation){replayed->ready_seconds, replayed->state != PT_STATE_MERGED};
    return !pt_person_is_bot(replayed->author) && pt_scope_counts(&figures->scope, replayed->ready_at);
}

gboolean pt_pace_observe_merge(const PtScopeFigures *figures, const PtReplayedPull *replayed,
                               PtObservation *observation)
{
    *observation = (PtObservation){replayed->to_merge_seconds, FALSE};
    return pt_scope_figures_counts_merge(figures, replayed) && !pt_person_is_bot(replayed->author);
}

static gboolean is_steady(const GPtrArray *distributions, PtDirection direction)
{
    for (guint i = 1; i < distributions->len; i++) {
        gint64 before = ((const PtDistribution *)distributions->pdata[i - 1])->p50;
        gint64 after = ((const PtDistribution *)distributions->pdata[i])->p50;

        if (before == PT_UNKNOWN || after == PT_UNKNOWN ||
            PT_COMPARE(after, before) != (direction == PT_CHANGE_SLOWER ? 1 : -1))
            return FALSE;
    }
    return direction != PT_CHANGE_UNCLEAR;
}

PtDrift pt_pace_drift(const GPtrArray *history, PtPace pace)
{
    g_autoptr(GPtrArray) distributions = g_ptr_array_new();
    guint filled = 0;

    PT_EACH (const PtScopeFigures, figures, history) {
        const PtDistribution *distribution = pt_pace_get_distribution(figures, pace);
        g_ptr_array_add(distributions, (gpointer)distribution);
        filled += distribution->n >= FEWEST_OBSERVATIONS;
    }
    if (filled < FEWEST_PERIODS)
        return (PtDrift){.change = {PT_CHANGE_UNCLEAR, NAN}};
    PtChange change =
        pt_distribution_trend((const PtDistribution *const *)distributions->pdata, distributions->len);
    return (PtDrift){TRUE, change, is_steady(distributions, change.direction)};
}
