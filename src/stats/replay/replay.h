/* From a pull request's events to what follows from them. */
#pragma once

#include "stats/replay/replayed.h"

/* What the result points to belongs to @arena, and serves one thread at a time. */
PtRules pt_rules_new(PtArena *arena, const PtSettings *settings);

/* Replays @pull, whose events must be loaded and which was created before @as_of. The result belongs to
 * @arena; its release, first_merge, returning and areas are left for the caller. */
PtReplayedPull *pt_replay_pull(PtArena *arena, const PtRules *rules, const PtRepo *repo, const PtPull *pull,
                               PtTime as_of);
