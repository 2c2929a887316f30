/* The tables that a report shortens, in full, for a format that has the room. */
#pragma once

#include "document/document.h"
#include "stats/plan/analysis.h"

/* Returns @document with a last section of full tables, if there are any, and the evidence for its
 * figures. The result belongs to @arena, and borrows from both arguments. */
const PtDocument *pt_report_with_appendix(PtArena *arena, const PtAnalysis *analysis,
                                          const PtDocument *document);
