#include "model/history.h"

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
    history->commit_index = g_hash_table_new_full(pt_oid_hash, pt_oid_equal, g_free, NULL);
    history->tag_index = g_hash_table_new(g_str_hash, g_str_equal);
    return history;
}

void pt_history_free(PtHistory *history)
{
    if (!history)
        return;
    g_hash_table_unref(history->commit_index);
    g_hash_table_unref(history->tag_index);
    g_array_unref(history->commits);
    g_array_unref(history->parents);
    g_ptr_array_unref(history->tags);
    g_free(history->default_branch);
    g_free(history);
}

static guint find_or_name(PtHistory *history, const PtOid *oid)
{
    gpointer index = NULL;

    if (g_hash_table_lookup_extended(history->commit_index, oid, NULL, &index))
        return GPOINTER_TO_UINT(index);
    PtCommit commit = {.oid = *oid, .at = PT_TIME_NONE};
    g_hash_table_insert(history->commit_index, g_memdup2(oid, sizeof *oid),
                        GUINT_TO_POINTER(history->commits->len));
    g_array_append_val(history->commits, commit);
    return history->commits->len - 1;
}

gboolean pt_history_add_commit(PtHistory *history, const PtOid *oid, const PtOid *parents, guint n_parents,
                               PtTime at)
{
    guint index = find_or_name(history, oid);

    if (pt_history_get(history, index)->known)
        return FALSE;
    g_array_index(history->commits, PtCommit, index) =
        (PtCommit){*oid, TRUE, at, history->parents->len, n_parents};
    for (guint i = 0; i < n_parents; i++) {
        guint parent = find_or_name(history, &parents[i]);
        g_array_append_val(history->parents, parent);
    }
    return TRUE;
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
    gpointer index = NULL;

    if (!g_hash_table_lookup_extended(history->commit_index, oid, NULL, &index) ||
        !pt_history_get(history, GPOINTER_TO_UINT(index))->known)
        return PT_NO_COMMIT;
    return GPOINTER_TO_UINT(index);
}

const PtTag *pt_history_get_tag(const PtHistory *history, const char *name)
{
    return g_hash_table_lookup(history->tag_index, name);
}
