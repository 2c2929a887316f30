#include "base/json.h"

static int append(const char *text, size_t length, void *out)
{
    pt_json_append_text(out, text, length);
    return 0;
}

void pt_json_append_line(GString *out, const json_t *json, size_t flags)
{
    json_dump_callback(json, append, out, flags);
    g_string_append_c(out, '\n');
}

GBytes *pt_json_to_file(const json_t *json, size_t flags)
{
    GString *out = g_string_new(NULL);

    pt_json_append_line(out, json, flags);
    return g_string_free_to_bytes(out);
}
