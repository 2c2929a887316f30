#include "forge/gitlab/gitlab.h"

#include "forge/access.h"
#include "forge/gitlab/reads.h"
#include "forge/gitlab/server.h"

static void close_gitlab(PtForge *forge)
{
    pt_gitlab_free((PtGitlab *)forge);
}

static const PtForgeOps ops = {
    .read_outline = pt_gitlab_read_outline,
    .read_history = pt_gitlab_read_history,
    .read_index = pt_gitlab_read_index,
    .read_pulls = pt_gitlab_read_pulls,
    .read_paths = pt_gitlab_read_changed_paths,
    .read_marks = pt_gitlab_read_marks,
    .read_teams = pt_gitlab_read_teams,
    .read_repos = pt_gitlab_read_repos,
    .close = close_gitlab,
};

PtForge *pt_gitlab_open(const PtForgeOptions *options, GError **error)
{
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(PtAccess) access = pt_access_find(options, environment, error);
    PtGitlab *gitlab = access ? pt_gitlab_new(access, options, error) : NULL;

    if (!gitlab)
        return NULL;
    gitlab->forge.ops = &ops;
    return &gitlab->forge;
}
