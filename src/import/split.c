#include "import/split.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "import/bounds.h"
#include "import/prune.h"

#define READ_BYTES ((gsize)1 << 20)
#define UTF8_MARK "\xEF\xBB\xBF"

typedef struct {
    PtStream *stream;
    gsize at;         /* In the text. */
    guint64 dropped;  /* The bytes before the text. */
    guint64 progress; /* The offset at which the last record ended. */
    PtPlace place;
    gboolean started, ended;
    GIConv from_utf16; /* Or NULL. */
} Reading;

struct PtSplitter {
    GString *text;  /* A window on the stream, in UTF-8. */
    GString *utf16; /* Read, but not yet converted. */
    GString *record;
    Reading now;
};

PtSplitter *pt_splitter_new(void)
{
    PtSplitter *splitter = g_new0(PtSplitter, 1);

    splitter->text = g_string_new(NULL);
    splitter->utf16 = g_string_new(NULL);
    splitter->record = g_string_new(NULL);
    return splitter;
}

void pt_splitter_free(PtSplitter *splitter)
{
    if (!splitter)
        return;
    g_string_free(splitter->text, TRUE);
    g_string_free(splitter->utf16, TRUE);
    g_string_free(splitter->record, TRUE);
    g_free(splitter);
}

static gboolean append_from_stream(Reading *now, GString *to, gsize wanted, GError **error)
{
    gsize size = to->len;

    g_string_set_size(to, size + wanted);
    while (size < to->len && !now->ended) {
        gssize count = now->stream->read(now->stream, to->str + size, to->len - size, error);
        if (count < 0)
            return FALSE;
        size += (gsize)count;
        now->ended = count == 0;
    }
    g_string_truncate(to, size);
    return TRUE;
}

static gboolean convert_utf16(PtSplitter *splitter, GError **error)
{
    gsize used = 0;
    gsize size = 0;
    g_autofree char *text = g_convert_with_iconv(splitter->utf16->str, (gssize)splitter->utf16->len,
                                                 splitter->now.from_utf16, &used, &size, NULL);

    if (!text || (splitter->now.ended && used < splitter->utf16->len))
        return pt_fail(error, PT_ERROR_INPUT, "%s is broken UTF-16. Save it again as UTF-8",
                       splitter->now.stream->name);
    g_string_append_len(splitter->text, text, (gssize)size);
    g_string_erase(splitter->utf16, 0, (gssize)used);
    return TRUE;
}

/* Drops what has been used and reads on. The window at least doubles, so rescanning a long record stays
 * linear. */
static gboolean read_more(PtSplitter *splitter, GError **error)
{
    Reading *now = &splitter->now;
    GString *text = splitter->text;
    guint64 pending = now->dropped + text->len - now->progress;

    if (pending > PT_MAX_RECORD_BYTES)
        return pt_fail(
            error, PT_ERROR_INPUT,
            "%s, line %" G_GUINT64_FORMAT
            ": past the limit of a record's size, %zu MB. Check that it is a dump of pull requests",
            now->stream->name, now->place.line, PT_MAX_RECORD_BYTES / PT_MEGABYTE);
    g_string_erase(text, 0, (gssize)now->at);
    now->dropped += now->at;
    now->at = 0;

    gsize wanted = MIN(MAX(READ_BYTES, text->len), PT_MAX_RECORD_BYTES + 1 - pending);
    if (!append_from_stream(now, now->from_utf16 ? splitter->utf16 : text, wanted, error))
        return FALSE;
    /* Windows PowerShell's > writes UTF-16, with a byte-order mark. */
    if (!now->started &&
        (g_str_has_prefix(text->str, "\xFF\xFE") || g_str_has_prefix(text->str, "\xFE\xFF"))) {
        now->from_utf16 = g_iconv_open("UTF-8", *text->str == '\xFF' ? "UTF-16LE" : "UTF-16BE");
        g_string_append_len(splitter->utf16, text->str, (gssize)text->len);
        g_string_truncate(text, 0);
    }
    now->started = TRUE;
    return !now->from_utf16 || convert_utf16(splitter, error);
}

/* Moves to the next character that matters, and sets @next to it or to EOF. */
static gboolean skip_space(PtSplitter *splitter, int *next, GError **error)
{
    Reading *now = &splitter->now;

    for (;;) {
        gsize left = splitter->text->len - now->at;
        const char *at = splitter->text->str + now->at;
        if (left < strlen(UTF8_MARK) && !now->ended) {
            if (!read_more(splitter, error))
                return FALSE;
        } else if (g_ascii_isspace(*at)) {
            now->place.line += *at == '\n';
            now->at++;
        } else if (*at == *UTF8_MARK && g_str_has_prefix(at, UTF8_MARK)) {
            now->at += strlen(UTF8_MARK);
        } else {
            *next = left ? (guchar)*at : EOF;
            return TRUE;
        }
    }
}

