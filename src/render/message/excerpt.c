#include "render/message/excerpt.h"

#include "base/each.h"

#define GOES_ON "The commentary goes on in the full report."

/* What markup takes, at most. */
enum {
    NODE_BYTES = 130,
    RUN_BYTES = 80,
    ESCAPED_BYTES = 6,
    ENCODED_BYTES = 3,
};

typedef struct {
    PtArena *arena;
    gssize left;
    gboolean cut;
} Budget;

static gssize weigh_byte(char byte)
{
    return strchr("\"'&<>@{\\", byte)             ? ESCAPED_BYTES
           : g_ascii_isprint(byte) && byte != '=' ? 1
                                                  : ENCODED_BYTES;
}

static gssize weigh_text(const char *text)
{
    gssize weight = 0;

    for (; text && *text; text++)
        weight += weigh_byte(*text);
    return weight;
}

static gssize weigh_run(const PtRun *run)
{
    return RUN_BYTES + weigh_text(run->url) + weigh_text(run->text);
}

static gssize weigh_node(const PtProse *node)
{
    gssize weight = NODE_BYTES;

    PT_EACH_VALUE (const PtRun, run, node->runs)
        weight += weigh_run(run);
    PT_EACH (const PtProse, child, node->children)
        weight += weigh_node(child);
    return weight;
}

/* Ends at a space, so that no number or word is cut into another; in a script without any, at a character. */
static const char *start_text(Budget *budget, const char *text)
{
    const char *end = text, *stop = text;

    for (; *end && (budget->left -= weigh_byte(*end)) >= 0; end++)
        if (*end == ' ' || g_unichar_iswide(g_utf8_get_char_validated(end, -1)))
            stop = end;
    return pt_arena_printf(budget->arena, "%.*s …", (int)(stop - text), text);
}

static void copy_runs(Budget *budget, PtProse *copy, const PtProse *node)
{
    for (guint i = 0; i < node->runs->len && !budget->cut; i++) {
        PtRun run = g_array_index(node->runs, PtRun, i);

        budget->cut = weigh_run(&run) > budget->left;
        if (budget->cut)
            run = (PtRun){start_text(budget, run.text), run.marks, NULL, run.starts_line};
        else
            budget->left -= weigh_run(&run);
        g_array_append_val(copy->runs, run);
    }
}

/* A row stays whole, and whatever holds others keeps its first. */
static PtProse *copy_node(Budget *budget, PtProse *parent, const PtProse *node)
{
    PtProse *copy = pt_prose_add(budget->arena, parent, node->kind);

    copy->level = node->level;
    copy->numbered = node->numbered;
    copy->number = node->number;
    copy->align = node->align;
    budget->left -= NODE_BYTES;
    copy_runs(budget, copy, node);
    PT_EACH (const PtProse, child, node->children) {
        gboolean needed = copy->children->len == 0 || child->kind == PT_PROSE_CELL;
        gssize least = child->kind == PT_PROSE_ROW ? weigh_node(child) : (gssize)2 * NODE_BYTES;

        budget->cut |= !needed && least > budget->left;
        if (needed || !budget->cut)
            copy_node(budget, copy, child);
    }
    return copy;
}

GPtrArray *pt_excerpt_blocks(PtArena *arena, const GPtrArray *blocks, gsize most_bytes, gboolean *cut)
{
    GPtrArray *kept = pt_arena_list(arena);
    Budget budget = {arena, (gssize)most_bytes, FALSE};
    PtBlock *last = NULL;

    PT_EACH (PtBlock, block, blocks) {
        if (!block->prose) {
            g_ptr_array_add(kept, block);
            continue;
        }
        budget.left -= (gssize)3 * NODE_BYTES + weigh_text(block->title);
        budget.cut |= last && budget.left < (gssize)3 * NODE_BYTES;
        if (budget.cut)
            continue;
        last = pt_arena_new0(arena, PtBlock);
        *last = *block;
        last->prose = copy_node(&budget, NULL, block->prose);
        g_ptr_array_add(kept, last);
    }
    if (last && budget.cut)
        last->footnote = GOES_ON;
    *cut = budget.cut;
    return kept;
}
