#include "forge/gitea/gitea.h"

#include "forge/gitea/reads.h"
#include "forge/gitea/server.h"

static void close_gitea(PtForge *forge)
{
    pt_gitea_free((PtGitea *)forge);
}

static const PtForgeOps ops = {
    .read_outline = pt_gitea_read_outline,
    .read_history = pt_gitea_read_history,
    .read_index = pt_gitea_read_index,
    .read_pulls = pt_gitea_read_pulls,
    .read_paths = pt_gitea_read_paths,
    .read_marks = pt_gitea_read_marks,
    .read_teams = pt_gitea_read_teams,
    .read_repos = pt_gitea_read_repos,
    .close = close_gitea,
};

PtForge *pt_gitea_open(const PtForgeOptions *options, GError **error)
{
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(PtAccess) access = pt_access_find(options, environment, error);
    PtGitea *gitea = access ? pt_gitea_new(access, options, error) : NULL;

    if (!gitea)
        return NULL;
    gitea->forge.ops = &ops;
    return &gitea->forge;
}
