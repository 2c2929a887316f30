/* The labels of categories that run across a plot, with their notes in rows below them. Labels that do not
 * fit lose a prefix that they share, break in two, or are thinned out; they never overlap. */
#pragma once

#include "chart/plot.h"

typedef struct {
    double left;   /* Where the first category's slot starts. */
    double slot;   /* The width of each. */
    double height; /* Of all the rows. */
    gboolean thinned;
    GArray *rows;
    const char *prefix_note;
} PtAcross;

/* Leaves at least @gutter at the left and @margin at the right. With @keep_all, names are shortened rather
 * than thinned out, as long as they are few. */
PtAcross pt_across_new(const PtPlot *plot, double gutter, double margin, gboolean keep_all);

double pt_across_centre(const PtAcross *across, guint category);
/* Gives each category a spot from @top down to @bottom. */
void pt_across_add_spots(const PtPlot *plot, const PtAcross *across, double top, double bottom);
void pt_across_draw(const PtPlot *plot, const PtAcross *across, double top);
