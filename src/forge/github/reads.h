/* GitHub's entries in the forge table, where their contracts are; and the parts of their requests that can
 * travel in another. */
#pragma once

#include "forge/github/query.h"
#include "forge/github/reply.h"
#include "forge/ops.h"

/* @first, unless NULL, stands for the first request. It answers pt_github_ask_outline(). */
PtOutline *pt_github_read_outline(PtForge *forge, const char *name, const PtGithubReply *first,
                                  GError **error);
gboolean pt_github_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known,
                                PtCommitsFunc func, void *data, GError **error);
/* Likewise, for pt_github_ask_changes(). That is in the wrong order unless it holds the whole list. */
gboolean pt_github_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                              const PtGithubReply *first, PtIndexFunc func, void *data, GError **error);
gboolean pt_github_read_pulls(PtForge *forge, const char *name, const GArray *numbers, PtPullsFunc func,
                              void *data, GError **error);
gboolean pt_github_read_paths(PtForge *forge, const char *name, const GArray *numbers, PtPathsFunc func,
                              void *data, GError **error);
gboolean pt_github_read_marks(PtForge *forge, const char *name, const GArray *oids, PtCommitsFunc func,
                              void *data, GError **error);
gboolean pt_github_read_teams(PtForge *forge, const GPtrArray *names, PtRepo *batch, GPtrArray *gone,
                              GError **error);
GArray *pt_github_read_repos(PtForge *forge, const char *owner, GError **error);

/* These select, of a repository, the first page of its outline with @n_open open pull requests; and of its
 * index, from the last changed. */
void pt_github_ask_outline(PtGql *query, guint n_open);
void pt_github_ask_changes(PtGql *query, guint size);
/* Tells whether the answer to the second, in @reply, lists every pull request. */
gboolean pt_github_has_whole_index(const PtGithubReply *reply);

/* Adds those of the commits @nodes that are not @known to it and to @fresh, and counts them. */
size_t pt_github_take_commits(const json_t *nodes, const PtRepoId *repo, PtHistory *known, PtHistory *fresh);

/* Selects the first page of a pull request's files. */
void pt_github_ask_first_paths(PtGql *query);
/* Settles the paths of @pull, if its @node has that page and no other is needed. */
void pt_github_take_first_paths(const json_t *node, PtPull *pull);

/* Returns PtGithub.team_jobs for the teams @names, which are then read along with the first that is asked
 * for. */
GPtrArray *pt_github_list_team_jobs(const GPtrArray *names);
