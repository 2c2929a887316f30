/* The two durations whose drift and drivers are worked out. */
#pragma once

#include "stats/measures/scope-figures.h"

typedef enum {
    PT_PACE_WAIT,
    PT_PACE_UNTIL_MERGE,
    PT_N_PACES,
} PtPace;

/* The JSON report's words for these. */
extern const char *const pt_pace_names[];

const PtDistribution *pt_pace_get_distribution(const PtScopeFigures *figures, PtPace pace);

/* Tells whether @replayed is among the observations of that distribution, and if so sets @observation. */
gboolean pt_pace_observe(const PtScopeFigures *figures, PtPace pace, const PtReplayedPull *replayed,
                         PtObservation *observation);
/* The same for the summary's `to_merge`. */
gboolean pt_pace_observe_merge(const PtScopeFigures *figures, const PtReplayedPull *replayed,
                               PtObservation *observation);

typedef struct {
    gboolean known;  /* Three of the periods have five observations. */
    PtChange change; /* One large step passes too, so it says "lately against earlier". */
    gboolean steady; /* It is clear, and every median lies past the one before in its direction. */
} PtDrift;

/* Tests @history (PtScopeFigures, oldest first) for a trend. */
PtDrift pt_pace_drift(const GPtrArray *history, PtPace pace);
