/* The lists and sets that a replay works in. They serve one pull request after another, since making them
 * would take longer than the replay. Each step empties its own before it uses them. */
#pragma once

#include "base/arena.h"

typedef struct PtScratch {
    GArray *pauses, *requests, *re_reviews;
    GHashTable *asked_people, *asked_teams;
    GHashTable *reviewers, *approvers, *dismissed, *objectors;
} PtScratch;

/* The result belongs to @arena. */
PtScratch *pt_scratch_new(PtArena *arena);
