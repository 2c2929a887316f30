#include "report/pages/blocks.h"
#include "report/pages/table.h"
#include "stats/measures/workload.h"

#define MOST_ROWS 10

static void add_row(const PtPageContext *context, PtBlock *table, const PtReviewer *member)
{
    const PtReviewer *within = pt_workload_find(context->now, member->person);
    PtWhose inside = pt_whose_reviews(context, member->person), whose = inside;
    PtRow *row = pt_block_add_row(table);

    whose.name = pt_say(context->words, "%s for others", inside.name);
    whose.id = pt_arena_printf(context->arena, "%s/for-others", inside.id);
    whose.pulls = context->analysis->for_others->pulls;
    pt_row_add_cell(row, inside.name, PT_TONE_NORMAL)->trail =
        pt_trail_new(context, PT_TRAIL_REVIEWED, whose);
    pt_table_add_traced(context, row, member->pulls_reviewed, PT_TONE_FOCUS, PT_TRAIL_REVIEWED, whose)->bar =
        TRUE;
    pt_table_add_traced(context, row, member->bot_pulls_reviewed, PT_TONE_NORMAL, PT_TRAIL_BOT_WRITTEN,
                        whose);
    pt_table_add_traced(context, row, member->pulls_approved, PT_TONE_NORMAL, PT_TRAIL_APPROVED, whose);
    pt_table_add_traced(context, row, member->first_to_review, PT_TONE_NORMAL, PT_TRAIL_FIRST, whose);
    pt_table_add_traced(context, row, within ? within->pulls_reviewed : 0, PT_TONE_MUTED, PT_TRAIL_REVIEWED,
                        inside);
}

void pt_add_for_others(const PtPageContext *context, PtSection *section)
{
    static const char *const columns[] = {"Bot-written", "Approved", "First", "Within the team"};
    const PtWords *words = context->words;
    const PtForOthers *done = context->analysis->for_others;
    guint left_out = 0;

    if (!done)
        return;
    const char *claim =
        pt_say(words, "The team reviewed %s by others", pt_say_pulls(words, done->pulls->len));
    if (!context->people || done->reviews == 0) {
        pt_section_add_block(section, PT_BLOCK_TEXT)->text =
            pt_say(words, "%s, which this report’s other figures leave out.", claim);
        return;
    }
    PtBlock *table = pt_table_new(
        section, claim,
        "What its members did on work from outside the team, which the filter leaves out elsewhere");
    pt_table_add_text_column(table, "Member");
    pt_block_add_column(table, (PtColumn){.title = "Reviewed for others", .flexible = TRUE});
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        pt_table_add_number_column(table, columns[i]);
    PT_EACH (const PtReviewer, member, done->reviewers) {
        if (member->pulls_reviewed > 0 && table->rows->len < MOST_ROWS)
            add_row(context, table, member);
        else
            left_out += member->pulls_reviewed > 0;
    }
    if (left_out > 0)
        table->footnote = pt_say(words, "Not listed: %s.", pt_say_count(words, left_out, "more member"));
}
