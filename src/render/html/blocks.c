#include "render/html/blocks.h"

#include "base/each.h"
#include "render/html/commentary.h"
#include "render/html/escape.h"
#include "render/html/figures.h"
#include "render/html/tables.h"

static void add_tile(const PtHtml *html, const PtItem *tile)
{
    g_auto(GStrv) words = g_strsplit(tile->value ? tile->value : "", " ", -1);

    pt_html_printf(html->out, "<div><dt>%s</dt><dd class=\"figure\"", tile->title);
    pt_html_add_trail(html, tile->trail, tile->value);
    g_string_append_c(html->out, '>');
    for (char **word = words; *word; word++)
        pt_html_printf(html->out, g_ascii_isalpha(**word) ? "%s<small>%s</small>" : "%s%s",
                       word == words ? "" : " ", *word);
    pt_html_printf(html->out, "</dd><dd><b class=\"%s\">%s</b> %s</dd></div>\n",
                   pt_html_get_tone_class(tile->tone), tile->change, tile->text);
}

static void add_finding(const PtHtml *html, const PtItem *finding)
{
    pt_html_printf(html->out, "<li><p><b>%s</b> %s</p>", finding->title, finding->text);
    PT_EACH (const PtSection, section, html->document->sections) {
        if (finding->section_id && g_strcmp0(section->id, finding->section_id) == 0)
            pt_html_printf(html->out, "<a href=\"#%s%s\">%s</a>", finding->chart_name ? "chart-" : "",
                           finding->chart_name ? finding->chart_name : section->id, section->title);
    }
    g_string_append(html->out, "</li>\n");
}

static void add_entry(const PtHtml *html, const PtItem *item)
{
    pt_html_printf(html->out, "<li><b>%s</b> <span>", item->title);
    pt_html_add_link(html, item->value, item->url);
    pt_html_printf(html->out, "</span><p>%s</p></li>\n", item->text);
}

static void add_change(const PtHtml *html, const PtItem *change)
{
    g_string_append(html->out, "<li><span>");
    pt_html_append_title(html->out, change->title);
    pt_html_printf(html->out, "</span> <small>%s</small> ", change->text);
    pt_html_add_link(html, change->value, change->url);
    g_string_append(html->out, "</li>\n");
}

static void add_note(const PtHtml *html, const PtItem *note)
{
    pt_html_printf(html->out, "<div><dt>%s</dt><dd>%s</dd></div>\n", note->title, note->text);
}

static void add_items(const PtHtml *html, const PtBlock *block, const char *tag, const char *name,
                      void (*add)(const PtHtml *html, const PtItem *item))
{
    pt_html_printf(html->out, "<%s class=\"%s\">\n", tag, name);
    PT_EACH (const PtItem, item, block->items)
        add(html, item);
    pt_html_printf(html->out, "</%s>\n", tag);
}

/* The script shows it, as a link. */
static void add_way_to_all(const PtHtml *html, const PtTrail *trail)
{
    const PtEvidenceList *list = pt_html_find_list(html, trail);

    if (list)
        pt_html_printf(html->out, "<p class=\"more\" data-list=\"%s\" hidden>List all %d</p>\n", list->key,
                       (int)list->entries->len);
}

gboolean pt_html_add_block(const PtHtml *html, const PtBlock *block, GError **error)
{
    if (block->kind == PT_BLOCK_COMMENTARY) {
        pt_html_append_commentary(html->out, block, html->heading_level);
        return TRUE;
    }
    g_string_append(html->out, "<div class=\"block\">\n");
    pt_html_add_heading(html, block->title, block->subtitle);
    switch (block->kind) {
    case PT_BLOCK_LEAD:
    case PT_BLOCK_TEXT:
        pt_html_add_element(html, "p", block->kind == PT_BLOCK_LEAD ? "lead" : "prose", block->text);
        break;
    case PT_BLOCK_TILES:
        add_items(html, block, "dl", "tiles", add_tile);
        break;
    case PT_BLOCK_FINDINGS:
        add_items(html, block, "ol", "findings", add_finding);
        break;
    case PT_BLOCK_LIST:
        add_items(html, block, "ul", "entries", add_entry);
        break;
    case PT_BLOCK_NOTES:
        add_items(html, block, "dl", "notes", add_note);
        break;
    case PT_BLOCK_CHANGES:
    case PT_BLOCK_HIGHLIGHTS:
        add_items(html, block, "ul", block->kind == PT_BLOCK_CHANGES ? "changes" : "changes highlights",
                  add_change);
        break;
    case PT_BLOCK_TABLE:
        pt_html_add_table(html, block);
        break;
    case PT_BLOCK_CHART:
        if (!pt_html_add_chart(html, block->chart, block->half, error))
            return FALSE;
        break;
    case PT_BLOCK_COMMENTARY:
        break;
    }
    pt_html_add_element(html, "p", "footnote", block->footnote);
    add_way_to_all(html, block->trail);
    g_string_append(html->out, "</div>\n");
    return TRUE;
}
