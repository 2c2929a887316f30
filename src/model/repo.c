#include "model/repo.h"

#include <stdlib.h>

#include "base/each.h"
#include "base/error.h"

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

PtRepo *pt_repo_new(const char *name)
{
    PtRepo *repo = g_new(PtRepo, 1);

    *repo = (PtRepo){
        .name = g_strdup(name),
        .host = g_strdup(PT_DEFAULT_HOST),
        .as_of = PT_TIME_NONE,
        .pulls = g_ptr_array_new_with_free_func((GDestroyNotify)pt_pull_free),
        .history = pt_history_new(),
        .milestones = g_array_new(FALSE, FALSE, sizeof(PtMilestone)),
        .teams = g_ptr_array_new_with_free_func((GDestroyNotify)pt_team_free),
        .gaps = g_ptr_array_new_with_free_func(g_free),
    };
    return repo;
}

void pt_repo_free(PtRepo *repo)
{
    if (!repo)
        return;
    g_free(repo->name);
    g_free(repo->host);
    g_ptr_array_unref(repo->pulls);
    pt_history_free(repo->history);
    g_array_unref(repo->milestones);
    g_ptr_array_unref(repo->teams);
    g_ptr_array_unref(repo->gaps);
    g_free(repo);
}

void pt_repo_set_host(PtRepo *repo, const char *host)
{
    g_free(repo->host);
    repo->host = g_strdup(host);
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
    return g_strdup_printf("https://%s/%s/pull/%" G_GINT64_FORMAT, repo->host, repo->name, number);
}

gboolean pt_repo_name_parse(const char *text, char **name, char **host, GError **error)
{
    static const char pattern[] =
        "^\\s*(?|(?:https?|ssh|git)://(?:[^/]*@)?(?:www\\.)?([\\w.-]+)(?::\\d+)?/" /* an address */
        "|[\\w.-]+@([\\w.-]+):/?"                                                  /* scp's form */
        "|(?:www\\.)?([\\w-]+\\.[\\w.-]+)/"                                        /* host/owner/name */
        ")?(\\w[\\w.-]*/(?!\\.\\.?(?:/|$))[\\w.-]+?)(?:\\.git)?(?(1)(?:[/?#]\\S*)?|/?)\\s*$";
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(regex, text, 0, &match)) {
        /* What comes before an @ may be a token. */
        const char *after_user = strrchr(text, '@');
        return pt_fail(error, PT_ERROR_USAGE,
                       "'%s' is not a repository. Write it as OWNER/NAME, or paste its address",
                       after_user ? after_user + 1 : text);
    }
    *name = g_match_info_fetch(match, 2);
    g_autofree char *found_host = g_match_info_fetch(match, 1);
    if (host)
        *host = *found_host ? g_ascii_strdown(found_host, -1) : NULL;
    return TRUE;
}
