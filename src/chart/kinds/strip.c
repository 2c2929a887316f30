#include "chart/plot.h"

#define REFERENCE_HEIGHT 16.0
#define NAMES_HEIGHT 32.0
#define NAME_GAP 9.0
#define NARROWEST_BLOCK 1.6

/* Returns where each block starts, and after them where the last ends. */
static double *find_edges(const PtPlot *plot, double *total)
{
    double *edges = pt_plot_new0(plot, double, plot->categories + 1);

    for (guint i = 0; i < plot->categories; i++)
        edges[i + 1] = edges[i] + pt_plot_amount(plot, 0, i);
    *total = edges[plot->categories];
    for (guint i = 0; i <= plot->categories; i++)
        edges[i] = plot->box.x + (*total > 0 ? edges[i] / *total * plot->box.width : 0);
    return edges;
}

/* Blocks too narrow to tell apart are drawn as one. */
static void draw_blocks(const PtPlot *plot, const double *edges, PtBox bar)
{
    pt_canvas_fill_box(plot->canvas, pt_box_grow(bar, -0.3), plot->theme->panel);
    for (guint first = 0, next = 1; first < plot->categories; first = next++) {
        PtColour colour = pt_theme_mark_colour(plot->theme, pt_plot_tone(plot, 0, first));
        double width = edges[next] - edges[first];

        while (width < NARROWEST_BLOCK && next < plot->categories &&
               edges[next + 1] - edges[next] < NARROWEST_BLOCK &&
               pt_plot_tone(plot, 0, next) == pt_plot_tone(plot, 0, first))
            next++;

        double gap = next < plot->categories ? fmin(1.1, width * 0.25) : 0;

        pt_canvas_fill_box(
            plot->canvas, (PtBox){edges[first], bar.y, edges[next] - edges[first] - gap, bar.height}, colour);
    }
}

static void draw_reference(const PtPlot *plot, double total, double bottom)
{
    const PtTick *reference = &plot->chart->reference;
    PtTextStyle style =
        pt_plot_style(plot, PT_SIZE_NOTE, PT_TONE_NORMAL, PT_ALIGN_CENTRE, plot->box.width / 2);
    double share = plot->chart->axis == PT_AXIS_SHARE || reference->value < 1 ? reference->value
                                                                              : reference->value / total;
    double x = plot->box.x + fmin(share, 1) * plot->box.width;
    double half = pt_text_measure(plot->canvas, reference->label, style).width / 2;

    pt_canvas_draw_line(plot->canvas, x, bottom - 5.5, x, bottom, 1, plot->theme->text);
    pt_text_draw_baseline(plot->canvas, reference->label, style,
                          CLAMP(x, plot->box.x + half, plot->box.x + plot->box.width - half), bottom - 8.5);
}

typedef struct {
    const char *text, *label;
    PtTextStyle text_style, label_style;
    double width; /* 0 if the block is not to be named. */
} Name;

static Name name_of(const PtPlot *plot, guint category)
{
    gboolean focus = pt_plot_tone(plot, 0, category) == PT_TONE_FOCUS;
    double most = fmin(110, 0.4 * plot->box.width);
    Name name = {
        pt_plot_point(plot, 0, category)->text, pt_plot_category(plot, category)->label,
        pt_plot_style(plot, PT_SIZE_SUBTITLE, focus ? PT_TONE_FOCUS : PT_TONE_STRONG, PT_ALIGN_LEFT, most),
        pt_plot_style(plot, PT_SIZE_LABEL, focus ? PT_TONE_FOCUS : PT_TONE_MUTED, PT_ALIGN_LEFT, most), 0};

    name.label_style.bold = FALSE;
    if (name.text && name.label)
        name.width = fmax(pt_text_measure(plot->canvas, name.text, name.text_style).width,
                          pt_text_measure(plot->canvas, name.label, name.label_style).width);
    return name;
}

/* Names run on from the left. One that its neighbour pushes off its block is led back to it by a line. */
static void draw_names(const PtPlot *plot, const double *edges, double top)
{
    double free_from = plot->box.x, right = plot->box.x + plot->box.width;

    for (guint i = 0; i < plot->categories && free_from < right - 2 * NAME_GAP; i++) {
        Name name = name_of(plot, i);
        double x = fmin(fmax(edges[i], free_from), right - name.width);
        double middle = (edges[i] + edges[i + 1]) / 2;

        if (name.width == 0)
            continue;
        if (x < free_from || x > middle + 60)
            break;
        if (x > edges[i] + (middle - edges[i]) / 2 || x < edges[i] - 8)
            pt_canvas_draw_line(plot->canvas, middle, top + 1, CLAMP(middle, x + 2, x + 14), top + 7.5,
                                PT_HAIRLINE, plot->theme->context);
        pt_text_draw_baseline(plot->canvas, name.text, name.text_style, x, top + 16.5);
        pt_text_draw_baseline(plot->canvas, name.label, name.label_style, x, top + 28);
        free_from = x + name.width + NAME_GAP;
    }
}

static double reference_height(const PtPlot *plot)
{
    return plot->chart->reference.label ? REFERENCE_HEIGHT : 2;
}

static PtHeights measure(const PtPlot *plot)
{
    return pt_heights_add((PtHeights){16, 20, 30}, reference_height(plot) + NAMES_HEIGHT);
}

static void draw(const PtPlot *plot)
{
    double total;
    const double *edges = find_edges(plot, &total);
    PtBox bar = {plot->box.x, plot->box.y + reference_height(plot), plot->box.width,
                 plot->box.height - reference_height(plot) - NAMES_HEIGHT};

    draw_blocks(plot, edges, bar);
    if (plot->chart->reference.label)
        draw_reference(plot, total, bar.y);
    draw_names(plot, edges, bar.y + bar.height);
}

const PtPlotKind pt_kind_strip = {measure, draw};
