/* Makes all the reports of a snapshot, on all cores. */
#pragma once

#include "app/report.h"

/* Gets the report of query number @index, which is freed when it returns. It runs on any thread, beside other
 * calls of itself. */
typedef gboolean (*PtVisitFunc)(PtReport *report, guint index, void *data, GError **error);

/* Stops at a failure. The session's listener hears of progress, and of each warning once, on the caller's
 * thread. Queries that follow each other share the most work. */
gboolean pt_many_visit(PtSnapshot *snapshot, const PtLooks *looks, PtVisitFunc visit, void *data,
                       GError **error);
