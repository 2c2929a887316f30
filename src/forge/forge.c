#include "forge/forge.h"

#include "base/error.h"
#include "forge/github/github.h"
#include "forge/gitlab/gitlab.h"

typedef PtForge *(*OpenFunc)(const PtForgeOptions *options, GError **error);

static const OpenFunc collectors[PT_N_FORGES] = {
    [PT_FORGE_GITHUB] = pt_github_open,
    [PT_FORGE_GITLAB] = pt_gitlab_open,
};

PtForge *pt_forge_open(const PtForgeOptions *options, GError **error)
{
    if (collectors[options->kind])
        return collectors[options->kind](options, error);
    pt_fail(
        error, PT_ERROR_USAGE,
        "this version cannot fetch from %s. Bring the data in as an archive with 'pulltally import FILE', "
        "and use --offline",
        pt_forge_kind_get_traits(options->kind)->name);
    return NULL;
}

void pt_forge_close(PtForge *forge)
{
    if (forge)
        forge->ops->close(forge);
}
