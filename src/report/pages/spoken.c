#include "report/pages/spoken.h"

#include "report/pages/person/voice.h"
#include "report/pages/table.h"

#define MOST_CHANGES_LISTED 10

static const char *count_first(const PtPageContext *context, guint count, const char *noun)
{
    return pt_say_capital(context->words, pt_say_count(context->words, count, noun));
}

static const char *tell_findings(const PtPageContext *context, const PtBlock *block)
{
    return pt_say(context->words, "%s %s out %s", count_first(context, block->items->len, "thing"),
                  block->items->len == 1 ? "stands" : "stand", pt_context_in(context, context->now));
}

static const char *tell_answers(const PtPageContext *context, G_GNUC_UNUSED const PtBlock *block)
{
    return pt_say(context->words, "How review went %s", pt_context_in(context, context->now));
}

static const char *tell_to_do(const PtPageContext *context, guint count)
{
    return pt_say(context->words, "%s to do next", count_first(context, count, "thing"));
}

static const char *tell_actions(const PtPageContext *context, const PtBlock *block)
{
    return block->kind == PT_BLOCK_FINDINGS ? tell_to_do(context, block->items->len) : NULL;
}

static const char *tell_highlights(const PtPageContext *context, const PtBlock *block)
{
    return pt_say(context->words, "%s to know about %s", count_first(context, block->items->len, "change"),
                  pt_context_in(context, context->now));
}

static const char *tell_changes(const PtPageContext *context, G_GNUC_UNUSED const PtBlock *block)
{
    const PtWords *words = context->words;
    const PtNotes *notes = pt_context_get_notes(context);
    const PtNotesGroup *largest = NULL;
    guint total = 0, most = 0;

    PT_EACH (const PtNotesGroup, group, notes->groups) {
        if (group->entries->len >= most)
            largest = group->entries->len > most ? group : NULL;
        most = MAX(most, group->entries->len);
        total += group->entries->len;
    }
    if (!largest)
        return pt_say(words, "%s come under %s", count_first(context, total, "listed change"),
                      pt_say_count(words, notes->groups->len, "heading"));
    return pt_say(words, "“%s” has %s", largest->heading, pt_say_out_of(words, most, total, "listed change"));
}

static const char *say_or_none(const PtWords *words, guint count)
{
    return count ? pt_say_small(words, count) : "none";
}

static const char *tell_periods(const PtPageContext *context, G_GNUC_UNUSED const PtBlock *block)
{
    const PtWords *words = context->words;
    const PtPersonalFigures *now = pt_person_now(context), *before = context->analysis->personal->before;

    if (!before)
        return NULL;
    return pt_say(words, "They had %s merged, against %s %s", pt_say_pulls(words, now->own->summary.merged),
                  say_or_none(words, before->own->summary.merged), pt_context_in_before(context));
}

static const char *tell_wrote(const PtPageContext *context, G_GNUC_UNUSED const PtBlock *block)
{
    const PtScopeFigures *own = pt_person_now(context)->own;

    return pt_say(
        context->words, "Of their own work, %s got merged",
        pt_say_out_of(context->words, own->summary.merged, own->pulls->len, context->words->nouns->pull));
}

static const char *tell_reviewed(const PtPageContext *context, G_GNUC_UNUSED const PtBlock *block)
{
    const GArray *all = pt_person_now(context)->reviewed;
    guint first = 0;

    PT_EACH_VALUE (const PtReviewed, reviewed, all)
        first += reviewed->first != FALSE;
    return pt_say(context->words, "They reviewed %s, and were first on %s",
                  pt_say_pulls(context->words, all->len), say_or_none(context->words, first));
}

static const char *tell_asked(const PtPageContext *context, G_GNUC_UNUSED const PtBlock *block)
{
    const PtRequestFigures *direct = &pt_person_now(context)->reviewer->kinds.direct;

    return pt_say(
        context->words, "They answered %s",
        pt_say_out_of(context->words, direct->ended[PT_REQUEST_ANSWERED], direct->opened, "review request"));
}

/* The headline counts people only, and the chart has bots and deleted accounts too. */
static const char *tell_authors(const PtPageContext *context)
{
    const PtWords *words = context->words;
    guint people = pt_person_now(context)->people_reviewed;
    guint others = pt_person_now(context)->reviewed_for->len - people;

    return pt_say(words, "They reviewed for %s%s", pt_say_count(words, people, "person"),
                  others ? pt_say(words, " and %s", pt_say_count(words, others, "other account")) : "");
}

