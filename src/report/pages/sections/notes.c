/* Release notes: the highlights, every change under its heading, and thanks. */
#include "report/pages/blocks.h"
#include "report/pages/credits.h"
#include "report/pages/paper.h"
#include "report/pages/table.h"

/* More than these are counted here, and listed at the report's end. */
#define MOST_IN_PLACE 40
#define MOST_UPDATERS 3

static void add_line(const PtPageContext *context, PtBlock *block, const PtNotesEntry *entry,
                     const char *text)
{
    PtItem *item =
        pt_block_add_item(block, *text ? text : "No title", pt_credits_of_change(context, entry->change));

    item->value = pt_context_pull(context, entry->change->replayed);
    item->url = pt_context_url(context, entry->change->replayed);
}

static const char *tell_rule(const PtPageContext *context, const PtHighlights *highlights)
{
    const char *largest = highlights->by_lines   ? "largest"
                          : highlights->by_files ? "widest in files changed"
                                                 : NULL;
    const char *measure = highlights->by_reviews && largest
                              ? pt_say(context->words, "most reviewed and %s", largest)
                          : highlights->by_reviews ? "most reviewed"
                          : largest                ? largest
                                                   : "oldest";

    return pt_say(
        context->words,
        "Breaking changes, then features and security, then the rest; the %s first. No upkeep or bots.",
        measure);
}

void pt_add_highlights(const PtPageContext *context, PtSection *section)
{
    const PtNotes *notes = pt_context_get_notes(context);

    if (!notes || notes->highlights.entries->len == 0)
        return;
    PtBlock *block = pt_section_add_block(section, PT_BLOCK_HIGHLIGHTS);
    block->title = "Highlights";
    block->footnote = tell_rule(context, &notes->highlights);
    PT_EACH (const PtNotesEntry, entry, notes->highlights.entries)
        add_line(context, block, entry, entry->title.whole);
}

static const char *tell_updates(const PtPageContext *context, const PtNotes *notes)
{
    const PtWords *words = context->words;
    g_autoptr(GPtrArray) bots = g_ptr_array_new();

    PT_EACH (const PtNotesEntry, entry, notes->updates)
        if (!g_ptr_array_find(bots, entry->change->author->name, NULL))
            g_ptr_array_add(bots, (gpointer)entry->change->author->name);
    if (bots->len == 0)
        return NULL;
    return pt_say(words, "%s by %s.",
                  pt_say_capital(words, pt_say_count(words, notes->updates->len, "automated update")),
                  pt_say_list(words, bots, MOST_UPDATERS));
}

static const char *tell_unlisted(const PtPageContext *context, const PtNotes *notes)
{
    const PtWords *words = context->words;
    const PtChanges *changes = context->analysis->changes;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    if (changes->all->len > changes->shipped)
        g_ptr_array_add(parts, (gpointer)pt_say(words, "%s that cancel out by reverts",
                                                pt_say_pulls(words, changes->all->len - changes->shipped)));
    if (notes->excluded > 0)
        g_ptr_array_add(parts,
                        (gpointer)pt_say(words, "%s excluded by %s",
                                         pt_say_count(words, notes->excluded, "change"), notes->excluded_by));
    return parts->len > 0 ? pt_say(words, "Not listed: %s.", pt_say_list(words, parts, G_MAXUINT)) : NULL;
}

static void add_remainder(const PtPageContext *context, PtSection *section, const PtNotes *notes)
{
    const char *updates = tell_updates(context, notes), *unlisted = tell_unlisted(context, notes);

    if (updates || unlisted)
        pt_section_add_block(section, PT_BLOCK_TEXT)->text = pt_say_also(context->words, updates, unlisted);
}

/* Where a heading is cut, those of its changes stay that rank highest. */
static void add_group(const PtPageContext *context, PtSection *section, const PtNotesGroup *group, guint most)
{
    PtBlock *block = pt_section_add_block(section, PT_BLOCK_CHANGES);
    g_autoptr(GPtrArray) entries = g_ptr_array_new();

    g_ptr_array_extend(entries, group->entries, NULL, NULL);
    if (entries->len > most) {
        block->footnote =
            pt_say(context->words, "And %s more.", pt_say_number(context->words, entries->len - most));
        g_ptr_array_sort(entries, pt_highlights_order);
        g_ptr_array_set_size(entries, (gint)most);
    }
    block->title = group->heading;
    PT_EACH (const PtNotesEntry, entry, entries)
        add_line(context, block, entry, entry->text);
}

