#include "report/commentary/unread.h"

/* "[Update]: done" defines a link. */
static void warn_of_definitions(const PtCommentary *commentary, const guint8 *shown, GHashTable *addresses)
{
    g_autoptr(GRegex) regex = g_regex_new("^[-+*>\\d.) \\t]*+(\\[[^]\\n]{1,999}+\\]):\\s*+<?([^\\s>]++)",
                                          G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(regex, commentary->source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *address = g_match_info_fetch(match, 2);
        int start = 0, end = 0;

        g_match_info_fetch_pos(match, 1, &start, &end);
        if (!shown[end] && !g_hash_table_contains(addresses, address))
            pt_commentary_warn(
                commentary, commentary->source + start,
                "this defines a link that nothing uses, so it is not shown. If it is text, write "
                "\\[ for its [");
    }
}

/* In a row that is longer than the header, words follow a bar after the last that is shown. */
static void warn_of_cells(const PtCommentary *commentary, const guint8 *shown)
{
    gboolean barred = FALSE, lost = FALSE;

    for (const char *at = commentary->source;; at++, shown++) {
        if (*at != '\n' && *at) {
            lost = !*shown && (lost || (barred && !strchr("|:- \t", *at)));
            barred = !*shown && (barred || *at == '|');
            continue;
        }
        if (lost)
            pt_commentary_warn(
                commentary, at,
                "this row has more cells than its table's header, and the last are not shown. Add "
                "a column, or write \\| for a bar");
        if (!*at)
            return;
        barred = lost = FALSE;
    }
}

void pt_commentary_warn_of_unread(const PtCommentary *commentary, const guint8 *shown, GHashTable *addresses)
{
    warn_of_definitions(commentary, shown, addresses);
    warn_of_cells(commentary, shown);
}
