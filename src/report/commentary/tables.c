#include "report/commentary/tables.h"

#include <glib.h>

#define MARGIN "> \t"

static const char *skip_margin(const char *line)
{
    return line + strspn(line, MARGIN);
}

static gboolean is_underline(const char *line)
{
    return line && strchr(line, '|') && strchr(line, '-') &&
           !skip_margin(line)[strspn(skip_margin(line), "|:- \t")];
}

static gboolean starts_item(const char *line)
{
    return g_regex_match_simple("^([-+*]|\\d{1,9}[.)])[ \\t]", skip_margin(line), G_REGEX_RAW, 0);
}

/* Returns the mark of the fence that is open after @line, or 0. */
static char follow_fence(const char *line, char open)
{
    const char *text = skip_margin(line);

    if (!g_str_has_prefix(text, "```") && !g_str_has_prefix(text, "~~~"))
        return open;
    if (open)
        return (char)(open == *text ? 0 : open);
    return (char)(strchr(text + strspn(text, "`"), '`') ? 0 : *text);
}

static void append_widened(GString *out, const char *underline)
{
    for (const char *at = underline; *at; at++)
        g_string_append_len(out, *at == '-' ? "---" : at, *at == '-' && at[1] != '-' ? 3 : 1);
}

char *pt_commentary_mend_tables(const char *markdown)
{
    g_auto(GStrv) lines = g_strsplit(markdown, "\n", -1);
    GString *out = g_string_new(NULL);
    gboolean in_table = FALSE, under_header = FALSE;
    char fence = 0;

    for (GStrv line = lines; *line; line++) {
        fence = follow_fence(*line, fence);
        in_table = in_table && *skip_margin(*line);
        if (under_header) {
            append_widened(out, *line);
            under_header = FALSE;
        } else {
            under_header = !fence && !in_table && strchr(*line, '|') && is_underline(line[1]);
            if (under_header && line != lines && *skip_margin(line[-1]) && !starts_item(*line))
                g_string_append_printf(out, "%.*s\r", (int)strspn(*line, MARGIN), *line);
            in_table |= under_header;
            g_string_append(out, *line);
        }
        g_string_append(out, line[1] ? "\n" : "");
    }
    return g_string_free(out, FALSE);
}
