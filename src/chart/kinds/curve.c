#include "chart/placer.h"
#include "chart/scale.h"
#include "chart/stops.h"

#include <string.h>

/* Steps smaller than this are joined to the next, which bounds the size of a file. */
#define SMALLEST_STEP 0.35
#define MOST_HOLLOW_MARKS 40

typedef struct {
    const PtPlot *plot;
    PtScale x, y;
    PtPlacer placer;
} Curve;

static gboolean is_known(const PtPoint *point)
{
    return isfinite(point->x) && isfinite(point->value);
}

static void draw_steps(Curve *curve, guint series)
{
    const PtPlot *plot = curve->plot;
    const GArray *points = pt_plot_series(plot, series)->points;
    double x = curve->x.from, y = curve->y.from;

    cairo_move_to(plot->canvas->cr, x, y);
    for (guint i = 0; i < points->len; i++) {
        const PtPoint *point = &g_array_index(points, PtPoint, i);
        double next_x = pt_scale_at(&curve->x, point->x), next_y = pt_scale_at(&curve->y, point->value);

        if (!is_known(point) || (y - next_y < SMALLEST_STEP && i + 1 < points->len))
            continue;
        cairo_line_to(plot->canvas->cr, next_x, y);
        cairo_line_to(plot->canvas->cr, next_x, next_y);
        pt_placer_avoid_line(&curve->placer, x, y, next_x, y);
        pt_placer_avoid_line(&curve->placer, next_x, y, next_x, next_y);
        x = next_x;
        y = next_y;
    }
    pt_canvas_stroke(plot->canvas, pt_plot_series(plot, series)->tone == PT_TONE_FOCUS ? 1.9 : 1.4,
                     pt_plot_line_colour(plot, series));
}

static void draw_marks(Curve *curve, guint series)
{
    const PtPlot *plot = curve->plot;
    const GArray *points = pt_plot_series(plot, series)->points;
    guint hollow = 0;

    PT_EACH_VALUE (PtPoint, point, points)
        hollow += point->hollow != FALSE;
    PT_EACH_VALUE (PtPoint, point, points) {
        double x = pt_scale_at(&curve->x, point->x), y = pt_scale_at(&curve->y, point->value);
        double radius = point->text ? 3.2 : 2;
        gboolean own_colour = point->tone == PT_TONE_ATTENTION;

        if (!is_known(point) || !(point->text || (point->hollow && hollow <= MOST_HOLLOW_MARKS)))
            continue;
        pt_plot_draw_dot(plot, x, y, radius,
                         own_colour ? plot->theme->attention : pt_plot_line_colour(plot, series),
                         point->hollow);
        pt_placer_avoid_dot(&curve->placer, x, y, radius + 1);
    }
}

/* The point that carries a series' name: the first that is labelled in the series' own tone, or else the
 * middle one. */
static const PtPoint *find_named_point(const PtSeries *series)
{
    PT_EACH_VALUE (PtPoint, point, series->points)
        if (is_known(point) && point->text && point->tone != PT_TONE_ATTENTION)
            return point;
    for (guint i = series->points->len / 2; i < series->points->len; i++)
        if (is_known(&g_array_index(series->points, PtPoint, i)))
            return &g_array_index(series->points, PtPoint, i);
    return NULL;
}

/* Whether another curve runs above @point, so that the free side is below it. */
static gboolean is_below_another(const PtPlot *plot, const PtSeries *own, const PtPoint *point)
{
    PT_EACH (PtSeries, series, plot->chart->series)
        PT_EACH_VALUE (PtPoint, other, series->points)
            if (series != own && other->x < point->x && other->value >= point->value)
                return TRUE;
    return FALSE;
}

