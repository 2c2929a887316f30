/* JSON as text. @flags are those of json_dumps(). */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Appends @json and a line end to @out. */
void pt_json_append_line(GString *out, const json_t *json, size_t flags);

/* Returns the same as a whole file. */
GBytes *pt_json_to_file(const json_t *json, size_t flags);
