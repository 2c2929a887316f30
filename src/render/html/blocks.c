#include "render/html/blocks.h"

#include <math.h>

#include "base/each.h"
#include "render/chart-table.h"
#include "render/html/commentary.h"
#include "render/html/escape.h"

/* The widths for which plots are laid out: a whole column, and half of one or a phone. */
#define WIDE_PT 520
#define NARROW_PT 246
#define MOST_PHONE_COLUMNS 3
#define MOST_NAMED_COLUMNS 12

typedef enum {
    TABLE_PLAIN,
    TABLE_STACKED, /* On a phone, each row wraps and each cell names its column. */
    TABLE_SORTABLE,
} TableKind;

static const char *const tone_classes[] = {
    [PT_TONE_NORMAL] = "",     [PT_TONE_MUTED] = "muted",         [PT_TONE_STRONG] = "strong",
    [PT_TONE_FOCUS] = "focus", [PT_TONE_ATTENTION] = "attention",
};

void pt_html_add_element(const PtHtml *html, const char *tag, const char *name, const char *text)
{
    if (!text || !*text)
        return;
    if (name)
        pt_html_printf(html->out, "<%s class=\"%s\">%s</%s>\n", tag, name, text, tag);
    else
        pt_html_printf(html->out, "<%s>%s</%s>\n", tag, text, tag);
}

static void add_heading(const PtHtml *html, const char *title, const char *subtitle)
{
    pt_html_add_element(html, html->heading_level == 2 ? "h2" : "h3", "title", title);
    pt_html_add_element(html, "p", "subtitle", subtitle);
}

static void add_link(const PtHtml *html, const char *text, const char *url)
{
    if (pt_html_is_web_address(url))
        pt_html_printf(html->out, "<a href=\"%s\">%s</a>", url, text);
    else
        pt_html_printf(html->out, "%s", text);
}

static void add_tile(const PtHtml *html, const PtItem *tile)
{
    g_auto(GStrv) words = g_strsplit(tile->value ? tile->value : "", " ", -1);

    pt_html_printf(html->out, "<div><dt>%s</dt><dd class=\"figure\">", tile->title);
    for (char **word = words; *word; word++)
        pt_html_printf(html->out, g_ascii_isalpha(**word) ? "%s<small>%s</small>" : "%s%s",
                       word == words ? "" : " ", *word);
    pt_html_printf(html->out, "</dd><dd><b class=\"%s\">%s</b> %s</dd></div>\n", tone_classes[tile->tone],
                   tile->change, tile->text);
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
    add_link(html, item->value, item->url);
    pt_html_printf(html->out, "</span><p>%s</p></li>\n", item->text);
}

static void add_change(const PtHtml *html, const PtItem *change)
{
    g_string_append(html->out, "<li><span>");
    pt_html_append_title(html->out, change->title);
    pt_html_printf(html->out, "</span> <small>%s</small> ", change->text);
    add_link(html, change->value, change->url);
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

static void open_cell(const PtHtml *html, const char *tag, const PtColumn *column, PtTone tone)
{
    const char *kind = column->numeric ? "number" : column->flexible ? "fill" : "";

    pt_html_printf(html->out, "<%s", tag);
    if (*kind || tone != PT_TONE_NORMAL)
        pt_html_printf(html->out, " class=\"%s%s%s\"", kind, *kind && tone ? " " : "", tone_classes[tone]);
}

/* Returns the largest bar of each column. */
static double *measure_bars(const PtBlock *table)
{
    double *largest = g_new0(double, table->columns->len);

    PT_EACH (const PtRow, row, table->rows) {
        for (guint i = 0; i < MIN(row->cells->len, table->columns->len); i++) {
            const PtCell *cell = &g_array_index(row->cells, PtCell, i);

            if (cell->bar)
                largest[i] = fmax(largest[i], cell->value);
        }
    }
    return largest;
}

static void add_cell(const PtHtml *html, const PtColumn *column, const PtCell *cell, double largest,
                     TableKind kind)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];

    open_cell(html, "td", column, cell->tone);
    if (kind == TABLE_STACKED)
        pt_html_printf(html->out, " data-label=\"%s\"", column->title);
    if (kind == TABLE_SORTABLE && !isnan(cell->value))
        pt_html_printf(html->out, " data-value=\"%s\"", g_ascii_dtostr(number, sizeof number, cell->value));
    g_string_append_c(html->out, '>');
    if (cell->bar && cell->value > 0)
        pt_html_printf(html->out, "<svg class=\"bar\" width=\"%s%%\" aria-hidden=\"true\"></svg>",
                       g_ascii_formatd(number, sizeof number, "%.1f", 70 * cell->value / largest));
    add_link(html, cell->text, cell->url);
    g_string_append(html->out, "</td>");
}

