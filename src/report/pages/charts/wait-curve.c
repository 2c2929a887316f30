#include <math.h>

#include "report/pages/charts.h"
#include "stats/measures/blur.h"
#include "stats/measures/waits.h"

static PtPoint *add_step(PtSeries *series, gint64 seconds, double share, const char *text)
{
    PtPoint *point = pt_series_add_point(series, share, text);

    point->x = (double)seconds;
    return point;
}

static PtSeries *add_curve(const PtPageContext *context, PtChart *chart, const PtScopeFigures *figures,
                           PtTone tone)
{
    const PtWords *words = context->words;
    const PtDistribution *wait = &figures->summary.wait;
    PtSeries *series = pt_chart_add_series(chart, pt_context_name(context, figures), tone);
    g_autoptr(GArray) curve = pt_distribution_curve(wait);
    gboolean marked = wait->p50 == PT_UNKNOWN;
    double share = 0;

    if (context->anonymous)
        pt_blur_curve(curve);
    PT_EACH_VALUE (PtStep, step, curve) {
        const char *median = marked ? NULL : pt_say(words, "median %s", pt_say_duration(words, wait->p50));

        if (median && step->seconds >= wait->p50) {
            add_step(series, wait->p50, 0.5, median);
            marked = TRUE;
        }
        share = 1 - step->survival;
        add_step(series, step->seconds, share, NULL);
    }
    const PtObservation *longest = &g_array_index(wait->observations, PtObservation, wait->n - 1);
    if (!marked)
        add_step(series, wait->p50, 0.5, pt_say(words, "median %s", pt_say_duration(words, wait->p50)));
    if (longest->censored)
        add_step(series, context->anonymous ? pt_blur_seconds(longest->seconds) : longest->seconds, share,
                 NULL);
    return series;
}

static void mark_longest(const PtPageContext *context, PtSeries *series)
{
    const PtWords *words = context->words;
    const PtReplayedPull *longest = pt_waits_list(context->arena, context->now)->pdata[0];
    PtPoint *last = &g_array_index(series->points, PtPoint, series->points->len - 1);

    if (!context->pulls || last->text ||
        longest->wait_seconds <= pt_words_get_span(words, PT_SPAN_WEEK).seconds)
        return;
    last->text = pt_say(words, "%s: %s", pt_context_pull(context, longest),
                        pt_say_rough(words, longest->wait_seconds));
    last->tone = PT_TONE_ATTENTION;
    last->hollow = !longest->first_review;
}

static const char *tell_title(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtDistribution *wait = &context->now->summary.wait;
    PtSpan span;
    guint over = pt_context_count_long(context, wait, &span);

    if (wait->p50 == PT_UNKNOWN)
        return pt_say(words, "%s had a first review",
                      pt_say_capital(words, pt_say_out_of(words, wait->n - wait->censored, wait->n,
                                                          words->nouns->pull)));
    return pt_say(words, "The median wait was %s; %s ran past %s", pt_say_duration(words, wait->p50),
                  pt_say_out_of(words, over, wait->n, "wait"), span.phrase);
}

/* Reads the curves at a day, or at a week where few reviews come within the day. */
static const char *tell_remark(const PtPageContext *context, const PtDistribution *before)
{
    const PtWords *words = context->words;
    const PtDistribution *wait = &context->now->summary.wait;
    PtSpan span = pt_words_get_span(words, PT_SPAN_DAY);

    if (pt_distribution_share_within(wait, span.seconds) < 0.25)
        span = pt_words_get_span(words, PT_SPAN_WEEK);
    double share = pt_distribution_share_within(wait, span.seconds);
    double share_before = before ? pt_distribution_share_within(before, span.seconds) : NAN;

    if (isnan(share))
        return NULL;
    const char *within =
        pt_say(words, "%s%s were reviewed within %s", wait->censored > 0 ? "An estimated " : "",
               pt_say_share(words, share), span.phrase);
    if (isnan(share_before))
        return pt_say(words, "%s.", within);
    return pt_say(words, "%s, against %s %s.", within, pt_say_share(words, share_before),
                  pt_context_in_before(context));
}

const char *pt_describe_wait_curve(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    const PtDistribution *wait = &context->now->summary.wait;
    const PtDistribution *before = context->before && context->before->summary.wait.n >= PT_FEWEST
                                       ? &context->before->summary.wait
                                       : NULL;
    gint64 target = context->analysis->settings->first_review_seconds;

    if (pt_context_why_no_waits(context))
        return pt_context_why_no_waits(context);
    if (wait->censored == wait->n)
        return pt_say(words, "None of the %s ended in a review.", pt_say_count(words, wait->n, "wait"));

    pt_words_set_duration_axis(words, chart);
    chart->title = tell_title(context);
    chart->category_title = context->anonymous ? "Reviewed within about" : "Reviewed within";
    chart->remark = tell_remark(context, before);
    chart->subtitle =
        pt_say(words, "Share with a first review, by time waited%s. %s waits %s", pt_context_clock(context),
               pt_say_number(words, wait->n), pt_context_in(context, context->now));
    chart->footnote = "Time is on a log scale, and a higher curve is faster.";
    if (wait->censored > 0)
        chart->footnote =
            pt_say(words, "%s The curve counts %s without a review for as long as %s ran.", chart->footnote,
                   pt_say_count(words, wait->censored, "wait"), wait->censored == 1 ? "it" : "they");
    if (target != PT_UNKNOWN)
        chart->reference = (PtTick){(double)target, "Target", TRUE};
    mark_longest(context, add_curve(context, chart, context->now, PT_TONE_FOCUS));
    if (before) {
        add_curve(context, chart, context->before, PT_TONE_NORMAL);
        chart->subtitle = pt_say(words, "%s, %s %s", chart->subtitle, pt_say_number(words, before->n),
                                 pt_context_in(context, context->before));
    }
    return NULL;
}