static void draw_label(Curve *curve, const PtSeries *series, const PtPoint *point, gboolean named)
{
    const PtPlot *plot = curve->plot;
    const char *text = named && point->tone == PT_TONE_ATTENTION ? NULL : point->text;
    const char *second_line = text ? strchr(text, '\n') : NULL;
    double side = is_below_another(plot, series, point) || !named ? 1 : -1;
    PtLabel label = {.head = named ? series->name : text,
                     .text = named ? text : NULL,
                     .tone = !named                          ? PT_TONE_NORMAL
                             : series->tone == PT_TONE_FOCUS ? PT_TONE_FOCUS
                                                             : PT_TONE_MUTED,
                     .size = plot->theme->sizes->label,
                     .x = pt_scale_at(&curve->x, point->x),
                     .y = pt_scale_at(&curve->y, point->value),
                     .lean_x = side,
                     .lean_y = side,
                     .reach = named ? 120 : 50};

    if (second_line) {
        label.head = pt_arena_keep(plot->arena, g_strndup(text, (gsize)(second_line - text)), g_free);
        label.text = second_line + 1;
    }
    if (!pt_placer_draw_label(&curve->placer, label) && label.head && label.text) {
        label.text = NULL;
        pt_placer_draw_label(&curve->placer, label);
    }
}

static void draw_labels(Curve *curve)
{
    const GPtrArray *all = curve->plot->chart->series;

    PT_EACH (PtSeries, series, all) {
        const PtPoint *named = find_named_point(series);

        if (named)
            draw_label(curve, series, named, TRUE);
    }
    PT_EACH (PtSeries, series, all) {
        const PtPoint *named = find_named_point(series);

        PT_EACH_VALUE (PtPoint, point, series->points)
            if (point->text && is_known(point) && (point != named || point->tone == PT_TONE_ATTENTION))
                draw_label(curve, series, point, FALSE);
    }
}

static void add_spots(const Curve *curve, PtBox area)
{
    const PtPlot *plot = curve->plot;
    const GArray *stops = pt_stops_list(plot->arena, plot->chart);

    for (guint i = 0; i < stops->len; i++) {
        double x = pt_scale_at(&curve->x, g_array_index(stops, PtTick, i).value);

        pt_plot_add_spot(plot, (PtBox){x - 0.5, area.y, 1, area.height}, i, -1);
    }
}

static PtHeights measure(G_GNUC_UNUSED const PtPlot *plot)
{
    return pt_heights_add((PtHeights){115, 150, 210}, PT_AXIS_HEIGHT);
}

static void draw(const PtPlot *plot)
{
    Curve curve = {.plot = plot, .y = pt_scale_new_whole(plot)};
    double gutter = pt_scale_gutter(plot, &curve.y);
    PtBox area = {plot->box.x + gutter, plot->box.y + 6, plot->box.width - gutter,
                  plot->box.height - 6 - PT_AXIS_HEIGHT};
    PtRange range = PT_RANGE_EMPTY;

    PT_EACH (PtSeries, series, plot->chart->series)
        PT_EACH_VALUE (PtPoint, point, series->points)
            pt_range_include(&range, point->x);
    curve.x = pt_scale_new(plot, range, area.width / 2, FALSE);
    curve.x.from = area.x;
    curve.x.to = area.x + area.width - 4;
    curve.y.from = area.y + area.height;
    curve.y.to = area.y;
    curve.placer = pt_placer_new(plot, area);
    curve.placer.levels = pt_scale_draw_left(plot, &curve.y, area);
    pt_scale_draw_below(plot, &curve.x, area, FALSE);
    if (curve.x.reference.label) {
        double x = pt_scale_at(&curve.x, curve.x.reference.value);

        pt_placer_avoid_line(&curve.placer, x, curve.y.from, x, curve.y.to);
    }
    /* The subject lies on top, and all marks above all lines. */
    for (int layer = 0; layer < 4; layer++)
        for (guint series = 0; series < plot->series; series++)
            if ((pt_plot_series(plot, series)->tone == PT_TONE_FOCUS) == layer % 2)
                (layer < 2 ? draw_steps : draw_marks)(&curve, series);
    add_spots(&curve, area);
    draw_labels(&curve);
    pt_placer_draw_remark(&curve.placer);
}

const PtPlotKind pt_kind_curve = {measure, draw};
