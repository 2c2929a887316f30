#include "inputs.h"

const char *input_repeat(PtArena *arena, const char *text, guint times)
{
    GString *long_text = g_string_new(NULL);

    while (times-- > 0)
        g_string_append(long_text, text);
    return pt_arena_keep(arena, g_string_free(long_text, FALSE), g_free);
}

PtHttpReply *input_http_reply(long status, const char *headers, const char *body)
{
    PtHttpReply *http = pt_http_reply_new();
    g_auto(GStrv) lines = g_strsplit(headers, "|", -1);

    http->status = status;
    pt_http_reply_set_header(http, "Date", "Thu, 01 Jan 2026 12:00:00 GMT");
    for (GStrv line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, ":", 2);

        pt_http_reply_set_header(http, parts[0], parts[1]);
    }
    g_strdelimit(g_string_assign(http->body, body)->str, "'", '"');
    return http;
}