static const struct {
    const char *part;
    const char *(*tell)(const PtPageContext *context, const PtBlock *block); /* May return NULL. */
} messages[] = {
    {"findings", tell_findings},     {"answers", tell_answers},          {"actions", tell_actions},
    {"highlights", tell_highlights}, {"changes", tell_changes},          {"person-periods", tell_periods},
    {"person-wrote", tell_wrote},    {"person-reviewed", tell_reviewed}, {"person-asked", tell_asked},
};

static gboolean is_of(const PtBlock *block, const char *part, PtBlockKind kind)
{
    return block->kind == kind && g_strcmp0(block->part, part) == 0;
}

static guint count_of(const PtSection *section, const char *part, PtBlockKind kind)
{
    guint count = 0;

    PT_EACH (const PtBlock, block, section->blocks)
        count += is_of(block, part, kind) != FALSE;
    return count;
}

static void retitle(const PtPageContext *context, PtBlock *block)
{
    for (gsize i = 0; i < G_N_ELEMENTS(messages) && block->kind != PT_BLOCK_TEXT; i++) {
        const char *title =
            g_strcmp0(block->part, messages[i].part) == 0 ? messages[i].tell(context, block) : NULL;

        block->title = title ? title : block->title;
    }
    if (block->chart && g_str_equal(block->chart->name, "person-reviewed-for")) {
        PtChart *chart = pt_arena_new0(context->arena, PtChart);

        *chart = *block->chart;
        chart->title = tell_authors(context);
        block->chart = chart;
    }
}

static void add_change(PtRow *row, const PtItem *change)
{
    pt_row_add_cell(row, change->title, PT_TONE_NORMAL);
    pt_row_add_cell(row, change->value, PT_TONE_NORMAL)->url = change->url;
}

/* Adds one table for the lists of changes in @section: with all of a few, or else the first of each list. */
static void merge_changes(const PtPageContext *context, PtSection *copy, const PtSection *section)
{
    gboolean all = pt_context_get_notes(context)->listed <= MOST_CHANGES_LISTED;
    PtBlock *table = pt_table_new(copy, NULL, NULL);

    table->part = "changes";
    pt_table_add_text_column(table, "Heading");
    if (!all)
        pt_table_add_number_column(table, "Changes");
    pt_block_add_column(table, (PtColumn){.title = all ? "Change" : "For example", .flexible = TRUE});
    pt_table_add_number_column(table, "Number");
    PT_EACH (const PtBlock, list, section->blocks) {
        for (guint i = 0; is_of(list, "changes", PT_BLOCK_CHANGES) && i < list->items->len && (all || i == 0);
             i++) {
            PtRow *row = pt_block_add_row(table);

            row->continues = i > 0;
            pt_row_add_cell(row, i == 0 ? list->title : "", PT_TONE_STRONG);
            if (!all)
                pt_table_add_number(context, row, list->items->len, PT_TONE_NORMAL);
            add_change(row, list->items->pdata[i]);
        }
    }
}

static void copy_section(const PtPageContext *context, PtSection *copy, const PtSection *section)
{
    guint actions = count_of(section, "actions", PT_BLOCK_TABLE);
    gboolean counted = count_of(section, "changes", PT_BLOCK_CHANGES) > 1;

    *copy = *section;
    copy->blocks = pt_arena_list(context->arena);
    PT_EACH (const PtBlock, block, section->blocks) {
        if (is_of(block, "actions", PT_BLOCK_TABLE) && count_of(copy, "actions", PT_BLOCK_LEAD) == 0) {
            PtBlock *lead = pt_section_add_block(copy, PT_BLOCK_LEAD);

            lead->part = block->part;
            lead->text = tell_to_do(context, actions);
        }
        if (!counted || !is_of(block, "changes", PT_BLOCK_CHANGES))
            *pt_section_add_block(copy, block->kind) = *block;
        else if (count_of(copy, "changes", PT_BLOCK_TABLE) == 0)
            merge_changes(context, copy, section);
    }
    PT_EACH (PtBlock, block, copy->blocks)
        retitle(context, block);
}

const PtDocument *pt_report_for_slides(PtArena *arena, const PtAnalysis *analysis, const PtDocument *document)
{
    const PtPageContext *context = pt_context_new(arena, analysis);
    PtDocument *copy = pt_document_new(arena);

    *copy = *document;
    copy->sections = pt_arena_list(arena);
    PT_EACH (const PtSection, section, document->sections)
        copy_section(context, pt_document_add_section(copy, section->id, section->title), section);
    return copy;
}
