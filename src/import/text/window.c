#include "import/text/window.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "import/bounds.h"

#ifndef READ_BYTES /* The fuzzers read less at a time, so that their short inputs cross the edge too. */
#define READ_BYTES ((gsize)1 << 20)
#endif
#define UTF8_MARK "\xEF\xBB\xBF"

void pt_window_open(PtWindow *window, PtStream *stream)
{
    g_clear_pointer(&window->from_utf16, g_iconv_close);
    *window = (PtWindow){
        .stream = stream,
        .text = window->text ? g_string_truncate(window->text, 0) : g_string_new(NULL),
        .line = 1,
        .utf16 = window->utf16 ? g_string_truncate(window->utf16, 0) : g_string_new(NULL),
    };
}

void pt_window_clear(PtWindow *window)
{
    if (!window->text)
        return;
    g_clear_pointer(&window->from_utf16, g_iconv_close);
    g_string_free(window->text, TRUE);
    g_string_free(window->utf16, TRUE);
}

static gboolean append_from_stream(PtWindow *window, GString *to, gsize wanted, GError **error)
{
    gsize size = to->len;

    g_string_set_size(to, size + wanted);
    while (size < to->len && !window->ended) {
        gssize count = window->stream->read(window->stream, to->str + size, to->len - size, error);
        if (count < 0)
            return FALSE;
        size += (gsize)count;
        window->ended = count == 0;
    }
    g_string_truncate(to, size);
    return TRUE;
}

static gboolean convert_utf16(PtWindow *window, GError **error)
{
    gsize used = 0;
    gsize size = 0;
    g_autofree char *text = g_convert_with_iconv(window->utf16->str, (gssize)window->utf16->len,
                                                 window->from_utf16, &used, &size, NULL);

    if (!text || (window->ended && used < window->utf16->len))
        return pt_fail(error, PT_ERROR_INPUT, "%s is broken UTF-16. Save it again as UTF-8",
                       window->stream->name);
    g_string_append_len(window->text, text, (gssize)size);
    g_string_erase(window->utf16, 0, (gssize)used);
    return TRUE;
}

gboolean pt_window_read_more(PtWindow *window, GError **error)
{
    GString *text = window->text;
    guint64 pending = window->dropped + text->len - window->progress;

    if (pending > PT_MAX_RECORD_BYTES)
        return pt_fail(
            error, PT_ERROR_INPUT,
            "%s, line %" G_GUINT64_FORMAT
            ": past the limit of a record's size, %zu MB. Check that it is a dump of pull requests",
            window->stream->name, window->line, PT_MAX_RECORD_BYTES / PT_MEGABYTE);
    g_string_erase(text, 0, (gssize)window->at);
    window->dropped += window->at;
    window->at = 0;

    gsize wanted = MIN(MAX(READ_BYTES, text->len), PT_MAX_RECORD_BYTES + 1 - pending);
    if (!append_from_stream(window, window->from_utf16 ? window->utf16 : text, wanted, error))
        return FALSE;
    /* Windows PowerShell's > writes UTF-16, with a byte-order mark. */
    if (!window->started &&
        (g_str_has_prefix(text->str, "\xFF\xFE") || g_str_has_prefix(text->str, "\xFE\xFF"))) {
        window->from_utf16 = g_iconv_open("UTF-8", *text->str == '\xFF' ? "UTF-16LE" : "UTF-16BE");
        g_string_append_len(window->utf16, text->str, (gssize)text->len);
        g_string_truncate(text, 0);
    }
    window->started = TRUE;
    return !window->from_utf16 || convert_utf16(window, error);
}

gboolean pt_window_skip_space(PtWindow *window, int *next, GError **error)
{
    for (;;) {
        gsize left = window->text->len - window->at;
        const char *at = window->text->str + window->at;
        if (left < strlen(UTF8_MARK) && !window->ended) {
            if (!pt_window_read_more(window, error))
                return FALSE;
        } else if (g_ascii_isspace(*at)) {
            window->line += *at == '\n';
            window->at++;
        } else if (*at == *UTF8_MARK && g_str_has_prefix(at, UTF8_MARK)) {
            window->at += strlen(UTF8_MARK);
        } else {
            *next = left ? (guchar)*at : EOF;
            return TRUE;
        }
    }
}

void pt_window_pass(PtWindow *window, const char *end, guint64 lines)
{
    window->at = (gsize)(end - window->text->str);
    window->progress = window->dropped + window->at;
    window->line += lines;
}

gboolean pt_window_fail(const PtWindow *window, gsize at, guint64 lines, const char *fault, GError **error)
{
    return pt_fail(error, PT_ERROR_INPUT,
                   "%s, line %" G_GUINT64_FORMAT ", byte %" G_GUINT64_FORMAT ": %s (%s). Get the file again",
                   window->stream->name, window->line + lines, window->dropped + at + 1,
                   fault ? "damaged JSON" : "cut off", fault ? fault : "it ends in the middle of its JSON");
}
