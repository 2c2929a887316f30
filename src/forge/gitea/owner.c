/* The teams and repositories of an organisation, and the repositories of a user. */
#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "forge/gitea/parse.h"
#include "forge/gitea/reads.h"
#include "forge/gitea/server.h"

/* Returns an organisation's teams, which @known (PtRestReply, by its name) keeps. */
static const PtRestReply *list_teams(PtGitea *gitea, GHashTable *known, const char *team, GError **error)
{
    g_autofree char *owner = g_strndup(team, strcspn(team, "/"));
    PtRestReply *teams = g_hash_table_lookup(known, owner);

    if (teams)
        return teams;
    g_autofree char *escaped = g_uri_escape_string(owner, NULL, FALSE);
    g_autofree char *address = g_strdup_printf("orgs/%s/teams", escaped);
    teams = pt_gitea_read_list(gitea, address, error);
    if (teams)
        g_hash_table_insert(known, g_steal_pointer(&owner), teams);
    return teams;
}

static gint64 find_team_id(const json_t *teams, const char *team)
{
    const char *slash = strchr(team, '/');

    PT_EACH_JSON (node, teams) {
        const char *name = pt_node_text(node, "name");

        if (slash && name && pt_text_equal_caseless(name, slash + 1))
            return pt_node_count(node, "id");
    }
    return PT_UNKNOWN;
}

static void add_team(PtRepo *batch, const char *name, const PtRestReply *members, const char *host)
{
    g_autoptr(GPtrArray) logins = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    PT_EACH_JSON (member, members->json) {
        if (pt_gitea_login(member))
            g_ptr_array_add(logins, (gpointer)pt_gitea_login(member));
    }
    pt_gitea_list_accounts(members->json, host, members->date, batch->accounts);
    g_ptr_array_add(batch->teams, pt_team_new(name, (const char *const *)logins->pdata));
}

/* Only a team's members, and the organisation's owners, may see who is in it. */
gboolean pt_gitea_read_teams(PtForge *forge, const GPtrArray *names, PtRepo *batch, GPtrArray *gone,
                             GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    g_autoptr(GHashTable) known = g_hash_table_new_full(pt_text_hash_caseless, pt_text_equal_caseless, g_free,
                                                        (GDestroyNotify)pt_rest_reply_free);
    g_autoptr(GPtrArray) addresses = pt_addresses_new();
    g_autoptr(GPtrArray) asked = g_ptr_array_new();

    if (!gitea->has_token)
        return TRUE;
    PT_EACH (const char, name, names) {
        const PtRestReply *teams = list_teams(gitea, known, name, error);

        if (!teams)
            return FALSE;
        gint64 id = find_team_id(teams->json, name);
        if (id != PT_UNKNOWN) {
            pt_addresses_add(addresses, "teams/%" G_GINT64_FORMAT "/members", id);
            g_ptr_array_add(asked, (gpointer)name);
        } else if (teams->json) {
            g_ptr_array_add(gone, (gpointer)name);
        }
    }
    g_autoptr(GPtrArray) lists = pt_gitea_read_lists(gitea, addresses, PT_REST_MAY_FAIL, 0, error);
    for (guint i = 0; lists && i < lists->len; i++) {
        if (((const PtRestReply *)lists->pdata[i])->json)
            add_team(batch, asked->pdata[i], lists->pdata[i], forge->host);
    }
    return lists != NULL;
}

static PtRestReply *list_repos(PtGitea *gitea, const char *kind, const char *owner, GError **error)
{
    g_autofree char *escaped = g_uri_escape_string(owner, NULL, FALSE);
    g_autofree char *address = g_strdup_printf("%s/%s/repos", kind, escaped);

    return pt_gitea_read_list(gitea, address, error);
}

static gint compare_names(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(((const PtListedRepo *)a)->name, ((const PtListedRepo *)b)->name);
}

GArray *pt_gitea_read_repos(PtForge *forge, const char *owner, GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    g_autoptr(PtRestReply) reply = list_repos(gitea, "orgs", owner, error);
    g_autoptr(GArray) repos = pt_listed_repos_new();

    if (reply && reply->status == 404) {
        pt_rest_reply_free(reply);
        reply = list_repos(gitea, "users", owner, error);
    }
    if (!reply || !pt_rest_check(gitea->rest, reply, owner, error))
        return NULL;
    PT_EACH_JSON (node, reply->json) {
        const char *name = pt_node_text(node, "full_name");

        if (!name || !pt_repo_path_is_valid(name)) {
            pt_fail(error, PT_ERROR_INPUT,
                    "the list of the repositories of %s is damaged. Check --api-url and any proxy", owner);
            return NULL;
        }
        PtListedRepo repo = {g_strdup(name), pt_node_flag(node, "archived"), pt_node_flag(node, "fork")};
        g_array_append_val(repos, repo);
    }
    g_array_sort(repos, compare_names);
    return g_steal_pointer(&repos);
}
