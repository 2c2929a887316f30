#include "render/chart-table.h"

#include <math.h>

#define MOST_ROWS 30
#define MOST_COLUMNS 10

/* Returns NULL if the chart has the value only as a position. */
static const char *tell_point(PtArena *arena, const PtChart *chart, const PtSeries *series, guint index)
{
    const PtPoint *point =
        index < series->points->len ? &g_array_index(series->points, PtPoint, index) : NULL;

    if (point && point->text)
        return point->text;
    if (!point || isnan(point->value))
        return "–";
    return chart->axis == PT_AXIS_COUNT && chart->kind != PT_CHART_SHARES
               ? pt_arena_printf(arena, "%.0f", point->value)
               : NULL;
}

static gboolean add_row(PtBlock *table, const PtChart *chart, guint index, guint series_count)
{
    const PtCategory *category = chart->categories->pdata[index];
    const char *remark = category->partial ? "partial" : category->badge;
    PtRow *row = pt_block_add_row(table);

    if (!category->label)
        return FALSE;
    pt_row_add_cell(
        row, remark ? pt_arena_printf(table->arena, "%s (%s)", category->label, remark) : category->label,
        category->tone);
    for (guint i = 0; i < series_count; i++) {
        const char *text = tell_point(table->arena, chart, chart->series->pdata[i], index);

        if (!text)
            return FALSE;
        pt_row_add_cell(row, text, PT_TONE_NORMAL);
    }
    for (guint i = 0; i < chart->note_titles->len; i++)
        pt_row_add_cell(row, i < category->notes->len ? category->notes->pdata[i] : NULL, PT_TONE_NORMAL);
    return TRUE;
}

const PtBlock *pt_chart_tabulate(PtArena *arena, const PtChart *chart)
{
    /* The series of dots are observations, which their notes sum up. */
    guint series_count = chart->kind == PT_CHART_DOTS ? 0 : chart->series->len;
    guint figures = series_count + chart->note_titles->len;

    if (chart->empty_reason || chart->kind == PT_CHART_HEATMAP || chart->kind == PT_CHART_STRIP ||
        chart->categories->len == 0 || chart->categories->len > MOST_ROWS || figures == 0 ||
        figures >= MOST_COLUMNS)
        return NULL;

    PtBlock *table =
        pt_section_add_block(pt_document_add_section(pt_document_new(arena), NULL, NULL), PT_BLOCK_TABLE);

    pt_block_add_column(table, (PtColumn){.title = chart->category_title});
    for (guint i = 0; i < series_count; i++) {
        const char *name = ((const PtSeries *)chart->series->pdata[i])->name;

        name = name ? name : chart->value_title;
        pt_block_add_column(table, (PtColumn){.title = name ? name : "Value", .numeric = TRUE});
    }
    for (guint i = 0; i < chart->note_titles->len; i++)
        pt_block_add_column(table, (PtColumn){.title = chart->note_titles->pdata[i], .numeric = TRUE});
    for (guint i = 0; i < chart->categories->len; i++)
        if (!add_row(table, chart, i, series_count))
            return NULL;
    return table;
}
