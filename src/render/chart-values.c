#include "render/chart-values.h"

#include <math.h>

#include "base/shown.h"
#include "chart/plot.h"
#include "chart/stops.h"

/* Rounds as the report's sentences do, in which only a whole is 100%. */
static const char *tell_value(const PtPlot *plot, PtAxis axis, double value)
{
    const double exact = 1e-12;

    if (axis == PT_AXIS_SHARE && value > 0)
        value += exact;
    return axis == PT_AXIS_SHARE && value >= 0.995 && value < 1 ? ">99%" : pt_plot_format(plot, axis, value);
}

static void add_point(const PtPlot *plot, PtRow *row, guint series, guint category)
{
    const PtPoint *point = pt_plot_point(plot, series, category);

    pt_row_add_cell(row, point->text ? point->text : tell_value(plot, plot->chart->axis, point->value),
                    PT_TONE_NORMAL)
        ->trail = point->trail;
}

static void add_figure_column(PtBlock *table, const char *title)
{
    pt_block_add_column(table, (PtColumn){.title = title, .numeric = TRUE});
}

static const char *name_series(const PtChart *chart, const PtSeries *series)
{
    return series->name ? series->name : chart->value_title ? chart->value_title : "Value";
}

static void fill_curve(const PtPlot *plot, PtBlock *table)
{
    const PtChart *chart = plot->chart;
    const GArray *stops = pt_stops_list(plot->arena, chart);

    pt_block_add_column(table, (PtColumn){.title = chart->category_title});
    PT_EACH (const PtSeries, series, chart->series)
        add_figure_column(table, name_series(chart, series));
    PT_EACH_VALUE (const PtTick, stop, stops) {
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, stop->label, PT_TONE_NORMAL);
        PT_EACH (const PtSeries, series, chart->series)
            pt_row_add_cell(row, tell_value(plot, PT_AXIS_SHARE, pt_stops_read(series, stop->value)),
                            PT_TONE_NORMAL);
    }
}

static void fill_heatmap(const PtPlot *plot, PtBlock *table)
{
    const PtChart *chart = plot->chart;

    pt_block_add_column(table, (PtColumn){.title = chart->series_title});
    PT_EACH (const PtCategory, category, chart->categories)
        add_figure_column(table, category->label);
    for (guint series = 0; series < plot->series; series++) {
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, pt_plot_series(plot, series)->name, pt_plot_series(plot, series)->tone);
        for (guint i = 0; i < plot->categories; i++)
            add_point(plot, row, series, i);
    }
    for (guint note = 0; note < chart->note_titles->len; note++) {
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, chart->note_titles->pdata[note], PT_TONE_MUTED);
        for (guint i = 0; i < plot->categories; i++)
            pt_row_add_cell(row, pt_plot_note(plot, i, note), PT_TONE_MUTED);
    }
}

static const PtDetail *find_detail(const PtCategory *category, const char *title)
{
    if (category->details)
        PT_EACH_VALUE (const PtDetail, detail, category->details)
            if (g_strcmp0(detail->title, title) == 0)
                return detail;
    return NULL;
}

/* Adds a column, in which each category's detail of that title beats its note @note, or its lack of one. */
static void add_told_column(const PtPlot *plot, PtBlock *table, const char *title, guint note)
{
    PT_EACH_VALUE (const PtColumn, column, table->columns)
        if (note == G_MAXUINT && g_strcmp0(column->title, title) == 0)
            return;
    add_figure_column(table, title);
    for (guint i = 0; i < plot->categories; i++) {
        const PtDetail *detail = find_detail(pt_plot_category(plot, i), title);

        pt_row_add_cell(table->rows->pdata[i], detail ? detail->text : pt_plot_note(plot, i, note),
                        PT_TONE_NORMAL)
            ->trail = detail ? detail->trail : NULL;
    }
}

/* Dots are single observations, a strip's texts may stand for several blocks, and a duration cannot be spelt
 * here. Details tell all three. */
static gboolean has_own_words(const PtChart *chart)
{
    return chart->kind != PT_CHART_DOTS && chart->kind != PT_CHART_STRIP && chart->axis != PT_AXIS_DURATION;
}

static void fill_grid(const PtPlot *plot, PtBlock *table)
{
    const PtChart *chart = plot->chart;
    guint told = has_own_words(chart) ? plot->series : 0;
    const GArray *details = pt_plot_category(plot, 0)->details;

    pt_block_add_column(table, (PtColumn){.title = chart->category_title});
    for (guint series = 0; series < told; series++)
        add_figure_column(table, name_series(chart, pt_plot_series(plot, series)));
    for (guint i = 0; i < plot->categories; i++) {
        const PtCategory *category = pt_plot_category(plot, i);
        const char *label = category->full_label ? category->full_label : category->label;
        const char *remark = category->unfinished ? "partial" : category->badge;
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, remark && label ? pt_shown_printf(plot->arena, "%s (%s)", label, remark) : label,
                        category->tone)
            ->trail = category->trail;
        for (guint series = 0; series < told; series++)
            add_point(plot, row, series, i);
    }
    for (guint note = 0; note < chart->note_titles->len; note++)
        add_told_column(plot, table, chart->note_titles->pdata[note], note);
    if (details)
        PT_EACH_VALUE (const PtDetail, detail, details)
            add_told_column(plot, table, detail->title, G_MAXUINT);
}

const PtBlock *pt_chart_list_values(PtArena *arena, const PtChart *chart)
{
    PtPlot plot = {
        .chart = chart, .arena = arena, .categories = chart->categories->len, .series = chart->series->len};
    PtBlock *table =
        pt_section_add_block(pt_document_add_section(pt_document_new(arena), NULL, NULL), PT_BLOCK_TABLE);

    if (chart->empty_reason || plot.series == 0)
        return NULL;
    if (chart->kind == PT_CHART_CURVE)
        fill_curve(&plot, table);
    else if (plot.categories > 0)
        (chart->kind == PT_CHART_HEATMAP ? fill_heatmap : fill_grid)(&plot, table);
    return table->rows->len > 0 ? table : NULL;
}
