#include "chart/down.h"

#define TEXT_GAP 6.0
#define GOAL_LINE 1.25

static PtTextStyle text_style(const PtPlot *plot, const PtDown *down, guint category)
{
    PtTone tone = pt_plot_category(plot, category)->tone;
    PtTextStyle style =
        pt_plot_style(plot, plot->theme->sizes->label, tone == PT_TONE_FOCUS ? PT_TONE_STRONG : tone,
                      PT_ALIGN_RIGHT, 0.4 * down->width);

    style.tabular = TRUE;
    return style;
}

static double measure_track(const PtPlot *plot, const PtDown *down)
{
    double widest = 0;

    for (guint i = 0; i < plot->categories; i++)
        widest = fmax(
            widest,
            pt_text_measure(plot->canvas, pt_plot_point_text(plot, 0, i), text_style(plot, down, i)).width);
    return down->width - widest - TEXT_GAP;
}

static PtHeights measure(const PtPlot *plot)
{
    double rows = plot->categories, line = plot->theme->lines->key;

    return pt_heights_add((PtHeights){line * rows, (line + 3) * rows, (line + 7) * rows},
                          pt_down_new(plot).header_height);
}

static void draw_gauge(const PtPlot *plot, guint category, PtBox row)
{
    const PtPoint *point = pt_plot_point(plot, 0, category);
    double thickness = fmin(10.5, 0.62 * row.height);
    PtBox bar = {row.x, row.y + (row.height - thickness) / 2, row.width, thickness};

    pt_canvas_fill_box(plot->canvas, bar, plot->theme->panel);
    bar.width *= fmin(1, pt_plot_amount(plot, 0, category));
    if (bar.width > 0)
        pt_plot_fill_bar(plot, bar, pt_plot_point_colour(plot, 0, category), FALSE);
    if (point->x > 0) {
        double x = row.x + fmin(1, point->x) * row.width;

        pt_canvas_draw_line(plot->canvas, x, row.y, x, row.y + row.height, GOAL_LINE, plot->theme->text);
    }
}

static void draw(const PtPlot *plot)
{
    PtDown down = pt_down_new(plot);
    double top = plot->box.y + down.header_height, track = measure_track(plot, &down);
    double pitch = (plot->box.y + plot->box.height - top) / plot->categories;

    pt_down_draw_header(plot, &down, plot->box.y);
    for (guint i = 0; i < plot->categories; i++) {
        double y = top + i * pitch;

        pt_plot_add_row_spot(plot, i, y, pitch);
        pt_down_draw_row(plot, &down, i, y + pitch / 2);
        pt_canvas_draw_line(plot->canvas, plot->box.x, y + pitch, plot->box.x + plot->box.width, y + pitch,
                            PT_HAIRLINE, plot->theme->grid);
        draw_gauge(plot, i, (PtBox){down.left, y, track, pitch});
        pt_text_draw_middle(plot->canvas, pt_plot_point_text(plot, 0, i), text_style(plot, &down, i),
                            down.left + down.width, y + pitch / 2);
    }
}

const PtPlotKind pt_kind_gauges = {measure, draw};
