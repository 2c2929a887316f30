/* Which repositories a session is about. */
#include "app/session.h"

#include "app/org.h"
#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "import/clone.h"

static void repo_name_free(gpointer data)
{
    PtRepoName *repo = data;

    g_free(repo->name);
    g_free(repo->host);
    g_free(repo);
}

static gboolean add_repo(GPtrArray *repos, const char *typed, GError **error)
{
    PtRepoName parsed = {0};

    if (!pt_repo_name_parse(typed, &parsed.name, &parsed.host, error))
        return FALSE;
    PtRepoName *repo = g_memdup2(&parsed, sizeof parsed);
    PT_EACH (PtRepoName, other, repos) {
        if (pt_text_equal_caseless(other->name, repo->name)) {
            repo_name_free(repo);
            return TRUE;
        }
    }
    g_ptr_array_add(repos, repo);
    return TRUE;
}

static gboolean add_clone(GPtrArray *repos)
{
    g_autofree char *address = pt_clone_find_remote(".");

    return address && add_repo(repos, address, NULL);
}

static GPtrArray *list_repos(PtSession *session, gboolean from_store, GError **error)
{
    g_autoptr(GPtrArray) repos = g_ptr_array_new_with_free_func(repo_name_free);
    const PtOptions *options = session->options;
    g_auto(GStrv) of_org = pt_session_list_org(session, from_store, error);
    GStrv lists[] = {options->repos || options->org.name ? options->repos : session->settings->repos, of_org};

    if (!of_org)
        return NULL;
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        for (GStrv typed = lists[i]; typed && *typed; typed++)
            if (!add_repo(repos, *typed, error))
                return NULL;
    if (!repos->len && !add_clone(repos)) {
        pt_fail(error, PT_ERROR_USAGE,
                "no repository was named. Give one as OWNER/NAME, set repos under [report] in pulltally.ini, "
                "or run this in a clone");
        return NULL;
    }
    return g_steal_pointer(&repos);
}

GPtrArray *pt_session_list_repos(PtSession *session, GError **error)
{
    return list_repos(session, session->options->offline, error);
}

GStrv pt_session_list_stored(PtSession *session, GError **error)
{
    g_autoptr(GPtrArray) repos = list_repos(session, TRUE, error);
    PtStore *store = repos ? pt_session_get_store(session, FALSE, error) : NULL;
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(pt_text_hash_caseless, pt_text_equal_caseless, g_free, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    if (!store)
        return NULL;
    PT_EACH (const PtRepoName, repo, repos) {
        char *present = pt_sync_follow_renames(store, repo->name, error);

        if (!present)
            return NULL;
        if (g_hash_table_add(seen, present))
            g_strv_builder_add(names, present);
    }
    return g_strv_builder_end(names);
}

GStrv pt_session_list_stored_or_all(PtSession *session, GError **error)
{
    if (session->options->repos || session->options->org.name || pt_org_has_filters(&session->options->org))
        return pt_session_list_stored(session, error);
    PtStore *store = pt_session_get_store(session, FALSE, error);
    return store ? pt_store_list(store, error) : NULL;
}

static void explain_missing(PtSession *session, PtStore *store, const char *name, GError **error)
{
    g_auto(GStrv) names = pt_store_list(store, error);

    if (!names)
        return;
    g_autofree char *nearest = pt_text_nearest(name, (const char *const *)names, 3);
    if (*nearest)
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "%s is not in the store. Did you mean %s? To fetch it, run 'pulltally sync %s'", name,
                nearest, name);
    else
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "%s is not in the store %s, which is empty. Run 'pulltally sync %s', or import a dump", name,
                session->store_path, name);
}

static PtRepo *load_with(PtRepo *(*load)(PtStore *, const char *, GError **), PtSession *session,
                         const char *name, GError **error)
{
    g_autoptr(GError) cause = NULL;
    PtStore *store = pt_session_get_store(session, FALSE, error);

    if (!store)
        return NULL;
    g_autofree char *present = pt_sync_follow_renames(store, name, &cause);
    PtRepo *repo = present ? load(store, present, &cause) : NULL;
    if (g_error_matches(cause, PT_ERROR, PT_ERROR_NOT_FOUND))
        explain_missing(session, store, name, error);
    else if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    return repo;
}

PtRepo *pt_session_load_repo(PtSession *session, const char *name, GError **error)
{
    return load_with(pt_store_load, session, name, error);
}

PtRepo *pt_session_load_repo_without_pulls(PtSession *session, const char *name, GError **error)
{
    return load_with(pt_store_load_without_pulls, session, name, error);
}
