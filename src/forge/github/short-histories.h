/* The commits of repositories whose default branch fits on one page, read for several at a time. */
#pragma once

#include "forge/github/client.h"

/* Selects that page of a repository. */
void pt_github_ask_short_history(PtGql *query);

/* Adds, in one request, what those pages lack: the commits of tags off the branch, and the accounts of
 * co-authors.
 * @repositories holds the answers (json_t), with their outlines. What does not come is left out. */
gboolean pt_github_complete_short_histories(PtGithub *github, const GPtrArray *repositories, GError **error);

/* Returns the commits in @repository, or NULL if its branch has more or was not asked for. */
json_t *pt_github_get_short_history(const json_t *repository);
