#include "render/html/writer.h"

#include "render/html/escape.h"

void pt_html_add_element(const PtHtml *html, const char *tag, const char *name, const char *text)
{
    if (!text || !*text)
        return;
    if (name)
        pt_html_printf(html->out, "<%s class=\"%s\">%s</%s>\n", tag, name, text, tag);
    else
        pt_html_printf(html->out, "<%s>%s</%s>\n", tag, text, tag);
}

void pt_html_add_heading(const PtHtml *html, const char *title, const char *subtitle)
{
    pt_html_add_element(html, html->heading_level == 2 ? "h2" : "h3", "title", title);
    pt_html_add_element(html, "p", "subtitle", subtitle);
}

void pt_html_add_link(const PtHtml *html, const char *text, const char *url)
{
    if (pt_html_is_web_address(url))
        pt_html_printf(html->out, "<a href=\"%s\">%s</a>", url, text);
    else
        pt_html_printf(html->out, "%s", text);
}

void pt_html_open_scroller(const PtHtml *html, const char *name)
{
    pt_html_printf(html->out, "<div class=\"scroll\" role=\"group\" tabindex=\"0\" aria-label=\"%s\">", name);
}

const PtEvidenceList *pt_html_find_list(const PtHtml *html, const PtTrail *trail)
{
    const PtEvidence *evidence = html->document->evidence;

    return evidence && trail ? g_hash_table_lookup(evidence->by_trail, trail) : NULL;
}

void pt_html_add_trail(const PtHtml *html, const PtTrail *trail, const char *figure)
{
    const PtEvidenceList *list = pt_html_find_list(html, trail);

    if (list && g_strcmp0(figure, PT_DASH) != 0)
        pt_html_printf(html->out, " data-list=\"%s\"", list->key);
}
