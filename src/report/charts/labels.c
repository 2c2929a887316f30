#include "report/charts.h"
#include "stats/facets.h"

#define MOST_ROWS 10

static const char *tell_footnote(const PtStory *story, guint hidden)
{
    const PtWords *words = story->words;
    guint bare = pt_labels_count_bare(story->now);
    const char *text = "A pull request counts under each of its labels.";

    if (bare > 0)
        text = pt_say(words, "%s %s %s no label.", text, pt_say_capital(words, pt_say_small(words, bare)),
                      bare == 1 ? "has" : "have");
    if (hidden > 0)
        text = pt_say(words, "%s Not shown: %s.", text, pt_say_count(words, hidden, "more label"));
    return text;
}

const char *pt_describe_labels(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;
    const GPtrArray *labels = story->now->labels;
    guint shown = pt_story_fold(labels->len, MOST_ROWS);

    if (labels->len == 0)
        return pt_say(words, "No merged pull request %s has a label.", pt_story_in(story, story->now));

    const PtLabel *commonest = labels->pdata[0];
    guint tied = 0;
    PT_EACH (const PtLabel, label, labels)
        tied += label != commonest && label->pulls == commonest->pulls;
    chart->title = pt_say(words, "“%s” %s on %s", commonest->name,
                          tied ? pt_say(words, "and %s more are each", pt_say_small(words, tied)) : "is",
                          pt_say_part(words, commonest->pulls, story->now->summary.merged, "merge"));
    chart->subtitle = "Merged pull requests with each label";
    chart->footnote = tell_footnote(story, labels->len - shown);
    chart->category_title = "Label";
    chart->value_title = "Merged";
    if (story->before)
        g_ptr_array_add(chart->note_titles, (gpointer)pt_say_capital(words, pt_story_in_before(story)));

    PtSeries *series = pt_chart_add_series(chart, NULL, PT_TONE_NORMAL);
    for (guint i = 0; i < shown; i++) {
        const PtLabel *label = labels->pdata[i];
        PtCategory *category = pt_chart_add_category(
            chart, label->name, label->pulls == commonest->pulls ? PT_TONE_FOCUS : PT_TONE_NORMAL);

        pt_series_add_point(series, label->pulls, pt_say_number(words, label->pulls));
        if (story->before)
            g_ptr_array_add(category->notes,
                            (gpointer)pt_say_number(words, pt_labels_count(story->before, label->name)));
    }
    return NULL;
}
