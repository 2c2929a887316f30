#include "report/pages/charts.h"

#include <math.h>

#include "report/pages/pace-claims.h"
#include "report/pages/table.h"
#include "report/words/nouns.h"

typedef enum {
    SUBJECT_SCOPE,
    SUBJECT_PEOPLE,
    SUBJECT_TREND,
    SUBJECT_CHANGE,
} Subject;

typedef struct {
    PtChartInfo info;
    PtChartKind kind;
    Subject subject;
    const char *(*describe)(const PtPageContext *context, PtChart *chart);
} Entry;

#define ENTRY(id, name, kind, subject, about)                                                                \
    {{name, about}, PT_CHART_##kind, SUBJECT_##subject, pt_describe_##id},
static const Entry entries[] = {PT_CHARTS(ENTRY)};

const PtChartInfo *pt_report_get_chart_info(guint index)
{
    return index < G_N_ELEMENTS(entries) ? &entries[index].info : NULL;
}

/* "v1.1.0: 40, v1.2.0: 62", for a short series. */
static const char *list_values(const PtWords *words, const PtChart *chart, const PtSeries *series)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();

    for (guint i = 0; i < MIN(series->points->len, chart->categories->len); i++) {
        const PtPoint *point = &g_array_index(series->points, PtPoint, i);
        const PtCategory *category = chart->categories->pdata[i];

        if (point->text && category->label)
            g_ptr_array_add(values, (gpointer)pt_say(words, "%s: %s", category->label, point->text));
    }
    return values->len > 0 ? pt_say(words, "%s.", pt_say_list(words, values, 14)) : NULL;
}

void pt_charts_set_alt(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;

    chart->alt = pt_say_also(words, pt_say(words, "%s.", chart->title), chart->empty_reason);
    if (chart->subtitle)
        chart->alt = pt_say(words, "%s %s.", chart->alt, chart->subtitle);
    chart->alt = pt_say_also(words, chart->alt, chart->remark);
    if (chart->series->len == 1 && chart->kind != PT_CHART_DOTS)
        chart->alt = pt_say_also(words, chart->alt, list_values(words, chart, chart->series->pdata[0]));
}

static PtChart *new_chart(const PtPageContext *context, const Entry *entry)
{
    PtChart *chart = pt_chart_new(context->arena, entry->info.name, entry->kind);

    chart->title = pt_say_in_nouns(context->words, entry->info.about);
    return chart;
}

static const Entry *find_entry(const char *name)
{
    for (const Entry *entry = entries; entry < entries + G_N_ELEMENTS(entries); entry++)
        if (g_str_equal(entry->info.name, name))
            return entry;
    return NULL;
}

static PtChart *compose(const PtPageContext *context, const Entry *entry)
{
    PtChart *chart = new_chart(context, entry);
    const char *reason = entry->subject == SUBJECT_PEOPLE && !context->people
                             ? "This report shows teams and totals only."
                             : entry->describe(context, chart);

    if (reason) {
        chart = new_chart(context, entry);
        chart->empty_reason = reason;
    } else if (context->anonymous && chart->axis == PT_AXIS_DURATION) {
        chart->footnote = pt_say_also(context->words, chart->footnote, "Durations are rounded.");
    }
    pt_charts_set_alt(context, chart);
    return chart;
}

/* One bar has nothing to be compared with. */
static gboolean is_one_bar(const PtChart *chart)
{
    return chart->categories->len == 1 && chart->kind != PT_CHART_SHARES && chart->kind != PT_CHART_HEATMAP;
}

const PtChart *pt_charts_compose_for_document(const PtPageContext *context, const char *name)
{
    const Entry *entry = find_entry(name);
    PtPace pace = PT_PACE_WAIT;

    if (!entry || (entry->subject == SUBJECT_CHANGE && !pt_driver_choose_pace(context, &pace)) ||
        (entry->subject == SUBJECT_TREND && context->now->pulls->len < PT_FEWEST))
        return NULL;
    const PtChart *chart = compose(context, entry);
    return chart->empty_reason || is_one_bar(chart) ? NULL : chart;
}

PtChart *pt_report_compose_chart(PtArena *arena, const PtAnalysis *analysis, const char *name)
{
    const Entry *entry = find_entry(name);

    return entry ? compose(pt_context_new(arena, analysis), entry) : NULL;
}

static double plotted(gint64 seconds)
{
    return seconds == PT_UNKNOWN ? NAN : (double)seconds;
}

void pt_charts_add_median(const PtWords *words, PtChart *chart, PtSeries *series,
                          const PtDistribution *distribution)
{
    PtCategory *category = chart->categories->pdata[series->points->len];
    gint64 median = pt_context_trend_median(distribution);
    PtPoint *point = pt_series_add_point(series, plotted(median), NULL);
    const char *interval = median == PT_UNKNOWN ? PT_DASH : pt_table_tell_interval(words, distribution);

    pt_chart_add_detail(
        chart, category,
        (PtDetail){series->name ? series->name : "Median", .text = pt_say_duration(words, median)});
    pt_chart_add_detail(
        chart, category,
        (PtDetail){series->name ? pt_say(words, "%s, 95%% interval", series->name) : "95% interval",
                   .text = interval});
    if (median == PT_UNKNOWN)
        return;
    point->low = plotted(distribution->p50_low);
    point->high = plotted(distribution->p50_high);
}

static const char *tell_observation(const PtWords *words, const PtDistribution *distribution, guint index)
{
    if (distribution->n == 0)
        return PT_DASH;
    const PtObservation *seen = &g_array_index(distribution->observations, PtObservation, index);
    return pt_say(words, "%s%s", seen->censored ? "at least " : "", pt_say_duration(words, seen->seconds));
}

PtSeries *pt_charts_add_dots(const PtPageContext *context, PtChart *chart, const PtDistribution *distribution,
                             const PtTrail *trail)
{
    const PtWords *words = context->words;
    PtCategory *category = chart->categories->pdata[chart->series->len];
    PtSeries *series = pt_chart_add_series(chart, NULL, PT_TONE_FOCUS);
    gint64 median = pt_context_median(distribution);

    series->mark = plotted(median);
    category->trail = trail;
    pt_chart_add_detail(chart, category, (PtDetail){"Median", pt_say_duration(words, median), trail});
    if (context->anonymous)
        return series;
    if (context->pulls) {
        pt_chart_add_detail(chart, category,
                            (PtDetail){"Shortest", .text = tell_observation(words, distribution, 0)});
        pt_chart_add_detail(
            chart, category,
            (PtDetail){"Longest", .text = tell_observation(words, distribution, distribution->n - 1)});
    }
    PT_EACH_VALUE (PtObservation, observation, distribution->observations)
        pt_series_add_point(series, (double)observation->seconds, NULL)->hollow = observation->censored;
    return series;
}
