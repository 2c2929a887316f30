/* The pull requests behind counts and durations of what became of them. */
#pragma once

#include "report/pages/evidence/found.h"

/* Follows a trail of a kind from PT_TRAIL_OPENED on. */
void pt_follow_outcomes(const PtPageContext *context, const PtTrail *trail, PtFound *found);
