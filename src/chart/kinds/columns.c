#include "chart/across.h"
#include "chart/legend.h"
#include "chart/scale.h"

#define WIDEST_COLUMN 34.0
#define ROOM_FOR_TOTALS(plot) ((plot)->theme->lines->body + 1)

typedef struct {
    gboolean labelled; /* Every column carries its total, so there is no axis. */
    gboolean parts_labelled;
    double column_width;
    PtScale scale;
    PtAcross across;
    GArray *keys;
} Layout;

static PtTextStyle total_style(const PtPlot *plot, guint category)
{
    PtTone tone = pt_plot_category(plot, category)->tone;

    return pt_plot_style(plot, tone == PT_TONE_FOCUS ? plot->theme->sizes->body : plot->theme->sizes->label,
                         tone, PT_ALIGN_CENTRE, 0);
}

static gboolean totals_fit(const PtPlot *plot, double slot)
{
    for (guint i = 0; i < plot->categories; i++) {
        const char *text = pt_plot_total_text(plot, i);

        if (!text || pt_text_measure(plot->canvas, text, total_style(plot, i)).width + 2 > slot)
            return FALSE;
    }
    return TRUE;
}

static Layout lay_out(const PtPlot *plot)
{
    Layout layout = {.across = pt_across_new(plot, 0, 0, FALSE), .keys = pt_legend_of_series(plot)};
    PtRange range = {0, 0};

    for (guint i = 0; i < plot->categories; i++)
        pt_range_include(&range, pt_plot_total(plot, i));
    layout.labelled =
        !plot->chart->reference.label && plot->categories <= 26 && totals_fit(plot, layout.across.slot);
    layout.scale = pt_scale_new(plot, range, 100, TRUE);
    if (!layout.labelled)
        layout.across = pt_across_new(plot, pt_scale_gutter(plot, &layout.scale), 0, FALSE);
    else if (range.high > 0)
        layout.scale.high = range.high;
    return layout;
}

static PtHeights measure(const PtPlot *plot)
{
    Layout layout = lay_out(plot);

    return pt_heights_add((PtHeights){70, 110, 180},
                          layout.across.height + pt_legend_measure(plot, layout.keys));
}

/* Whether the columns are wide enough for the text of every part. */
static gboolean parts_fit(const PtPlot *plot, double width)
{
    for (guint series = 0; series < plot->series; series++)
        for (guint i = 0; i < plot->categories; i++)
            if (pt_plot_text_width(plot, pt_plot_point_text(plot, series, i), plot->theme->sizes->note,
                                   PT_TONE_NORMAL) +
                    1.5 >
                width)
                return FALSE;
    return TRUE;
}

static void draw_part_text(const PtPlot *plot, PtBox part, guint series, guint category)
{
    const char *text = pt_plot_point_text(plot, series, category);
    PtTextStyle style = pt_plot_style(plot, plot->theme->sizes->note, PT_TONE_NORMAL, PT_ALIGN_CENTRE, 0);

    style.colour = pt_theme_text_on(plot->theme, pt_plot_series_colour(plot, series));
    if (part.height >= plot->theme->sizes->note + 1.5)
        pt_text_draw_middle(plot->canvas, text, style, part.x + part.width / 2, part.y + part.height / 2);
}

static void draw_column(const PtPlot *plot, const Layout *layout, guint category)
{
    double width = layout->column_width, centre = pt_across_centre(&layout->across, category);
    double sum = 0, bottom = layout->scale.from, total = pt_plot_total(plot, category);
    gboolean unfinished = pt_plot_category(plot, category)->unfinished;

    for (guint series = 0; series < plot->series; series++) {
        double amount = pt_plot_amount(plot, series, category);
        double top = fmin(pt_scale_at(&layout->scale, sum + amount), layout->scale.from - 0.6);
        PtBox part = {centre - width / 2, top, width, bottom - top};

        if (amount == 0)
            continue;
        if (sum > 0)
            part.height -= fmin(0.75, part.height / 3);
        pt_plot_fill_bar(plot, part, pt_plot_point_colour(plot, series, category), unfinished);
        if (layout->parts_labelled && !unfinished && (amount < total || !layout->labelled))
            draw_part_text(plot, part, series, category);
        sum += amount;
        bottom = top;
    }
    if (layout->labelled)
        pt_text_draw_baseline(plot->canvas, pt_plot_total_text(plot, category), total_style(plot, category),
                              centre, bottom - 4.5);
    else if (isnan(total) && layout->across.slot >= 8)
        pt_text_draw_baseline(
            plot->canvas, PT_DASH,
            pt_plot_style(plot, plot->theme->sizes->label, PT_TONE_MUTED, PT_ALIGN_CENTRE, 0), centre,
            bottom - 3);
}

static void draw(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    double top = plot->box.y + pt_legend_draw(plot, layout.keys, plot->box.y);
    double base = plot->box.y + plot->box.height - layout.across.height;
    double right = plot->box.x + plot->box.width;

    layout.column_width =
        fmin(WIDEST_COLUMN, layout.across.slot * (layout.across.slot < 24 || plot->series > 1 ? 0.74 : 0.6));
    layout.parts_labelled = plot->series > 1 && parts_fit(plot, layout.column_width);
    layout.scale.from = base;
    layout.scale.to = top + (layout.labelled ? ROOM_FOR_TOTALS(plot) : 6);
    if (!layout.labelled)
        pt_scale_draw_left(plot, &layout.scale,
                           (PtBox){layout.across.left, top, right - layout.across.left, base - top});
    for (guint i = 0; i < plot->categories; i++)
        draw_column(plot, &layout, i);
    pt_canvas_draw_line(plot->canvas, layout.labelled ? plot->box.x : layout.across.left, base, right, base,
                        PT_HAIRLINE, plot->theme->secondary);
    pt_across_add_spots(plot, &layout.across, top, base);
    pt_across_draw(plot, &layout.across, base);
}

const PtPlotKind pt_kind_columns = {measure, draw};
