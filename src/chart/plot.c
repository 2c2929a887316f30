#include "chart/plot.h"

const PtCategory *pt_plot_category(const PtPlot *plot, guint category)
{
    return g_ptr_array_index(plot->chart->categories, category);
}

const PtSeries *pt_plot_series(const PtPlot *plot, guint series)
{
    return g_ptr_array_index(plot->chart->series, series);
}

const PtPoint *pt_plot_point(const PtPlot *plot, guint series, guint category)
{
    static const PtPoint unknown = {.value = NAN, .low = NAN, .high = NAN};
    const GArray *points = series < plot->series ? pt_plot_series(plot, series)->points : NULL;

    return points && category < points->len ? &g_array_index(points, PtPoint, category) : &unknown;
}

const char *pt_plot_note(const PtPlot *plot, guint category, guint note)
{
    const GPtrArray *notes = pt_plot_category(plot, category)->notes;

    return note < notes->len ? g_ptr_array_index(notes, note) : NULL;
}

double pt_plot_amount(const PtPlot *plot, guint series, guint category)
{
    double value = pt_plot_point(plot, series, category)->value;

    return isfinite(value) && value > 0 ? value : 0;
}

double pt_plot_total(const PtPlot *plot, guint category)
{
    double total = NAN;

    for (guint series = 0; series < plot->series; series++)
        if (isfinite(pt_plot_point(plot, series, category)->value))
            total = fmax(total, 0) + pt_plot_amount(plot, series, category);
    return total;
}

const char *pt_plot_format(const PtPlot *plot, PtAxis axis, double value)
{
    if (!isfinite(value))
        return PT_DASH;
    if (axis == PT_AXIS_SHARE)
        return value > 0 && value < 0.005 ? "<1%"
                                          : pt_arena_printf(plot->arena, "%.0f%%", round(100 * value));

    GString *digits = g_string_new(NULL);

    g_string_printf(digits, "%.0f", round(value));
    for (gssize at = (gssize)digits->len - 3; at > (value < 0); at -= 3)
        g_string_insert_c(digits, at, ',');
    return pt_arena_keep(plot->arena, g_string_free(digits, FALSE), g_free);
}

const char *pt_plot_point_text(const PtPlot *plot, guint series, guint category)
{
    const PtPoint *point = pt_plot_point(plot, series, category);

    if (point->text || (plot->chart->axis == PT_AXIS_DURATION && isfinite(point->value)))
        return point->text;
    return pt_plot_format(plot, plot->chart->axis, point->value);
}

const char *pt_plot_total_text(const PtPlot *plot, guint category)
{
    double total = pt_plot_total(plot, category);

    if (plot->series == 1)
        return pt_plot_point_text(plot, 0, category);
    return plot->chart->axis == PT_AXIS_COUNT || isnan(total) ? pt_plot_format(plot, PT_AXIS_COUNT, total)
                                                              : NULL;
}

PtTone pt_plot_tone(const PtPlot *plot, guint series, guint category)
{
    PtTone tone = pt_plot_point(plot, series, category)->tone;

    if (tone == PT_TONE_NORMAL)
        tone = pt_plot_category(plot, category)->tone;
    return tone == PT_TONE_NORMAL && series < plot->series ? pt_plot_series(plot, series)->tone : tone;
}

static PtColour step_colour(const PtTheme *theme, guint step, guint steps)
{
    /* Of three stages, the middle one is the subject. */
    static const guint picks[PT_THEME_SHADES][PT_THEME_SHADES] = {
        {3}, {1, 3}, {1, 4, 0}, {0, 1, 3, 4}, {0, 1, 2, 3, 4}};

    if (steps <= PT_THEME_SHADES)
        return theme->shades[picks[steps - 1][step]];
    return pt_colour_mix(theme->shades[0], theme->shades[PT_THEME_SHADES - 1], step / (steps - 1.0));
}

