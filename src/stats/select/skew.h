/* A wrong clock can date a release before one that it descends from, which would then seem to hold nothing.
 */
#pragma once

#include "stats/select/reach.h"
#include "stats/select/train.h"

/* Where that is so in @trains (PtTrain), dates each release's commit after those of its ancestors, and sorts
 * the releases again. */
void pt_skew_correct(const PtHistory *history, const PtTrunk *trunk, const GPtrArray *trains);
