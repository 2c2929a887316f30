/* What every kind of chart is given, and how it reads its description. */
#pragma once

#include "base/each.h"
#include "chart/text.h"

#include <math.h>

#define PT_HAIRLINE 0.5

typedef struct {
    PtCanvas *canvas;
    const PtTheme *theme;
    const PtChart *chart;
    PtArena *arena; /* Lasts for one measurement or drawing. */
    PtBox box;      /* It has no height while it is measured. */
    guint categories, series;
} PtPlot;

typedef struct {
    PtHeights (*measure)(const PtPlot *plot);
    void (*draw)(const PtPlot *plot);
} PtPlotKind;

extern const PtPlotKind pt_kind_columns, pt_kind_lines, pt_kind_bars, pt_kind_shares, pt_kind_strip,
    pt_kind_curve, pt_kind_dots, pt_kind_heatmap, pt_kind_sides, pt_kind_gauges;

/* Returns @count zeroed elements that belong to the plot. */
#define pt_plot_new0(plot, Type, count)                                                                      \
    ((Type *)pt_arena_keep((plot)->arena, g_new0(Type, (count) + 1), g_free))

const PtCategory *pt_plot_category(const PtPlot *plot, guint category);
const PtSeries *pt_plot_series(const PtPlot *plot, guint series);
/* A point that the description lacks is unknown. */
const PtPoint *pt_plot_point(const PtPlot *plot, guint series, guint category);
const char *pt_plot_note(const PtPlot *plot, guint category, guint note);

/* The length that a point adds to a bar: 0 if it is unknown. */
double pt_plot_amount(const PtPlot *plot, guint series, guint category);
/* Of all series; NAN if none is known. */
double pt_plot_total(const PtPlot *plot, guint category);

/* A count with its thousands parted, or a percentage; a dash if it is unknown. */
const char *pt_plot_format(const PtPlot *plot, PtAxis axis, double value);
/* The point's own text, or else its value. */
const char *pt_plot_point_text(const PtPlot *plot, guint series, guint category);
/* What stands at the end of a bar or a stack. */
const char *pt_plot_total_text(const PtPlot *plot, guint category);

/* The point's tone, or else its category's, or else its series'. */
PtTone pt_plot_tone(const PtPlot *plot, guint series, guint category);
PtColour pt_plot_series_colour(const PtPlot *plot, guint series);
/* The same, made strong enough for a thin line. */
PtColour pt_plot_line_colour(const PtPlot *plot, guint series);
/* Among several series, colour tells the series; with one, it tells the tone. */
PtColour pt_plot_point_colour(const PtPlot *plot, guint series, guint category);

/* Text of at most @width, or of any width if that is 0. Names lose their middle. */
PtTextStyle pt_plot_style(const PtPlot *plot, double size, PtTone tone, PtAlign align, double width);
double pt_plot_text_width(const PtPlot *plot, const char *text, double size, PtTone tone);

/* Fills a bar, with stripes if its category is unfinished. */
void pt_plot_fill_bar(const PtPlot *plot, PtBox box, PtColour colour, gboolean unfinished);
/* A dot with a rim that parts it from what lies below. */
void pt_plot_draw_dot(const PtPlot *plot, double x, double y, double radius, PtColour colour,
                      gboolean hollow);

/* Notes where a category is drawn, for a canvas that asks. @series is -1 but for a heatmap's cell. */
void pt_plot_add_spot(const PtPlot *plot, PtBox box, guint category, gint series);
/* The same for one that takes a row of the whole width. */
void pt_plot_add_row_spot(const PtPlot *plot, guint category, double top, double height);

PtHeights pt_heights_add(PtHeights heights, double fixed);
