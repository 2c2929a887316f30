/* Finds room for labels among the marks of a plot. */
#pragma once

#include "chart/plot.h"

typedef struct {
    const PtPlot *plot;
    PtBox bounds;
    GArray *taken;  /* PtBox: what a label must not cover. */
    GArray *levels; /* double: grid lines, which a label would rather not cover. May be NULL. */
} PtPlacer;

typedef struct {
    const char *head, *text; /* A bold line, and a plain one below it. */
    PtTone tone;
    double size;
    double x, y;           /* What it is about. */
    double lean_x, lean_y; /* The side that it prefers, each from -1 to 1. */
    double reach;          /* How far off it may stand. A line leads to it when it is not close. */
} PtLabel;

PtPlacer pt_placer_new(const PtPlot *plot, PtBox bounds);
void pt_placer_avoid_dot(PtPlacer *placer, double x, double y, double radius);
void pt_placer_avoid_line(PtPlacer *placer, double x1, double y1, double x2, double y2);

/* Draws @label in the best free place, if there is one within its reach. */
gboolean pt_placer_draw_label(PtPlacer *placer, PtLabel label);
/* Draws the chart's remark in a free corner, if there is one. */
void pt_placer_draw_remark(PtPlacer *placer);
