#include "app/whole.h"

#include "app/sides.h"
#include "base/each.h"
#include "store/load.h"

gboolean pt_whole_is_stored(const PtSources *sources)
{
    PT_EACH (const PtSource, source, sources->all) {
        if (source->sync)
            return FALSE;
        PT_EACH (const PtPull, pull, source->repo->pulls) {
            if (pull->lacks & PT_LACKS_DETAILS)
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean load_repo(PtStore *store, PtRepo *repo, const PtSettings *settings, GError **error)
{
    g_autoptr(PtReleases) releases = pt_releases_new(repo, settings, NULL);

    if (!pt_sides_load_paths(store, repo, pt_releases_get_trains(releases), error))
        return FALSE;
    /* This marks what was landed by hand as merged, which no later plan may be the first to do. */
    pt_belonging_free(pt_releases_read_pulls(releases));
    return pt_store_load_events(store, repo, repo->pulls, error) &&
           pt_sides_load_paths_of(store, repo, repo->pulls, error);
}

gboolean pt_whole_load(PtSources *sources, GError **error)
{
    PtStore *store = pt_session_get_store(sources->session, FALSE, error);

    PT_EACH (const PtSource, source, sources->all) {
        if (!store || !load_repo(store, source->repo, sources->session->settings, error))
            return FALSE;
    }
    return TRUE;
}
