/* Single figures as JSON. */
#pragma once

#include <jansson.h>

#include "stats/measures/distribution.h"

/* These give null for what is not known. */
json_t *pt_json_text(const char *text);
json_t *pt_json_amount(gint64 amount);
json_t *pt_json_time(PtTime time);
json_t *pt_json_fraction(double fraction);

json_t *pt_json_texts(const GPtrArray *texts);

/* Sets @key to @value, which it takes over. */
void pt_json_put(json_t *object, const char *key, json_t *value);
void pt_json_put_amount(json_t *object, const char *key, gint64 amount);

json_t *pt_json_distribution(const PtDistribution *distribution);
