#include "forge/forge.h"

#include "forge/gitea/gitea.h"
#include "forge/github/github.h"
#include "forge/gitlab/gitlab.h"

typedef PtForge *(*OpenFunc)(const PtForgeOptions *options, GError **error);

static const OpenFunc collectors[PT_N_FORGES] = {
    [PT_FORGE_GITHUB] = pt_github_open,
    [PT_FORGE_GITLAB] = pt_gitlab_open,
    [PT_FORGE_GITEA] = pt_gitea_open,
};

PtForge *pt_forge_open(const PtForgeOptions *options, GError **error)
{
    return collectors[options->kind](options, error);
}

void pt_forge_close(PtForge *forge)
{
    if (forge)
        forge->ops->close(forge);
}
