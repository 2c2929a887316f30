#include <math.h>

#include "report/charts.h"
#include "stats/load.h"
#include "stats/pairs.h"

#define MOST_AUTHORS 6

/* Speaks only of the pairs shown, since one among the others could be larger. */
static const char *tell_title(const PtStory *story, const PtPairs *pairs)
{
    const PtWords *words = story->words;
    guint row = 0, column = 0;

    for (guint r = 0; r < pairs->n_reviewers; r++) {
        for (guint c = 0; c < pairs->n_authors; c++) {
            if (pairs->reviewed[r][c] > pairs->reviewed[row][column]) {
                row = r;
                column = c;
            }
        }
    }
    return pt_say(words, "%s reviewed %s by %s", pairs->reviewers[row]->name,
                  pt_say_part(words, pairs->reviewed[row][column], pairs->written[column], "pull request"),
                  pairs->authors[column]->name);
}

static void add_row(const PtStory *story, PtChart *chart, const PtPairs *pairs, guint row)
{
    const PtWords *words = story->words;
    gboolean others = row == pairs->n_reviewers;
    const char *name =
        others ? pt_say(words, "%s more", pt_say_number(words, story->now->summary.reviewers - (gint)row))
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
    }
}

const char *pt_describe_review_pairs(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;
    PtPairs pairs = pt_pairs_of(story->now, MOST_AUTHORS);

    if (!pt_story_knows_reviews(story))
        return "The source lacks reviews, so who reviewed whom is not known.";
    if (pairs.n_reviewers < 2 || pairs.n_authors < 2 || story->now->pulls->len < PT_FEWEST ||
        pt_load_of_busiest(story->now, G_MAXUINT) < PT_FEWEST)
        return "It takes two reviewers, two authors and five reviewed pull requests to chart pairs.";

    chart->title = tell_title(story, &pairs);
    chart->subtitle = "Pull requests reviewed: a row for each reviewer, a column for each author";
    chart->footnote =
        "The busiest reviewers and the most reviewed authors. Stronger shades are higher counts.";
    g_ptr_array_add(chart->note_titles, story->period ? "Pull requests" : "");
    for (guint column = 0; column <= pairs.n_authors && pairs.written[column] > 0; column++) {
        gboolean others = column == pairs.n_authors;
        PtCategory *category = pt_chart_add_category(chart, others ? "The rest" : pairs.authors[column]->name,
                                                     others ? PT_TONE_MUTED : PT_TONE_NORMAL);

        g_ptr_array_add(category->notes, (gpointer)pt_say(words, story->period ? "%s" : "wrote %s",
                                                          pt_say_number(words, pairs.written[column])));
        if (others)
            chart->footnote =
                pt_say_also(words, chart->footnote, "“The rest” takes in any bots and deleted accounts.");
    }
    for (guint row = 0; row <= pairs.n_reviewers && (gint)row < story->now->summary.reviewers; row++)
        add_row(story, chart, &pairs, row);
    return NULL;
}
