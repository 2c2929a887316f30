/* The reader of each format. A key that one looks at must be in the table in prune.c. */
#pragma once

#include "import/formats/fields.h"

/* Each fills @record if @json is of its format, and tells whether it is. The record's type is already set. */
gboolean pt_read_archive(const json_t *json, PtRecord *record);
gboolean pt_read_migration(const json_t *json, PtRecord *record);
gboolean pt_read_rest(const json_t *json, PtRecord *record);
/* @under is as in PtPlace. */
gboolean pt_read_graphql(const json_t *json, const char *under, PtRecord *record);
gboolean pt_read_gitlab(const json_t *json, const char *under, PtRecord *record);

void pt_read_wrapper(const json_t *json, PtRecord *record);
