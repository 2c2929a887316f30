#include "render/html/escape.h"

#include "base/shown.h"
#include "render/code-spans.h"

static void append_text(GString *out, const char *text)
{
    g_autofree char *line = pt_shown_line(text);
    g_autofree char *escaped = g_markup_escape_text(line, -1);

    g_string_append(out, escaped);
}

void pt_html_printf(GString *out, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    for (const char *at = format; *at; at++) {
        if (*at != '%' || *++at == '%')
            g_string_append_c(out, *at);
        else if (*at == 's')
            append_text(out, va_arg(arguments, const char *));
        else if (*at == 'd')
            g_string_append_printf(out, "%d", va_arg(arguments, int));
        else /* The compiler lets all of printf's conversions through. */
            g_error("pt_html_printf() does not know a conversion in '%s'", format);
    }
    va_end(arguments);
}

void pt_html_append_title(GString *out, const char *title)
{
    g_autofree char *line = pt_shown_line(title);
    g_autofree char *escaped = g_markup_escape_text(line, -1);
    g_auto(GStrv) parts = pt_code_spans_split(escaped);

    for (guint i = 0; parts[i]; i++)
        g_string_append_printf(out, i % 2 ? "<code>%s</code>" : "%s", parts[i]);
}

/* Returns the length of the name of a quarter or a month at @text, or 0. */
static gsize measure_period(const char *text)
{
    gboolean named = strspn(text, "0123456789") == 4 && text[4] == '-' &&
                     (text[5] == 'Q' || g_ascii_isdigit(text[5])) && g_ascii_isdigit(text[6]) &&
                     !g_ascii_isalnum(text[7]);

    return named ? 7 : 0;
}

void pt_html_bind_periods(GString *markup)
{
    g_autoptr(GString) bound = g_string_sized_new(markup->len);
    const char *copied = markup->str;

    for (const char *at = markup->str; *at; at++) {
        gsize length = at > markup->str && g_ascii_isalnum(at[-1]) ? 0 : measure_period(at);

        if (*at == '<')
            at += strcspn(at, ">") - 1;
        if (length == 0)
            continue;
        g_string_append_len(bound, copied, at - copied);
        g_string_append_printf(bound, "<span class=\"whole\">%.*s</span>", (int)length, at);
        copied = at + length;
        at = copied - 1;
    }
    g_string_assign(markup, g_string_append(bound, copied)->str);
}

gboolean pt_html_is_web_address(const char *url)
{
    return url && (g_str_has_prefix(url, "https://") || g_str_has_prefix(url, "http://") ||
                   g_str_has_prefix(url, "./"));
}
