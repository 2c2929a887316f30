/* The pull requests behind the figures of reviewers, and of requests to them and to teams. */
#pragma once

#include "report/pages/evidence/found.h"
#include "stats/measures/parts.h"

/* Follows a trail of a kind up to PT_TRAIL_RESPONSE. @parts are those of the trail's pull requests. */
void pt_follow_reviewing(const PtPageContext *context, const PtTrail *trail, const PtParts *parts,
                         PtFound *found);
