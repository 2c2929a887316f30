#include "chart/across.h"
#include "chart/placer.h"
#include "chart/scale.h"

#define MOST_LINES 4
#define NAME_GAP 12.0
#define SLOT_FOR_DOTS 9.0

typedef struct {
    PtScale scale;
    PtAcross across;
    double name_width; /* 0 for a single line, which the heading names. */
} Layout;

static PtTextStyle name_style(const PtPlot *plot, guint series)
{
    gboolean focus = pt_plot_series(plot, series)->tone == PT_TONE_FOCUS;

    return pt_plot_style(plot, plot->theme->sizes->label, focus ? PT_TONE_STRONG : PT_TONE_NORMAL,
                         PT_ALIGN_LEFT, 0.22 * plot->box.width);
}

static Layout lay_out(const PtPlot *plot)
{
    Layout layout = {0};
    PtRange range = PT_RANGE_EMPTY;

    for (guint series = 0; series < plot->series; series++) {
        PT_EACH_VALUE (PtPoint, point, pt_plot_series(plot, series)->points) {
            pt_range_include(&range, point->value);
            pt_range_include(&range, point->low);
            pt_range_include(&range, point->high);
        }
        if (plot->series > 1)
            layout.name_width =
                fmax(layout.name_width, pt_text_measure(plot->canvas, pt_plot_series(plot, series)->name,
                                                        name_style(plot, series))
                                            .width);
    }
    layout.scale = pt_scale_new(plot, range, plot->series > MOST_LINES ? 30 : 110, FALSE);
    layout.across = pt_across_new(plot, pt_scale_gutter(plot, &layout.scale),
                                  layout.name_width > 0   ? layout.name_width + NAME_GAP
                                  : plot->categories > 24 ? 3
                                                          : 0,
                                  FALSE);
    return layout;
}

static PtHeights measure(const PtPlot *plot)
{
    double panels = plot->series;
    PtHeights heights = plot->series > MOST_LINES ? (PtHeights){34 * panels, 40 * panels, 54 * panels}
                                                  : (PtHeights){85, 120, 185};

    return pt_heights_add(heights, lay_out(plot).across.height);
}

static PtColour dot_colour(const PtPlot *plot, guint series, guint category)
{
    PtColour colour = pt_plot_point_colour(plot, series, category);

    if (plot->series > 1)
        return pt_plot_line_colour(plot, series);
    return colour == plot->theme->context ? plot->theme->secondary : colour;
}

/* An open end runs to the edge of the plot, and is pointed. */
static void draw_band(const PtPlot *plot, const Layout *layout, guint series, guint category)
{
    const PtPoint *point = pt_plot_point(plot, series, category);
    double slot = layout->across.slot, half = slot < SLOT_FOR_DOTS ? slot / 2 : fmin(5, slot * 0.3);
    double x = pt_across_centre(&layout->across, category);
    double top = isfinite(point->high) ? pt_scale_at(&layout->scale, point->high) : layout->scale.to;
    double bottom = isfinite(point->low) ? pt_scale_at(&layout->scale, point->low) : layout->scale.from;
    cairo_t *cr = plot->canvas->cr;

    if (!isfinite(point->low) && !isfinite(point->high))
        return;
    cairo_move_to(cr, x - half, top);
    cairo_line_to(cr, x, isfinite(point->high) ? top : top - half);
    cairo_line_to(cr, x + half, top);
    cairo_line_to(cr, x + half, bottom);
    cairo_line_to(cr, x, isfinite(point->low) ? bottom : bottom + half * 0.6);
    cairo_line_to(cr, x - half, bottom);
    pt_canvas_set_colour(plot->canvas, pt_colour_mix(pt_plot_point_colour(plot, series, category),
                                                     plot->theme->background, 0.72));
    cairo_fill(cr);
}

static void draw_bands(const PtPlot *plot, const Layout *layout, guint series)
{
    for (guint i = 0; i < plot->categories; i++)
        draw_band(plot, layout, series, i);
}

static gboolean is_known(const PtPlot *plot, guint series, guint category)
{
    return category < plot->categories && isfinite(pt_plot_point(plot, series, category)->value);
}

static double level_of(const PtPlot *plot, const Layout *layout, guint series, guint category)
{
    return pt_scale_at(&layout->scale, pt_plot_point(plot, series, category)->value);
}

