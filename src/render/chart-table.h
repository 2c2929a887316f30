/* A chart's figures, for where it cannot be seen. */
#pragma once

#include "document/document.h"

/* Returns @chart as a table that belongs to @arena, or NULL if it would not make a small one. */
const PtBlock *pt_chart_tabulate(PtArena *arena, const PtChart *chart);
