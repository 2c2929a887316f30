/* Walking JSON, and writing it as text. @flags are those of json_dumps(). */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <string.h>

/* g_string_append_len(), inline: jansson gives its text a few bytes at a time. */
static inline void pt_json_append_text(GString *out, const char *text, gsize length)
{
    if (out->len + length >= out->allocated_len) {
        g_string_append_len(out, text, (gssize)length);
        return;
    }
    memcpy(out->str + out->len, text, length);
    out->len += length;
    out->str[out->len] = '\0';
}

/* Appends @json and a line end to @out. */
void pt_json_append_line(GString *out, const json_t *json, size_t flags);

/* Returns the same as a whole file. */
GBytes *pt_json_to_file(const json_t *json, size_t flags);

/* Declares @item as each element of @array, which may be anything. */
#define PT_EACH_JSON(item, array)                                                                            \
    for (size_t item##_nth = 0, item##_go = 1; item##_go && item##_nth < json_array_size(array);             \
         item##_nth++)                                                                                       \
        for (json_t *item = (item##_go = 0, json_array_get(array, item##_nth)); !item##_go; item##_go = 1)
