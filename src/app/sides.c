#include "app/sides.h"

#include "base/each.h"
#include "stats/plan/wants.h"
#include "store/load.h"

/* Takes over @more_commits, whose paths it loads too. */
static gboolean load_paths(PtStore *store, PtRepo *repo, GPtrArray *pulls, GArray *more_commits,
                           GError **error)
{
    g_autoptr(GArray) commits = more_commits;

    PT_EACH (PtPull, pull, pulls) {
        guint commit =
            pull->state == PT_STATE_MERGED ? pt_history_find_merge(repo->history, pull) : PT_NO_COMMIT;
        if (commit != PT_NO_COMMIT)
            g_array_append_val(commits, commit);
    }
    return pt_store_load_pull_paths(store, repo, pulls, error) &&
           pt_store_load_commit_paths(store, repo, commits, error);
}

gboolean pt_sides_load_paths_of(PtStore *store, PtRepo *repo, GPtrArray *pulls, GError **error)
{
    return load_paths(store, repo, pulls, g_array_new(FALSE, FALSE, sizeof(guint)), error);
}

gboolean pt_sides_load_paths(PtStore *store, PtRepo *repo, const GPtrArray *trains, GError **error)
{
    if (!pt_folders_may_apply(trains))
        return TRUE;
    g_autoptr(GPtrArray) folders = pt_store_list_folders(store, repo, error);
    /* Any commit with marks may prove to have landed a pull request by hand. */
    return folders && (!pt_folders_may_apply_among(trains, folders) ||
                       load_paths(store, repo, repo->pulls, pt_history_list_marked(repo->history), error));
}

gboolean pt_sides_load_paths_by(PtStore *store, PtRepo *repo, const PtSettings *settings, GError **error)
{
    g_autoptr(PtReleases) releases = pt_releases_new(repo, settings, NULL);

    return pt_sides_load_paths(store, repo, pt_releases_get_trains(releases), error);
}

static gboolean want_marks(const PtSource *source, const GArray *indexes)
{
    gboolean any = FALSE;

    PT_EACH_VALUE (const guint, index, indexes)
        any |= pt_sync_want_marks(source->sync, source->repo, pt_history_get(source->repo->history, *index));
    return any;
}

/* Leaves out the pull requests that have any of the @lacks. */
static gboolean want_paths(const PtSource *source, const GPtrArray *pulls, guint lacks)
{
    gboolean any = FALSE;

    PT_EACH (const PtPull, pull, pulls) {
        if (source->sync && !(pull->lacks & lacks) && pt_folders_lack_paths(source->repo->history, pull))
            any |= pt_sync_want_paths(source->sync, source->repo, pull);
    }
    return any;
}

gboolean pt_sides_want_paths_of(const PtSource *source, const GPtrArray *pulls)
{
    /* Details may bring the paths along, and the store is read again after them. */
    return want_paths(source, pulls, PT_LACKS_DETAILS);
}

gboolean pt_sides_want_for_plan(const PtSource *source, PtPlan *plan, guint index)
{
    if (!source->sync)
        return FALSE;
    PtWants wants = pt_plan_list_wants(plan, index);
    gboolean any = want_marks(source, wants.marks);

    any |= want_marks(source, wants.earlier_marks);
    return want_paths(source, wants.paths, 0) || any;
}

gboolean pt_sides_want_for_trains(const PtSource *source, const PtSettings *settings)
{
    const PtRepo *repo = source->repo;
    gboolean any = FALSE;

    if (!source->sync)
        return FALSE;
    PT_EACH_VALUE (const PtCommit, commit, repo->history->commits)
        any |= pt_sync_want_marks(source->sync, repo, commit);
    g_autoptr(PtReleases) releases = pt_releases_new(source->repo, settings, NULL);
    if (!pt_folders_may_apply(pt_releases_get_trains(releases)))
        return any;
    PT_EACH (const PtPull, pull, repo->pulls) {
        if (pull->state == PT_STATE_MERGED && pt_folders_lack_paths(repo->history, pull))
            any |= pt_sync_want_paths(source->sync, repo, pull);
    }
    return any;
}

gboolean pt_sides_fetch(const PtSources *sources, GError **error)
{
    PT_EACH (const PtSource, source, sources->all) {
        if (source->sync && !pt_sync_wanted(source->sync, source->repo, error))
            return FALSE;
    }
    return TRUE;
}
