#include "chart/down.h"
#include "chart/legend.h"

#define NAMES_HEIGHT(plot) ((plot)->theme->lines->label + 2.5)
#define NAME_GAP 7.0
#define PADDING 5.0

static double share_of(const PtPlot *plot, guint series, guint category)
{
    double total = pt_plot_total(plot, category);

    return total > 0 ? pt_plot_amount(plot, series, category) / total : 0;
}

static gboolean is_used(const PtPlot *plot, guint series)
{
    for (guint i = 0; i < plot->categories; i++)
        if (pt_plot_amount(plot, series, i) > 0)
            return TRUE;
    return FALSE;
}

/* Returns where each name starts above its part of the first bar, NAN for an unused series; or NULL if any
 * would not plainly belong to its part, so that a legend is needed. */
static double *place_names(const PtPlot *plot, const PtDown *down)
{
    double *starts = pt_plot_new0(plot, double, plot->series);
    double x = down->left, free_from = x, right = down->left + down->width;

    if (plot->chart->value_title)
        return NULL;
    for (guint series = 0; series < plot->series; series++) {
        double part = share_of(plot, series, 0) * down->width;
        double width = pt_plot_text_width(plot, pt_plot_series(plot, series)->name, plot->theme->sizes->label,
                                          PT_TONE_NORMAL);
        double start = fmin(fmax(part >= width + 2 * PADDING ? x + PADDING : x, free_from), right - width);

        starts[series] = NAN;
        if (!is_used(plot, series))
            continue;
        if (start < free_from || fmin(start + width, x + part) - fmax(start, x) < 0.65 * width)
            return NULL;
        starts[series] = start;
        free_from = start + width + NAME_GAP;
        x += part;
    }
    return starts;
}

static double top_height(const PtPlot *plot, const PtDown *down)
{
    if (place_names(plot, down))
        return fmax(NAMES_HEIGHT(plot), down->header_height);
    return pt_legend_measure(plot, pt_legend_of_series(plot)) + down->header_height;
}

static PtHeights measure(const PtPlot *plot)
{
    PtDown down = pt_down_new(plot);
    double rows = plot->categories;
    PtHeights bars = rows <= 3 ? (PtHeights){20 * rows, 26 * rows, 30 * rows}
                               : (PtHeights){13 * rows, 15.5 * rows, 21 * rows};

    return pt_heights_add(bars, top_height(plot, &down));
}

static void draw_part(const PtPlot *plot, PtBox part, guint series, guint category)
{
    const PtCategory *row = pt_plot_category(plot, category);
    const char *text = pt_plot_point(plot, series, category)->text;
    PtColour colour = pt_plot_series_colour(plot, series);
    PtTextStyle style = pt_plot_style(
        plot, part.height < plot->theme->lines->body ? plot->theme->sizes->note : plot->theme->sizes->label,
        row->tone, PT_ALIGN_LEFT, 0);

    if (!text)
        text = pt_plot_format(plot, PT_AXIS_SHARE, share_of(plot, series, category));
    style.colour = pt_theme_text_on(plot->theme, colour);

    double spare = part.width - pt_text_measure(plot->canvas, text, style).width;

    pt_canvas_fill_box(plot->canvas, part, colour);
    /* Stripes all over would drown the text. */
    if (row->unfinished)
        pt_plot_fill_bar(plot, (PtBox){part.x, part.y + 0.8 * part.height, part.width, 0.2 * part.height},
                         colour, TRUE);
    if (spare >= 2.5)
        pt_text_draw_middle(plot->canvas, text, style, part.x + fmin(PADDING, spare / 2),
                            part.y + part.height / 2);
}

static void draw_bar(const PtPlot *plot, PtBox bar, guint category)
{
    double x = bar.x;

    if (!(pt_plot_total(plot, category) > 0)) {
        pt_canvas_fill_box(plot->canvas, bar, plot->theme->panel);
        pt_text_draw_middle(plot->canvas, PT_DASH,
                            pt_text_style(plot->canvas, plot->theme->sizes->label, PT_TONE_MUTED),
                            x + PADDING, bar.y + bar.height / 2);
    }
    for (guint series = 0; series < plot->series; series++) {
        double width = share_of(plot, series, category) * bar.width;
        double gap = x > bar.x ? fmin(1, width / 3) : 0;

        if (width > 0)
            draw_part(plot, (PtBox){x + gap, bar.y, width - gap, bar.height}, series, category);
        x += width;
    }
}

static void draw(const PtPlot *plot)
{
    PtDown down = pt_down_new(plot);
    const double *starts = place_names(plot, &down);
    double top = plot->box.y + top_height(plot, &down);
    double pitch = (plot->box.y + plot->box.height - top) / plot->categories;
    double gap = pitch > 18 ? 4 : 2.5;

    if (!starts)
        pt_legend_draw(plot, pt_legend_of_series(plot), plot->box.y);
    for (guint series = 0; starts && series < plot->series; series++)
        if (!isnan(starts[series]))
            pt_text_draw_baseline(plot->canvas, pt_plot_series(plot, series)->name,
                                  pt_text_style(plot->canvas, plot->theme->sizes->label, PT_TONE_NORMAL),
                                  starts[series], top - (down.header_height > 0 ? 5 : 2.5));
    pt_down_draw_header(plot, &down, top - down.header_height);
    for (guint i = 0; i < plot->categories; i++) {
        PtBox bar = {down.left, top + i * pitch + gap, down.width, pitch - gap};

        pt_plot_add_row_spot(plot, i, bar.y - gap / 2, pitch);
        pt_down_draw_row(plot, &down, i, bar.y + bar.height / 2);
        draw_bar(plot, bar, i);
    }
}

const PtPlotKind pt_kind_shares = {measure, draw};
