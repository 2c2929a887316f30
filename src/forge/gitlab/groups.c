/* Groups: as owners of projects, and as teams. */
#include "base/each.h"
#include "dialect/gitlab/events.h"
#include "dialect/gitlab/objects.h"
#include "forge/gitlab/reads.h"
#include "forge/gitlab/server.h"

static PtRestReply *list_projects(PtGitlab *gitlab, const char *kind, const char *owner, GError **error)
{
    g_autofree char *escaped = g_uri_escape_string(owner, NULL, FALSE);
    g_autofree char *address = g_strdup_printf(
        "%s/%s/projects?include_subgroups=true&with_shared=false&with_merge_requests_enabled=true"
        "&order_by=id&sort=asc&per_page=%d",
        kind, escaped, PT_GITLAB_PAGE);

    return pt_gitlab_get_list(gitlab, address, 0, error);
}

GArray *pt_gitlab_read_repos(PtForge *forge, const char *owner, GError **error)
{
    PtGitlab *gitlab = (PtGitlab *)forge;
    g_autoptr(PtRestReply) list = list_projects(gitlab, "groups", owner, error);

    if (list && list->status == 404 && !strchr(owner, '/')) {
        pt_rest_reply_free(list);
        list = list_projects(gitlab, "users", owner, error);
    }
    if (!list || !pt_rest_check(gitlab->rest, list, owner, error))
        return NULL;
    GArray *repos = pt_listed_repos_new();
    PT_EACH_JSON (json, list->json) {
        const char *path = pt_node_text(json, "path_with_namespace");

        if (!path || !pt_repo_path_is_valid(path))
            continue;
        PtListedRepo repo = {g_strdup(path), pt_node_flag(json, "archived"),
                             json_is_object(pt_node_get(json, "forked_from_project"))};
        g_array_append_val(repos, repo);
    }
    return repos;
}

static void add_team(const PtGitlab *gitlab, const char *name, const PtRestReply *list, PtRepo *batch)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();

    PT_EACH_JSON (json, list->json) {
        const char *account = pt_gitlab_name_account(pt_gitlab_read_user(json).name, gitlab->bots);

        if (account)
            g_ptr_array_add(members, (gpointer)account);
    }
    g_ptr_array_add(members, NULL);
    g_ptr_array_add(batch->teams, pt_team_new(name, (const char *const *)members->pdata));
}

/* Those who inherit their place from a group above are not of the team. */
gboolean pt_gitlab_read_teams(PtForge *forge, const GPtrArray *names, PtRepo *batch, GPtrArray *gone,
                              GError **error)
{
    PtGitlab *gitlab = (PtGitlab *)forge;
    g_autoptr(GPtrArray) addresses = pt_addresses_new();

    PT_EACH (const char, name, names) {
        g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
        pt_addresses_add(addresses, "groups/%s/members?per_page=%d", escaped, PT_GITLAB_PAGE);
    }
    g_autoptr(GPtrArray) lists =
        pt_gitlab_gather_lists(gitlab, addresses, pt_gitlab_get_optional_flags(gitlab), error);
    for (guint i = 0; lists && i < lists->len; i++) {
        const PtRestReply *list = lists->pdata[i];

        if (list->json)
            add_team(gitlab, names->pdata[i], list, batch);
        else if (list->status == 404)
            g_ptr_array_add(gone, names->pdata[i]);
    }
    return lists != NULL;
}
