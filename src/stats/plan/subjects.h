/* Whom the reports of a pack are about. Lists hold names, in their order, and belong to the arena. */
#pragma once

#include "stats/plan/analysis.h"

/* Returns the teams with known members in @settings and @repos (PtRepo) or, if @question names some, those.
 * Any that its answer may not show go to @too_small instead. Fails if that leaves none. */
GPtrArray *pt_subjects_list_teams(PtArena *arena, const GPtrArray *repos, const PtSettings *settings,
                                  const PtQuestion *question, GPtrArray *too_small, GError **error);

/* Returns the logins of those who, within the scope, opened or reviewed something or had it merged. Bots are
 * left out and, under a team filter, so is everyone outside those teams. */
GPtrArray *pt_subjects_list_people(PtArena *arena, const PtAnalysis *analysis);
