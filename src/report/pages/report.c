#include "report/pages/report.h"

#include "report/pages/blocks.h"
#include "report/pages/charts.h"
#include "report/pages/masthead.h"
#include "report/pages/paper.h"

typedef enum {
    SHOWS_NOTHING,
    SHOWS_PEOPLE,
    SHOWS_PULLS,
    SHOWS_PERSON,
} Shows;

#define BLOCK(id, name, shows) {name, SHOWS_##shows, pt_add_##id},
static const struct {
    const char *name;
    Shows shows;
    void (*add)(const PtPageContext *context, PtSection *section);
} blocks[] = {PT_BLOCKS(BLOCK)};

#define ASIDE(id) {#id, pt_aside_##id},
static const struct {
    const char *id;
    const char *(*tell)(const PtPageContext *context);
} asides[] = {PT_ASIDES(ASIDE)};

/* Returns how many blocks the part @name came to. */
static guint add_entry(const PtPageContext *context, PtSection *section, const char *name)
{
    const PtChart *chart = pt_charts_compose_for_document(context, name);
    const gboolean allowed[] = {[SHOWS_NOTHING] = TRUE,
                                [SHOWS_PEOPLE] = context->people,
                                [SHOWS_PULLS] = context->pulls,
                                [SHOWS_PERSON] = context->analysis->personal != NULL};
    guint before = section->blocks->len;

    if (chart)
        pt_section_add_chart(section, chart);
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++)
        if (g_str_equal(blocks[i].name, name) && allowed[blocks[i].shows])
            blocks[i].add(context, section);
    for (guint i = before; i < section->blocks->len; i++)
        ((PtBlock *)section->blocks->pdata[i])->part = name;
    return section->blocks->len - before;
}

/* Notes in @places, by name, the section of each part that had something to show. */
static void fill_section(const PtPageContext *context, PtSection *section, const GArray *entries,
                         GHashTable *places)
{
    gboolean wants_partner = FALSE, shown = FALSE;

    PT_EACH_VALUE (PtLayoutEntry, entry, entries) {
        if (entry->fallback && shown)
            continue;
        guint added = add_entry(context, section, entry->name), count = section->blocks->len;

        shown = added > 0;
        if (added > 0)
            g_hash_table_insert(places, (gpointer)entry->name, section);
        if (wants_partner && added == 1) {
            ((PtBlock *)section->blocks->pdata[count - 2])->half = TRUE;
            ((PtBlock *)section->blocks->pdata[count - 1])->half = TRUE;
        }
        wants_partner = entry->paired && added == 1;
    }
    for (guint i = 0; i < G_N_ELEMENTS(asides); i++)
        if (g_str_equal(asides[i].id, section->id))
            section->aside = asides[i].tell(context);
}

/* A finding names the part and the section that would hold its evidence; the document may lack either. */
static void link_finding(const PtDocument *document, PtItem *finding, GHashTable *places)
{
    const PtSection *place = finding->chart_name ? g_hash_table_lookup(places, finding->chart_name) : NULL;
    gboolean charted = FALSE;

    PT_EACH (PtSection, section, document->sections) {
        if (!place && g_strcmp0(section->id, finding->section_id) == 0)
            place = section;
        PT_EACH (PtBlock, block, section->blocks)
            charted |= block->chart && g_strcmp0(block->chart->name, finding->chart_name) == 0;
    }
    finding->section_id = place ? place->id : NULL;
    if (!charted)
        finding->chart_name = NULL;
}

static void link_findings(const PtDocument *document, GHashTable *places)
{
    PT_EACH (const PtSection, section, document->sections)
        PT_EACH (PtBlock, block, section->blocks)
            if (block->kind == PT_BLOCK_FINDINGS)
                PT_EACH (PtItem, finding, block->items)
                    link_finding(document, finding, places);
}

/* Where changes are only counted, says where they are listed. */
static void link_changes(const PtPageContext *context, const PtDocument *document, GHashTable *places)
{
    const PtSection *counts = g_hash_table_lookup(places, "changes"),
                    *list = g_hash_table_lookup(places, "remaining-changes");

    if (!counts || !list)
        return;
    PT_EACH (PtBlock, block, counts->blocks)
        if (g_strcmp0(block->part, "changes") == 0)
            block->subtitle =
                pt_paper_drops_changes(document)
                    ? "Too many to print: the release notes list each, as does this report in HTML or "
                      "Markdown"
                    : pt_say(context->words, "The full report lists each under “%s”", list->title);
}

PtDocument *pt_report_compose_by(PtArena *arena, const PtAnalysis *analysis, const PtLayout *layout)
{
    const PtPageContext *context = pt_context_new(arena, analysis);
    PtDocument *document = pt_document_new(arena);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);

    pt_masthead_fill(context, document, layout->title);
    PT_EACH (PtLayoutSection, planned, layout->sections) {
        PtSection *section = pt_document_add_section(document, planned->id, planned->title);

        fill_section(context, section, planned->entries, places);
        if (section->blocks->len == 0)
            g_ptr_array_remove(document->sections, section);
    }
    if (document->sections->len == 0)
        pt_section_add_block(pt_document_add_section(document, "empty", "Nothing to show"), PT_BLOCK_TEXT)
            ->text = pt_say(context->words, "There is too little %s for anything that this layout shows.",
                            pt_context_in(context, context->now));
    link_findings(document, places);
    link_changes(context, document, places);
    return document;
}

PtDocument *pt_report_compose(PtArena *arena, const PtAnalysis *analysis)
{
    return pt_report_compose_by(arena, analysis,
                                pt_layout_built_in(arena, pt_scope_is_period(&analysis->current->scope)));
}
