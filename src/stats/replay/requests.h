/* A step of pt_replay_pull. */
#pragma once

#include "stats/replay/replayed.h"

/* Fills the requests of @replayed from its moments. */
void pt_requests_replay(PtArena *arena, PtReplayedPull *replayed, const PtRules *rules);
