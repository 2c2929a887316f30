#include "report/charts.h"
#include "report/trend.h"

static const char *tell_title(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;
    gint64 growth = (gint64)summary->opened - summary->merged - summary->closed;

    if (growth == 0)
        return "As many pull requests were merged or closed as were opened";
    return pt_say(words, "The number of open pull requests %s by %s", growth > 0 ? "rose" : "fell",
                  pt_say_small(words, ABS(growth)));
}

const char *pt_describe_throughput(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;

    if (!story->period)
        return "This chart needs a period, such as --quarter last.";
    if (pt_trend_why_none(story))
        return pt_trend_why_none(story);
    if (MAX(summary->opened, summary->merged + summary->closed) < PT_FEWEST)
        return "Fewer than five pull requests were opened or ended in the period.";

    chart->title = tell_title(story);
    chart->subtitle =
        pt_say(words, "Pull requests each %s. In all, %s opened, %s merged and %s closed without a merge",
               story->step, pt_say_number(words, summary->opened), pt_say_number(words, summary->merged),
               pt_say_number(words, summary->closed));
    pt_trend_add_categories(story, chart);

    PtSeries *opened = pt_chart_add_series(chart, "Opened", PT_TONE_NORMAL);
    PtSeries *merged = pt_chart_add_series(chart, "Merged", PT_TONE_FOCUS);
    PtSeries *closed = pt_chart_add_series(chart, "Closed", PT_TONE_ATTENTION);
    PT_EACH (PtFigures, step, story->trend) {
        pt_series_add_point(opened, step->summary.opened, NULL);
        pt_series_add_point(merged, step->summary.merged, NULL);
        pt_series_add_point(closed, step->summary.closed, NULL);
    }
    return NULL;
}
