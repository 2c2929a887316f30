/* The places at which a curve is read off, for its exact values. */
#pragma once

#include "document/chart.h"

/* Returns the ticks (PtTick) that lie along the curves of @chart, and their labelled points, rising. The
 * result belongs to @arena. */
GArray *pt_stops_list(PtArena *arena, const PtChart *chart);

/* The share that @series has reached at @x. NAN past the end of a curve that stops short of the whole. */
double pt_stops_read(const PtSeries *series, double x);
