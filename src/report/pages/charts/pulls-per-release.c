#include "report/pages/charts.h"
#include "report/pages/trend.h"

/* The whole days from the release before, or PT_UNKNOWN. */
static gint64 cycle_days(const PtScopeFigures *figures)
{
    const PtScope *scope = &figures->scope;
    PtTime end = scope->kind == PT_SCOPE_UNRELEASED ? scope->as_of : scope->to;

    if (scope->from == PT_TIME_NONE || end == PT_TIME_NONE || end < scope->from)
        return PT_UNKNOWN;
    return (end - scope->from + PT_DAY / 2) / PT_DAY;
}

static const char *compare_with_before(const PtPageContext *context)
{
    const PtWords *words = context->words;
    gint64 days = cycle_days(context->now), days_before = cycle_days(context->peer);
    const char *merged = pt_say_capital(words, pt_say_pulls(words, context->now->summary.merged));
    const char *merged_before = pt_say_small(words, context->peer->summary.merged);
    const char *name = pt_context_name(context, context->peer);

    if (context->peer->summary.merged == 0)
        merged_before = "none";
    if (days <= 0 || days_before <= 0)
        return pt_say(words, "%s, where %s had %s", merged, name, merged_before);
    return pt_say(words, "%s in %s, where %s had %s in %s", merged, pt_say_count(words, days, "day"), name,
                  merged_before,
                  days == days_before ? "as many days" : pt_say_count(words, days_before, "day"));
}

static const char *tell_range(const PtPageContext *context)
{
    const PtWords *words = context->words;
    guint least = G_MAXUINT, most = 0;

    PT_EACH (PtScopeFigures, step, context->trend) {
        least = MIN(least, step->summary.merged);
        most = MAX(most, step->summary.merged);
    }
    if (least == most)
        return pt_say(words, "Each of these releases holds %s", pt_say_pulls(words, most));
    return pt_say(words, "These releases hold from %s to %s %s each", pt_say_number(words, least),
                  pt_say_number(words, most), words->nouns->pulls);
}

static const char *tell_title(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const char *merged = pt_say_capital(words, pt_say_pulls(words, context->now->summary.merged));

    if (!pt_trend_ends_now(context))
        return tell_range(context);
    if (context->unfinished)
        return pt_say(words, "%s since %s", merged,
                      pt_context_name(context, pt_trend_get(context, context->trend->len - 2)));
    if (context->outruns_data)
        return pt_say(words, "%s before the data ends", merged);
    return context->peer ? compare_with_before(context) : tell_range(context);
}

const char *pt_describe_pulls_per_release(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    guint by_bots = context->now->summary.merged_by_bots;

    if (context->period)
        return "A period has no run of releases: the chart throughput shows its merges.";
    if (pt_trend_why_none(context))
        return pt_trend_why_none(context);

    chart->title = tell_title(context);
    chart->subtitle =
        pt_say(words, "%s merged, by the release that first shipped them", words->nouns->capital_pulls);
    chart->footnote = "Each release builds on the one before it; those on other branches are left out. The "
                      "commit history decides what each holds, not the date of a merge.";
    if (by_bots > 0 && pt_trend_ends_now(context))
        chart->footnote = pt_say(words, "%s The last column includes %s by %s.", chart->footnote,
                                 pt_say_small(words, by_bots), by_bots == 1 ? "a bot" : "bots");
    pt_trend_add_categories(context, chart);
    g_ptr_array_add(chart->note_titles, "Tagged");
    g_ptr_array_add(chart->note_titles, "Days in cycle");

    PtSeries *series = pt_chart_add_series(chart, "Merged", PT_TONE_NORMAL);
    for (guint i = 0; i < context->trend->len; i++) {
        const PtScopeFigures *step = pt_trend_get(context, i);
        PtTime tagged = step->scope.release && step->scope.kind == PT_SCOPE_RELEASE ? step->scope.release->at
                                                                                    : PT_TIME_NONE;
        gboolean runs_on = context->analysis->undated && step->scope.kind == PT_SCOPE_UNRELEASED;

        pt_series_add_point(series, step->summary.merged, pt_say_number(words, step->summary.merged));
        pt_trend_add_note(chart, i, pt_say_date(words, tagged, PT_DATE_SHORT_MONTH));
        pt_trend_add_note(chart, i, pt_say_number(words, runs_on ? PT_UNKNOWN : cycle_days(step)));
    }
    return NULL;
}
