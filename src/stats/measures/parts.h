/* Each pull request's part in the figures of reviewers and teams. The code that counts a scope counts it on
 * its own, so the parts add up to the scope's figures. */
#pragma once

#include "stats/measures/scope-figures.h"

typedef struct {
    const PtReplayedPull *replayed;
    const PtReviewer *reviewer; /* NULL for a team. */
    const PtRequestKinds *kinds;
} PtPart;

typedef struct {
    GArray *of_people;     /* PtPart, in the order of the pull requests. */
    GHashTable *by_person; /* A GArray of the same. */
    GHashTable *by_team;   /* Likewise, by name in any letter case. */
} PtParts;

/* Takes apart @pulls (PtReplayedPull) as @scope counts them. The result belongs to @arena. */
const PtParts *pt_parts_new(PtArena *arena, const PtScope *scope, const GPtrArray *pulls);
