#include "model/forge-kind.h"

#define PULL_REQUESTS "pull request", "pull requests", "Pull request", "Pull requests", "Pulls", "#"
#define MERGE_REQUESTS "merge request", "merge requests", "Merge request", "Merge requests", "MRs", "!"

static const PtForgeTraits traits[PT_N_FORGES] = {
    [PT_FORGE_GITHUB] = {"github", "GitHub", "/pull/", "/compare/", {PULL_REQUESTS}},
    [PT_FORGE_GITLAB] = {"gitlab", "GitLab", "/-/merge_requests/", "/-/compare/", {MERGE_REQUESTS}},
    [PT_FORGE_GITEA] = {"gitea", "Gitea", "/pulls/", "/compare/", {PULL_REQUESTS}},
};

typedef struct {
    const char *word;
    PtForgeKind kind;
} Meaning;

const PtForgeTraits *pt_forge_kind_get_traits(PtForgeKind kind)
{
    return &traits[kind];
}

const PtNouns *pt_forge_kind_get_nouns(PtForgeKind kind)
{
    return &traits[kind].nouns;
}

static gboolean look_up(const Meaning *meanings, const char *word, PtForgeKind *kind)
{
    for (; word && meanings->word; meanings++) {
        if (g_ascii_strcasecmp(meanings->word, word) == 0) {
            *kind = meanings->kind;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean pt_forge_kind_parse(const char *key, PtForgeKind *kind)
{
    static const Meaning keys[] = {{"github", PT_FORGE_GITHUB},
                                   {"gitlab", PT_FORGE_GITLAB},
                                   {"gitea", PT_FORGE_GITEA},
                                   {"forgejo", PT_FORGE_GITEA},
                                   {0}};

    return look_up(keys, key, kind);
}

gboolean pt_forge_kind_of_host(const char *host, PtForgeKind *kind)
{
    static const Meaning hosts[] = {{"github.com", PT_FORGE_GITHUB},
                                    {"gitlab.com", PT_FORGE_GITLAB},
                                    {"codeberg.org", PT_FORGE_GITEA},
                                    {"gitea.com", PT_FORGE_GITEA},
                                    {0}};

    return look_up(hosts, host, kind);
}
