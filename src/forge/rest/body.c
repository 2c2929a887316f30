#include "forge/rest/body.h"

char *pt_body_repair(const GString *body)
{
    g_autoptr(GRegex) refused = g_regex_new("\\\\(?:ud[89ab]..\\\\ud[c-f]..|\\\\)(*SKIP)(*FAIL)"
                                            "|\\\\u(?:0000|d[89a-f][0-9a-f]{2})",
                                            G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(body->str, (gssize)body->len);

    return g_regex_replace_literal(refused, valid, -1, 0, "\\ufffd", 0, NULL);
}

gboolean pt_body_is_too_large(const char *body)
{
    gboolean in_text = FALSE;
    guint values = 0;

    for (const char *at = body; *at; at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == '"')
            in_text = !in_text;
        else if (!in_text && (*at == ',' || *at == '[' || *at == '{') && ++values > PT_BODY_MOST_VALUES)
            return TRUE;
    }
    return FALSE;
}
