#include "report/blocks.h"
#include "report/claims.h"
#include "report/table.h"

#define WAIT "Wait for a first review"
#define TO_MERGE "Time to merge"

const char *pt_aside_speed(const PtStory *story)
{
    return story->words->calendar->has_hours ? "Working hours only, and not while a draft or closed"
                                             : "Elapsed time, but not while a draft or closed";
}

static const char *tell_interval(const PtWords *words, const PtDistribution *distribution)
{
    if (distribution->p50_low == PT_UNKNOWN)
        return PT_DASH;
    if (distribution->p50_high == PT_UNKNOWN)
        return pt_say(words, "%s or more", pt_say_duration(words, distribution->p50_low));
    return pt_say(words, "%s – %s", pt_say_duration(words, distribution->p50_low),
                  pt_say_duration(words, distribution->p50_high));
}

/* The table has little room, and two long names may differ only at their ends. */
static const char *name_scope(const PtStory *story, const PtFigures *figures)
{
    const glong most_characters = 9;

    if (g_utf8_strlen(pt_story_name(story, story->now), -1) <= most_characters &&
        (!story->before || g_utf8_strlen(pt_story_name(story, story->before), -1) <= most_characters))
        return pt_story_name(story, figures);
    if (figures == story->now)
        return "Now";
    return story->analysis->question->compare ? "Baseline" : "Before";
}

static PtRow *add_row(const PtStory *story, PtBlock *table, const char *heading, const PtFigures *figures,
                      const PtDistribution *distribution)
{
    const PtWords *words = story->words;
    gboolean own = figures == story->now;
    PtTone strong = own ? PT_TONE_STRONG : PT_TONE_MUTED, plain = own ? PT_TONE_NORMAL : PT_TONE_MUTED;
    PtRow *row = pt_block_add_row(table);

    pt_row_add_cell(row, heading, strong);
    pt_row_add_cell(row, name_scope(story, figures), own ? PT_TONE_FOCUS : plain);
    pt_table_add_duration(story, row, distribution->p50, strong);
    pt_row_add_cell(row, tell_interval(words, distribution), plain);
    pt_table_add_duration(story, row, distribution->p75, plain);
    pt_table_add_duration(story, row, distribution->n >= PT_FEWEST_FOR_P90 ? distribution->p90 : PT_UNKNOWN,
                          plain);
    pt_row_add_cell(row,
                    pt_say(words, "%s of %s", pt_say_number(words, distribution->censored),
                           pt_say_number(words, distribution->n)),
                    plain);
    return row;
}

static void add_measure(const PtStory *story, PtBlock *table, const char *measure, const PtDistribution *now,
                        const PtDistribution *before, PtChange change)
{
    static const char *const verdicts[] = {[PT_CHANGE_UNCLEAR] = "No clear change",
                                           [PT_CHANGE_FASTER] = "Faster",
                                           [PT_CHANGE_SLOWER] = "Slower"};
    const PtWords *words = story->words;

    if (now->n > 0 && now->n < PT_FEWEST)
        table->footnote =
            pt_say_also(words, table->footnote,
                        pt_say(words, "%s, too few for a median: %s.", measure, pt_story_values(story, now)));
    if (now->n < PT_FEWEST)
        return;
    add_row(story, table, measure, story->now, now);
    if (before && pt_story_can_compare(now, before, change))
        add_row(story, table, pt_say(words, "%s (%s)", verdicts[change.direction], pt_say_p(words, change.p)),
                story->before, before)
            ->continues = TRUE;
}

static const char *tell_unfinished(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;

    if (summary->wait.censored == 0)
        return NULL;
    if (summary->still_waiting == 0 || summary->still_waiting == summary->wait.censored)
        return pt_say(words, "Every unfinished wait %s%s %s.", story->period ? "begun " : "",
                      pt_story_in(story, story->now),
                      summary->still_waiting ? "was still running" : "ended without a review");
    return pt_say(words, "Of the unfinished waits %s%s, %s ended without a review and %s remained open.",
                  story->period ? "begun " : "", pt_story_in(story, story->now),
                  pt_say_number(words, summary->wait.censored - summary->still_waiting),
                  pt_say_number(words, summary->still_waiting));
}

static const char *tell_dashes(const PtBlock *table)
{
    PT_EACH (PtRow, row, table->rows)
        PT_EACH_VALUE (PtCell, cell, row->cells)
            if (g_str_equal(cell->text, PT_DASH))
                return "A dash: too few reviews to tell; 90% needs twenty values.";
    return NULL;
}

static void add_values(const PtStory *story, PtBlock *table, const char *measure,
                       const PtDistribution *distribution)
{
    if (distribution->n == 0)
        return;
    PtRow *row = pt_block_add_row(table);
    pt_row_add_cell(row, measure, PT_TONE_STRONG);
    pt_row_add_cell(row, pt_story_values(story, distribution), PT_TONE_NORMAL);
}

static void fill_with_values(const PtStory *story, PtBlock *table)
{
    pt_table_add_text_column(table, "Measure");
    pt_block_add_column(table, (PtColumn){.title = "Every value", .flexible = TRUE});
    add_values(story, table, WAIT, &story->now->summary.wait);
    add_values(story, table, TO_MERGE, &story->now->summary.to_merge);
    table->footnote = "Medians, and the charts that rest on them, need five values.";
}

void pt_add_speed_table(const PtStory *story, PtSection *section)
{
    static const char *const columns[] = {"Median", "95% interval", "75% within", "90% within", "Unfinished"};
    const PtWords *words = story->words;
    const PtSummary *now = &story->now->summary, *before = story->before ? &story->before->summary : NULL;
    const char *target = pt_claim_target(story);

    if (now->wait.n == 0 && now->to_merge.n == 0)
        return;
    PtBlock *table = pt_table_new(section, NULL, NULL);
    if (now->wait.n < PT_FEWEST && now->to_merge.n < PT_FEWEST) {
        fill_with_values(story, table);
        return;
    }
    pt_block_add_column(table, (PtColumn){.title = "Measure", .flexible = TRUE});
    pt_table_add_text_column(table, "Scope");
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        pt_table_add_number_column(table, columns[i]);
    add_measure(story, table, WAIT, &now->wait, before ? &before->wait : NULL, story->analysis->wait_change);
    add_measure(story, table, TO_MERGE, &now->to_merge, before ? &before->to_merge : NULL,
                story->analysis->to_merge_change);

    table->footnote = pt_say_also(words, table->footnote, tell_unfinished(story));
    table->footnote = pt_say_also(words, table->footnote, target ? pt_say(words, "%s.", target) : NULL);
    table->footnote = pt_say_also(words, table->footnote, tell_dashes(table));
}
