#include "report/pages/charts.h"
#include "stats/measures/facets.h"

#define MOST_ROWS 10

static const char *tell_footnote(const PtPageContext *context, guint hidden)
{
    const PtWords *words = context->words;
    guint bare = pt_labels_count_bare(context->now);
    const char *text = pt_say(words, "A %s counts under each of its labels.", words->nouns->pull);

    if (bare > 0)
        text = pt_say(words, "%s %s %s no label.", text, pt_say_capital(words, pt_say_small(words, bare)),
                      bare == 1 ? "has" : "have");
    if (hidden > 0)
        text = pt_say(words, "%s Not shown: %s.", text, pt_say_count(words, hidden, "more label"));
    return text;
}

const char *pt_describe_labels(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    const GPtrArray *labels = context->now->labels;
    guint shown = pt_context_fold(labels->len, MOST_ROWS);

    if (labels->len == 0)
        return pt_say(words, "No merged %s %s has a label.", words->nouns->pull,
                      pt_context_in(context, context->now));

    const PtLabel *commonest = labels->pdata[0];
    guint tied = 0;
    PT_EACH (const PtLabel, label, labels)
        tied += label != commonest && label->pulls == commonest->pulls;
    chart->title = pt_say(words, "“%s” %s on %s", commonest->name,
                          tied ? pt_say(words, "and %s more are each", pt_say_small(words, tied)) : "is",
                          pt_say_out_of(words, commonest->pulls, context->now->summary.merged, "merge"));
    chart->subtitle = pt_say(words, "Merged %s with each label", words->nouns->pulls);
    chart->footnote = tell_footnote(context, labels->len - shown);
    chart->category_title = "Label";
    chart->value_title = "Merged";
    if (context->peer)
        g_ptr_array_add(chart->note_titles, (gpointer)pt_say_capital(words, pt_context_in_peer(context)));

    PtSeries *series = pt_chart_add_series(chart, NULL, PT_TONE_NORMAL);
    for (guint i = 0; i < shown; i++) {
        const PtLabel *label = labels->pdata[i];
        PtCategory *category = pt_chart_add_category(
            chart, label->name, label->pulls == commonest->pulls ? PT_TONE_FOCUS : PT_TONE_NORMAL);

        pt_series_add_point(series, label->pulls, pt_say_number(words, label->pulls))->trail =
            pt_trail_new(context, PT_TRAIL_MERGED, pt_whose_label(context, label->name, context->now));
        if (context->peer)
            g_ptr_array_add(category->notes,
                            (gpointer)pt_say_number(words, pt_labels_count(context->peer, label->name)));
    }
    return NULL;
}
