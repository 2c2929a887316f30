#include <math.h>

#include "report/pages/charts.h"
#include "stats/measures/pairs.h"
#include "stats/measures/workload.h"

#define MOST_AUTHORS 6

/* Speaks only of the pairs shown, since one among the others could be larger. */
static const char *tell_title(const PtPageContext *context, const PtPairs *pairs)
{
    const PtWords *words = context->words;
    guint row = 0, column = 0;

    for (guint r = 0; r < pairs->n_reviewers; r++) {
        for (guint c = 0; c < pairs->n_authors; c++) {
            if (pairs->reviewed[r][c] > pairs->reviewed[row][column]) {
                row = r;
                column = c;
            }
        }
    }
    return pt_say(
        words, "%s reviewed %s by %s", pairs->reviewers[row]->name,
        pt_say_out_of(words, pairs->reviewed[row][column], pairs->written[column], words->nouns->pull),
        pairs->authors[column]->name);
}

/* Past the last row and column stand all the others. */
static const PtTrail *trace_pair(const PtPageContext *context, const PtPairs *pairs, guint row, guint column)
{
    gboolean rest = column == pairs->n_authors;
    GPtrArray *authors = pt_arena_list(context->arena);
    PtWhose whose = row < pairs->n_reviewers ? pt_whose_reviews(context, pairs->reviewers[row])
                                             : pt_whose_other_reviews(context, context->now->reviewers, row,
                                                                      (guint)context->now->summary.reviewers);

    for (guint i = 0; i < pairs->n_authors; i++)
        if (rest || i == column)
            g_ptr_array_add(authors, (gpointer)pairs->authors[i]);
    whose.name = pt_say(context->words, "%s and written by %s", whose.name,
                        rest ? "the rest" : pairs->authors[column]->name);
    whose.id =
        pt_arena_printf(context->arena, "%s/%s", whose.id, rest ? "~others" : pairs->authors[column]->login);
    whose.authors = authors;
    whose.other_authors = rest;
    return pt_trail_new(context, PT_TRAIL_REVIEWED, whose);
}

static void add_row(const PtPageContext *context, PtChart *chart, const PtPairs *pairs, guint row)
{
    const PtWords *words = context->words;
    gboolean others = row == pairs->n_reviewers;
    const char *name =
        others ? pt_say(words, "%s more", pt_say_number(words, context->now->summary.reviewers - (gint)row))
               : pairs->reviewers[row]->name;
    PtSeries *series = pt_chart_add_series(chart, name, others ? PT_TONE_MUTED : PT_TONE_NORMAL);

    for (guint column = 0; column < chart->categories->len; column++) {
        guint count = pairs->reviewed[row][column];

        if (others || column == pairs->n_authors)
            pt_series_add_point(series, count, pt_say_number(words, count))->tone = PT_TONE_MUTED;
        else if (pairs->reviewers[row] == pairs->authors[column])
            pt_series_add_point(series, NAN, "own")->tone = PT_TONE_MUTED;
        else
            pt_series_add_point(series, count, count > 0 ? pt_say_number(words, count) : NULL);
        if (count > 0)
            g_array_index(series->points, PtPoint, column).trail = trace_pair(context, pairs, row, column);
    }
}

const char *pt_describe_review_pairs(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    PtPairs pairs = pt_pairs_of(context->now, MOST_AUTHORS);

    if (!pt_context_knows_reviews(context))
        return "The source lacks reviews, so who reviewed whom is not known.";
    if (pairs.n_reviewers < 2 || pairs.n_authors < 2 || context->now->pulls->len < PT_FEWEST ||
        pt_workload_of_busiest(context->now, G_MAXUINT) < PT_FEWEST)
        return pt_say(words, "It takes two reviewers, two authors and five reviewed %s to chart pairs.",
                      words->nouns->pulls);

    chart->title = tell_title(context, &pairs);
    chart->subtitle = pt_say(words, "%s reviewed: a row for each reviewer, a column for each author",
                             words->nouns->capital_pulls);
    chart->footnote =
        "The busiest reviewers and the most reviewed authors. Stronger shades are higher counts.";
    chart->series_title = "Reviewer";
    chart->across_title = "Author";
    chart->value_title = "Reviewed";
    g_ptr_array_add(chart->note_titles, (gpointer)(context->period ? words->nouns->capital_pulls : ""));
    for (guint column = 0; column <= pairs.n_authors && pairs.written[column] > 0; column++) {
        gboolean others = column == pairs.n_authors;
        PtCategory *category = pt_chart_add_category(chart, others ? "The rest" : pairs.authors[column]->name,
                                                     others ? PT_TONE_MUTED : PT_TONE_NORMAL);

        g_ptr_array_add(category->notes, (gpointer)pt_say(words, context->period ? "%s" : "wrote %s",
                                                          pt_say_number(words, pairs.written[column])));
        if (others)
            chart->footnote =
                pt_say_also(words, chart->footnote, "“The rest” takes in any bots and deleted accounts.");
    }
    for (guint row = 0; row <= pairs.n_reviewers && (gint)row < context->now->summary.reviewers; row++)
        add_row(context, chart, &pairs, row);
    return NULL;
}
