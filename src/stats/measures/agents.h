/* What AI agents wrote and reviewed, and how much human review their work took. */
#pragma once

#include "stats/measures/scope-figures.h"

/* Merged pull requests whose reviews are known, and the sums of their reviewers and rounds. */
typedef struct {
    guint merged, reviewers, rounds;
} PtEffort;

typedef struct {
    const PtPerson *person;
    guint opened, merged;
    guint reviewed; /* Others' pull requests on which it submitted a review. */
    PtEffort effort;
} PtAgent;

typedef struct {
    GPtrArray *agents;      /* PtAgent: those that did any of this, by login. */
    guint merged, reviewed; /* Distinct pull requests, over all of them. */
    PtEffort on_people;     /* The same effort on what people wrote. */
} PtAgents;

/* The list belongs to @arena. */
PtAgents pt_agents_of(PtArena *arena, const PtScopeFigures *figures);

/* Tell whether @replayed counts in its author's PtEffort, and in what @agent reviewed; NULL stands for any.
 */
gboolean pt_agents_counts_effort(const PtScopeFigures *figures, const PtReplayedPull *replayed);
gboolean pt_agents_reviewed(const PtScopeFigures *figures, const PtReplayedPull *replayed,
                            const PtPerson *agent);
