/* One person's page. */
#pragma once

#include "report/pages/report.h"

/* Follows @layout or, for NULL, the built-in one. @analysis has personal figures. The result belongs to
 * @arena. */
PtDocument *pt_person_compose(PtArena *arena, const PtAnalysis *analysis, const PtLayout *layout);

/* Returns the built-in layout, which belongs to @arena. */
const PtLayout *pt_person_get_layout(PtArena *arena);