/* With no @fault, the text ended too soon. */
static gboolean fail_at(const PtSplitter *splitter, guint64 line, gsize at, const char *fault, GError **error)
{
    const Reading *now = &splitter->now;

    return pt_fail(error, PT_ERROR_INPUT,
                   "%s, line %" G_GUINT64_FORMAT ", byte %" G_GUINT64_FORMAT ": %s (%s). Get the file again",
                   now->stream->name, line, now->dropped + at + 1, fault ? "damaged JSON" : "cut off",
                   fault ? fault : "it ends in the middle of its JSON");
}

static gboolean refuse_foreign(const PtSplitter *splitter, GError **error)
{
    const char *text = splitter->text->str + splitter->now.at;
    const char *what = "is not JSON";

    if (*text == '<')
        what = "is an HTML or XML page, perhaps an error page saved in place of the data";
    else if (g_str_has_prefix(text, "SQLite format"))
        what = "is an SQLite database; a store is named with --db, and `pulltally export` turns it into an "
               "archive";
    return pt_fail(error, PT_ERROR_INPUT, "%s %s. `pulltally import --help` lists what can be imported",
                   splitter->now.stream->name, what);
}

static gboolean take_record(PtSplitter *splitter, PtTextFunc take, void *data, GError **error)
{
    Reading *now = &splitter->now;

    for (;;) {
        const GString *text = splitter->text;
        PtPrune prune = {.at = text->str + now->at,
                         .end = text->str + text->len,
                         .out = g_string_truncate(splitter->record, 0)};
        gboolean whole = pt_prune_value(&prune);
        gsize end = (gsize)(prune.at - text->str);
        if (whole) {
            now->place.index++;
            PtPlace place = now->place;
            now->at = end;
            now->progress = now->dropped + end;
            now->place.line += prune.lines;
            return take(splitter->record, place, prune.repaired, data, error);
        }
        if (prune.past_limit)
            return pt_fail(error, PT_ERROR_INPUT,
                           "%s, line %" G_GUINT64_FORMAT
                           ": past %s. Check that it is a dump of pull requests",
                           now->stream->name, now->place.line + prune.lines, prune.fault);
        if (prune.fault || now->ended)
            return fail_at(splitter, now->place.line + prune.lines, end, prune.fault, error);
        if (!read_more(splitter, error))
            return FALSE;
    }
}

static gboolean take_list(PtSplitter *splitter, PtTextFunc take, void *data, GError **error)
{
    Reading *now = &splitter->now;
    int next = 0;

    now->at++;
    if (!skip_space(splitter, &next, error))
        return FALSE;
    for (gboolean more = next != ']'; more; now->at += (gsize)more) {
        if (!skip_space(splitter, &next, error) || !take_record(splitter, take, data, error) ||
            !skip_space(splitter, &next, error))
            return FALSE;
        more = next == ',';
        if (!more && next != ']')
            return fail_at(splitter, now->place.line, now->at,
                           next == EOF ? NULL : "a comma or a closing bracket was expected", error);
    }
    now->at++;
    return TRUE;
}

static gboolean take_all(PtSplitter *splitter, PtTextFunc take, void *data, GError **error)
{
    Reading *now = &splitter->now;
    int next = 0;

    for (gboolean first = TRUE; skip_space(splitter, &next, error); first = FALSE) {
        if (next == EOF)
            return !first || pt_fail(error, PT_ERROR_INPUT, "%s is empty. Check the command that wrote it",
                                     now->stream->name);
        if (next != '[' && next != '{')
            return first ? refuse_foreign(splitter, error)
                         : fail_at(splitter, now->place.line, now->at, "a record was expected", error);
        if (!(next == '[' ? take_list : take_record)(splitter, take, data, error))
            return FALSE;
    }
    return FALSE;
}

gboolean pt_splitter_run(PtSplitter *splitter, PtStream *stream, PtTextFunc take, void *data, GError **error)
{
    splitter->now = (Reading){.stream = stream, .place.line = 1};
    g_string_truncate(splitter->text, 0);
    g_string_truncate(splitter->utf16, 0);

    gboolean done = take_all(splitter, take, data, error);
    if (splitter->now.from_utf16)
        g_iconv_close(splitter->now.from_utf16);
    return done;
}
