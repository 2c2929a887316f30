#include "document/prose.h"

#include "base/each.h"

PtProse *pt_prose_add(PtArena *arena, PtProse *parent, PtProseKind kind)
{
    PtProse *node = pt_arena_new0(arena, PtProse);

    *node = (PtProse){.kind = kind,
                      .parent = parent,
                      .children = pt_arena_list(arena),
                      .runs = pt_arena_array(arena, sizeof(PtRun))};
    if (parent)
        g_ptr_array_add(parent->children, node);
    return node;
}

const char *pt_prose_mark_item(PtArena *arena, const PtProse *item)
{
    guint lists = 0;

    for (const PtProse *above = item->parent; above->kind != PT_PROSE_BODY; above = above->parent)
        lists += above->kind == PT_PROSE_LIST;
    if (item->parent->numbered)
        return pt_arena_printf(arena, "%u.", item->number);
    return lists % 2 ? "•" : "–";
}

static void add_passages(PtArena *arena, GArray *passages, PtPassage passage)
{
    const PtProse *node = passage.node;

    if (node->kind <= PT_PROSE_TABLE) {
        g_array_append_val(passages, passage);
        return;
    }
    passage.lists += node->kind == PT_PROSE_LIST;
    passage.quotes += node->kind == PT_PROSE_QUOTE;
    passage.marker = node->kind == PT_PROSE_ITEM ? pt_prose_mark_item(arena, node) : NULL;
    PT_EACH (const PtProse, child, node->children) {
        passage.node = child;
        add_passages(arena, passages, passage);
        passage.marker = NULL;
    }
}

GArray *pt_prose_list_passages(PtArena *arena, const PtProse *body)
{
    GArray *passages = pt_arena_array(arena, sizeof(PtPassage));

    add_passages(arena, passages, (PtPassage){.node = body});
    return passages;
}

const char *pt_prose_join_runs(PtArena *arena, const PtProse *node)
{
    GString *text = g_string_new(NULL);

    PT_EACH_VALUE (const PtRun, run, node->runs) {
        g_string_append(text, run->starts_line ? "\n" : "");
        g_string_append(text, run->text);
    }
    return pt_arena_keep(arena, g_string_free(text, FALSE), g_free);
}