PtColour pt_plot_series_colour(const PtPlot *plot, guint series)
{
    PtTone tone = pt_plot_series(plot, series)->tone;
    guint before = 0, others = 0;

    /* Two muted series must not look alike. */
    for (guint i = 0; tone == PT_TONE_MUTED && i < series; i++)
        if (pt_plot_series(plot, i)->tone == PT_TONE_MUTED)
            return plot->theme->context;
    if (plot->chart->palette == PT_PALETTE_TONES || tone == PT_TONE_MUTED)
        return pt_theme_mark_colour(plot->theme, tone);
    for (guint i = 0; i < plot->series; i++) {
        gboolean coloured = i != series && pt_plot_series(plot, i)->tone != PT_TONE_MUTED;

        before += coloured && i < series;
        others += coloured != FALSE;
    }
    if (plot->chart->palette == PT_PALETTE_STEPS)
        return step_colour(plot->theme, before, others + 1);

    guint round = before / PT_THEME_HUES;

    return pt_colour_mix(plot->theme->hues[before % PT_THEME_HUES], plot->theme->background,
                         round / (round + 1.0));
}

PtColour pt_plot_line_colour(const PtPlot *plot, guint series)
{
    PtColour colour = pt_plot_series_colour(plot, series);

    if (colour == plot->theme->faint)
        return plot->theme->context;
    for (int i = 0; i < 10 && pt_colour_contrast(colour, plot->theme->background) < 3; i++)
        colour = pt_colour_mix(colour, plot->theme->text, 0.1);
    return colour;
}

PtColour pt_plot_point_colour(const PtPlot *plot, guint series, guint category)
{
    if (plot->series > 1 || plot->chart->palette != PT_PALETTE_TONES)
        return pt_plot_series_colour(plot, series);
    return pt_theme_mark_colour(plot->theme, pt_plot_tone(plot, series, category));
}

PtTextStyle pt_plot_style(const PtPlot *plot, double size, PtTone tone, PtAlign align, double width)
{
    PtTextStyle style = pt_text_style(plot->canvas, size, tone);

    style.align = align;
    style.width = width;
    style.fit = PT_FIT_CUT_MIDDLE;
    return style;
}

double pt_plot_text_width(const PtPlot *plot, const char *text, double size, PtTone tone)
{
    return pt_text_measure(plot->canvas, text, pt_text_style(plot->canvas, size, tone)).width;
}

void pt_plot_fill_bar(const PtPlot *plot, PtBox box, PtColour colour, gboolean unfinished)
{
    cairo_t *cr = plot->canvas->cr;
    const double pitch = 4;

    pt_canvas_fill_box(plot->canvas, box,
                       unfinished ? pt_colour_mix(colour, plot->theme->background, 0.55) : colour);
    if (!unfinished)
        return;
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    for (int i = 0; i * pitch < box.width + box.height + pitch; i++) {
        cairo_move_to(cr, box.x + i * pitch + 1, box.y - 1);
        cairo_rel_line_to(cr, -box.height - 2, box.height + 2);
    }
    pt_canvas_stroke(plot->canvas, 1, colour);
    cairo_restore(cr);
}

void pt_plot_draw_dot(const PtPlot *plot, double x, double y, double radius, PtColour colour, gboolean hollow)
{
    pt_canvas_fill_circle(plot->canvas, x, y, radius + 0.9, plot->theme->background);
    pt_canvas_fill_circle(plot->canvas, x, y, radius, colour);
    if (hollow)
        pt_canvas_fill_circle(plot->canvas, x, y, radius * 0.6, plot->theme->background);
}

void pt_plot_add_spot(const PtPlot *plot, PtBox box, guint category, gint series)
{
    if (plot->canvas->spots)
        g_array_append_vals(plot->canvas->spots, &(PtSpot){box, category, series}, 1);
}

void pt_plot_add_row_spot(const PtPlot *plot, guint category, double top, double height)
{
    pt_plot_add_spot(plot, (PtBox){plot->box.x, top, plot->box.width, height}, category, -1);
}

PtHeights pt_heights_add(PtHeights heights, double fixed)
{
    return (PtHeights){heights.least + fixed, heights.natural + fixed, heights.most + fixed};
}
