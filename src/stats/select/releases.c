#include "stats/select/releases.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "stats/select/lineage.h"
#include "stats/select/skew.h"

/* What --train takes for the tags with no prefix, as in v1.2.0. */
#define UNNAMED_TRAIN "v"

struct PtReleases {
    PtArena *arena;
    const PtRepo *repo;
    PtSortedTags tags;
    PtAncestry *ancestry;
    PtTrunk *trunk;       /* Made when first needed. */
    GPtrArray *ranges;    /* PtTrain */
    GHashTable *previous; /* Each release's, or NULL, once it has been asked for. */
    PtCarriers *carriers;
    PtFolders *folders;
    PtSpareHoldings holdings;
};

PtReleases *pt_releases_new(const PtRepo *repo, const PtSettings *settings, const char *const *named)
{
    PtArena *arena = pt_arena_new();
    PtReleases *releases = g_new(PtReleases, 1);

    *releases = (PtReleases){.arena = arena,
                             .repo = repo,
                             .tags = pt_tags_sort(arena, repo->history, settings, named),
                             .ancestry = pt_ancestry_new(repo->history),
                             .ranges = pt_arena_list(arena),
                             .previous = g_hash_table_new(NULL, NULL)};
    if (releases->tags.trains->len)
        pt_skew_correct(repo->history, pt_releases_get_trunk(releases), releases->tags.trains);
    return releases;
}

void pt_releases_free(PtReleases *releases)
{
    if (!releases)
        return;
    PT_EACH (PtTrain, train, releases->tags.trains)
        pt_holding_free(train->holding);
    PT_EACH (PtTrain, train, releases->ranges)
        pt_holding_free(train->holding);
    pt_holding_free(releases->holdings.trainless);
    pt_holding_free(releases->holdings.anywhere);
    g_hash_table_unref(releases->previous);
    pt_folders_free(releases->folders);
    pt_carriers_free(releases->carriers);
    pt_trunk_free(releases->trunk);
    pt_ancestry_free(releases->ancestry);
    pt_arena_free(releases->arena);
    g_free(releases);
}

const GPtrArray *pt_releases_get_trains(const PtReleases *releases)
{
    return releases->tags.trains;
}

const GPtrArray *pt_releases_get_passed(const PtReleases *releases, PtPassedReason reason)
{
    return releases->tags.passed[reason];
}

/* Newest first, so that of equally near names the recent ones are offered. */
static void add_names(GPtrArray *names, const GPtrArray *list)
{
    for (guint i = list->len; i-- > 0;)
        g_ptr_array_add(names, ((const PtRelease *)list->pdata[i])->tag->name);
}

static void explain_missing(const PtReleases *releases, const char *name, GError **error)
{
    const PtRepo *repo = releases->repo;
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    PT_EACH (const PtTrain, train, releases->tags.trains)
        add_names(names, train->releases);
    for (PtPassedReason reason = 0; reason < PT_PASSED_NO_COMMIT; reason++)
        add_names(names, releases->tags.passed[reason]);
    if (pt_history_get_tag(repo->history, name)) {
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "the commit of the tag %s is not in the stored history of %s. Sync again, or import the "
                "history with --git DIR",
                name, repo->name);
    } else if (!names->len) {
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "no releases of %s are known. Choose another scope, such as --all, or import its tags with "
                "--git DIR",
                repo->name);
    } else {
        g_ptr_array_add(names, NULL);
        g_autofree char *nearest = pt_text_nearest(name, (const char *const *)names->pdata, 3);
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "%s has no release '%s'. The nearest are %s; 'pulltally releases' lists them all", repo->name,
                name, nearest);
    }
}

const PtRelease *pt_releases_find(const PtReleases *releases, const char *name, GError **error)
{
    const PtRelease *release = g_hash_table_lookup(releases->tags.by_tag, name);

    if (!release)
        explain_missing(releases, name, error);
    return release;
}

static PtTrain *find_named(const PtReleases *releases, const char *name)
{
    PT_EACH (PtTrain, train, releases->tags.trains) {
        if (pt_train_goes_by(train, name))
            return train;
    }
    return NULL;
}

