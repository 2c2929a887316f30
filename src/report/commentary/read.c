#include "report/commentary/read.h"

#include "base/error.h"
#include "base/input.h"
#include "report/commentary/tables.h"
#include "report/commentary/tree.h"

#define MOST_KIB 256
/* Some keyboards give a no-break space while the key for "#" is still held. */
#define SPACE_AFTER_MARK "(?m)^[ >]*+(?:#{1,6}|[-+*]|\\d{1,9}[.)])\\K\u00A0"
#define BYTE_ORDER_MARK "\uFEFF"

static char *replace(const char *text, const char *pattern, const char *with)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);

    return g_regex_replace_literal(regex, text, -1, 0, with, 0, NULL);
}

/* Markdown would read it as a rule and a heading. */
static const char *skip_front_matter(const PtCommentary *commentary)
{
    const char *text = commentary->source;
    const char *end =
        g_regex_match_simple("^---\\n[\\w-]+:", text, G_REGEX_RAW, 0) ? strstr(text, "\n---\n") : NULL;

    if (!end || g_strstr_len(text, end - text, "\n\n"))
        return text;
    pt_commentary_warn(commentary, text, "the front matter is not shown. For a title, give --title");
    return end + strlen("\n---\n");
}

const PtCommentary *pt_commentary_parse(PtArena *arena, const char *text, const char *path,
                                        const PtListener *listener, GError **error)
{
    PtCommentary *commentary = pt_commentary_new(arena, path, listener);
    const char *invalid = NULL;

    if (strlen(text) > (gsize)MOST_KIB << 10) {
        pt_fail(error, PT_ERROR_USAGE, "%s is over the %d KiB that the commentary may take. Shorten it", path,
                MOST_KIB);
        return NULL;
    }
    text += g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    commentary->markdown = pt_arena_keep(arena, replace(text, "\\r\\n?", "\n"), g_free);

    g_autofree char *spaced = replace(commentary->markdown, SPACE_AFTER_MARK, " ");

    commentary->source = pt_arena_keep(arena, pt_commentary_mend_tables(spaced), g_free);
    if (!g_utf8_validate(commentary->source, -1, &invalid)) {
        pt_fail(error, PT_ERROR_USAGE, "%s:%u: this is not UTF-8 text. Save the file as UTF-8", path,
                pt_commentary_find_line(commentary, invalid));
        return NULL;
    }
    commentary->body = pt_commentary_build_tree(arena, commentary, skip_front_matter(commentary), error);
    if (!commentary->body)
        return NULL;
    if (commentary->body->children->len == 0)
        pt_commentary_warn(commentary, NULL, "it holds no text, so the report has no commentary");
    return commentary;
}

const PtCommentary *pt_commentary_load(PtArena *arena, const char *path, const PtListener *listener,
                                       GError **error)
{
    g_autofree char *advice = g_strdup_printf("Give --commentary a Markdown file of up to %d KiB", MOST_KIB);
    g_autofree char *text = pt_input_read_text(path, "commentary", advice, error);

    return text ? pt_commentary_parse(arena, text, path, listener, error) : NULL;
}
