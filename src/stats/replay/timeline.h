/* A step of pt_replay_pull. */
#pragma once

#include "stats/replay/replayed.h"

/* Sets the state, end, ready time, moments and pauses of @replayed. */
void pt_timeline_replay(PtArena *arena, PtReplayedPull *replayed, const PtRules *rules, PtTime as_of);
