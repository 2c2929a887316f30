/* GraphQL, which only saves requests: whatever it does not give is asked for over REST. */
#pragma once

#include "forge/gitlab/server.h"

/* Sets @data to that of the reply, or to NULL if the server refuses the query or keeps failing on it. Steals
 * @variables. Fails only where REST would too. */
gboolean pt_gitlab_query(PtGitlab *gitlab, const char *query, json_t *variables, json_t **data,
                         GError **error);

/* Sets @nodes to an object with the @selection of each of @count merge requests, by its number's digits.
 * Those that GraphQL does not give are missing. */
gboolean pt_gitlab_query_merge_requests(PtGitlab *gitlab, const PtGitlabProject *project,
                                        const char *selection, const gint64 *numbers, guint count,
                                        json_t **nodes, GError **error);
const json_t *pt_gitlab_find_node(const json_t *nodes, gint64 number);
