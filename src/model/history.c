#include "model/history.h"

#include "base/each.h"

#define FIRST_SLOT_BITS 4
#define LOOKAHEAD 8

/* Commits are found by open addressing: a GHashTable would need an allocation for each id. */
typedef struct PtCommitSlot {
    guint hash;
    guint place; /* The commit's index plus one; 0 in a free slot. */
} Slot;

static void tag_free(gpointer data)
{
    PtTag *tag = data;

    g_free(tag->name);
    g_free(tag);
}

PtHistory *pt_history_new(void)
{
    PtHistory *history = g_new0(PtHistory, 1);

    history->commits = g_array_new(FALSE, FALSE, sizeof(PtCommit));
    history->parents = g_array_new(FALSE, FALSE, sizeof(guint));
    history->tags = g_ptr_array_new_with_free_func(tag_free);
    history->slot_bits = FIRST_SLOT_BITS;
    history->slots = g_new0(Slot, 1U << FIRST_SLOT_BITS);
    history->tag_index = g_hash_table_new(g_str_hash, g_str_equal);
    history->marks = g_ptr_array_new();
    history->arena = pt_arena_new();
    history->paths = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    return history;
}

void pt_history_free(PtHistory *history)
{
    if (!history)
        return;
    g_free(history->slots);
    g_ptr_array_unref(history->marks);
    pt_arena_free(history->arena);
    g_hash_table_unref(history->paths);
    g_hash_table_unref(history->tag_index);
    g_array_unref(history->commits);
    g_array_unref(history->parents);
    g_ptr_array_unref(history->tags);
    g_free(history->default_branch);
    g_free(history);
}

static guint first_slot(const PtHistory *history, guint hash)
{
    return (hash * 2654435769U) >> (32 - history->slot_bits);
}

/* Returns the slot of @oid, or the free one where it belongs. With no @oid, always a free one. */
static Slot *find_slot(const PtHistory *history, const PtOid *oid, guint hash)
{
    guint mask = (1U << history->slot_bits) - 1;

    for (guint at = first_slot(history, hash);; at = (at + 1) & mask) {
        Slot *slot = &history->slots[at];
        if (!slot->place ||
            (oid && slot->hash == hash && pt_oid_equal(&pt_history_get(history, slot->place - 1)->oid, oid)))
            return slot;
    }
}

static void double_slots(PtHistory *history)
{
    g_autofree Slot *old = history->slots;
    gsize count = (gsize)1 << history->slot_bits++;

    history->slots = g_new0(Slot, count * 2);
    for (gsize i = 0; i < count; i++) {
        if (old[i].place)
            *find_slot(history, NULL, old[i].hash) = old[i];
    }
}

guint pt_history_name_commit(PtHistory *history, const PtOid *oid)
{
    guint hash = pt_oid_hash(oid);

    if (history->commits->len >= 1U << (history->slot_bits - 1))
        double_slots(history);
    Slot *slot = find_slot(history, oid, hash);
    if (!slot->place) {
        PtCommit commit = {.oid = *oid, .at = PT_TIME_NONE};
        g_array_append_val(history->commits, commit);
        *slot = (Slot){hash, history->commits->len};
    }
    return slot->place - 1;
}

gboolean pt_history_add_commit(PtHistory *history, const PtOid *oid, const PtOid *parents, guint n_parents,
                               PtTime at)
{
    guint index = pt_history_name_commit(history, oid);

    if (pt_history_get(history, index)->known)
        return FALSE;
    g_array_index(history->commits, PtCommit, index) =
        (PtCommit){*oid, 0, TRUE, at, history->parents->len, n_parents};
    for (guint i = 0; i < n_parents; i++) {
        guint parent = pt_history_name_commit(history, &parents[i]);
        g_array_append_val(history->parents, parent);
    }
    return TRUE;
}

/* A lookup waits for memory twice. This has the processor fetch the slot of @oid ahead, and then its commit.
 */
static void fetch(const PtHistory *history, const PtOid *oid, gboolean has_slot)
{
    const Slot *slot = &history->slots[first_slot(history, pt_oid_hash(oid))];

    if (!has_slot)
        __builtin_prefetch(slot);
    else if (slot->place)
        __builtin_prefetch(pt_history_get(history, slot->place - 1));
}

