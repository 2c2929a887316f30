#include "chart/down.h"
#include "chart/legend.h"

#define TEXT_GAP 3.5
#define THIN_BAR 6.5

typedef enum {
    LEFT,
    RIGHT,
    N_SIDES
} Side;

typedef struct {
    PtDown down;
    gboolean lanes; /* Some row has two bars on one side, so each series gets a lane of its own. */
    double zero, unit;
} Layout;

static Side side_of(double value)
{
    return signbit(value) ? LEFT : RIGHT;
}

static PtTextStyle text_style(const PtPlot *plot, const Layout *layout, Side side)
{
    return pt_plot_style(plot, layout->lanes ? plot->theme->sizes->note : plot->theme->sizes->label,
                         PT_TONE_NORMAL, side == LEFT ? PT_ALIGN_RIGHT : PT_ALIGN_LEFT,
                         0.25 * layout->down.width);
}

static PtTextStyle title_style(const PtPlot *plot, const Layout *layout, Side side)
{
    return pt_plot_style(plot, plot->theme->sizes->note, PT_TONE_MUTED,
                         side == LEFT ? PT_ALIGN_RIGHT : PT_ALIGN_LEFT, layout->down.width / 2 - TEXT_GAP);
}

static gboolean needs_lanes(const PtPlot *plot)
{
    for (guint i = 0; i < plot->categories; i++) {
        guint bars[N_SIDES] = {0};

        for (guint series = 0; series < plot->series; series++)
            if (++bars[side_of(pt_plot_point(plot, series, i)->value)] > 1)
                return TRUE;
    }
    return FALSE;
}

/* Both sides share one scale and one width, so that their bars can be compared by eye. */
static Layout lay_out(const PtPlot *plot)
{
    Layout layout = {.down = pt_down_new(plot), .lanes = needs_lanes(plot)};
    double longest = 0, widest_text = 0;

    for (guint i = 0; i < plot->categories; i++) {
        for (guint series = 0; series < plot->series; series++) {
            const PtPoint *point = pt_plot_point(plot, series, i);
            PtTextSize text = pt_text_measure(plot->canvas, point->text, text_style(plot, &layout, RIGHT));

            longest = fmax(longest, isfinite(point->value) ? fabs(point->value) : 0);
            widest_text = fmax(widest_text, text.width);
        }
    }
    layout.zero = layout.down.left + layout.down.width / 2;
    layout.unit = longest > 0 ? (layout.down.width / 2 - widest_text - TEXT_GAP - 1) / longest : 0;
    layout.down.header_height = fmax(layout.down.header_height, plot->theme->lines->tight_note + 3.5);
    return layout;
}

static GArray *list_keys(const PtPlot *plot, const Layout *layout)
{
    return layout->lanes ? pt_legend_of_series(plot) : pt_arena_array(plot->arena, sizeof(PtKey));
}

static PtHeights measure(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    double rows = plot->categories;
    double row = layout.lanes ? plot->series * plot->theme->lines->tight_note + 2 : plot->theme->lines->key;

    return pt_heights_add((PtHeights){row * rows, (row + 2) * rows, (row + 5.5) * rows},
                          pt_legend_measure(plot, list_keys(plot, &layout)) + layout.down.header_height);
}

static void draw_bar(const PtPlot *plot, const Layout *layout, guint series, guint category, PtBox lane)
{
    const PtPoint *point = pt_plot_point(plot, series, category);
    Side side = side_of(point->value);
    double length = isfinite(point->value) ? fabs(point->value) * layout->unit : 0;
    double end = side == LEFT ? layout->zero - length - TEXT_GAP : layout->zero + length + TEXT_GAP;

    if (length > 0)
        pt_plot_fill_bar(
            plot, (PtBox){side == LEFT ? layout->zero - length : layout->zero, lane.y, length, lane.height},
            pt_plot_point_colour(plot, series, category), FALSE);
    pt_text_draw_middle(plot->canvas, point->text, text_style(plot, layout, side), end,
                        lane.y + lane.height / 2);
}

static void draw_row(const PtPlot *plot, const Layout *layout, guint category, double middle, double pitch)
{
    double thickness = layout->lanes ? THIN_BAR : fmin(10.5, 0.62 * pitch);
    double step = layout->lanes ? plot->theme->lines->tight_note : 0;

    pt_plot_add_row_spot(plot, category, middle - pitch / 2, pitch);
    pt_down_draw_row(plot, &layout->down, category, middle);
    for (guint series = 0; series < plot->series; series++) {
        double y = middle + (series - (plot->series - 1) / 2.0) * step;

        draw_bar(plot, layout, series, category, (PtBox){.y = y - thickness / 2, .height = thickness});
    }
    pt_canvas_draw_line(plot->canvas, plot->box.x, middle + pitch / 2, plot->box.x + plot->box.width,
                        middle + pitch / 2, PT_HAIRLINE, plot->theme->grid);
}

static void draw(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    double top = plot->box.y + pt_legend_draw(plot, list_keys(plot, &layout), plot->box.y);
    double bottom = plot->box.y + plot->box.height;

    pt_down_draw_header(plot, &layout.down, top);
    top += layout.down.header_height;
    for (Side side = LEFT; side < N_SIDES; side++)
        pt_text_draw_middle(plot->canvas, plot->chart->side_titles[side], title_style(plot, &layout, side),
                            layout.zero + (side == LEFT ? -TEXT_GAP : TEXT_GAP),
                            top - 3 - plot->theme->lines->tight_note / 2);

    double pitch = (bottom - top) / plot->categories;
    for (guint i = 0; i < plot->categories; i++)
        draw_row(plot, &layout, i, top + (i + 0.5) * pitch, pitch);
    pt_canvas_draw_line(plot->canvas, layout.zero, top, layout.zero, bottom, 0.75, plot->theme->text);
}

const PtPlotKind pt_kind_sides = {measure, draw};