void pt_add_changes_up_to(const PtPageContext *context, PtSection *section, guint most)
{
    const PtNotes *notes = pt_context_get_notes(context);

    if (!notes)
        return;
    PT_EACH (const PtNotesGroup, group, notes->groups)
        add_group(context, section, group, most);
    add_remainder(context, section, notes);
}

/* Leads to the forge's own list of what came since the last release. */
static void add_total(const PtPageContext *context, PtBlock *table, const PtNotes *notes)
{
    const GPtrArray *trend = context->analysis->trend;
    const PtRelease *release = context->now->scope.release;
    const PtRelease *last =
        trend->len > 1 ? ((const PtScopeFigures *)trend->pdata[trend->len - 2])->scope.release : NULL;
    const PtRepo *repo = context->analysis->repos->pdata[0];
    const char *head = release ? release->tag->name : repo->history->default_branch;

    if (!last || !head || context->analysis->repos->len > 1 || strstr(context->now->scope.name, ".."))
        return;
    PtRow *row = pt_block_add_row(table);
    pt_row_add_cell(row, "All", PT_TONE_STRONG);
    pt_table_add_number(context, row, notes->listed, PT_TONE_STRONG);
    pt_row_add_cell(row,
                    pt_say(context->words, "Every commit since %s, on %s", last->tag->name,
                           pt_forge_kind_get_traits(repo->forge)->name),
                    PT_TONE_FOCUS)
        ->url = pt_arena_keep(context->arena, pt_repo_comparison_url(repo, last->tag->name, head), g_free);
}

static void add_counts(const PtPageContext *context, PtSection *section, const PtNotes *notes)
{
    PtBlock *table = pt_table_new(section, "Changes by heading", NULL);

    pt_table_add_text_column(table, "Heading");
    pt_table_add_number_column(table, "Changes");
    pt_block_add_column(table, (PtColumn){.title = "For example", .flexible = TRUE});
    PT_EACH (const PtNotesGroup, group, notes->groups) {
        PtRow *row = pt_block_add_row(table);
        const PtNotesEntry *first = group->entries->pdata[0];

        PT_EACH (const PtNotesEntry, entry, group->entries)
            if (pt_highlights_order((gconstpointer)&entry, (gconstpointer)&first) < 0)
                first = entry;
        pt_row_add_cell(row, group->heading, PT_TONE_STRONG);
        pt_table_add_number(context, row, group->entries->len, PT_TONE_NORMAL);
        pt_row_add_cell(row, first->text, PT_TONE_NORMAL)->url =
            pt_context_url(context, first->change->replayed);
    }
    if (notes->listed > PT_MOST_CHANGES_ON_PAPER)
        add_total(context, table, notes);
    table->footnote = tell_updates(context, notes);
}

void pt_add_changes(const PtPageContext *context, PtSection *section)
{
    const PtNotes *notes = pt_context_get_notes(context);

    if (notes && notes->listed > MOST_IN_PLACE)
        add_counts(context, section, notes);
    else
        pt_add_changes_up_to(context, section, G_MAXUINT);
}

void pt_add_remaining_changes(const PtPageContext *context, PtSection *section)
{
    const PtNotes *notes = pt_context_get_notes(context);

    if (notes && notes->listed > MOST_IN_PLACE)
        pt_add_changes_up_to(context, section, G_MAXUINT);
}

void pt_add_thanks(const PtPageContext *context, PtSection *section)
{
    const char *thanks = pt_context_get_notes(context) ? pt_credits_tell_thanks(context) : NULL;

    if (!thanks)
        return;
    PtBlock *block = pt_section_add_block(section, PT_BLOCK_TEXT);
    block->title = "Thanks";
    block->text = thanks;
}
