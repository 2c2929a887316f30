/* The plots of one page as inline SVG. They share their glyphs, and take their colours from style rules, so
 * that one drawing serves both themes. */
#pragma once

#include "chart/canvas.h"

typedef struct PtPlots PtPlots;

/* The result belongs to @arena. The themes are borrowed. */
PtPlots *pt_plots_new(PtArena *arena, const PtTheme *light, const PtTheme *dark, GError **error);

/* Appends an <svg> of the class @name: the plot of @chart, laid out for @width_pt. Its
 * data-spots holds "x y width height row column" for each place that shows a row of pt_chart_list_values(),
 * or one cell of it: the column is 0 for a whole row. */
gboolean pt_plots_draw(PtPlots *plots, GString *out, const PtChart *chart, int width_pt, const char *name,
                       GError **error);

/* After the last plot: the hidden <svg> that holds the glyphs, and the rules of each theme. */
void pt_plots_append_glyphs(const PtPlots *plots, GString *out, const PtListener *listener);
const char *pt_plots_get_rules(const PtPlots *plots, gboolean dark);
