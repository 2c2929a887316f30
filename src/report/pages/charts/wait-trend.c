#include "report/pages/charts.h"
#include "report/pages/trend.h"

static gboolean stands_clear(const PtPageContext *context, const PtScopeFigures *slowest)
{
    for (guint i = 0; i < context->trend->len; i++) {
        const PtScopeFigures *step = pt_trend_get(context, i);
        const PtDistribution *wait = &step->summary.wait;

        if (step != slowest && pt_context_trend_median(wait) != PT_UNKNOWN &&
            (wait->p50_high == PT_UNKNOWN || wait->p50_high >= slowest->summary.wait.p50_low))
            return FALSE;
    }
    return TRUE;
}

/* Some step is always the slowest, so it is named only if its interval overlaps no other. */
static const char *tell_title(const PtPageContext *context, gint64 least, const PtScopeFigures *slowest)
{
    const PtWords *words = context->words;
    const char *most = pt_say_rough(words, slowest->summary.wait.p50);

    if (g_str_equal(pt_say_rough(words, least), most))
        return pt_say(words, "The median wait stayed near %s", most);
    if (!stands_clear(context, slowest))
        return pt_say(words, "The median wait varied between %s and %s", pt_say_rough(words, least), most);
    return pt_say(words, "The median wait was longest %s, at %s", pt_context_in_step(context, slowest), most);
}

const char *pt_describe_wait_trend(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    gint64 least = G_MAXINT64, target = context->analysis->settings->first_review_seconds;
    const char *unfetched = pt_trend_tell_unfetched(context);
    const PtScopeFigures *slowest = NULL;
    guint medians = 0, thin = 0;

    if (pt_trend_why_none(context))
        return pt_trend_why_none(context);
    pt_words_set_duration_axis(words, chart);
    chart->footnote = "Log scale. Where bands overlap, a step may be chance.";
    pt_trend_add_categories(context, chart);
    g_ptr_array_add(chart->note_titles, "Median");
    g_ptr_array_add(chart->note_titles, "Waits");

    PtSeries *series = pt_chart_add_series(chart, NULL, context->period ? PT_TONE_FOCUS : PT_TONE_NORMAL);
    for (guint i = 0; i < context->trend->len; i++) {
        const PtScopeFigures *step = pt_trend_get(context, i);
        const PtDistribution *wait = &step->summary.wait;
        gint64 median = pt_context_trend_median(wait);

        pt_charts_add_median(context->words, chart, series, wait);
        pt_trend_add_note(chart, i, pt_say_rough(words, median));
        pt_trend_add_note(chart, i, step->summary.reviewers < 0 ? PT_DASH : pt_say_number(words, wait->n));
        thin += median == PT_UNKNOWN && !step->summary.unfetched;
        if (median == PT_UNKNOWN)
            continue;
        least = MIN(least, median);
        slowest = !slowest || median >= slowest->summary.wait.p50 ? step : slowest;
        medians++;
    }
    if (medians < 3 && unfetched)
        return unfetched;
    if (medians < 3)
        return pt_say(words, "Fewer than three %ss have enough reviewed waits for a median.", context->step);

    chart->title = tell_title(context, least, slowest);
    chart->subtitle = pt_say(words, "Median wait for a first review, with its 95%% interval as a band%s",
                             pt_context_clock(context));
    if (context->now->scope.kind == PT_SCOPE_ALL)
        chart->footnote = pt_say_also(
            words, chart->footnote, pt_say(words, "Releases hold only the merged %s.", words->nouns->pulls));
    if (unfetched)
        chart->footnote = pt_say_also(words, chart->footnote, unfetched);
    if (thin > 0)
        chart->footnote = pt_say_also(words, chart->footnote,
                                      unfetched ? "Any other dash: too few reviews for a median."
                                                : "A dash: too few reviews for a median.");
    if (target != PT_UNKNOWN)
        chart->reference = (PtTick){(double)target, "Target", TRUE};
    return NULL;
}
