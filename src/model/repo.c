#include "model/repo.h"

#include <stdlib.h>

#include "base/each.h"
#include "base/text.h"

PtTeam *pt_team_new(const char *name, const char *const *members)
{
    PtTeam *team = g_new(PtTeam, 1);

    *team = (PtTeam){g_strdup(name), members ? g_strdupv((GStrv)members) : g_new0(char *, 1)};
    return team;
}

void pt_team_free(PtTeam *team)
{
    if (!team)
        return;
    g_free(team->name);
    g_strfreev(team->members);
    g_free(team);
}

PtRepo *pt_repo_new_for(const PtRepoId *id)
{
    PtRepo *repo = g_new(PtRepo, 1);

    *repo = (PtRepo){
        .forge = id->forge,
        .host = id->host ? id->host : g_intern_static_string(PT_DEFAULT_HOST),
        .path = id->path,
        .host_assumed = !id->host,
        .name = g_strdup(id->path),
        .as_of = PT_TIME_NONE,
        .pulls = g_ptr_array_new_with_free_func((GDestroyNotify)pt_pull_free),
        .history = pt_history_new(),
        .milestones = g_array_new(FALSE, FALSE, sizeof(PtMilestone)),
        .teams = g_ptr_array_new_with_free_func((GDestroyNotify)pt_team_free),
        .names = g_ptr_array_new(),
        .gaps = g_ptr_array_new_with_free_func(g_free),
        .accounts = g_array_new(FALSE, FALSE, sizeof(PtAccountLogin)),
        .files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    return repo;
}

PtRepo *pt_repo_new(const char *path)
{
    PtRepoId id = pt_repo_id_make(NULL, path);

    return pt_repo_new_for(&id);
}

void pt_repo_free(PtRepo *repo)
{
    if (!repo)
        return;
    g_free(repo->name);
    g_array_unref(repo->accounts);
    g_hash_table_unref(repo->files);
    g_ptr_array_unref(repo->pulls);
    pt_history_free(repo->history);
    g_array_unref(repo->milestones);
    g_ptr_array_unref(repo->teams);
    g_ptr_array_unref(repo->names);
    g_ptr_array_unref(repo->gaps);
    g_free(repo);
}

void pt_repo_set_host(PtRepo *repo, const char *host)
{
    repo->host = pt_repo_id_make(host, NULL).host;
    repo->host_assumed = FALSE;
    pt_forge_kind_of_host(host, &repo->forge);
}

static void add_host_to_name(PtRepo *repo)
{
    PtRepoId id = pt_repo_get_id(repo);

    g_free(repo->name);
    repo->name = g_strdup(pt_repo_id_get_full_name(&id));
}

void pt_repos_tell_apart(const GPtrArray *repos)
{
    g_autoptr(GHashTable) by_path = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);

    PT_EACH (PtRepo, repo, repos) {
        PtRepo *namesake = g_hash_table_lookup(by_path, repo->path);

        g_hash_table_insert(by_path, (gpointer)repo->path, repo);
        if (namesake) {
            add_host_to_name(namesake);
            add_host_to_name(repo);
        }
    }
}

static int compare_number(const void *number, const void *pull)
{
    return PT_COMPARE(*(const gint64 *)number, (*(PtPull *const *)pull)->number);
}

PtPull *pt_repo_get_pull(const PtRepo *repo, gint64 number)
{
    if (!repo->pulls->len)
        return NULL;
    PtPull **found = bsearch(&number, repo->pulls->pdata, repo->pulls->len, sizeof(gpointer), compare_number);
    return found ? *found : NULL;
}

char *pt_repo_pull_url(const PtRepo *repo, gint64 number)
{
    if (!number)
        return NULL;
    return g_strdup_printf("https://%s/%s%s%" G_GINT64_FORMAT, repo->host, repo->path,
                           pt_forge_kind_get_traits(repo->forge)->pull_page, number);
}

char *pt_repo_comparison_url(const PtRepo *repo, const char *from, const char *to)
{
    g_autofree char *range = g_strconcat(from, "...", to, NULL);
    g_autofree char *escaped = g_uri_escape_string(range, "/", FALSE);

    return g_strconcat("https://", repo->host, "/", repo->path,
                       pt_forge_kind_get_traits(repo->forge)->comparison_page, escaped, NULL);
}
