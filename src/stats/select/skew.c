#include "stats/select/skew.h"

#include "base/each.h"

typedef struct {
    PtTime at; /* Of its own release or else, once it is done, of the latest release among its ancestors. */
    guint next_parent;
    gboolean entered;
} Visit;

static gboolean is_misordered(const PtTrunk *trunk, const PtTrain *train)
{
    g_autoptr(GArray) tips = pt_release_list_commits(train->releases);
    g_autoptr(PtReach) reach = pt_reach_new(trunk, tips);

    PT_EACH_VALUE (const guint, tip, tips) {
        if (g_array_index(tips, guint, pt_reach_find(reach, *tip)) != *tip)
            return TRUE;
    }
    return FALSE;
}

static void follow_parents(const PtHistory *history, Visit *visits, guint index)
{
    const PtCommit *commit = pt_history_get(history, index);
    gboolean released = visits[index].at != G_MININT64;

    for (guint nth = 0; nth < commit->n_parents; nth++) {
        PtTime before = visits[pt_history_get_parent(history, commit, nth)].at;

        if (before != G_MININT64)
            visits[index].at = MAX(visits[index].at, before + released);
    }
}

/* Does the ancestors first, without recursion. */
static void walk(const PtHistory *history, Visit *visits, GArray *path, guint tip)
{
    visits[tip].entered = TRUE;
    for (g_array_append_val(path, tip); path->len;) {
        guint index = g_array_index(path, guint, path->len - 1);
        const PtCommit *commit = pt_history_get(history, index);

        if (visits[index].next_parent == commit->n_parents) {
            follow_parents(history, visits, index);
            g_array_set_size(path, path->len - 1);
            continue;
        }
        guint parent = pt_history_get_parent(history, commit, visits[index].next_parent++);
        if (!visits[parent].entered)
            g_array_append_val(path, parent);
        visits[parent].entered = TRUE;
    }
}

static void redate(const PtHistory *history, const GPtrArray *releases)
{
    g_autofree Visit *visits = g_new0(Visit, history->commits->len);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < history->commits->len; i++)
        visits[i].at = G_MININT64;
    PT_EACH (const PtRelease, release, releases)
        visits[release->commit].at = MAX(release->committed_at, G_MININT64 + 1);
    /* The latest first, so that a cycle keeps the order of its dates. */
    for (guint i = releases->len; i-- > 0;) {
        PtRelease *release = releases->pdata[i];

        if (!visits[release->commit].entered)
            walk(history, visits, path, release->commit);
        release->committed_at = visits[release->commit].at;
    }
}

void pt_skew_correct(const PtHistory *history, const PtTrunk *trunk, const GPtrArray *trains)
{
    g_autoptr(GPtrArray) misordered = g_ptr_array_new(), releases = g_ptr_array_new();

    PT_EACH (PtTrain, train, trains) {
        if (train->releases->len > 1 && is_misordered(trunk, train)) {
            g_ptr_array_add(misordered, train);
            g_ptr_array_extend(releases, train->releases, NULL, NULL);
        }
    }
    if (misordered->len)
        redate(history, releases);
    PT_EACH (const PtTrain, train, misordered)
        g_ptr_array_sort(train->releases, pt_release_order);
}
