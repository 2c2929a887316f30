#include "stats/select/belonging.h"

#include <string.h>

#include "base/each.h"
#include "stats/select/difference.h"

struct PtBelonging {
    const PtRepo *repo;
    const PtTrunk *trunk;
    /* Both are filled when first needed. A merge on the trunk brings all that joined at its step. */
    PtPull **by_commit, **by_step;
    GHashTable *by_hand; /* PtPull, by commit. */
};

static PtPull *earlier(PtPull *a, PtPull *b)
{
    return !a || (b && pt_pull_compare_closings(b, a) < 0) ? b : a;
}

static gboolean merged_the_trunk_in(const PtBelonging *belonging, const PtPull *pull, const PtCommit *landed)
{
    const PtHistory *history = belonging->repo->history;

    return pt_trunk_is_step(belonging->trunk, pt_history_get_parent(history, landed, 1)) && pull->base &&
           g_strcmp0(pull->base, history->default_branch) == 0;
}

static void add_merge(PtBelonging *belonging, PtDifference *difference, PtPull *pull, guint index)
{
    const PtHistory *history = belonging->repo->history;
    const PtCommit *landed = pt_history_get(history, index);

    belonging->by_commit[index] = earlier(belonging->by_commit[index], pull);
    if (landed->n_parents < 2)
        return;
    gboolean swapped = merged_the_trunk_in(belonging, pull, landed);
    if (!swapped && pt_trunk_is_step(belonging->trunk, index)) {
        PtPull **owner = &belonging->by_step[pt_trunk_get_step(belonging->trunk, index)];
        *owner = earlier(*owner, pull);
        return;
    }
    const GArray *own =
        pt_difference_list(difference, index, pt_history_get_parent(history, landed, swapped ? 1 : 0));
    PT_EACH_VALUE (const guint, commit, own)
        belonging->by_commit[*commit] = earlier(belonging->by_commit[*commit], pull);
}

static void add_merges(PtBelonging *belonging)
{
    const PtHistory *history = belonging->repo->history;
    g_autoptr(PtDifference) difference = pt_difference_new(history);

    belonging->by_commit = g_new0(PtPull *, history->commits->len + 1);
    belonging->by_step = g_new0(PtPull *, history->commits->len + 1);
    PT_EACH (PtPull, pull, belonging->repo->pulls) {
        guint index = pull->state == PT_STATE_MERGED && !pull->landed_by_hand
                          ? pt_history_find_merge(history, pull)
                          : PT_NO_COMMIT;
        if (index != PT_NO_COMMIT)
            add_merge(belonging, difference, pull, index);
    }
}

static PtPull *find_merged(PtBelonging *belonging, guint commit)
{
    if (!belonging->by_commit)
        add_merges(belonging);
    return earlier(belonging->by_commit[commit],
                   belonging->by_step[pt_trunk_get_step(belonging->trunk, commit)]);
}

/* Returns, by number, the pull requests that the source has as closed. */
static GHashTable *index_closed(const PtRepo *repo)
{
    GHashTable *closed = g_hash_table_new(g_int64_hash, g_int64_equal);

    PT_EACH (PtPull, pull, repo->pulls) {
        if (pull->state == PT_STATE_CLOSED || pull->landed_by_hand)
            g_hash_table_insert(closed, &pull->number, pull);
    }
    return closed;
}

/* Returns the pull request that @mark, of the commit number @index, lands by hand; or NULL. */
static PtPull *find_landed(PtBelonging *belonging, GHashTable *closed, guint index, const PtMark *mark)
{
    PtTime at = pt_history_get(belonging->repo->history, index)->at;

    if ((mark->kind != PT_MARK_NAMES && mark->kind != PT_MARK_SUBJECT_NAMES) || at == PT_TIME_NONE)
        return NULL;
    PtPull *pull = g_hash_table_lookup(closed, &mark->number);
    if (!pull || ABS(at - pull->closed_at) > PT_BY_HAND_SECONDS)
        return NULL;
    return find_merged(belonging, index) ? NULL : pull;
}

static gboolean is_better_landing(const PtBelonging *belonging, guint index, guint other)
{
    const PtCommit *commit = pt_history_get(belonging->repo->history, index);
    const PtCommit *rival = pt_history_get(belonging->repo->history, other);
    gboolean on_default = pt_trunk_is_landed(belonging->trunk, index);

    if (on_default != pt_trunk_is_landed(belonging->trunk, other))
        return on_default;
    if (commit->at != rival->at)
        return commit->at < rival->at;
    /* A series is pushed within one second. */
    gint order =
        PT_COMPARE(pt_trunk_get_step(belonging->trunk, index), pt_trunk_get_step(belonging->trunk, other));
    return (order ? order : memcmp(commit->oid.bytes, rival->oid.bytes, commit->oid.length)) < 0;
}

static void land_by_hand(PtBelonging *belonging)
{
    const PtHistory *history = belonging->repo->history;
    g_autoptr(GArray) marked = pt_history_list_marked(history);
    g_autoptr(GHashTable) closed = marked->len ? index_closed(belonging->repo) : NULL;
    g_autoptr(GHashTable) landings = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    gpointer key = NULL, best = NULL;

    PT_EACH_VALUE (const guint, index, marked) {
        const GArray *marks = pt_history_get_marks(history, *index);
        PT_EACH_VALUE (const PtMark, mark, marks) {
            PtPull *pull = find_landed(belonging, closed, *index, mark);
            if (pull && (!g_hash_table_lookup_extended(landings, pull, NULL, &best) ||
                         is_better_landing(belonging, *index, GPOINTER_TO_UINT(best))))
                g_hash_table_insert(landings, pull, GUINT_TO_POINTER(*index));
        }
    }
    for (g_hash_table_iter_init(&each, landings); g_hash_table_iter_next(&each, &key, &best);) {
        PtPull *pull = key;
        /* After the first time, other threads may be reading it. */
        if (!pull->landed_by_hand) {
            pull->state = PT_STATE_MERGED;
            pull->landed_by_hand = TRUE;
            pull->merge_oid = pt_history_get(history, GPOINTER_TO_UINT(best))->oid;
            pull->merge_place = 0;
        }
        g_hash_table_insert(belonging->by_hand, best,
                            earlier(g_hash_table_lookup(belonging->by_hand, best), pull));
    }
}

PtBelonging *pt_belonging_new(const PtRepo *repo, const PtTrunk *trunk)
{
    PtBelonging *belonging = g_new(PtBelonging, 1);

    *belonging = (PtBelonging){.repo = repo, .trunk = trunk, .by_hand = g_hash_table_new(NULL, NULL)};
    land_by_hand(belonging);
    return belonging;
}

void pt_belonging_free(PtBelonging *belonging)
{
    if (!belonging)
        return;
    g_free(belonging->by_commit);
    g_free(belonging->by_step);
    g_hash_table_unref(belonging->by_hand);
    g_free(belonging);
}

PtPull *pt_belonging_find(PtBelonging *belonging, guint commit)
{
    PtPull *pull = find_merged(belonging, commit);

    return pull ? pull : g_hash_table_lookup(belonging->by_hand, GUINT_TO_POINTER(commit));
}