static void open_scroller(const PtHtml *html, const char *name)
{
    pt_html_printf(html->out, "<div class=\"scroll\" role=\"group\" tabindex=\"0\" aria-label=\"%s\">", name);
}

static void add_table(const PtHtml *html, const PtBlock *table, const char *name, TableKind kind)
{
    static const char *const classes[] = {
        [TABLE_PLAIN] = "plain", [TABLE_STACKED] = "stacked", [TABLE_SORTABLE] = "sortable"};
    g_autofree double *largest = measure_bars(table);

    open_scroller(html, name);
    pt_html_printf(html->out, "<table class=\"%s\">\n<thead><tr>", classes[kind]);
    PT_EACH_VALUE (const PtColumn, column, table->columns) {
        open_cell(html, column->title ? "th scope=col" : "td", column, PT_TONE_NORMAL);
        pt_html_printf(html->out, ">%s</%s>", column->title, column->title ? "th" : "td");
    }
    g_string_append(html->out, "</tr></thead>\n<tbody>\n");
    PT_EACH (const PtRow, row, table->rows) {
        g_string_append(html->out, row->continues ? "<tr class=\"continues\">" : "<tr>");
        for (guint i = 0; i < MIN(row->cells->len, table->columns->len); i++)
            add_cell(html, &g_array_index(table->columns, PtColumn, i), &g_array_index(row->cells, PtCell, i),
                     largest[i], kind);
        g_string_append(html->out, "</tr>\n");
    }
    g_string_append(html->out, "</tbody></table></div>\n");
}

/* Bars are for comparing down a column, so their table keeps its shape and scrolls. */
static TableKind choose_table_kind(const PtBlock *table)
{
    PT_EACH (const PtRow, row, table->rows)
        PT_EACH_VALUE (const PtCell, cell, row->cells)
            if (cell->bar)
                return TABLE_PLAIN;
    return table->columns->len > MOST_PHONE_COLUMNS ? TABLE_STACKED : TABLE_PLAIN;
}

void pt_html_add_full_table(const PtHtml *html, const PtBlock *table)
{
    pt_html_printf(html->out, "<details class=\"full\"><summary><b>%s</b> %s</summary>\n", table->title,
                   table->subtitle);
    add_table(html, table, table->title, TABLE_SORTABLE);
    pt_html_add_element(html, "p", "footnote", table->footnote);
    g_string_append(html->out, "</details>\n");
}

static gboolean add_plot(const PtHtml *html, const PtChart *chart, gboolean half, GError **error)
{
    if (half)
        return pt_plots_draw(html->plots, html->out, chart, NARROW_PT, "plot", error);
    if (chart->kind != PT_CHART_HEATMAP || chart->categories->len > MOST_NAMED_COLUMNS)
        return pt_plots_draw(html->plots, html->out, chart, WIDE_PT, "plot wide", error) &&
               pt_plots_draw(html->plots, html->out, chart, NARROW_PT, "plot narrow", error);

    /* A phone has no room for names across, so this one scrolls like a table. */
    open_scroller(html, chart->title);
    gboolean drawn = pt_plots_draw(html->plots, html->out, chart, WIDE_PT, "plot", error);
    g_string_append(html->out, "</div>\n");
    return drawn;
}

static gboolean add_chart(const PtHtml *html, const PtChart *chart, gboolean half, GError **error)
{
    const PtBlock *table = pt_chart_tabulate(html->arena, chart);

    pt_html_printf(html->out, "<figure id=\"chart-%s\"><figcaption>\n", chart->name);
    add_heading(html, chart->title, chart->subtitle);
    g_string_append(html->out, "</figcaption>\n");
    if (!add_plot(html, chart, half, error))
        return FALSE;
    pt_html_add_element(html, "p", "footnote", chart->footnote);
    if (table) {
        g_string_append(html->out, "<details class=\"figures\"><summary>As a table</summary>\n");
        add_table(html, table, chart->title, TABLE_PLAIN);
        g_string_append(html->out, "</details>\n");
    }
    g_string_append(html->out, "</figure>\n");
    return TRUE;
}

gboolean pt_html_add_block(const PtHtml *html, const PtBlock *block, GError **error)
{
    if (block->kind == PT_BLOCK_COMMENTARY) {
        pt_html_append_commentary(html->out, block, html->heading_level);
        return TRUE;
    }
    g_string_append(html->out, "<div class=\"block\">\n");
    add_heading(html, block->title, block->subtitle);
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
        add_table(html, block, block->title, choose_table_kind(block));
        break;
    case PT_BLOCK_CHART:
        if (!add_chart(html, block->chart, block->half, error))
            return FALSE;
        break;
    case PT_BLOCK_COMMENTARY:
        break;
    }
    pt_html_add_element(html, "p", "footnote", block->footnote);
    g_string_append(html->out, "</div>\n");
    return TRUE;
}
