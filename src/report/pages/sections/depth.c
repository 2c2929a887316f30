#include "report/pages/blocks.h"
#include "report/pages/table.h"
#include "stats/measures/turn-figures.h"
#include "stats/measures/waits.h"

static const char *const depth_titles[PT_N_DEPTHS] = {
    [PT_DEPTH_UNAPPROVED] = "Reviewed, but never approved",
    [PT_DEPTH_OVER_OBJECTION] = "A request for changes was never lifted",
    [PT_DEPTH_CHANGED_AFTER_APPROVAL] = "Changed after the last approval",
    [PT_DEPTH_QUICK] = "100 lines or more, approved within five minutes",
};

static void add_row(const PtPageContext *context, PtBlock *table, const char *id, const char *title,
                    const GPtrArray *merges, gint before)
{
    if (merges->len == 0)
        return;
    PtRow *row = pt_block_add_row(table);

    pt_row_add_cell(row, title, PT_TONE_NORMAL);
    pt_table_add_number(context, row, merges->len, PT_TONE_STRONG)->trail =
        pt_trail_to_list(context, id, title, merges);
    if (context->peer)
        pt_table_add_number(context, row, before, PT_TONE_MUTED);
    if (context->pulls)
        pt_row_add_cell(row, pt_context_pull(context, merges->pdata[0]), PT_TONE_NORMAL)->url =
            pt_context_url(context, merges->pdata[0]);
}

void pt_add_depth(const PtPageContext *context, PtSection *section)
{
    const PtWords *words = context->words;
    const PtSummary *before = context->peer ? &context->peer->summary : NULL;

    if (context->now->summary.to_merge.n < PT_FEWEST)
        return;
    PtBlock *table = pt_table_new(
        section, "Some merges are worth a second look",
        pt_say(words,
               "Of the %s that people wrote. None of this shows a fault, and one may count in several rows",
               pt_say_count(words, context->now->summary.to_merge.n, "merge")));
    pt_block_add_column(table, (PtColumn){.title = "How it was merged", .flexible = TRUE});
    pt_table_add_number_column(table, "Merges");
    if (before)
        pt_table_add_number_column(table, pt_say_capital(words, pt_context_in_peer(context)));
    if (context->pulls)
        pt_table_add_text_column(table, "Such as");
    add_row(context, table, "unreviewed", pt_say(words, "Without a %s", pt_context_review_noun(context)),
            pt_waits_list_unreviewed(context->arena, context->now),
            before ? before->merged_unreviewed : PT_UNKNOWN);
    for (PtDepth depth = 0; depth < PT_N_DEPTHS; depth++)
        add_row(context, table, pt_depth_names[depth], depth_titles[depth],
                pt_depth_list(context->arena, context->now, depth),
                before ? before->depth[depth] : PT_UNKNOWN);
    if (table->rows->len == 0)
        g_ptr_array_remove(section->blocks, table);
}
