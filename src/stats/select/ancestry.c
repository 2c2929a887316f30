#include "stats/select/ancestry.h"

#include <string.h>

#include "base/each.h"

/* The neighbours of place N are those from targets[starts[N]] up to targets[starts[N + 1]]. */
typedef struct {
    guint *starts, *targets;
} Links;

struct PtAncestry {
    const PtHistory *history;
    guint size;
    /* A history is in the order of its ids, in which each step of a walk waits for memory. So the walks go
     * by places, in which most commits come just before their first parents. */
    guint *place_of, *commit_at;
    Links parents, children;
};

PtAncestry *pt_ancestry_new(const PtHistory *history)
{
    PtAncestry *ancestry = g_new(PtAncestry, 1);

    *ancestry = (PtAncestry){.history = history, .size = history->commits->len};
    return ancestry;
}

void pt_ancestry_free(PtAncestry *ancestry)
{
    if (!ancestry)
        return;
    g_free(ancestry->place_of);
    g_free(ancestry->commit_at);
    g_free(ancestry->parents.starts);
    g_free(ancestry->parents.targets);
    g_free(ancestry->children.starts);
    g_free(ancestry->children.targets);
    g_free(ancestry);
}

static Links new_links(const PtAncestry *ancestry)
{
    return (Links){g_new0(guint, ancestry->size + 1), g_new0(guint, ancestry->history->parents->len + 1)};
}

static void give_places(PtAncestry *ancestry)
{
    g_autofree guint *first_parent = pt_history_dup_first_parents(ancestry->history);
    guint count = 0;

    ancestry->place_of = g_new(guint, ancestry->size + 1);
    ancestry->commit_at = g_new0(guint, ancestry->size + 1);
    memset(ancestry->place_of, 0xFF, ancestry->size * sizeof(guint));
    for (guint i = 0; i < ancestry->size; i++) {
        for (guint commit = i; ancestry->place_of[commit] == PT_NO_COMMIT; commit = first_parent[commit]) {
            ancestry->commit_at[count] = commit;
            ancestry->place_of[commit] = count++;
        }
    }
}

static const Links *get_parents(PtAncestry *ancestry)
{
    Links *links = &ancestry->parents;

    if (links->starts)
        return links;
    *links = new_links(ancestry);
    give_places(ancestry);
    for (guint i = 0; i < ancestry->size; i++)
        links->starts[ancestry->place_of[i] + 1] = pt_history_get(ancestry->history, i)->n_parents;
    for (guint place = 0; place < ancestry->size; place++)
        links->starts[place + 1] += links->starts[place];
    for (guint i = 0; i < ancestry->size; i++) {
        const PtCommit *commit = pt_history_get(ancestry->history, i);
        guint *targets = links->targets + links->starts[ancestry->place_of[i]];
        for (guint nth = 0; nth < commit->n_parents; nth++)
            targets[nth] = ancestry->place_of[pt_history_get_parent(ancestry->history, commit, nth)];
    }
    return links;
}

static const Links *get_children(PtAncestry *ancestry)
{
    const Links *parents = get_parents(ancestry);
    Links *links = &ancestry->children;

    if (links->starts)
        return links;
    *links = new_links(ancestry);
    /* Each start is first set to its range's end, and moves back as the range is filled. */
    for (guint link = 0; link < parents->starts[ancestry->size]; link++)
        links->starts[parents->targets[link]]++;
    for (guint i = 0; i < ancestry->size; i++)
        links->starts[i + 1] += links->starts[i];
    for (guint i = 0; i < ancestry->size; i++) {
        for (guint link = parents->starts[i]; link < parents->starts[i + 1]; link++)
            links->targets[--links->starts[parents->targets[link]]] = i;
    }
    return links;
}

static guint8 *mark(const PtAncestry *ancestry, const Links *links, const guint *from, guint n_from)
{
    g_autofree guint8 *marks = g_new0(guint8, ancestry->size + 1);
    guint8 *by_commit = g_new0(guint8, ancestry->size + 1);
    g_autofree guint *pending = g_new(guint, (gsize)ancestry->size + n_from);

    for (guint i = 0; i < n_from; i++)
        pending[i] = ancestry->place_of[from[i]];
    for (guint count = n_from; count;) {
        guint place = pending[--count];
        by_commit[ancestry->commit_at[place]] = marks[place];
        for (guint link = links->starts[place]; link < links->starts[place + 1]; link++) {
            guint target = links->targets[link];
            if (!marks[target])
                pending[count++] = target;
            marks[target] = TRUE;
        }
    }
    return by_commit;
}

guint8 *pt_ancestry_mark_ancestors(PtAncestry *ancestry, const guint *commits, guint n_commits)
{
    return mark(ancestry, get_parents(ancestry), commits, n_commits);
}

guint8 *pt_ancestry_mark_descendants(PtAncestry *ancestry, guint commit)
{
    return mark(ancestry, get_children(ancestry), &commit, 1);
}

/* Lists the unmarked first parents from @index on, and marks them 0. Returns the mark that stopped it, or 0.
 */
static guint follow(const Links *parents, guint index, guint *marks, GArray *path)
{
    g_array_set_size(path, 0);
    while (marks[index] == PT_NO_COMMIT) {
        marks[index] = 0;
        g_array_append_val(path, index);
        if (parents->starts[index] == parents->starts[index + 1])
            return 0;
        index = parents->targets[parents->starts[index]];
    }
    return marks[index];
}

GArray *pt_ancestry_list_nearest(PtAncestry *ancestry, guint commit, const GArray *others)
{
    const Links *parents = get_parents(ancestry);
    g_autofree guint *shared = g_new(guint, ancestry->size);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint));
    GArray *nearest = g_array_new(FALSE, FALSE, sizeof(guint));
    guint most = 0;

    memset(shared, 0xFF, ancestry->size * sizeof *shared);
    follow(parents, ancestry->place_of[commit], shared, path);
    for (guint i = 0; i < path->len; i++)
        shared[g_array_index(path, guint, i)] = path->len - i;

    for (guint i = 0; i < others->len; i++) {
        guint count = follow(parents, ancestry->place_of[g_array_index(others, guint, i)], shared, path);
        PT_EACH_VALUE (const guint, index, path)
            shared[*index] = count;
        if (count > most)
            g_array_set_size(nearest, 0);
        most = MAX(most, count);
        if (count == most)
            g_array_append_val(nearest, i);
    }
    return nearest;
}
