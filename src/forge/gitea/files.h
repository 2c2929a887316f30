/* The files of the default branch that bear on reports. */
#pragma once

#include "forge/gitea/server.h"

/* Gives @repo those that could be read at its default head. */
gboolean pt_gitea_read_files(PtGitea *gitea, PtRepo *repo, GError **error);