PtTrain *pt_releases_find_train(const PtReleases *releases, const char *name, GError **error)
{
    PtTrain *found = find_named(releases, name);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (!found && pt_text_equal_caseless(name, UNNAMED_TRAIN))
        found = find_named(releases, "");
    if (found)
        return found;
    PT_EACH (const PtTrain, train, releases->tags.trains)
        g_ptr_array_add(names, (gpointer)(*train->name ? train->name : UNNAMED_TRAIN));
    g_ptr_array_add(names, NULL);
    g_autofree char *nearest = pt_text_nearest(name, (const char *const *)names->pdata, 3);
    pt_fail(error, PT_ERROR_NOT_FOUND, "%s has no train '%s'. %s%s%s", releases->repo->name, name,
            *nearest ? "The nearest are " : "It has no releases: leave --train out", nearest,
            *nearest ? "; 'pulltally releases' lists them all" : "");
    return NULL;
}

const PtRelease *pt_releases_make_range(PtReleases *releases, const PtRelease *first, const PtRelease *last,
                                        GError **error)
{
    g_autofree guint8 *ancestors = pt_ancestry_mark_ancestors(releases->ancestry, &first->commit, 1);

    if (first->commit == last->commit || ancestors[last->commit]) {
        pt_fail(error, PT_ERROR_USAGE,
                "%s holds nothing that %s does not. Put an earlier tag first, as in A..B", last->tag->name,
                first->tag->name);
        return NULL;
    }
    PtTrain *train = pt_arena_new0(releases->arena, PtTrain);
    PtRelease *range = pt_arena_new0(releases->arena, PtRelease);

    *train = (PtTrain){.name = last->train->name,
                       .former_names = last->train->former_names,
                       .settings = last->train->settings,
                       .releases = pt_arena_list(releases->arena),
                       .whole = last->train};
    *range = *last;
    range->train = train;
    g_ptr_array_add(train->releases, (gpointer)first);
    g_ptr_array_add(train->releases, range);
    g_ptr_array_add(releases->ranges, train);
    return range;
}

static const PtTrain *main_train(const PtReleases *releases)
{
    return releases->tags.trains->len ? releases->tags.trains->pdata[0] : NULL;
}

const PtRelease *pt_releases_get_latest(PtReleases *releases, const PtTrain *train)
{
    if (!train)
        train = main_train(releases);
    return train ? pt_lineage_find_latest(releases->ancestry, train) : NULL;
}

const PtRelease *pt_releases_get_previous(PtReleases *releases, const PtRelease *release)
{
    if (!g_hash_table_contains(releases->previous, release))
        g_hash_table_insert(releases->previous, (gpointer)release,
                            (gpointer)pt_lineage_find_previous(releases->ancestry, release));
    return g_hash_table_lookup(releases->previous, release);
}

const PtTrunk *pt_releases_get_trunk(PtReleases *releases)
{
    const PtTrain *train = main_train(releases);

    if (!releases->trunk)
        releases->trunk =
            pt_trunk_new(releases->repo->history, train ? pt_train_get_newest(train)->commit : PT_NO_COMMIT);
    return releases->trunk;
}

const PtRepo *pt_releases_get_repo(const PtReleases *releases)
{
    return releases->repo;
}

PtBelonging *pt_releases_read_pulls(PtReleases *releases)
{
    PtBelonging *belonging = pt_belonging_new(releases->repo, pt_releases_get_trunk(releases));

    releases->carriers = pt_carriers_new(releases->repo);
    releases->folders = pt_folders_new(releases->repo, releases->tags.trains);
    return belonging;
}

const PtCarriers *pt_releases_get_carriers(const PtReleases *releases)
{
    return releases->carriers;
}

const PtFolders *pt_releases_get_folders(const PtReleases *releases)
{
    return releases->folders;
}

PtSpareHoldings *pt_releases_get_holdings(PtReleases *releases)
{
    return &releases->holdings;
}
