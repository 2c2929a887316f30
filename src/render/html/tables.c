#include "render/html/tables.h"

#include <math.h>

#include "base/each.h"
#include "render/html/escape.h"
#include "render/html/lists.h"

#define MOST_PHONE_COLUMNS 3
/* A column of such short texts asks for no room in which to wrap. */
#define MOST_UNWRAPPED_BYTES 8

typedef enum {
    TABLE_PLAIN,
    TABLE_STACKED, /* On a phone, each row wraps and each cell names its column. */
    TABLE_SORTABLE,
} TableKind;

const char *pt_html_get_tone_class(PtTone tone)
{
    static const char *const classes[] = {
        [PT_TONE_NORMAL] = "",     [PT_TONE_MUTED] = "muted",         [PT_TONE_STRONG] = "strong",
        [PT_TONE_FOCUS] = "focus", [PT_TONE_ATTENTION] = "attention",
    };

    return classes[tone];
}

static void open_cell(const PtHtml *html, const char *tag, const PtColumn *column, PtTone tone,
                      gboolean whole)
{
    const char *kind = column->numeric ? "number" : column->flexible ? "fill" : whole ? "whole" : "";

    pt_html_printf(html->out, "<%s", tag);
    if (*kind || tone != PT_TONE_NORMAL)
        pt_html_printf(html->out, " class=\"%s%s%s\"", kind, *kind && tone ? " " : "",
                       pt_html_get_tone_class(tone));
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

    open_cell(html, "td", column, cell->tone,
              kind == TABLE_SORTABLE && isnan(cell->value) && cell->text &&
                  strlen(cell->text) <= MOST_UNWRAPPED_BYTES);
    if (kind == TABLE_STACKED)
        pt_html_printf(html->out, " data-label=\"%s\"", column->title);
    if (kind == TABLE_SORTABLE && !isnan(cell->value))
        pt_html_printf(html->out, " data-value=\"%s\"", g_ascii_dtostr(number, sizeof number, cell->value));
    pt_html_add_trail(html, cell->trail, cell->text);
    g_string_append_c(html->out, '>');
    if (cell->bar && cell->value > 0)
        pt_html_printf(html->out, "<svg class=\"bar\" width=\"%s%%\" aria-hidden=\"true\"></svg>",
                       g_ascii_formatd(number, sizeof number, "%.1f", 70 * cell->value / largest));
    pt_html_add_link(html, cell->text, cell->url);
    g_string_append(html->out, "</td>");
}

static void add_rows(const PtHtml *html, const PtBlock *table, TableKind kind)
{
    g_autofree double *largest = measure_bars(table);

    PT_EACH (const PtRow, row, table->rows) {
        g_string_append(html->out, row->continues ? "<tr class=\"continues\">" : "<tr>");
        for (guint i = 0; i < MIN(row->cells->len, table->columns->len); i++)
            add_cell(html, &g_array_index(table->columns, PtColumn, i), &g_array_index(row->cells, PtCell, i),
                     largest[i], kind);
        g_string_append(html->out, "</tr>\n");
    }
}

static void add_table(const PtHtml *html, const PtBlock *table, const char *name, TableKind kind)
{
    static const char *const classes[] = {
        [TABLE_PLAIN] = "plain", [TABLE_STACKED] = "stacked", [TABLE_SORTABLE] = "sortable"};

    pt_html_open_scroller(html, name);
    pt_html_printf(html->out, "<table class=\"%s\">\n<thead><tr>", classes[kind]);
    PT_EACH_VALUE (const PtColumn, column, table->columns) {
        open_cell(html, column->title ? "th scope=col" : "td", column, PT_TONE_NORMAL, FALSE);
        pt_html_printf(html->out, ">%s</%s>", column->title, column->title ? "th" : "td");
    }
    g_string_append(html->out, "</tr></thead>\n<tbody>\n");
    add_rows(html, table, kind);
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

void pt_html_add_table(const PtHtml *html, const PtBlock *table)
{
    add_table(html, table, table->title, choose_table_kind(table));
}

void pt_html_add_values(const PtHtml *html, const PtBlock *table, const char *name)
{
    add_table(html, table, name, TABLE_PLAIN);
}

void pt_html_add_full_table(const PtHtml *html, const PtBlock *table)
{
    const PtEvidence *evidence = html->document->evidence;

    pt_html_printf(html->out,
                   "<details class=\"full\" id=\"%s\"><summary><b>%s</b> <span>%s</span></summary>\n",
                   table->part, table->title, table->subtitle);
    add_table(html, table, table->title, TABLE_SORTABLE);
    pt_html_add_element(html, "p", "footnote", table->footnote);
    if (evidence && evidence->table == table) {
        g_string_append(html->out, "<template class=\"outside\">\n");
        add_rows(html, evidence->outside, TABLE_SORTABLE);
        g_string_append(html->out, "</template>\n");
        pt_html_append_lists(html->out, evidence);
    }
    g_string_append(html->out, "</details>\n");
}
