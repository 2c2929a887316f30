#include "report/pages/blocks.h"
#include "report/pages/claims.h"
#include "report/pages/table.h"

#define WAIT "Wait for a first review"
#define UNTIL_MERGE "New work, until merge"
#define TO_MERGE "Time to merge"

const char *pt_aside_speed(const PtPageContext *context)
{
    if (context->now->lacking.timeline > 0)
        return context->words->calendar->has_hours
                   ? "Working hours only; drafts count where the source lacks them"
                   : "Elapsed time; drafts count where the source lacks them";
    return context->words->calendar->has_hours ? "Working hours only, and not while a draft or closed"
                                               : "Elapsed time, but not while a draft or closed";
}

typedef struct {
    const char *title;
    PtTrailKind kind;
    const PtDistribution *now, *before; /* The second may be NULL. */
    PtChange change;
} Measure;

static gboolean is_compared(const Measure *measure)
{
    return measure->now->n >= PT_FEWEST && measure->before &&
           pt_context_can_compare(measure->now, measure->before, measure->change);
}

/* @verdict is NULL in a table without that column. */
static PtRow *add_row(const PtPageContext *context, PtBlock *table, const Measure *measure, gboolean own,
                      const char *verdict)
{
    const PtWords *words = context->words;
    const PtDistribution *distribution = own ? measure->now : measure->before;
    PtTone strong = own ? PT_TONE_STRONG : PT_TONE_MUTED, plain = own ? PT_TONE_NORMAL : PT_TONE_MUTED;
    PtRow *row = pt_block_add_row(table);

    pt_row_add_cell(row, own ? measure->title : pt_say_capital(words, pt_context_in_before(context)), strong);
    if (verdict)
        pt_row_add_cell(row, verdict, plain);
    pt_table_add_duration(context, row, distribution->p50, strong)->trail =
        own ? pt_trail_new(context, measure->kind, (PtWhose){0}) : NULL;
    pt_row_add_cell(row, pt_table_tell_interval(words, distribution), plain);
    pt_table_add_duration(context, row, distribution->p75, plain);
    pt_table_add_duration(context, row, distribution->n >= PT_FEWEST_FOR_P90 ? distribution->p90 : PT_UNKNOWN,
                          plain);
    pt_row_add_cell(row,
                    pt_say(words, "%s of %s", pt_say_number(words, distribution->censored),
                           pt_say_number(words, distribution->n)),
                    plain);
    return row;
}

static void add_measure(const PtPageContext *context, PtBlock *table, const Measure *measure, gboolean judged)
{
    static const char *const verdicts[] = {
        [PT_CHANGE_UNCLEAR] = "Not clear", [PT_CHANGE_FASTER] = "Faster", [PT_CHANGE_SLOWER] = "Slower"};
    const PtWords *words = context->words;
    const PtDistribution *now = measure->now;

    if (now->n > 0 && now->n < PT_FEWEST)
        table->footnote = pt_say_also(
            words, table->footnote,
            pt_say(words, "%s, too few for a median: %s.", measure->title, pt_context_values(context, now)));
    if (now->n < PT_FEWEST)
        return;
    if (!is_compared(measure)) {
        add_row(context, table, measure, TRUE, judged ? PT_DASH : NULL);
        return;
    }
    add_row(context, table, measure, TRUE, verdicts[measure->change.direction]);
    add_row(context, table, measure, FALSE, "")->continues = TRUE;
}

