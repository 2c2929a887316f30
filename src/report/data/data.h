/* The report for programs. */
#pragma once

#include "stats/plan/analysis.h"

/* Every figure, as JSON. */
GBytes *pt_report_json(const PtAnalysis *analysis);
/* The same with `pulls` null. */
GBytes *pt_report_json_without_pulls(const PtAnalysis *analysis);
/* The two halves of the first, for a report that shows pull requests. */
GBytes *pt_report_json_start(const PtAnalysis *analysis);
GBytes *pt_report_json_rows(const PtAnalysis *analysis);

/* A row for each pull request in the scope or, in a report without names, for each total. */
GBytes *pt_report_csv(const PtAnalysis *analysis);
