#include "chart/down.h"
#include "chart/legend.h"

#define TEXT_GAP 4.0

static PtTextStyle total_style(const PtPlot *plot, const PtDown *down, guint category)
{
    PtTone tone = pt_plot_category(plot, category)->tone;
    PtTextStyle style =
        pt_plot_style(plot, plot->theme->sizes->label, tone == PT_TONE_FOCUS ? PT_TONE_STRONG : tone,
                      PT_ALIGN_LEFT, 0.7 * down->width);

    style.fit = PT_FIT_CUT_END;
    return style;
}

static gboolean is_muted(const PtPlot *plot, guint category)
{
    return pt_plot_category(plot, category)->tone == PT_TONE_MUTED;
}

/* The largest total that gets a bar. A muted row such as "40 others" must not dwarf the named ones. */
static double find_largest(const PtPlot *plot)
{
    double named = 0, any = 0;

    for (guint i = 0; i < plot->categories; i++) {
        any = fmax(any, pt_plot_total(plot, i));
        named = is_muted(plot, i) ? named : fmax(named, pt_plot_total(plot, i));
    }
    return named > 0 ? named : any;
}

/* The most points for each unit that leave every bar room for its text. */
static double find_unit(const PtPlot *plot, const PtDown *down, double largest)
{
    double unit = INFINITY;

    for (guint i = 0; i < plot->categories; i++) {
        double total = pt_plot_total(plot, i);
        double text =
            pt_text_measure(plot->canvas, pt_plot_total_text(plot, i), total_style(plot, down, i)).width;

        if (total > 0 && total <= largest)
            unit = fmin(unit, (down->width - text - TEXT_GAP - 1) / total);
    }
    return unit;
}

/* Returns the length. */
static double draw_bar(const PtPlot *plot, guint category, PtBox bar, double unit)
{
    double length = 0;

    for (guint series = 0; series < plot->series; series++) {
        double width = pt_plot_amount(plot, series, category) * unit;
        double gap = length > 0 ? fmin(0.75, width / 3) : 0;

        if (width > 0)
            pt_plot_fill_bar(plot, (PtBox){bar.x + length + gap, bar.y, fmax(width - gap, 0.6), bar.height},
                             pt_plot_point_colour(plot, series, category),
                             pt_plot_category(plot, category)->unfinished);
        length += width;
    }
    return length;
}

static PtHeights measure(const PtPlot *plot)
{
    double rows = plot->categories;
    double line = plot->theme->lines->key;

    return pt_heights_add((PtHeights){line * rows, (line + 2) * rows, (line + 5.5) * rows},
                          pt_legend_measure(plot, pt_legend_of_series(plot)) +
                              pt_down_new(plot).header_height + 2);
}

static void draw(const PtPlot *plot)
{
    PtDown down = pt_down_new(plot);
    double top = plot->box.y + pt_legend_draw(plot, pt_legend_of_series(plot), plot->box.y);
    double largest = find_largest(plot), unit = find_unit(plot, &down, largest);
    /* Across a wide gap, the eye needs a rule to reach the notes. */
    gboolean ruled = down.notes > 1 || (down.notes > 0 && plot->box.width > 300);

    pt_down_draw_header(plot, &down, top);
    top += down.header_height + (ruled ? 0 : 2);

    double pitch = (plot->box.y + plot->box.height - top) / plot->categories;
    double thickness = fmin(10.5, 0.62 * pitch);

    for (guint i = 0; i < plot->categories; i++) {
        double middle = top + (i + 0.5) * pitch, total = pt_plot_total(plot, i), x = down.left;

        pt_plot_add_row_spot(plot, i, middle - pitch / 2, pitch);
        pt_down_draw_row(plot, &down, i, middle);
        if (total > 0 && total <= largest)
            x += draw_bar(plot, i, (PtBox){x, middle - thickness / 2, 0, thickness}, unit) + TEXT_GAP;
        pt_text_draw_middle(plot->canvas, pt_plot_total_text(plot, i), total_style(plot, &down, i), x,
                            middle);
        if (ruled)
            pt_canvas_draw_line(plot->canvas, plot->box.x, middle + pitch / 2, plot->box.x + plot->box.width,
                                middle + pitch / 2, PT_HAIRLINE, plot->theme->grid);
    }
}

const PtPlotKind pt_kind_bars = {measure, draw};