void pt_history_add_commits(PtHistory *history, const GArray *commits, const GArray *parents)
{
    const PtOid *oids = (const PtOid *)parents->data;

    for (int step = 0; step < 2; step++) {
        PT_EACH_VALUE (const PtCommit, commit, commits)
            fetch(history, &commit->oid, step);
        PT_EACH_VALUE (const PtOid, parent, parents)
            fetch(history, parent, step);
    }
    PT_EACH_VALUE (const PtCommit, commit, commits) {
        pt_history_add_commit(history, &commit->oid, commit->n_parents ? oids + commit->first_parent : NULL,
                              commit->n_parents, commit->at);
        if (commit->asked)
            g_array_index(history->commits, PtCommit, pt_history_find(history, &commit->oid)).asked =
                commit->asked;
    }
}

void pt_history_copy_marks(PtHistory *history, guint index, const GArray *marks)
{
    g_array_index(history->commits, PtCommit, index).asked |= PT_ASKED_MARKS;
    if (!marks)
        return;
    if (index >= history->marks->len)
        g_ptr_array_set_size(history->marks, (gint)index + 1);
    history->marks->pdata[index] = (gpointer)pt_arena_freeze(history->arena, marks, sizeof(PtMark));
}

void pt_history_set_marks(PtHistory *history, guint index, GArray *marks)
{
    pt_history_copy_marks(history, index, marks);
    if (marks)
        g_array_unref(marks);
}

void pt_history_set_paths(PtHistory *history, guint index, GPtrArray *paths)
{
    g_array_index(history->commits, PtCommit, index).asked |= PT_ASKED_PATHS;
    if (paths)
        g_hash_table_insert(history->paths, GUINT_TO_POINTER(index), paths);
}

const GArray *pt_history_get_marks(const PtHistory *history, guint index)
{
    return index < history->marks->len ? history->marks->pdata[index] : NULL;
}

const GPtrArray *pt_history_get_paths(const PtHistory *history, guint index)
{
    return g_hash_table_lookup(history->paths, GUINT_TO_POINTER(index));
}

gboolean pt_history_has_marks(const PtHistory *history)
{
    return history->marks->len > 0;
}

GArray *pt_history_list_marked(const PtHistory *history)
{
    GArray *commits = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint index = 0; index < history->marks->len; index++) {
        if (history->marks->pdata[index])
            g_array_append_val(commits, index);
    }
    return commits;
}

void pt_history_set_tag(PtHistory *history, const char *name, const PtOid *oid, PtTime at)
{
    PtTag *tag = g_hash_table_lookup(history->tag_index, name);

    if (!tag) {
        tag = g_new0(PtTag, 1);
        tag->name = g_strdup(name);
        g_ptr_array_add(history->tags, tag);
        g_hash_table_insert(history->tag_index, tag->name, tag);
    }
    tag->oid = *oid;
    tag->at = at;
}

void pt_history_set_default_branch(PtHistory *history, const char *name, const PtOid *head)
{
    g_free(history->default_branch);
    history->default_branch = g_strdup(name);
    history->default_head = *head;
}

guint pt_history_find(const PtHistory *history, const PtOid *oid)
{
    guint place = find_slot(history, oid, pt_oid_hash(oid))->place;

    return place && pt_history_get(history, place - 1)->known ? place - 1 : PT_NO_COMMIT;
}

guint pt_history_find_merge(const PtHistory *history, const PtPull *pull)
{
    return pull->merge_place ? pull->merge_place - 1 : pt_history_find(history, &pull->merge_oid);
}

void pt_history_note_merges(const PtHistory *history, const GPtrArray *pulls)
{
    PtPull *const *all = (PtPull *const *)pulls->pdata;

    for (guint i = 0; i < pulls->len; i++) {
        if (i + 2 * LOOKAHEAD < pulls->len) {
            fetch(history, &all[i + 2 * LOOKAHEAD]->merge_oid, FALSE);
            fetch(history, &all[i + LOOKAHEAD]->merge_oid, TRUE);
        }
        guint index = pt_history_find(history, &all[i]->merge_oid);
        all[i]->merge_place = index == PT_NO_COMMIT ? 0 : index + 1;
    }
}

const PtTag *pt_history_get_tag(const PtHistory *history, const char *name)
{
    return g_hash_table_lookup(history->tag_index, name);
}

guint *pt_history_dup_first_parents(const PtHistory *history)
{
    guint *parents = g_new0(guint, history->commits->len + 1);

    for (guint i = 0; i < history->commits->len; i++) {
        const PtCommit *commit = pt_history_get(history, i);
        parents[i] = commit->n_parents ? pt_history_get_parent(history, commit, 0) : i;
    }
    return parents;
}
