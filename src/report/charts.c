#include "report/charts.h"

#include <math.h>

#include "report/report.h"

typedef struct {
    PtChartInfo info;
    PtChartKind kind;
    gboolean names_people;
    const char *(*describe)(const PtStory *story, PtChart *chart);
} Entry;

#define ENTRY(id, name, kind, names_people, about)                                                           \
    {{name, about}, PT_CHART_##kind, names_people, pt_describe_##id},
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

void pt_charts_set_alt(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;

    chart->alt = pt_say_also(words, pt_say(words, "%s.", chart->title), chart->empty_reason);
    if (chart->subtitle)
        chart->alt = pt_say(words, "%s %s.", chart->alt, chart->subtitle);
    chart->alt = pt_say_also(words, chart->alt, chart->remark);
    if (chart->series->len == 1 && chart->kind != PT_CHART_DOTS)
        chart->alt = pt_say_also(words, chart->alt, list_values(words, chart, chart->series->pdata[0]));
}

static PtChart *new_chart(const PtStory *story, const Entry *entry)
{
    PtChart *chart = pt_chart_new(story->arena, entry->info.name, entry->kind);

    chart->title = entry->info.about;
    return chart;
}

PtChart *pt_charts_compose(const PtStory *story, const char *name)
{
    for (const Entry *entry = entries; entry < entries + G_N_ELEMENTS(entries); entry++) {
        if (!g_str_equal(entry->info.name, name))
            continue;
        PtChart *chart = new_chart(story, entry);
        const char *reason = entry->names_people && !story->people
                                 ? "This report shows teams and totals only."
                                 : entry->describe(story, chart);
        if (reason) {
            chart = new_chart(story, entry);
            chart->empty_reason = reason;
        }
        pt_charts_set_alt(story, chart);
        return chart;
    }
    return NULL;
}

PtChart *pt_report_compose_chart(PtArena *arena, const PtAnalysis *analysis, const char *name)
{
    return pt_charts_compose(pt_story_new(arena, analysis), name);
}

PtSeries *pt_charts_add_dots(PtChart *chart, const PtDistribution *distribution)
{
    PtSeries *series = pt_chart_add_series(chart, NULL, PT_TONE_FOCUS);
    gint64 median = pt_story_median(distribution);

    series->mark = median == PT_UNKNOWN ? NAN : (double)median;
    PT_EACH_VALUE (PtObservation, observation, distribution->observations)
        pt_series_add_point(series, (double)observation->seconds, NULL)->hollow = observation->censored;
    return series;
}
