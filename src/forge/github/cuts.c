#include "forge/github/cuts.h"

#include "base/each.h"

static gboolean has_item(const json_t *items, const char *type)
{
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (pt_node_is(json_array_get(items, i), "__typename", type))
            return TRUE;
    }
    return FALSE;
}

/* Tells how the last event of kind @on or @off left things; @otherwise if there is none. */
static gboolean ends_on(const PtPull *pull, PtEventKind on, PtEventKind off, gboolean otherwise)
{
    gboolean is_on = otherwise;

    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        if (event->kind == on || event->kind == off)
            is_on = event->kind == on;
    }
    return is_on;
}

static gboolean leads_to_state(const json_t *node, const PtPull *pull)
{
    if (ends_on(pull, PT_EVENT_DRAFT, PT_EVENT_READY, pull->draft) != pull->draft)
        return FALSE;
    if (pull->state == PT_STATE_MERGED)
        return has_item(pt_node_get(node, "timelineItems.nodes"), "MergedEvent");
    return ends_on(pull, PT_EVENT_CLOSED, PT_EVENT_REOPENED, FALSE) == (pull->state == PT_STATE_CLOSED);
}

static gboolean leads_to_labels(const PtPull *pull)
{
    g_autoptr(GHashTable) labels = g_hash_table_new(NULL, NULL);

    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        if (event->kind == PT_EVENT_LABELED)
            g_hash_table_add(labels, (gpointer)event->subject);
        else if (event->kind == PT_EVENT_UNLABELED)
            g_hash_table_remove(labels, event->subject);
    }
    /* In a timeline that reaches the end, one name in the place of another is a renamed label. */
    PT_EACH (const char, label, pull->labels) {
        if (pull->state == PT_STATE_OPEN && !g_hash_table_contains(labels, label))
            return FALSE;
    }
    return g_hash_table_size(labels) == pull->labels->len;
}

gboolean pt_github_timeline_may_be_cut(const json_t *node, const PtPull *pull)
{
    return !leads_to_state(node, pull) || !leads_to_labels(pull);
}
