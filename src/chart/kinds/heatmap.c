#include "chart/across.h"
#include "chart/down.h"
#include "chart/legend.h"

#define SPACE 3.0

typedef struct {
    PtAcross across;
    double label_width;
    double text_size; /* 0 if the cells are too small for their values, and a legend tells them. */
    double largest;
    GArray *keys;
} Layout;

static gboolean is_shaded(const PtPlot *plot, guint series, guint category)
{
    return isfinite(pt_plot_point(plot, series, category)->value) &&
           pt_plot_tone(plot, series, category) != PT_TONE_MUTED &&
           pt_plot_series(plot, series)->tone != PT_TONE_MUTED;
}

/* The greatest value that gets @shade. Counts are skewed, so the steps grow. */
static double shade_limit(const PtPlot *plot, const Layout *layout, int shade)
{
    double limit = layout->largest * pow((shade + 1.0) / PT_THEME_SHADES, 1.6);

    return plot->chart->axis == PT_AXIS_COUNT ? fmax(ceil(limit - 1e-9), shade + 1) : limit;
}

static const char *cell_text(const PtPlot *plot, guint series, guint category)
{
    const PtPoint *point = pt_plot_point(plot, series, category);

    return is_shaded(plot, series, category) && point->value == 0
               ? NULL
               : pt_plot_point_text(plot, series, category);
}

static gboolean texts_fit(const PtPlot *plot, double size, double slot)
{
    for (guint series = 0; series < plot->series; series++)
        for (guint i = 0; i < plot->categories; i++)
            if (isfinite(pt_plot_point(plot, series, i)->value) &&
                pt_plot_text_width(plot, cell_text(plot, series, i), size, PT_TONE_STRONG) + 3 > slot)
                return FALSE;
    return TRUE;
}

static void add_keys(const PtPlot *plot, Layout *layout)
{
    PtAxis axis = plot->chart->axis;
    double below = 0;

    for (int shade = 0; shade < PT_THEME_SHADES && below < layout->largest; shade++) {
        double limit = fmin(shade_limit(plot, layout, shade), layout->largest);
        double least = axis == PT_AXIS_COUNT ? below + 1 : below;
        PtKey key = {pt_plot_format(plot, axis, limit), plot->theme->shades[shade]};

        if (least < limit)
            key.name = pt_arena_printf(plot->arena, "%s–%s", pt_plot_format(plot, axis, least), key.name);
        g_array_append_val(layout->keys, key);
        below = limit;
    }
}

static Layout lay_out(const PtPlot *plot)
{
    Layout layout = {.keys = pt_arena_array(plot->arena, sizeof(PtKey))};

    for (guint series = 0; series < plot->series; series++) {
        const PtSeries *row = pt_plot_series(plot, series);

        layout.label_width = fmax(layout.label_width,
                                  pt_plot_text_width(plot, row->name, plot->theme->sizes->label, row->tone));
        for (guint i = 0; i < plot->categories; i++)
            if (is_shaded(plot, series, i))
                layout.largest = fmax(layout.largest, pt_plot_amount(plot, series, i));
    }
    layout.label_width = fmin(layout.label_width, 0.8 * pt_down_widest_label(plot));

    double gutter = layout.label_width + 2 * SPACE;

    layout.across =
        pt_across_new(plot, gutter, fmax(0, plot->box.width - gutter - 96.0 * plot->categories), TRUE);
    if (layout.across.slot >= 24 && texts_fit(plot, plot->theme->sizes->label, layout.across.slot))
        layout.text_size = plot->theme->sizes->label;
    else if (layout.across.slot >= 12 && texts_fit(plot, plot->theme->sizes->note, layout.across.slot))
        layout.text_size = plot->theme->sizes->note;
    else if (plot->chart->axis != PT_AXIS_DURATION)
        add_keys(plot, &layout);
    return layout;
}

static PtHeights measure(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    double rows = plot->series, line = plot->theme->lines->key;
    double natural = CLAMP(layout.across.slot, line + 0.5, line + 6.5);

    return pt_heights_add((PtHeights){line * rows, natural * rows, (natural + 5) * rows},
                          layout.across.height + SPACE + pt_legend_measure(plot, layout.keys));
}

static void draw_cell(const PtPlot *plot, const Layout *layout, PtBox cell, guint series, guint category)
{
    double value = pt_plot_point(plot, series, category)->value;
    PtTextStyle style = pt_plot_style(plot, isfinite(value) ? layout->text_size : plot->theme->sizes->note,
                                      PT_TONE_MUTED, PT_ALIGN_CENTRE, cell.width - 1);

    if (is_shaded(plot, series, category)) {
        int shade = 0;

        while (shade + 1 < PT_THEME_SHADES && value > shade_limit(plot, layout, shade))
            shade++;

        PtColour colour = value > 0 ? plot->theme->shades[shade] : plot->theme->panel;

        pt_canvas_fill_box(plot->canvas, pt_box_grow(cell, -fmin(0.5, cell.width / 10)), colour);
        style.colour = pt_theme_text_on(plot->theme, colour);
        style.bold = shade + 1 == PT_THEME_SHADES;
    }
    if (layout->text_size > 0)
        pt_text_draw_middle(plot->canvas, cell_text(plot, series, category), style, cell.x + cell.width / 2,
                            cell.y + cell.height / 2);
}

static void draw(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    double top = plot->box.y + pt_legend_draw(plot, layout.keys, plot->box.y);

    pt_across_draw(plot, &layout.across, top);
    top += layout.across.height + SPACE;

    double pitch = (plot->box.y + plot->box.height - top) / plot->series;

    for (guint series = 0; series < plot->series; series++) {
        const PtSeries *row = pt_plot_series(plot, series);
        PtBox cell = {layout.across.left, top + series * pitch, layout.across.slot, pitch};

        pt_text_draw_middle(
            plot->canvas, row->name,
            pt_plot_style(plot, plot->theme->sizes->label, row->tone, PT_ALIGN_LEFT, layout.label_width),
            plot->box.x, cell.y + pitch / 2);
        for (guint i = 0; i < plot->categories; i++) {
            draw_cell(plot, &layout, cell, series, i);
            pt_plot_add_spot(plot, cell, i, (gint)series);
            cell.x += cell.width;
        }
    }
}

const PtPlotKind pt_kind_heatmap = {measure, draw};
