#include "report/pages/table.h"

#include <math.h>

#include "stats/measures/asked.h"

PtBlock *pt_table_new(PtSection *section, const char *title, const char *subtitle)
{
    PtBlock *table = pt_section_add_block(section, PT_BLOCK_TABLE);

    table->title = title;
    table->subtitle = subtitle;
    return table;
}

void pt_table_add_text_column(PtBlock *table, const char *title)
{
    pt_block_add_column(table, (PtColumn){.title = title});
}

void pt_table_add_number_column(PtBlock *table, const char *title)
{
    pt_block_add_column(table, (PtColumn){.title = title, .numeric = TRUE});
}

void pt_table_add_pull_columns(PtBlock *table)
{
    pt_table_add_text_column(table, "Number");
    pt_block_add_column(table, (PtColumn){.title = "Title", .flexible = TRUE});
}

static PtCell *add_value(PtRow *row, gint64 value, const char *text, PtTone tone)
{
    PtCell *cell = pt_row_add_cell(row, text, value < 0 ? PT_TONE_MUTED : tone);

    cell->value = value < 0 ? NAN : (double)value;
    return cell;
}

PtCell *pt_table_add_number(const PtPageContext *context, PtRow *row, gint64 number, PtTone tone)
{
    return add_value(row, number, pt_say_number(context->words, number), tone);
}

PtCell *pt_table_add_duration(const PtPageContext *context, PtRow *row, gint64 seconds, PtTone tone)
{
    return add_value(row, seconds, pt_say_duration(context->words, seconds), tone);
}

PtCell *pt_table_add_traced(const PtPageContext *context, PtRow *row, gint64 number, PtTone tone,
                            PtTrailKind kind, PtWhose whose)
{
    PtCell *cell = pt_table_add_number(context, row, number, tone);

    cell->trail = number > 0 ? pt_trail_new(context, kind, whose) : NULL;
    return cell;
}

PtRow *pt_table_add_pull(const PtPageContext *context, PtBlock *table, const PtReplayedPull *replayed)
{
    PtRow *row = pt_block_add_row(table);
    const char *title = replayed->pull->title;

    add_value(row, replayed->pull->number, pt_context_pull(context, replayed), PT_TONE_NORMAL)->url =
        pt_context_url(context, replayed);
    pt_row_add_cell(row, *title ? title : PT_DASH, *title ? PT_TONE_NORMAL : PT_TONE_MUTED);
    return row;
}

const char *pt_table_tell_requests(const PtPageContext *context)
{
    const PtWords *words = context->words;
    PtRequestKinds all = pt_asked_sum(context->now->reviewers, 0);
    const char *text = "Asked and answered count requests, which can repeat.";
    g_autoptr(GPtrArray) apart = g_ptr_array_new();

    if (all.by_bots > 0)
        g_ptr_array_add(apart, (gpointer)pt_say(words, "%s that a bot made (%s answered)",
                                                pt_say_number(words, all.by_bots),
                                                pt_say_number(words, all.by_bots_answered)));
    if (all.fleeting > 0)
        g_ptr_array_add(apart, (gpointer)pt_say(words, "%s withdrawn within five minutes",
                                                pt_say_number(words, all.fleeting)));
    return apart->len > 0 ? pt_say(words, "%s Set apart: %s.", text, pt_say_list(words, apart, G_MAXUINT))
                          : text;
}

const char *pt_table_tell_interval(const PtWords *words, const PtDistribution *distribution)
{
    if (distribution->p50_low == PT_UNKNOWN)
        return PT_DASH;
    if (distribution->p50_high == PT_UNKNOWN)
        return pt_say(words, "%s or more", pt_say_duration(words, distribution->p50_low));
    return pt_say(words, "%s – %s", pt_say_duration(words, distribution->p50_low),
                  pt_say_duration(words, distribution->p50_high));
}

void pt_table_add_response_column(const PtPageContext *context, PtBlock *table)
{
    if (!context->anonymous)
        pt_table_add_number_column(table, "Response");
}

void pt_table_add_response(const PtPageContext *context, PtRow *row, const PtRequestFigures *requests,
                           PtTone tone, PtWhose whose)
{
    if (!context->anonymous)
        pt_table_add_duration(context, row, pt_context_median(&requests->response), tone)->trail =
            pt_trail_new(context, PT_TRAIL_RESPONSE, whose);
}
