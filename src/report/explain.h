#pragma once

#include "document/document.h"
#include "stats/analysis.h"

/* Returns the timeline of @facts, which is of @analysis, and how each figure follows from it. */
PtDocument *pt_explain(PtArena *arena, const PtAnalysis *analysis, const PtFacts *facts);