/* Tints what lies below a dense line of counts, run by run. */
static void draw_area(const PtPlot *plot, const Layout *layout)
{
    cairo_t *cr = plot->canvas->cr;

    for (guint i = 0; i < plot->categories; i++) {
        double x = pt_across_centre(&layout->across, i);

        if (!is_known(plot, 0, i))
            continue;
        if (i == 0 || !is_known(plot, 0, i - 1))
            cairo_move_to(cr, x, layout->scale.from);
        cairo_line_to(cr, x, level_of(plot, layout, 0, i));
        if (!is_known(plot, 0, i + 1))
            cairo_line_to(cr, x, layout->scale.from);
    }
    pt_canvas_set_colour(plot->canvas,
                         pt_colour_mix(pt_plot_line_colour(plot, 0), plot->theme->background, 0.88));
    cairo_fill(cr);
}

/* Draws the stretches that touch an unfinished category, dashed, or else all the others. */
static void draw_stretches(PtPlacer *placer, const Layout *layout, guint series, gboolean unfinished)
{
    static const double dashes[] = {2.5, 2};
    const PtPlot *plot = placer->plot;
    cairo_t *cr = plot->canvas->cr;
    gboolean joined = FALSE;
    gboolean quiet = pt_plot_line_colour(plot, series) == plot->theme->context;

    for (guint i = 1; i < plot->categories; i++) {
        gboolean wanted = is_known(plot, series, i - 1) && is_known(plot, series, i) &&
                          (pt_plot_category(plot, i - 1)->unfinished ||
                           pt_plot_category(plot, i)->unfinished) == unfinished;
        double x = pt_across_centre(&layout->across, i), x_before = x - layout->across.slot;
        double y = level_of(plot, layout, series, i), y_before = level_of(plot, layout, series, i - 1);

        if (wanted && !joined)
            cairo_move_to(cr, x_before, y_before);
        if (wanted) {
            cairo_line_to(cr, x, y);
            pt_placer_avoid_line(placer, x_before, y_before, x, y);
        }
        joined = wanted;
    }
    cairo_set_dash(cr, dashes, unfinished ? 2 : 0, 0);
    pt_canvas_stroke(plot->canvas, quiet ? 1.1 : 1.5, pt_plot_line_colour(plot, series));
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_line(PtPlacer *placer, const Layout *layout, guint series)
{
    const PtPlot *plot = placer->plot;

    draw_stretches(placer, layout, series, FALSE);
    draw_stretches(placer, layout, series, TRUE);
    for (guint i = 0; i < plot->categories; i++) {
        gboolean alone = (i == 0 || !is_known(plot, series, i - 1)) && !is_known(plot, series, i + 1);
        gboolean stressed =
            plot->series == 1 && pt_plot_point_colour(plot, 0, i) != pt_plot_series_colour(plot, 0);
        gboolean roomy = layout->across.slot >= SLOT_FOR_DOTS * (plot->series > 1 ? 2 : 1);
        double radius = !roomy ? 1.8 : plot->series > 1 ? 2.2 : 2.9;
        double x = pt_across_centre(&layout->across, i), y = level_of(plot, layout, series, i);

        if (!is_known(plot, series, i) || !(roomy || alone || stressed))
            continue;
        radius += stressed ? 0.5 : 0;
        pt_plot_draw_dot(plot, x, y, radius, dot_colour(plot, series, i),
                         pt_plot_point(plot, series, i)->hollow || pt_plot_category(plot, i)->unfinished);
        pt_placer_avoid_dot(placer, x, y, radius);
    }
}

static void label_point(PtPlacer *placer, const Layout *layout, guint category)
{
    const PtPlot *plot = placer->plot;
    PtTone tone = pt_plot_tone(plot, 0, category);
    PtLabel label = {.tone = tone,
                     .size = plot->theme->sizes->label,
                     .x = pt_across_centre(&layout->across, category),
                     .y = level_of(plot, layout, 0, category),
                     .lean_y = -1,
                     .reach = 10};

    if (pt_tone_is_bold(tone))
        label.head = pt_plot_point_text(plot, 0, category);
    else
        label.text = pt_plot_point_text(plot, 0, category);
    if (is_known(plot, 0, category))
        pt_placer_draw_label(placer, label);
}

/* A single line without notes has its last value and its first peak written, and all where they are few. */
static void label_points(PtPlacer *placer, const Layout *layout)
{
    const PtPlot *plot = placer->plot;
    guint last = plot->categories - 1, highest = last;

    for (guint i = last; i-- > 0;)
        if (pt_plot_amount(plot, 0, i) >= pt_plot_amount(plot, 0, highest))
            highest = i;
    label_point(placer, layout, last);
    for (guint i = 0; i < last; i++)
        if (i == highest || layout->across.slot >= 30)
            label_point(placer, layout, i);
}

typedef struct {
    guint series;
    double end, y; /* Where the line ends, and where its name stands. */
} Name;

static gint compare_names(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const Name *)a)->end, ((const Name *)b)->end);
}

