/* Which users are bots. Few replies say so, yet an account must be spelt alike wherever it turns up. */
#pragma once

#include "dialect/gitlab/item.h"
#include "forge/gitlab/server.h"

/* Finds that out for all who appear in @all (PtGitlabFacts) and are new to this run. */
gboolean pt_gitlab_look_up_people(PtGitlab *gitlab, const GPtrArray *all, GError **error);

/* Then this marks the bots in @pull, and adds its people to @accounts (PtAccountLogin). */
void pt_gitlab_name_people(const PtGitlab *gitlab, PtPull *pull, const PtGitlabFacts *facts, PtTime seen_at,
                           GArray *accounts);
