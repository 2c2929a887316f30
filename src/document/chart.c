#include "document/chart.h"

#include "base/shown.h"

#include <math.h>

PtChart *pt_chart_new(PtArena *arena, const char *name, PtChartKind kind)
{
    PtChart *chart = pt_arena_new0(arena, PtChart);

    chart->arena = arena;
    chart->name = name;
    chart->kind = kind;
    chart->note_titles = pt_arena_list(arena);
    chart->categories = pt_arena_list(arena);
    chart->series = pt_arena_list(arena);
    chart->ticks = pt_arena_array(arena, sizeof(PtTick));
    return chart;
}

PtCategory *pt_chart_add_category(PtChart *chart, const char *label, PtTone tone)
{
    PtCategory *category = pt_arena_new0(chart->arena, PtCategory);

    *category = (PtCategory){.label = label, .tone = tone, .notes = pt_arena_list(chart->arena)};
    g_ptr_array_add(chart->categories, category);
    return category;
}

PtSeries *pt_chart_add_series(PtChart *chart, const char *name, PtTone tone)
{
    PtSeries *series = pt_arena_new0(chart->arena, PtSeries);

    *series = (PtSeries){name, tone, NAN, pt_arena_array(chart->arena, sizeof(PtPoint))};
    g_ptr_array_add(chart->series, series);
    return series;
}

void pt_chart_add_detail(PtChart *chart, PtCategory *category, PtDetail detail)
{
    if (!category->details)
        category->details = pt_arena_array(chart->arena, sizeof(PtDetail));
    g_array_append_val(category->details, detail);
}

PtPoint *pt_series_add_point(PtSeries *series, double value, const char *text)
{
    PtPoint point = {.value = value, .low = NAN, .high = NAN, .text = text};

    g_array_append_val(series->points, point);
    return &g_array_index(series->points, PtPoint, series->points->len - 1);
}

const char *pt_chart_get_alt(const PtChart *chart)
{
    if (chart->alt && *chart->alt)
        return chart->alt;
    if (chart->title && chart->subtitle)
        return pt_shown_printf(chart->arena, "%s. %s", chart->title, chart->subtitle);
    return chart->title && *chart->title ? chart->title : "Chart";
}
