#include "stats/select/reach.h"

#include "base/each.h"

#define LOOKAHEAD 8

struct PtTrunk {
    const PtHistory *history;
    gboolean is_default_branch;
    GArray *commits; /* guint, the newest first. */
    guint *joined;   /* For each commit, the first step that reaches it, or 0. */
};

struct PtReach {
    const PtTrunk *trunk;
    GArray *steps;    /* guint: for each tip, the last step that it or an earlier tip reaches. */
    GHashTable *side; /* The first tip's position, by commit, where the steps alone may not tell it. */
};

struct PtCommitBag {
    guint *by_commit;
    guint *up_to_step; /* How many each step reaches. */
};

static void push_parents(const PtHistory *history, guint index, GArray *pending)
{
    const PtCommit *commit = pt_history_get(history, index);

    if (commit->n_parents)
        g_array_append_vals(pending, &g_array_index(history->parents, guint, commit->first_parent),
                            commit->n_parents);
}

static guint pop(GArray *pending)
{
    guint last = g_array_index(pending, guint, pending->len - 1);

    g_array_set_size(pending, pending->len - 1);
    return last;
}

static guint commit_at(const PtTrunk *trunk, guint step)
{
    return g_array_index(trunk->commits, guint, trunk->commits->len - step);
}

static GArray *list_first_parents(const PtHistory *history, guint index)
{
    GArray *commits = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree guint8 *seen = g_new0(guint8, history->commits->len + 1);
    g_autofree guint *first_parent = pt_history_dup_first_parents(history);

    for (; index != PT_NO_COMMIT && !seen[index]; index = first_parent[index]) {
        seen[index] = TRUE;
        g_array_append_val(commits, index);
    }
    return commits;
}

PtTrunk *pt_trunk_new(const PtHistory *history, guint fallback)
{
    PtTrunk *trunk = g_new(PtTrunk, 1);
    guint head = pt_history_find(history, &history->default_head);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(guint));

    *trunk = (PtTrunk){history, head != PT_NO_COMMIT,
                       list_first_parents(history, head != PT_NO_COMMIT ? head : fallback),
                       g_new0(guint, history->commits->len + 1)};
    for (guint step = 1; step <= trunk->commits->len; step++) {
        guint tip = commit_at(trunk, step);
        if (step + LOOKAHEAD <= trunk->commits->len)
            __builtin_prefetch(&pt_history_get(history, commit_at(trunk, step + LOOKAHEAD))->n_parents);
        for (g_array_append_val(pending, tip); pending->len;) {
            guint commit = pop(pending);
            if (trunk->joined[commit])
                continue;
            trunk->joined[commit] = step;
            push_parents(history, commit, pending);
        }
    }
    return trunk;
}

void pt_trunk_free(PtTrunk *trunk)
{
    if (!trunk)
        return;
    g_array_unref(trunk->commits);
    g_free(trunk->joined);
    g_free(trunk);
}

gboolean pt_trunk_is_landed(const PtTrunk *trunk, guint commit)
{
    return trunk->is_default_branch && trunk->joined[commit];
}

guint pt_trunk_get_step(const PtTrunk *trunk, guint commit)
{
    return trunk->joined[commit];
}

gboolean pt_trunk_is_step(const PtTrunk *trunk, guint commit)
{
    return trunk->joined[commit] && commit_at(trunk, trunk->joined[commit]) == commit;
}

PtReach *pt_reach_new(const PtTrunk *trunk, const GArray *tips)
{
    PtReach *reach = g_new(PtReach, 1);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(guint));
    guint step = 0;

    *reach = (PtReach){trunk, g_array_new(FALSE, FALSE, sizeof(guint)), g_hash_table_new(NULL, NULL)};
    for (guint tip = 0; tip < tips->len; tip++) {
        for (g_array_append_val(pending, g_array_index(tips, guint, tip)); pending->len;) {
            guint commit = pop(pending);
            guint joined = trunk->joined[commit];
            if (joined && (joined <= step || commit_at(trunk, joined) == commit)) {
                step = MAX(step, joined);
            } else if (!g_hash_table_contains(reach->side, GUINT_TO_POINTER(commit))) {
                g_hash_table_insert(reach->side, GUINT_TO_POINTER(commit), GUINT_TO_POINTER(tip));
                push_parents(trunk->history, commit, pending);
            }
        }
        g_array_append_val(reach->steps, step);
    }
    return reach;
}

void pt_reach_free(PtReach *reach)
{
    if (!reach)
        return;
    g_array_unref(reach->steps);
    g_hash_table_unref(reach->side);
    g_free(reach);
}

static guint find_by_trunk(const PtReach *reach, guint commit)
{
    guint joined = reach->trunk->joined[commit];
    guint low = 0;

    for (guint high = reach->steps->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(reach->steps, guint, middle) < joined)
            low = middle + 1;
        else
            high = middle;
    }
    return joined && low < reach->steps->len ? low : PT_NO_COMMIT;
}

guint pt_reach_find(const PtReach *reach, guint commit)
{
    gpointer tip = NULL;

    return g_hash_table_lookup_extended(reach->side, GUINT_TO_POINTER(commit), NULL, &tip)
               ? GPOINTER_TO_UINT(tip)
               : find_by_trunk(reach, commit);
}

PtCommitBag *pt_commit_bag_new(const PtTrunk *trunk, const GArray *commits)
{
    PtCommitBag *bag = g_new(PtCommitBag, 1);

    *bag = (PtCommitBag){g_new0(guint, trunk->history->commits->len + 1),
                         g_new0(guint, trunk->commits->len + 1)};
    PT_EACH_VALUE (const guint, commit, commits) {
        bag->by_commit[*commit]++;
        bag->up_to_step[trunk->joined[*commit]]++;
    }
    bag->up_to_step[0] = 0;
    for (guint step = 1; step <= trunk->commits->len; step++)
        bag->up_to_step[step] += bag->up_to_step[step - 1];
    return bag;
}

void pt_commit_bag_free(PtCommitBag *bag)
{
    if (!bag)
        return;
    g_free(bag->by_commit);
    g_free(bag->up_to_step);
    g_free(bag);
}

guint *pt_reach_count(const PtReach *reach, const PtCommitBag *bag)
{
    guint *counts = g_new0(guint, reach->steps->len + 1);
    guint before = 0;
    GHashTableIter side;
    gpointer commit = NULL;
    gpointer tip = NULL;

    for (guint i = 0; i < reach->steps->len; i++) {
        counts[i] = bag->up_to_step[g_array_index(reach->steps, guint, i)] - before;
        before += counts[i];
    }
    g_hash_table_iter_init(&side, reach->side);
    while (g_hash_table_iter_next(&side, &commit, &tip)) {
        guint counted_for = find_by_trunk(reach, GPOINTER_TO_UINT(commit));
        if (counted_for != PT_NO_COMMIT)
            counts[counted_for] -= bag->by_commit[GPOINTER_TO_UINT(commit)];
        counts[GPOINTER_TO_UINT(tip)] += bag->by_commit[GPOINTER_TO_UINT(commit)];
    }
    return counts;
}
