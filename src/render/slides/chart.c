/* A chart, with its type as large as the slide allows. */
#include "render/slides/content.h"

#include "base/each.h"
#include "chart/draw.h"

#include <math.h>

#define MOST_ZOOM 2.0
#define EASY_ZOOM 1.7   /* Down to this, type gives way before the plot is squeezed. */
#define LEAST_ZOOM 1.42 /* Labels of 12 points. Below it, rows are left out. */
#define MOST_STRETCH 1.5
#define MOST_ROWS_OF_EXTRACT 12

static PtHeights measure(const PtSlideSheet *sheet, const PtChart *chart, double zoom)
{
    PtHeights plot = pt_plot_measure(sheet->type.canvas, chart, sheet->room.width / zoom);
    double bleed = 2 * PT_CHART_BLEED;

    return (PtHeights){(plot.least + bleed) * zoom, (plot.natural + bleed) * zoom,
                       (plot.most + bleed) * zoom};
}

static double choose_zoom(const PtSlideSheet *sheet, const PtChart *chart)
{
    double zoom = MOST_ZOOM;

    while (zoom > EASY_ZOOM && measure(sheet, chart, zoom).natural > sheet->room.height)
        zoom *= 0.97;
    while (measure(sheet, chart, zoom).least > sheet->room.height)
        zoom *= 0.97;
    return zoom;
}

static gboolean has_rows(const PtChart *chart)
{
    return chart->kind == PT_CHART_BARS || chart->kind == PT_CHART_GAUGES || chart->kind == PT_CHART_SIDES ||
           chart->kind == PT_CHART_SHARES;
}

/* Rows that the chart stresses come first. One that sums up others would mislead beside an extract. */
static guint rank_row(const PtChart *chart, guint row)
{
    PtTone tone = ((const PtCategory *)chart->categories->pdata[row])->tone;

    return tone == PT_TONE_MUTED ? 2 : tone == PT_TONE_NORMAL;
}

static void copy_row(PtChart *extract, const PtChart *chart, guint row)
{
    static const PtPoint unknown = {.value = NAN, .low = NAN, .high = NAN};

    g_ptr_array_add(extract->categories, chart->categories->pdata[row]);
    for (guint i = 0; i < chart->series->len; i++) {
        const GArray *points = ((const PtSeries *)chart->series->pdata[i])->points;

        g_array_append_vals(((PtSeries *)extract->series->pdata[i])->points,
                            row < points->len ? &g_array_index(points, PtPoint, row) : &unknown, 1);
    }
}

/* Returns @chart with @count of its rows, in their order. */
static const PtChart *make_extract(PtArena *arena, const PtChart *chart, guint count)
{
    PtChart *extract = pt_arena_new0(arena, PtChart);
    g_autofree gboolean *kept = g_new0(gboolean, chart->categories->len);

    *extract = *chart;
    extract->arena = arena;
    extract->categories = pt_arena_list(arena);
    extract->series = pt_arena_list(arena);
    PT_EACH (const PtSeries, series, chart->series)
        pt_chart_add_series(extract, series->name, series->tone);
    for (guint rank = 0; rank <= 2; rank++) {
        for (guint row = 0; row < chart->categories->len && count > 0; row++) {
            if (rank_row(chart, row) != rank)
                continue;
            kept[row] = TRUE;
            count--;
        }
    }
    for (guint row = 0; row < chart->categories->len; row++)
        if (kept[row])
            copy_row(extract, chart, row);
    return extract;
}

/* Starts the slide, and returns as much of @chart as can be read on it. */
static const PtChart *start_slide(PtSlideSheet *sheet, PtSlideHead head, const PtChart *chart)
{
    const char *footnote = head.footnote ? head.footnote : "";
    const PtChart *shown = chart;

    pt_sheet_start(sheet, PT_SLIDE_PLAIN, head);
    while (has_rows(chart) && shown->categories->len > 1 && choose_zoom(sheet, shown) < LEAST_ZOOM) {
        shown = make_extract(sheet->type.arena, chart, MIN(shown->categories->len - 1, MOST_ROWS_OF_EXTRACT));
        head.footnote = pt_arena_printf(sheet->type.arena, "%u of %u rows; the full report has the rest. %s",
                                        shown->categories->len, chart->categories->len, footnote);
        pt_sheet_discard(sheet);
        pt_sheet_start(sheet, PT_SLIDE_PLAIN, head);
    }
    return shown;
}

void pt_slides_add_chart(PtSlideSheet *sheet, PtSlideHead head, const PtChart *chart)
{
    const PtChart *shown = start_slide(sheet, head, chart);
    PtShape *shape = pt_sheet_add_content(sheet);

    shape->chart = shown;
    shape->alt = pt_chart_get_alt(chart);
    shape->zoom = choose_zoom(sheet, shown);
    shape->box.x -= PT_CHART_BLEED * shape->zoom;
    shape->box.width += 2 * PT_CHART_BLEED * shape->zoom;
    shape->box.height = fmin(sheet->room.height, MOST_STRETCH * measure(sheet, shown, shape->zoom).most);
    shape->box.y += (sheet->room.height - shape->box.height) / 3;
    pt_sheet_note(sheet, shape->alt);
}
