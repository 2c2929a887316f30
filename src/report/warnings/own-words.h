/* A report without names shows its author's words as they are, so the author should hear whom they name. */
#pragma once

#include "base/listener.h"
#include "stats/plan/analysis.h"

/* @text is the title or the commentary, and @what its flag or its file. */
void pt_warn_of_names(const PtAnalysis *analysis, const char *what, const char *text,
                      const PtListener *listener);
