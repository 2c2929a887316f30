/* Spreads dots above and below a line so that they do not hide each other. */
#pragma once

#include "document/chart.h"

typedef struct {
    const PtPoint *point;
    double x, y; /* y is the distance from the line. */
} PtDot;

/* Sorts the PtDot of @dots by x and keeps about @most, evenly by rank, so that their spread stays true. The
 * ends and any with text or a tone are always kept. */
void pt_swarm_sample(GArray *dots, guint most);

/* Sets y in the sorted @dots, to at most @reach either way. Dots overlap only where there is no other room.
 */
void pt_swarm_spread(GArray *dots, double diameter, double reach);
