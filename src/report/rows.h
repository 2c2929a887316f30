/* The rows that the JSON and the CSV share. */
#pragma once

#include <jansson.h>

#include "stats/analysis.h"

/* These give null for what is not known. */
json_t *pt_json_text(const char *text);
json_t *pt_json_amount(gint64 amount);
json_t *pt_json_time(PtTime time);

/* Returns one pull request's row. */
json_t *pt_json_pull(const PtFacts *facts);