static void fill_with_measures(const PtPageContext *context, PtBlock *table, gboolean timed)
{
    static const char *const columns[] = {"Median", "95% interval", "75% within", "90% within", "Unfinished"};
    const PtAnalysis *analysis = context->analysis;
    const PtSummary *now = &context->now->summary,
                    *before = context->before ? &context->before->summary : NULL;
    Measure measures[3] = {
        {WAIT, PT_TRAIL_WAIT, &now->wait, before ? &before->wait : NULL, analysis->wait_change}};
    guint count = 1;
    gboolean judged = FALSE;

    if (before && !pt_context_knows_openings(context->before))
        before = NULL;
    if (timed && context->period)
        measures[count++] = (Measure){UNTIL_MERGE, PT_TRAIL_UNTIL_MERGE, &now->until_merge,
                                      before ? &before->until_merge : NULL, analysis->until_merge_change};
    if (timed)
        measures[count++] = (Measure){TO_MERGE, PT_TRAIL_TO_MERGE, &now->to_merge,
                                      before ? &before->to_merge : NULL, analysis->to_merge_change};
    for (guint i = 0; i < count; i++)
        judged |= is_compared(&measures[i]);

    pt_table_add_text_column(table, "Measure");
    if (judged)
        pt_table_add_text_column(table, "Change");
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        pt_table_add_number_column(table, columns[i]);
    for (guint i = 0; i < count; i++)
        add_measure(context, table, &measures[i], judged);
}

static const char *tell_unfinished(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtSummary *summary = &context->now->summary;

    if (summary->wait.censored == 0)
        return NULL;
    if (summary->still_waiting == 0 || summary->still_waiting == summary->wait.censored)
        return pt_say(words, "Every unfinished wait %s%s %s.", context->period ? "begun " : "",
                      pt_context_in(context, context->now),
                      summary->still_waiting ? "was still running" : "ended without a review");
    return pt_say(words, "Of the unfinished waits %s%s, %s ended without a review and %s remained open.",
                  context->period ? "begun " : "", pt_context_in(context, context->now),
                  pt_say_number(words, summary->wait.censored - summary->still_waiting),
                  pt_say_number(words, summary->still_waiting));
}

static const char *tell_dashes(const PtBlock *table)
{
    PT_EACH (PtRow, row, table->rows)
        PT_EACH_VALUE (PtCell, cell, row->cells)
            if (g_str_equal(cell->text, PT_DASH))
                return "A dash: too few have ended to tell; 90% needs twenty values.";
    return NULL;
}

static void add_values(const PtPageContext *context, PtBlock *table, const char *measure,
                       const PtDistribution *distribution)
{
    if (distribution->n == 0)
        return;
    PtRow *row = pt_block_add_row(table);
    pt_row_add_cell(row, measure, PT_TONE_STRONG);
    pt_row_add_cell(row, pt_context_values(context, distribution), PT_TONE_NORMAL);
}

static void fill_with_values(const PtPageContext *context, PtBlock *table)
{
    pt_table_add_text_column(table, "Measure");
    pt_block_add_column(table, (PtColumn){.title = "Every value", .flexible = TRUE});
    add_values(context, table, WAIT, &context->now->summary.wait);
    if (pt_context_knows_openings(context->now))
        add_values(context, table, TO_MERGE, &context->now->summary.to_merge);
    table->footnote = "Medians, and the charts that rest on them, need five values.";
}

void pt_add_speed_table(const PtPageContext *context, PtSection *section)
{
    const PtWords *words = context->words;
    const PtSummary *now = &context->now->summary;
    const char *target = context->period ? NULL : pt_claim_target(context);
    gboolean timed = pt_context_knows_openings(context->now);
    guint most = MAX(now->wait.n, timed ? now->to_merge.n : 0);

    if (most < (context->anonymous ? PT_FEWEST : 1))
        return;
    PtBlock *table = pt_table_new(section, NULL, NULL);
    if (most < PT_FEWEST) {
        fill_with_values(context, table);
        return;
    }
    fill_with_measures(context, table, timed);
    if (context->period)
        table->footnote = pt_say_also(words,
                                      "New work became ready in the period, merged or not; the time to merge "
                                      "is of what merged in it, however old.",
                                      table->footnote);
    table->footnote = pt_say_also(words, table->footnote, tell_unfinished(context));
    table->footnote = pt_say_also(words, table->footnote, target ? pt_say(words, "%s.", target) : NULL);
    table->footnote = pt_say_also(words, table->footnote, tell_dashes(table));
}
