/* The entries of Gitea's PtForgeOps. */
#pragma once

#include "forge/ops.h"

PtOutline *pt_gitea_read_outline(PtForge *forge, const char *name, GError **error);
gboolean pt_gitea_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known, PtCommitsFunc func,
                               void *data, GError **error);
gboolean pt_gitea_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                             PtIndexFunc func, void *data, GError **error);
gboolean pt_gitea_read_pulls(PtForge *forge, const char *name, const GArray *numbers, PtPullsFunc func,
                             void *data, GError **error);
gboolean pt_gitea_read_paths(PtForge *forge, const char *name, const GArray *numbers, PtPathsFunc func,
                             void *data, GError **error);
gboolean pt_gitea_read_marks(PtForge *forge, const char *name, const GArray *oids, PtCommitsFunc func,
                             void *data, GError **error);
gboolean pt_gitea_read_teams(PtForge *forge, const GPtrArray *names, PtRepo *batch, GPtrArray *gone,
                             GError **error);
GArray *pt_gitea_read_repos(PtForge *forge, const char *owner, GError **error);
