/* The repositories of an organisation or a user. */
#include "base/error.h"
#include "forge/github/client.h"
#include "forge/github/reads.h"

typedef struct {
    const char *owner;
    PtCursor *cursor;
    GArray *repos;
} Work;

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    const Work *work = data;

    pt_gql_add(query, "repositoryOwner(login:%s){", pt_gql_bind_text(query, "owner", "String!", work->owner));
    pt_gql_add_list(query, "repositories", "ownerAffiliations:[OWNER] orderBy:{field:NAME,direction:ASC}",
                    pace->count, work->cursor, "nameWithOwner isArchived isFork");
    pt_gql_add(query, "}");
    return !work->cursor->done;
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    const Work *work = data;
    const json_t *owner = pt_github_reply_get(reply, "repositoryOwner", work->owner, error);
    const json_t *list = json_object_get(owner, "repositories"), *nodes = json_object_get(list, "nodes");

    if (!owner || !pt_cursor_advance(work->cursor, list, error))
        return FALSE;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *node = json_array_get(nodes, i);
        const char *name = pt_node_text(node, "nameWithOwner");
        PtListedRepo repo = {NULL, json_is_true(json_object_get(node, "isArchived")),
                             json_is_true(json_object_get(node, "isFork"))};

        repo.name = name && pt_repo_path_is_valid(name) ? g_strdup(name) : NULL;
        if (repo.name)
            g_array_append_val(work->repos, repo);
        else
            work->cursor->lacks = TRUE;
    }
    return !work->cursor->lacks ||
           (pt_github_check_saml(json_array_get(reply->errors, 0), work->owner, error) &&
            pt_fail(error, PT_ERROR_AUTH,
                    "GitHub did not list all repositories of %s. Check the token's access, or name them",
                    work->owner));
}

GArray *pt_github_read_repos(PtForge *forge, const char *owner, GError **error)
{
    static const PtPaging paging = {"Repositories", PT_PAGE_MOST, .ask = ask, .take = take};
    g_autoptr(GArray) repos = pt_listed_repos_new();
    g_auto(PtCursor) cursor = {0};
    Work work = {owner, &cursor, repos};

    return pt_github_page((PtGithub *)forge, &paging, &work, error) ? g_steal_pointer(&repos) : NULL;
}
