#include "stats/shipped/reverts.h"

#include "base/each.h"

typedef struct {
    const PtRepo *repo;
    GHashTable *by_commit, *by_number; /* PtContent */
} Changes;

static gboolean is_earlier(const PtContent *a, const PtContent *b)
{
    return a && pt_pull_compare_closings(a->pull, b->pull) < 0;
}

static gint order_last_first(gconstpointer a, gconstpointer b)
{
    return pt_pull_compare_closings((*(PtContent *const *)b)->pull, (*(PtContent *const *)a)->pull);
}

/* Returns the set of commits that the commits of @change say they revert. */
static GHashTable *list_reverted(const PtHistory *history, const PtContent *change)
{
    GHashTable *reverted = g_hash_table_new(NULL, NULL);

    PT_EACH_VALUE (const guint, commit, change->commits) {
        const GArray *marks = pt_history_get_marks(history, *commit);
        for (guint i = 0; marks && i < marks->len; i++) {
            const PtMark *mark = &g_array_index(marks, PtMark, i);
            guint index = mark->kind == PT_MARK_REVERTS ? pt_history_find(history, &mark->oid) : PT_NO_COMMIT;
            if (index != PT_NO_COMMIT)
                g_hash_table_add(reverted, GUINT_TO_POINTER(index));
        }
    }
    return reverted;
}

static gboolean is_wholly_among(const PtHistory *history, const PtContent *change, GHashTable *commits)
{
    gboolean any = FALSE;

    if (g_hash_table_contains(commits, GUINT_TO_POINTER(pt_history_find_merge(history, change->pull))))
        return TRUE;
    PT_EACH_VALUE (const guint, commit, change->commits) {
        if (pt_history_get(history, *commit)->n_parents > 1)
            continue;
        if (!g_hash_table_contains(commits, GUINT_TO_POINTER(*commit)))
            return FALSE;
        any = TRUE;
    }
    return any;
}

/* Adds those that its commits name by number, as GitLab's Revert button does. */
static void add_named(const Changes *changes, const PtContent *change, GPtrArray *undone)
{
    PT_EACH_VALUE (const guint, commit, change->commits) {
        const GArray *marks = pt_history_get_marks(changes->repo->history, *commit);
        for (guint i = 0; marks && i < marks->len; i++) {
            const PtMark *mark = &g_array_index(marks, PtMark, i);
            PtContent *named = g_hash_table_lookup(changes->by_number, &mark->number);
            if (mark->kind == PT_MARK_REVERTS_PULL && is_earlier(named, change))
                g_ptr_array_add(undone, named);
        }
    }
}

/* Returns the changes (PtContent) that @change undoes. */
static GPtrArray *list_undone(const Changes *changes, const PtContent *change)
{
    const PtHistory *history = changes->repo->history;
    g_autoptr(GHashTable) reverted = list_reverted(history, change);
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    GPtrArray *undone = g_ptr_array_new();
    GHashTableIter each;
    gpointer commit = NULL;

    for (g_hash_table_iter_init(&each, reverted); g_hash_table_iter_next(&each, &commit, NULL);) {
        PtContent *other = g_hash_table_lookup(changes->by_commit, commit);
        if (is_earlier(other, change) && g_hash_table_add(tried, other) &&
            is_wholly_among(history, other, reverted))
            g_ptr_array_add(undone, other);
    }
    add_named(changes, change, undone);
    return undone;
}

static void apply(const Changes *changes, PtContent *change)
{
    g_autoptr(GPtrArray) undone = list_undone(changes, change);
    gboolean reverts = pt_title_is_revert(change->pull->title);

    if (reverts && !undone->len) {
        PtRepoId id = pt_repo_get_id(changes->repo);
        gint64 number = pt_title_find_last_number(change->pull->title, &id);
        PtContent *named = g_hash_table_lookup(changes->by_number, &number);
        if (is_earlier(named, change))
            g_ptr_array_add(undone, named);
    }
    change->cancelled = reverts && undone->len;
    PT_EACH (PtContent, other, undone)
        other->cancelled |= reverts || pt_title_is_revert(other->pull->title);
}

void pt_reverts_cancel(const PtRepo *repo, const GPtrArray *changes)
{
    g_autoptr(GHashTable) by_commit = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_number = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GPtrArray) order = g_ptr_array_new();

    PT_EACH (PtContent, change, changes) {
        g_ptr_array_add(order, change);
        g_hash_table_insert(by_number, &change->pull->number, change);
        PT_EACH_VALUE (const guint, commit, change->commits)
            g_hash_table_insert(by_commit, GUINT_TO_POINTER(*commit), change);
    }
    g_ptr_array_sort(order, order_last_first);
    PT_EACH (PtContent, change, order) {
        if (!change->cancelled)
            apply(&(Changes){repo, by_commit, by_number}, change);
    }
}
