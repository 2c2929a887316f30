/* GitLab's entries of PtForgeOps. */
#pragma once

#include "forge/ops.h"

PtOutline *pt_gitlab_read_outline(PtForge *forge, const char *name, GError **error);
gboolean pt_gitlab_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known,
                                PtCommitsFunc func, void *data, GError **error);
gboolean pt_gitlab_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                              PtIndexFunc func, void *data, GError **error);
gboolean pt_gitlab_read_pulls(PtForge *forge, const char *name, const GArray *numbers, PtPullsFunc func,
                              void *data, GError **error);
gboolean pt_gitlab_read_changed_paths(PtForge *forge, const char *name, const GArray *numbers,
                                      PtPathsFunc func, void *data, GError **error);
gboolean pt_gitlab_read_marks(PtForge *forge, const char *name, const GArray *oids, PtCommitsFunc func,
                              void *data, GError **error);
gboolean pt_gitlab_read_teams(PtForge *forge, const GPtrArray *names, PtRepo *batch, GPtrArray *gone,
                              GError **error);
GArray *pt_gitlab_read_repos(PtForge *forge, const char *owner, GError **error);
