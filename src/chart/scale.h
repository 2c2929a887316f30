/* Turns values into positions, and picks and draws the ticks. */
#pragma once

#include "chart/plot.h"

/* The room that the labels of an axis take below a plot. */
#define PT_AXIS_HEIGHT 15.0

/* The least and the greatest of some values. Start it as PT_RANGE_EMPTY. */
typedef struct {
    double low, high;
} PtRange;

#define PT_RANGE_EMPTY ((PtRange){NAN, NAN})
void pt_range_include(PtRange *range, double value);

typedef struct {
    double low, high; /* They enclose the data. */
    double floor;     /* Of a log scale: anything less goes to a slot at the low end. 0 on a linear scale. */
    double from, to;  /* The positions of low and high, for the caller to set. */
    GArray *ticks;    /* PtTick, rising. Those that are drawn depend on the room. */
    gboolean even;    /* The ticks are evenly spaced. */
    PtTick reference; /* A level to stress, if it has a label. */
} PtScale;

/* A scale for @range and the chart's reference level, with ticks that suit about @length points. It is
 * linear from zero, but for durations that are not drawn as @bars. */
PtScale pt_scale_new(const PtPlot *plot, PtRange range, double length, gboolean bars);
/* From 0% to 100% in quarters. */
PtScale pt_scale_new_whole(const PtPlot *plot);

double pt_scale_at(const PtScale *scale, double value);

/* The room that the labels take at the left of a plot. */
double pt_scale_gutter(const PtPlot *plot, const PtScale *scale);

/* Draws grid lines across @area, and their labels at its left. Returns where they are, as doubles. */
GArray *pt_scale_draw_left(const PtPlot *plot, const PtScale *scale, PtBox area);
/* Draws labels below @area, with grid lines up through it or else with an axis line and tick marks. */
void pt_scale_draw_below(const PtPlot *plot, const PtScale *scale, PtBox area, gboolean grid);
