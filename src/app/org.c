#include "app/org.h"

#include "app/hosts.h"
#include "base/each.h"
#include "base/error.h"

static gboolean matches_any(GStrv patterns, const char *full_name)
{
    g_autofree char *name = g_ascii_strdown(full_name, -1);

    for (; patterns && *patterns; patterns++) {
        g_autofree char *pattern = g_ascii_strdown(*patterns, -1);

        if (g_pattern_match_simple(pattern, strchr(pattern, '/') ? name : strrchr(name, '/') + 1))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_wanted(const PtOrgSettings *org, const PtOwnedRepo *repo)
{
    return (org->archived || !repo->archived) && (org->forks || !repo->fork) &&
           (!org->include || !*org->include || matches_any(org->include, repo->id.path)) &&
           !matches_any(org->exclude, repo->id.path);
}

/* The options replace the settings one by one. The filters of [org] belong to the owner that it names. */
PtOrgSettings pt_org_choose(const PtSettings *settings, const PtQuery *query)
{
    const PtOrgSettings *given = &query->org, *set = &settings->org;
    PtOrgSettings org = {0};

    if (given->name ? !set->name || g_ascii_strcasecmp(given->name, set->name) == 0 : !query->repos)
        org = *set;
    return (PtOrgSettings){
        .name = given->name ? given->name : org.name,
        .include = given->include ? given->include : org.include,
        .exclude = given->exclude ? given->exclude : org.exclude,
        .archived = given->archived || org.archived,
        .forks = given->forks || org.forks,
    };
}

gboolean pt_org_has_filters(const PtOrgSettings *org)
{
    return org->include || org->exclude || org->archived || org->forks;
}

static gboolean check(const PtQuery *query, const PtOrgSettings *org, GError **error)
{
    if (!org->name && pt_org_has_filters(&query->org))
        return pt_fail(error, PT_ERROR_USAGE,
                       "--include, --exclude, --archived and --forks choose among an owner's repositories. "
                       "Add --org NAME");
    return TRUE;
}

static GArray *list_stored(PtSession *session, const PtRepoId *owner, GError **error)
{
    PtStore *store = pt_session_get_store(session, FALSE, error);
    GArray *repos = store ? pt_sync_list_stored(store, owner->path, error) : NULL;

    for (guint i = repos ? repos->len : 0; i-- > 0;) {
        const PtRepoId *id = &g_array_index(repos, PtOwnedRepo, i).id;

        if (owner->host ? !pt_repo_host_is_within(owner->host, id->host)
                        : session->options->has_forge && id->forge != owner->forge)
            g_array_remove_index(repos, i);
    }
    return repos;
}

static GArray *list_on_forge(PtSession *session, const PtRepoId *owner, GError **error)
{
    PtSync *sync = pt_session_connect(session, owner, error);
    GArray *repos = sync ? pt_sync_list_repos(sync, owner->path, error) : NULL;

    for (guint i = 0; repos && i < repos->len; i++)
        g_array_index(repos, PtOwnedRepo, i).id.forge = owner->forge;
    return repos;
}

GArray *pt_org_list(PtSession *session, const PtQuery *query, gboolean from_store, GError **error)
{
    PtOrgSettings org = pt_org_choose(session->settings, query);
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(PtRepoId));
    PtRepoId owner;

    if (!check(query, &org, error))
        return NULL;
    if (!org.name)
        return g_steal_pointer(&wanted);
    if (!pt_hosts_locate_owner(session, org.name, &owner, error) ||
        (!from_store && !pt_hosts_check_api(session, &owner, 1, error)))
        return NULL;
    g_autoptr(GArray) repos = (from_store ? list_stored : list_on_forge)(session, &owner, error);
    if (!repos)
        return NULL;
    PT_EACH_VALUE (const PtOwnedRepo, repo, repos) {
        if (is_wanted(&org, repo))
            g_array_append_val(wanted, repo->id);
    }
    if (wanted->len)
        return g_steal_pointer(&wanted);
    if (repos->len)
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "every repository of %s is left out. Check --include and --exclude, or add --archived or "
                "--forks",
                org.name);
    else if (from_store)
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "the store holds no repository of %s. Run 'pulltally sync --org %s'", org.name, org.name);
    else
        pt_fail(error, PT_ERROR_NOT_FOUND, "%s has no repository that the token may see. Check its access",
                org.name);
    return NULL;
}
