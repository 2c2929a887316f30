#include "report/pages/paper.h"

#include "base/each.h"

static gboolean is_part(const PtBlock *block, const char *part)
{
    return g_strcmp0(block->part, part) == 0;
}

gboolean pt_paper_drops_changes(const PtDocument *document)
{
    gboolean counted = FALSE;
    guint listed = 0;

    PT_EACH (const PtSection, section, document->sections) {
        PT_EACH (const PtBlock, block, section->blocks) {
            counted |= is_part(block, "changes");
            listed += is_part(block, "remaining-changes") ? block->items->len : 0;
        }
    }
    return counted && listed > PT_MOST_CHANGES_ON_PAPER;
}

const PtDocument *pt_paper_shorten(PtArena *arena, const PtDocument *document)
{
    if (!pt_paper_drops_changes(document))
        return document;
    PtDocument *copy = pt_arena_new0(arena, PtDocument);

    *copy = *document;
    copy->sections = pt_arena_list(arena);
    PT_EACH (const PtSection, section, document->sections) {
        PtSection *kept = pt_arena_new0(arena, PtSection);

        *kept = *section;
        kept->blocks = pt_arena_list(arena);
        PT_EACH (PtBlock, block, section->blocks)
            if (!is_part(block, "remaining-changes"))
                g_ptr_array_add(kept->blocks, block);
        if (kept->blocks->len > 0)
            g_ptr_array_add(copy->sections, kept);
    }
    return copy;
}
