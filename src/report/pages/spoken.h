/* A report as it is presented. */
#pragma once

#include "report/pages/context.h"

/* Returns a copy of @document for slides, on which every title stands alone: what only named a block now says
 * what the block shows. Lists of changes become one table. The result belongs to @arena. */
const PtDocument *pt_report_for_slides(PtArena *arena, const PtAnalysis *analysis,
                                       const PtDocument *document);
