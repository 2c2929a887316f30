#include "chart/down.h"
#include "chart/placer.h"
#include "chart/scale.h"
#include "chart/swarm.h"

#define INSET 4.0
#define NOTE_HEIGHT(plot) ((plot)->theme->lines->note + 2)
#define DOTS_ALWAYS_DRAWN 350
#define DOTS_PER_POINT 1.6

static const char sample_note[] = "Crowded rows show an even sample of their dots";

typedef struct {
    PtDown down;
    PtScale scale;
    guint most_dots; /* In one row. */
    guint fullest;
    double rows_height; /* As they would like it. */
    double below;       /* What the axis and the note take. */
} Layout;

static guint count_dots(const PtPlot *plot, guint category)
{
    return category < plot->series ? pt_plot_series(plot, category)->points->len : 0;
}

static double row_height(const PtPlot *plot, guint category)
{
    double most = plot->categories > 6 ? 24 : 34;

    return fmin(most, 13 + 3.2 * sqrt(count_dots(plot, category)));
}

static Layout lay_out(const PtPlot *plot)
{
    Layout layout = {.down = pt_down_new(plot)};
    PtRange range = PT_RANGE_EMPTY;

    PT_EACH (PtSeries, series, plot->chart->series) {
        pt_range_include(&range, series->mark);
        PT_EACH_VALUE (PtPoint, point, series->points)
            pt_range_include(&range, point->value);
    }
    layout.scale = pt_scale_new(plot, range, layout.down.width / 2, FALSE);
    layout.scale.from = layout.down.left + INSET;
    layout.scale.to = layout.down.left + layout.down.width - INSET;
    layout.most_dots = (guint)fmax(DOTS_ALWAYS_DRAWN, layout.down.width * DOTS_PER_POINT);
    for (guint i = 0; i < plot->categories; i++) {
        layout.rows_height += row_height(plot, i);
        layout.fullest = MAX(layout.fullest, count_dots(plot, i));
    }
    layout.below = PT_AXIS_HEIGHT + (layout.fullest > layout.most_dots ? NOTE_HEIGHT(plot) : 0);
    return layout;
}

static PtHeights measure(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    double rows = layout.rows_height;

    return pt_heights_add((PtHeights){0.85 * rows, rows, 1.45 * rows},
                          layout.down.header_height + layout.below);
}

/* The fuller the fullest row, the smaller all dots are. */
static double dot_radius(const Layout *layout)
{
    double crowding = MIN(layout->fullest, layout->most_dots) / layout->down.width;

    return CLAMP(1.15 / sqrt(crowding + 0.01), 0.85, 2.1);
}

static GArray *place_dots(const PtPlot *plot, const Layout *layout, guint category, PtBox row)
{
    GArray *dots = pt_arena_array(plot->arena, sizeof(PtDot));
    double radius = dot_radius(layout);

    PT_EACH_VALUE (PtPoint, point, pt_plot_series(plot, category)->points)
        if (isfinite(point->value))
            g_array_append_vals(dots, &(PtDot){point, pt_scale_at(&layout->scale, point->value), 0}, 1);
    pt_swarm_sample(dots, layout->most_dots);
    pt_swarm_spread(dots, 2 * radius + 0.3, row.height / 2 - radius - 1.5);
    PT_EACH_VALUE (PtDot, dot, dots)
        dot->y += row.y + row.height / 2;
    return dots;
}

/* Draws one row, and adds its dots with text to @labelled. */
static void draw_row(PtPlacer *placer, const Layout *layout, guint category, PtBox row, GArray *labelled)
{
    const PtPlot *plot = placer->plot;
    const PtSeries *series = pt_plot_series(plot, category);
    GArray *dots = place_dots(plot, layout, category, row);

    PT_EACH_VALUE (PtDot, dot, dots) {
        PtTone tone = dot->point->tone != PT_TONE_NORMAL ? dot->point->tone : series->tone;
        double radius = dot->point->text ? fmax(1.9, dot_radius(layout)) : dot_radius(layout);

        if (tone == PT_TONE_NORMAL)
            tone = pt_plot_category(plot, category)->tone;
        pt_canvas_fill_circle(plot->canvas, dot->x, dot->y, radius, pt_theme_mark_colour(plot->theme, tone));
        if (dot->point->hollow)
            pt_canvas_fill_circle(plot->canvas, dot->x, dot->y, radius * 0.58, plot->theme->background);
        pt_placer_avoid_dot(placer, dot->x, dot->y, radius - 0.5);
        if (dot->point->text)
            g_array_append_val(labelled, *dot);
    }
    if (isfinite(series->mark)) {
        double x = pt_scale_at(&layout->scale, series->mark), middle = row.y + row.height / 2;
        double half = fmin(row.height / 2 - 2, 15);

        pt_canvas_draw_line(plot->canvas, x, middle - half, x, middle + half, 1.3, plot->theme->text);
        pt_placer_avoid_line(placer, x, middle - half, x, middle + half);
    }
}

static void draw(const PtPlot *plot)
{
    Layout layout = lay_out(plot);
    PtBox area = {layout.down.left, plot->box.y + layout.down.header_height, layout.down.width,
                  plot->box.height - layout.down.header_height - layout.below};
    PtPlacer placer = pt_placer_new(plot, area);
    GArray *labelled = pt_arena_array(plot->arena, sizeof(PtDot));
    PtBox row = area;

    pt_down_draw_header(plot, &layout.down, plot->box.y);
    pt_scale_draw_below(plot, &layout.scale, area, TRUE);
    for (guint i = 0; i < plot->categories; i++) {
        row.height = row_height(plot, i) * area.height / layout.rows_height;
        pt_plot_add_row_spot(plot, i, row.y, row.height);
        pt_down_draw_row(plot, &layout.down, i, row.y + row.height / 2);
        if (i < plot->series)
            draw_row(&placer, &layout, i, row, labelled);
        row.y += row.height;
    }
    PT_EACH_VALUE (PtDot, dot, labelled)
        pt_placer_draw_label(&placer, (PtLabel){NULL, dot->point->text, PT_TONE_MUTED,
                                                plot->theme->sizes->note, dot->x, dot->y, -0.6, -0.7, 16});
    if (layout.fullest > layout.most_dots)
        pt_text_draw_middle(
            plot->canvas, sample_note,
            pt_plot_style(plot, plot->theme->sizes->note, PT_TONE_MUTED, PT_ALIGN_RIGHT, plot->box.width),
            plot->box.x + plot->box.width, plot->box.y + plot->box.height - 5);
}

const PtPlotKind pt_kind_dots = {measure, draw};
