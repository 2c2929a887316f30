#include "report/pages/charts.h"
#include "stats/measures/flow.h"
#include "stats/measures/stuck.h"
#include "stats/measures/waits.h"

/* A longer period is sampled, back from its last day. */
#define MOST_POINTS 366

static const char *tell_title(const PtWords *words, guint first, guint last)
{
    if (first == last)
        return pt_say(words, "The review queue ended where it began, at %s", pt_say_number(words, last));
    return pt_say(words, "The review queue %s from %s to %s", last > first ? "grew" : "shrank",
                  pt_say_number(words, first), pt_say_number(words, last));
}

/* The tables of open work leave these out, and so show a shorter queue. */
static const char *tell_dormant(const PtPageContext *context, guint waiting)
{
    const PtWords *words = context->words;
    const GPtrArray *queued = pt_waits_list_queued(context->arena, context->now);
    guint dormant = queued->len - pt_stuck_list_awake(context->arena, queued)->len;

    if (!dormant)
        return NULL;
    return pt_say(words, "Of the %s at the end, %s %s dormant.", pt_say_number(words, waiting),
                  pt_say_number(words, dormant), dormant == 1 ? "was" : "were");
}

const char *pt_describe_queue(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;

    if (!context->period)
        return "This chart needs a period, such as --quarter last.";
    if (!pt_context_knows_reviews(context))
        return "The source lacks reviews, so the queue is not known.";

    const GArray *days = pt_flow_queue(context->arena, context->now, words->calendar->zone);
    const PtQueueDay *day = (const PtQueueDay *)(void *)days->data;
    guint peak = 0;

    for (guint i = 0; i < days->len; i++)
        peak = day[i].waiting > day[peak].waiting ? i : peak;
    if (days->len < 3 || day[peak].waiting == 0 || context->now->pulls->len < PT_FEWEST)
        return pt_say(words, "Too few %s waited overnight to chart a queue.", words->nouns->pulls);

    guint last = days->len - 1, stride = last / MOST_POINTS + 1;
    PtDateStyle style = stride > 1 ? PT_DATE_SHORT : PT_DATE_DAY;
    chart->title = tell_title(words, day[0].waiting, day[last].waiting);
    chart->subtitle =
        pt_say(words, "%s waiting for a first review at the end of %s", words->nouns->capital_pulls,
               stride > 1 ? pt_say(words, "one day in %s", pt_say_small(words, stride)) : "each day");
    chart->footnote = pt_say_also(
        words, pt_say(words, "It includes older ones, but not drafts or bots’ %s.", words->nouns->pulls),
        tell_dormant(context, day[last].waiting));

    PtSeries *series = pt_chart_add_series(chart, "Waiting", PT_TONE_FOCUS);
    for (guint i = last % stride; i <= last; i += stride) {
        pt_chart_add_category(chart, pt_say_date(words, day[i].day, style), PT_TONE_NORMAL);
        pt_series_add_point(series, day[i].waiting, NULL);
    }
    return NULL;
}
