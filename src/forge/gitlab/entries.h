/* Lists of merge requests as entries of the index. */
#pragma once

#include "forge/gitlab/server.h"

/* Adds the elements of @list to the pulls and accounts of @page, and counts those that cannot be read. */
gboolean pt_gitlab_add_entries(PtGitlab *gitlab, const PtRestReply *list, PtIndexPage *page, GError **error);

/* Fails unless @list is a list of the merge requests of @project. */
gboolean pt_gitlab_check_listed(const PtGitlabProject *project, const PtRestReply *list, GError **error);
