#pragma once

#include "document/document.h"

/* Returns all the values of @chart as a table of any size, with their trails; NULL if it has none. A row
 * stands for each category, for each stop of a curve, or for each series of a heatmap. The result belongs to
 * @arena.
 */
const PtBlock *pt_chart_list_values(PtArena *arena, const PtChart *chart);
