#include "stats/select/placement.h"

#include "base/each.h"

/* Those that nothing carries are counted in bulk, since a monorepo has thousands of trains. */
struct PtMerges {
    PtReleases *releases;
    GPtrArray *carried, *plain; /* PtPull */
    /* Of the plain ones: all, those with unknown paths, and those that a train with no folder takes. */
    PtCommitBag *all, *unseen, *rest;
    GHashTable *by_folder; /* Lists of the plain ones, for each of the trains' folders. */
};

static PtHolding *new_holding(PtReleases *releases, const PtTrain *train)
{
    const PtHistory *history = pt_releases_get_repo(releases)->history;
    g_autoptr(GArray) tips =
        train ? pt_release_list_commits(train->releases) : g_array_new(FALSE, FALSE, sizeof(guint));
    guint head = pt_history_find(history, &history->default_head);

    if (head != PT_NO_COMMIT)
        g_array_append_val(tips, head);
    return pt_holding_new(pt_releases_get_carriers(releases), pt_releases_get_trunk(releases), tips);
}

PtHolding *pt_placement_get_holding(PtReleases *releases, PtTrain *train)
{
    PtHolding **holding = train ? &train->holding : &pt_releases_get_holdings(releases)->trainless;

    if (!*holding)
        *holding = new_holding(releases, train);
    return *holding;
}

const PtRelease *pt_placement_find(PtReleases *releases, PtTrain *train, const PtPull *pull)
{
    if (pull->state != PT_STATE_MERGED)
        return NULL;
    guint position = pt_holding_find(pt_placement_get_holding(releases, train), pull).position;
    return position < train->releases->len && pt_folders_admit(pt_releases_get_folders(releases), train, pull)
               ? train->releases->pdata[position]
               : NULL;
}

gboolean pt_placement_is_unreleased(PtReleases *releases, PtTrain *train, const PtPull *pull)
{
    return pt_holding_find(pt_placement_get_holding(releases, train), pull).position ==
               (train ? train->releases->len : 0) &&
           (!train || pt_folders_admit(pt_releases_get_folders(releases), train, pull));
}

gboolean pt_placement_is_unplaced(PtReleases *releases, const PtPull *pull)
{
    PtHolding **holding = &pt_releases_get_holdings(releases)->anywhere;

    if (!*holding)
        *holding = pt_holding_new(pt_releases_get_carriers(releases), NULL, NULL);
    return pull->state == PT_STATE_MERGED && pt_holding_find(*holding, pull).position == PT_NO_COMMIT;
}

static void file_by_folder(PtMerges *merges, PtPull *pull, const GPtrArray *paths)
{
    PT_EACH (const char, path, paths) {
        for (guint depth = 1; depth <= PT_MAX_FOUND_DEPTH; depth++) {
            g_autofree char *folder = pt_folders_dup_folder(path, depth);
            GPtrArray *list = folder ? g_hash_table_lookup(merges->by_folder, folder) : NULL;
            if (list && (!list->len || list->pdata[list->len - 1] != pull))
                g_ptr_array_add(list, pull);
        }
    }
}

static void fill_bags(PtMerges *merges)
{
    const PtHistory *history = pt_releases_get_repo(merges->releases)->history;
    const PtFolders *folders = pt_releases_get_folders(merges->releases);
    const PtTrunk *trunk = pt_releases_get_trunk(merges->releases);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) unseen = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) rest = g_array_new(FALSE, FALSE, sizeof(guint));

    PT_EACH (PtPull, pull, merges->plain) {
        guint commit = pt_history_find_merge(history, pull);
        if (commit == PT_NO_COMMIT)
            continue;
        g_array_append_val(all, commit);
        if (!g_hash_table_size(merges->by_folder))
            continue;
        const GPtrArray *paths = pt_folders_find_paths(history, pull);
        if (paths)
            file_by_folder(merges, pull, paths);
        else
            g_array_append_val(unseen, commit);
        if (!paths || !pt_folders_cover(folders, paths))
            g_array_append_val(rest, commit);
    }
    merges->all = pt_commit_bag_new(trunk, all);
    merges->unseen = pt_commit_bag_new(trunk, unseen);
    merges->rest = pt_commit_bag_new(trunk, rest);
}

PtMerges *pt_merges_new(PtReleases *releases, const GPtrArray *pulls, PtTime as_of)
{
    PtMerges *merges = g_new(PtMerges, 1);
    const GPtrArray *folders = pt_folders_get_all(pt_releases_get_folders(releases));

    *merges = (PtMerges){
        .releases = releases,
        .carried = g_ptr_array_new(),
        .plain = g_ptr_array_new(),
        .by_folder = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref)};
    PT_EACH (char, folder, folders)
        g_hash_table_insert(merges->by_folder, folder, g_ptr_array_new());
    PT_EACH (PtPull, pull, pulls) {
        if (pull->state == PT_STATE_MERGED && pull->closed_at < as_of)
            g_ptr_array_add(pt_carriers_carry(pt_releases_get_carriers(releases), pull) ? merges->carried
                                                                                        : merges->plain,
                            pull);
    }
    fill_bags(merges);
    return merges;
}

void pt_merges_free(PtMerges *merges)
{
    if (!merges)
        return;
    pt_commit_bag_free(merges->all);
    pt_commit_bag_free(merges->unseen);
    pt_commit_bag_free(merges->rest);
    g_hash_table_unref(merges->by_folder);
    g_ptr_array_unref(merges->carried);
    g_ptr_array_unref(merges->plain);
    g_free(merges);
}

static void count_one_by_one(const PtMerges *merges, const PtTrain *train, PtHolding *holding,
                             const GPtrArray *pulls, guint *counts)
{
    PT_EACH (const PtPull, pull, pulls) {
        guint position = pt_folders_admit(pt_releases_get_folders(merges->releases), train, pull)
                             ? pt_holding_find(holding, pull).position
                             : PT_NO_COMMIT;
        if (position != PT_NO_COMMIT)
            counts[position]++;
    }
}

guint *pt_merges_count(const PtMerges *merges, const PtTrain *train)
{
    g_autoptr(PtHolding) holding = new_holding(merges->releases, train);
    PtAdmitRule rule = pt_folders_get_rule(pt_releases_get_folders(merges->releases), train);
    const PtCommitBag *bag = rule == PT_ADMIT_ALL               ? merges->all
                             : rule == PT_ADMIT_THE_REST        ? merges->rest
                             : rule == PT_ADMIT_BY_FOUND_FOLDER ? merges->unseen
                                                                : NULL;
    guint *counts =
        bag ? pt_reach_count(pt_holding_get_reach(holding), bag) : g_new0(guint, train->releases->len + 1);

    if (!bag)
        count_one_by_one(merges, train, holding, merges->plain, counts);
    if (rule == PT_ADMIT_BY_FOUND_FOLDER)
        count_one_by_one(merges, train, holding,
                         g_hash_table_lookup(merges->by_folder, train->folders->pdata[0]), counts);
    count_one_by_one(merges, train, holding, merges->carried, counts);
    return counts;
}