static void draw_names(const PtPlot *plot, const Layout *layout)
{
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(Name));
    double x = plot->box.x + plot->box.width - layout->name_width;
    double limit = layout->scale.to - plot->theme->lines->tight_label;

    for (guint series = 0; series < plot->series; series++) {
        guint last = plot->categories - 1;

        while (last > 0 && !is_known(plot, series, last))
            last--;
        g_array_append_vals(names, &(Name){series, level_of(plot, layout, series, last), 0}, 1);
    }
    g_array_sort(names, compare_names);
    PT_EACH_VALUE (Name, name, names)
        limit = name->y = fmax(name->end, limit + plot->theme->lines->tight_label);
    limit = layout->scale.from - 1 + plot->theme->lines->tight_label;
    for (guint i = names->len; i-- > 0;) {
        Name *name = &g_array_index(names, Name, i);

        limit = name->y = fmin(name->y, limit - plot->theme->lines->tight_label);
        pt_canvas_draw_line(plot->canvas, x - 9, name->y, x - 3, name->y, 2.2,
                            pt_plot_line_colour(plot, name->series));
        pt_text_draw_middle(plot->canvas, pt_plot_series(plot, name->series)->name,
                            name_style(plot, name->series), x, name->y);
    }
}

static void draw_together(const PtPlot *plot, Layout *layout, PtBox area)
{
    PtPlacer placer = pt_placer_new(plot, area);

    layout->scale.from = area.y + area.height - 2;
    layout->scale.to = area.y + 7;
    if (plot->series == 1 && plot->chart->axis == PT_AXIS_COUNT && layout->across.slot < SLOT_FOR_DOTS)
        draw_area(plot, layout);
    for (guint series = 0; series < plot->series; series++)
        draw_bands(plot, layout, series);
    pt_scale_draw_left(plot, &layout->scale, area);
    for (int subject = 0; subject < 2; subject++)
        for (guint series = 0; series < plot->series; series++)
            if ((pt_plot_series(plot, series)->tone == PT_TONE_FOCUS) == subject)
                draw_line(&placer, layout, series);
    if (layout->name_width > 0)
        draw_names(plot, layout);
    if (plot->series == 1 && plot->chart->note_titles->len == 0)
        label_points(&placer, layout);
    pt_placer_draw_remark(&placer);
}

/* Many lines would tangle, so each gets a small panel on the same scale. */
static void draw_apart(const PtPlot *plot, Layout *layout, PtBox area)
{
    area.height /= plot->series;
    for (guint series = 0; series < plot->series; series++) {
        PtPlacer placer = pt_placer_new(plot, area);

        layout->scale.from = area.y + area.height - 4;
        layout->scale.to = area.y + 9;
        draw_bands(plot, layout, series);
        pt_scale_draw_left(plot, &layout->scale, area);
        draw_line(&placer, layout, series);
        pt_text_draw_middle(plot->canvas, pt_plot_series(plot, series)->name, name_style(plot, series),
                            area.x + area.width + NAME_GAP, (layout->scale.from + layout->scale.to) / 2);
        area.y += area.height;
    }
}

static void draw(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    PtBox area = {layout.across.left, plot->box.y, layout.across.slot * plot->categories,
                  plot->box.height - layout.across.height};

    pt_across_add_spots(plot, &layout.across, area.y, area.y + area.height);
    pt_across_draw(plot, &layout.across, area.y + area.height);
    if (plot->series > MOST_LINES)
        draw_apart(plot, &layout, area);
    else
        draw_together(plot, &layout, area);
}

const PtPlotKind pt_kind_lines = {measure, draw};
