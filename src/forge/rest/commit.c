#include "forge/rest/commit.h"

gboolean pt_node_add_commit(const json_t *node, const PtCommitShape *shape, PtHistory *history)
{
    const json_t *listed = pt_node_get(node, shape->parents);
    guint n_parents = (guint)json_array_size(listed);
    g_autofree PtOid *parents = g_new(PtOid, n_parents);
    PtOid oid;

    /* A commit is never read twice, so one whose parents are in doubt is better left missing. */
    if (!pt_node_oid(node, shape->oid, &oid) || !json_is_array(listed))
        return FALSE;
    for (guint i = 0; i < n_parents; i++) {
        const json_t *parent = json_array_get(listed, i);

        if (!pt_oid_parse(&parents[i], shape->parent_oid ? pt_node_text(parent, shape->parent_oid)
                                                         : json_string_value(parent)))
            return FALSE;
    }
    return pt_history_add_commit(history, &oid, parents, n_parents, pt_node_time(node, shape->date));
}
