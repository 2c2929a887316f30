/* What the JSON of a report, a queue and a person's page share. */
#pragma once

#include "report/data/values.h"
#include "stats/plan/analysis.h"

/* Returns an object that says what was asked, of which repositories, when, and on which clock. */
json_t *pt_json_frame(const PtAnalysis *analysis);

json_t *pt_json_filters(const PtQuestion *question);
json_t *pt_json_clock(const PtCalendarSettings *calendar);

/* Returns an object that tells which pull request @replayed is. */
json_t *pt_json_reference(const PtReplayedPull *replayed);

/* Takes over @root. */
GBytes *pt_json_finish(json_t *root);
