/* Categories that run down a plot: their labels at the left, their notes in columns at the right, and a
 * header above. */
#pragma once

#include "chart/plot.h"

typedef struct {
    double label_width;
    double left, width;   /* Of what remains for the marks. */
    double header_height; /* 0 if nothing has a title. */
    guint notes;          /* The columns that there is room for. */
    double *note_widths;
} PtDown;

PtDown pt_down_new(const PtPlot *plot);
void pt_down_draw_header(const PtPlot *plot, const PtDown *down, double top);
/* Draws a category's label and notes, level with @middle. */
void pt_down_draw_row(const PtPlot *plot, const PtDown *down, guint category, double middle);

/* The most that a column of names may take. */
double pt_down_widest_label(const PtPlot *plot);
