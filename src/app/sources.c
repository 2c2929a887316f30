#include "app/sources.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"

void pt_sources_free(PtSources *sources)
{
    if (!sources)
        return;
    g_ptr_array_unref(sources->syncs);
    g_ptr_array_unref(sources->repos);
    g_free(sources);
}

static gboolean holds(const PtSources *sources, const char *name)
{
    PT_EACH (const PtRepo, repo, sources->repos)
        if (pt_text_equal_caseless(repo->name, name))
            return TRUE;
    return FALSE;
}

static gboolean add_source(PtSources *sources, const PtRepoName *name, GError **error)
{
    PtSession *session = sources->session;
    g_autoptr(GError) cause = NULL;
    g_autoptr(PtRepo) repo = pt_session_load_repo_without_pulls(session, name->name, &cause);
    PtSync *sync = NULL;

    if (!repo && (session->options->offline || cause->code != PT_ERROR_NOT_FOUND)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    if (!session->options->offline && (!repo || repo->synced)) {
        /* A bare name means the host that the repository was fetched from before. */
        g_autofree char *host = g_strdup(name->host || !repo ? name->host : repo->host);
        g_clear_pointer(&repo, pt_repo_free);
        sync = pt_session_connect(session, &(PtRepoName){name->name, host}, error);
        if (!sync || !pt_sync_index(sync, name->name, error))
            return FALSE;
        repo = pt_session_load_repo_without_pulls(session, name->name, error);
        if (!repo)
            return FALSE;
    }
    if (name->host && !pt_text_equal_caseless(name->host, repo->host))
        pt_notify(
            &session->listener, PT_NOTICE_WARNING,
            "the store has %s from %s, not from %s. If these are two repositories, give each its own --db",
            repo->name, repo->host, name->host);
    /* A renamed repository may have been named by its old name too. */
    if (holds(sources, repo->name))
        return TRUE;
    if (repo->as_of == PT_TIME_NONE)
        return pt_fail(
            error, PT_ERROR_NOT_FOUND,
            "the store has no full list of the pull requests of %s. Import them, or run 'pulltally "
            "sync %s'",
            repo->name, repo->name);
    g_ptr_array_add(sources->repos, g_steal_pointer(&repo));
    g_ptr_array_add(sources->syncs, sync);
    return TRUE;
}

PtSources *pt_sources_load(PtSession *session, GError **error)
{
    g_autoptr(GPtrArray) names = pt_session_list_repos(session, error);

    if (!names)
        return NULL;
    g_autoptr(PtSources) sources = g_new(PtSources, 1);
    *sources = (PtSources){
        .session = session,
        .repos = g_ptr_array_new_with_free_func((GDestroyNotify)pt_repo_free),
        .syncs = g_ptr_array_new(),
    };
    PT_EACH (PtRepoName, name, names) {
        if (!add_source(sources, name, error))
            return NULL;
    }
    return g_steal_pointer(&sources);
}

gboolean pt_sources_load_all_pulls(PtSources *sources, GError **error)
{
    PtStore *store = pt_session_get_store(sources->session, FALSE, error);

    PT_EACH (PtRepo, repo, sources->repos) {
        if (!store || !pt_store_load_pulls(store, repo, NULL, NULL, error))
            return FALSE;
    }
    return store != NULL;
}

gboolean pt_sources_fetch_details(PtSources *sources, guint index, GPtrArray *pulls, GError **error)
{
    const PtRepo *repo = sources->repos->pdata[index];
    PtSync *sync = sources->syncs->pdata[index];

    if (sync)
        return pt_sync_details(sync, repo, pulls, error);
    return pt_fail(
        error, PT_ERROR_NOT_FOUND,
        "the store lacks the reviews of %u pull request%s of %s that this needs. %s 'pulltally sync %s'",
        pulls->len, pulls->len == 1 ? "" : "s", repo->name,
        repo->synced ? "Leave out --offline, or run" : "Run", repo->name);
}

gboolean pt_sources_reload(PtSources *sources, GError **error)
{
    for (guint i = 0; i < sources->repos->len; i++) {
        g_autoptr(PtRepo) stale = sources->repos->pdata[i];

        sources->repos->pdata[i] = pt_session_load_repo_without_pulls(sources->session, stale->name, error);
        if (!sources->repos->pdata[i])
            return FALSE;
    }
    return TRUE;
}
