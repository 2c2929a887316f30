#include "render/html/figures.h"

#include "render/chart-values.h"
#include "render/html/escape.h"
#include "render/html/tables.h"

/* The widths for which plots are laid out: a whole column, and half of one or a phone. */
#define WIDE_PT 520
#define NARROW_PT 246
#define MOST_NAMED_COLUMNS 12

static gboolean add_plot(const PtHtml *html, const PtChart *chart, gboolean half, GError **error)
{
    if (half)
        return pt_plots_draw(html->plots, html->out, chart, NARROW_PT, "plot", error);
    if (chart->kind != PT_CHART_HEATMAP || chart->categories->len > MOST_NAMED_COLUMNS)
        return pt_plots_draw(html->plots, html->out, chart, WIDE_PT, "plot wide", error) &&
               pt_plots_draw(html->plots, html->out, chart, NARROW_PT, "plot narrow", error);

    /* A phone has no room for names across, so this one scrolls like a table. */
    pt_html_open_scroller(html, chart->title);
    gboolean drawn = pt_plots_draw(html->plots, html->out, chart, WIDE_PT, "plot", error);
    g_string_append(html->out, "</div>\n");
    return drawn;
}

static void add_values(const PtHtml *html, const PtChart *chart)
{
    const PtBlock *table = pt_chart_list_values(html->arena, chart);

    if (!table)
        return;
    g_string_append(html->out, "<details class=\"figures\"");
    if (chart->kind == PT_CHART_HEATMAP)
        pt_html_printf(html->out, " data-across=\"%s\" data-unit=\"%s\"", chart->across_title,
                       chart->value_title);
    g_string_append(html->out, "><summary>As a table</summary>\n");
    pt_html_add_values(html, table, chart->title);
    g_string_append(html->out, "</details>\n");
}

gboolean pt_html_add_chart(const PtHtml *html, const PtChart *chart, gboolean half, GError **error)
{
    pt_html_printf(html->out, "<figure id=\"chart-%s\"><figcaption>\n", chart->name);
    pt_html_add_heading(html, chart->title, chart->subtitle);
    g_string_append(html->out, "</figcaption>\n");
    if (!add_plot(html, chart, half, error))
        return FALSE;
    pt_html_add_element(html, "p", "footnote", chart->footnote);
    add_values(html, chart);
    g_string_append(html->out, "</figure>\n");
    return TRUE;
}
