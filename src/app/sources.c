#include "app/sources.h"

#include "app/choice.h"
#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "store/find.h"
#include "store/load.h"

static void source_free(gpointer data)
{
    PtSource *source = data;

    pt_repo_free(source->repo);
    g_free(source);
}

PtSources *pt_sources_new(PtSession *session)
{
    PtSources *sources = g_new(PtSources, 1);

    *sources = (PtSources){session, g_ptr_array_new_with_free_func(source_free),
                           g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless)};
    return sources;
}

void pt_sources_free(PtSources *sources)
{
    if (!sources)
        return;
    g_hash_table_unref(sources->by_name);
    g_ptr_array_unref(sources->all);
    g_free(sources);
}

static PtSource *look_up(const PtSources *sources, const PtRepoId *id)
{
    return g_hash_table_lookup(sources->by_name, pt_repo_id_get_full_name(id));
}

static void remember(PtSources *sources, const PtRepoId *id, PtSource *source)
{
    g_hash_table_insert(sources->by_name, (gpointer)pt_repo_id_get_full_name(id), source);
}

/* An import is reported on as it is. */
static gboolean needs_forge(PtSession *session, const PtRepoId *named, gboolean *needs, GError **error)
{
    PtStore *store = pt_session_get_store(session, FALSE, error);
    PtProvenance provenance = PT_NOT_STORED;
    PtRepoId id;

    *needs = FALSE;
    if (!store || session->options->offline)
        return store != NULL;
    if (!pt_store_find(store, named, &id, error) || !pt_store_get_provenance(store, &id, &provenance, error))
        return FALSE;
    *needs = provenance != PT_IMPORTED && provenance != PT_IMPORTED_WITHOUT_HOST;
    return TRUE;
}

static gboolean locate(PtSession *session, const PtQuery *query, const PtRepoId *named, PtSource *source,
                       GError **error)
{
    gboolean needs = FALSE;

    if (!needs_forge(session, named, &needs, error))
        return FALSE;
    if (!needs)
        return pt_choice_find_stored(session, pt_session_get_store(session, FALSE, NULL), named, &source->id,
                                     error);
    source->sync = pt_session_sync_index(session, named, query->question.teams, &source->id, error);
    return source->sync != NULL;
}

static PtSource *add_source(PtSources *sources, const PtQuery *query, const PtRepoId *named, GError **error)
{
    PtSource *source = look_up(sources, named);
    PtSource located = {0};

    if (source)
        return !source->sync || pt_sync_add_teams(source->sync, &source->id, query->question.teams, error)
                   ? source
                   : NULL;
    if (!locate(sources->session, query, named, &located, error))
        return NULL;
    /* A renamed repository may have been named by its old name too. */
    source = look_up(sources, &located.id);
    if (!source) {
        source = g_memdup2(&located, sizeof located);
        g_ptr_array_add(sources->all, source);
        remember(sources, &source->id, source);
    }
    remember(sources, named, source);
    return source;
}

GPtrArray *pt_sources_add(PtSources *sources, const PtQuery *query, GError **error)
{
    g_autoptr(GArray) names = pt_choice_list_named(sources->session, query, error);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();

    if (!names)
        return NULL;
    PT_EACH_VALUE (const PtRepoId, named, names) {
        gboolean needs = FALSE;

        if (!look_up(sources, named) && !needs_forge(sources->session, named, &needs, error))
            return NULL;
        if (needs)
            pt_session_expect(sources->session, named);
    }
    PT_EACH_VALUE (const PtRepoId, named, names) {
        PtSource *source = add_source(sources, query, named, error);

        if (!source)
            return NULL;
        if (!g_ptr_array_find(chosen, source, NULL))
            g_ptr_array_add(chosen, source);
    }
    return g_steal_pointer(&chosen);
}

gboolean pt_sources_load(PtSources *sources, PtStore *store, GError **error)
{
    g_autoptr(GPtrArray) repos = g_ptr_array_new();

    PT_EACH (PtSource, source, sources->all) {
        const char *name = pt_repo_id_get_name(&source->id);

        pt_repo_free(source->repo);
        source->repo = pt_store_load_without_pulls(store, &source->id, error);
        if (!source->repo || !pt_store_load_files(store, source->repo, error))
            return FALSE;
        if (source->repo->as_of == PT_TIME_NONE)
            return pt_fail(
                error, PT_ERROR_NOT_FOUND,
                "the store has no full list of the %s of %s. Import them, or run 'pulltally sync %s'",
                pt_forge_kind_get_nouns(source->id.forge)->pulls, name, name);
        if (!pt_store_load_marks(store, source->repo, error))
            return FALSE;
        g_ptr_array_add(repos, source->repo);
    }
    pt_repos_tell_apart(repos);
    pt_settings_settle_labels(sources->session->settings, repos);
    return TRUE;
}

gboolean pt_sources_load_all_pulls(PtSources *sources, PtStore *store, GError **error)
{
    PT_EACH (PtSource, source, sources->all) {
        if (!pt_store_load_pulls(store, source->repo, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_source_fetch_details(const PtSource *source, GPtrArray *pulls, GError **error)
{
    const char *name = pt_repo_id_get_name(&source->id);

    if (source->sync)
        return pt_sync_details(source->sync, source->repo, pulls, error);
    return pt_fail(error, PT_ERROR_NOT_FOUND,
                   "the store lacks the reviews of %u %s of %s that this needs. %s 'pulltally sync %s'",
                   pulls->len, pt_nouns_for_count(pt_forge_kind_get_nouns(source->id.forge), pulls->len),
                   name, source->repo->synced ? "Leave out --offline, or run" : "Run", name);
}
