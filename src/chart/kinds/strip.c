#include "chart/plot.h"

#define REFERENCE_HEIGHT(plot) ((plot)->theme->lines->note + 6)
#define NAMES_HEIGHT(plot) ((plot)->theme->lines->subtitle + (plot)->theme->lines->label + 7)
#define NAME_GAP 9.0
#define FARTHEST_NAME 70.0
#define NARROWEST_BLOCK 2.0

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

/* Blocks too narrow to draw are joined into the narrowest that can be, so that many still look like many. */
static void draw_blocks(const PtPlot *plot, const double *edges, PtBox bar)
{
    if (edges[plot->categories] == edges[0])
        pt_canvas_fill_box(plot->canvas, bar, plot->theme->panel);
    for (guint first = 0, next = 1; first < plot->categories; first = next++) {
        PtTone tone = pt_plot_tone(plot, 0, first);

        while (next < plot->categories && edges[next + 1] - edges[first] < NARROWEST_BLOCK &&
               pt_plot_tone(plot, 0, next) == tone)
            next++;

        double width = edges[next] - edges[first];

        bar.x = edges[first];
        bar.width = width - (next < plot->categories ? fmin(1.1, width * 0.25) : 0);
        pt_canvas_fill_box(plot->canvas, bar, pt_theme_mark_colour(plot->theme, tone));
    }
}

static void draw_reference(const PtPlot *plot, double total, double bottom)
{
    const PtTick *reference = &plot->chart->reference;
    PtTextStyle style =
        pt_plot_style(plot, plot->theme->sizes->note, PT_TONE_NORMAL, PT_ALIGN_CENTRE, plot->box.width / 2);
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

static Name name_of(const PtPlot *plot, guint category, gboolean alone)
{
    gboolean focus = alone && pt_plot_tone(plot, 0, category) == PT_TONE_FOCUS;
    double most = fmin(110, 0.4 * plot->box.width);
    Name name = {pt_plot_point(plot, 0, category)->text, pt_plot_category(plot, category)->label,
                 pt_plot_style(plot, plot->theme->sizes->subtitle, focus ? PT_TONE_FOCUS : PT_TONE_STRONG,
                               PT_ALIGN_LEFT, most),
                 pt_plot_style(plot, plot->theme->sizes->label, focus ? PT_TONE_FOCUS : PT_TONE_MUTED,
                               PT_ALIGN_LEFT, most),
                 0};

    name.label_style.bold = FALSE;
    if (name.text && name.label)
        name.width = fmax(pt_text_measure(plot->canvas, name.text, name.text_style).width,
                          pt_text_measure(plot->canvas, name.label, name.label_style).width);
    return name;
}

static void draw_name(const PtPlot *plot, const Name *name, double x, double top)
{
    double baseline = top + plot->theme->lines->subtitle + 3;

    pt_text_draw_baseline(plot->canvas, name->text, name->text_style, x, baseline);
    pt_text_draw_baseline(plot->canvas, name->label, name->label_style, x,
                          baseline + plot->theme->lines->label);
}

/* The block whose name also stands for the unnamed ones after it, or else the number of blocks. */
static guint find_rest(const PtPlot *plot)
{
    for (guint i = plot->categories; i-- > 0;)
        if (pt_plot_category(plot, i)->label)
            return i + 1 < plot->categories && name_of(plot, i, FALSE).width > 0 ? i : plot->categories;
    return plot->categories;
}

/* Names the rest under a bracket, in its middle.  */
static void draw_rest(const PtPlot *plot, const Name *name, double from, double free_from, double top)
{
    double right = plot->box.x + plot->box.width;
    double x = fmin(fmax((from + right - name->width) / 2, free_from), right - name->width);
    cairo_t *cr = plot->canvas->cr;

    cairo_move_to(cr, from + 0.3, top + 1.5);
    cairo_rel_line_to(cr, 0, 2);
    cairo_line_to(cr, right - 0.3, top + 3.5);
    cairo_rel_line_to(cr, 0, -2);
    pt_canvas_stroke(plot->canvas, 0.6, plot->theme->secondary);
    draw_name(plot, name, x, top);
}

/* Names run on from the left. One that its neighbour pushes off its block is led back to it by a line. */
static void draw_names(const PtPlot *plot, const double *edges, double top)
{
    guint rest = find_rest(plot);
    Name rest_name = rest < plot->categories ? name_of(plot, rest, FALSE) : (Name){0};
    double free_from = plot->box.x;
    double right = plot->box.x + plot->box.width - (rest_name.width > 0 ? rest_name.width + NAME_GAP : 0);

    for (guint i = 0; i < rest; i++) {
        Name name = name_of(plot, i, TRUE);
        double x = fmin(fmax(edges[i], free_from), right - name.width);
        double middle = (edges[i] + edges[i + 1]) / 2;

        if (name.width == 0 || edges[i + 1] == edges[i])
            continue;
        if (x < free_from || x > middle + FARTHEST_NAME)
            break;
        if (x > middle - 4 || x < edges[i] - 8)
            pt_canvas_draw_line(plot->canvas, middle, top + 1, CLAMP(middle, x + 2, x + 14), top + 7.5,
                                PT_HAIRLINE, plot->theme->context);
        draw_name(plot, &name, x, top);
        free_from = x + name.width + NAME_GAP;
    }
    if (rest_name.width > 0)
        draw_rest(plot, &rest_name, edges[rest], free_from, top);
}

static double reference_height(const PtPlot *plot)
{
    return plot->chart->reference.label ? REFERENCE_HEIGHT(plot) : 2;
}

static PtHeights measure(const PtPlot *plot)
{
    return pt_heights_add((PtHeights){16, 20, 30}, reference_height(plot) + NAMES_HEIGHT(plot));
}

static void draw(const PtPlot *plot)
{
    double total;
    const double *edges = find_edges(plot, &total);
    PtBox bar = {plot->box.x, plot->box.y + reference_height(plot), plot->box.width,
                 plot->box.height - reference_height(plot) - NAMES_HEIGHT(plot)};

    draw_blocks(plot, edges, bar);
    for (guint i = 0; i < plot->categories; i++)
        pt_plot_add_spot(plot, (PtBox){edges[i], bar.y, edges[i + 1] - edges[i], bar.height}, i, -1);
    if (plot->chart->reference.label)
        draw_reference(plot, total, bar.y);
    draw_names(plot, edges, bar.y + bar.height);
}

const PtPlotKind pt_kind_strip = {measure, draw};
