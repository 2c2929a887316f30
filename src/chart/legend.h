/* A key to colours, for where names cannot stand beside their marks. It flows over as many lines as it needs.
 */
#pragma once

#include "chart/plot.h"

typedef struct {
    const char *name;
    PtColour colour;
} PtKey;

/* The PtKey of each named series, if there are several. The array belongs to the plot. */
GArray *pt_legend_of_series(const PtPlot *plot);

/* Both return the height, which includes some space below. */
double pt_legend_measure(const PtPlot *plot, const GArray *keys);
double pt_legend_draw(const PtPlot *plot, const GArray *keys, double top);
