/* How a merge request's items become its events. */
#pragma once

#include "dialect/gitlab/item.h"

/* Gives @pull the events that the items of @facts tell of, which must hold all its notes. Sorts those, and
 * drops repeats. */
void pt_gitlab_make_events(PtPull *pull, PtGitlabFacts *facts);

/* Returns the account of the user @name, which may be NULL. It is a bot if it is in @bots, a set of interned
 * names, or has a name that GitLab gives to the accounts behind tokens. */
const char *pt_gitlab_name_account(const char *name, GHashTable *bots);
/* Does so for every user in @pull. */
void pt_gitlab_mark_bots(PtPull *pull, GHashTable *bots);
