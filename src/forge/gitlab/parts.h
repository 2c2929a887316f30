/* The lists that REST has for each merge request on its own. */
#pragma once

#include "forge/gitlab/server.h"

typedef struct {
    gint64 number;
    gboolean wanted[PT_GITLAB_N_PARTS];
    PtRestReply *replies[PT_GITLAB_N_PARTS]; /* NULL unless it was wanted, and not known to be refused. */
} PtGitlabParts;

/* Returns an empty array of PtGitlabParts that owns their replies. */
GArray *pt_gitlab_parts_new(void);

/* Fills in the replies of each of @all. */
gboolean pt_gitlab_fetch_parts(PtGitlab *gitlab, PtGitlabProject *project, GArray *all, GError **error);

/* Lends the elements of @part; NULL if they could not be read. */
const json_t *pt_gitlab_get_part(const PtGitlabParts *parts, PtGitlabPart part);
