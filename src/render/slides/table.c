/* A table of one line to a row, in the largest type that holds it. */
#include "render/slides/content.h"

#include "base/each.h"
#include "render/code-spans.h"
#include "render/pdf/columns.h"

#include <math.h>

#define GUTTER 8.0 /* On each side of a cell. */
#define LEAST_BAR 90.0
#define BAR_SPACE 8.0
#define LEAST_ROW 1.55 /* Of the size. */
#define MOST_ROW_HEIGHT 56.0
#define LEAST_FLEXIBLE_SHARE 0.42 /* Of the table's width. */

enum {
    MOST_SIZE = 20,
    LEAST_SIZE = 14,
    MOST_ROWS = 14,
    MOST_ROWS_OF_PAIR = 18, /* Of a table that takes two slides. A longer one shows only its start. */
    ROWS_OF_EXTRACT = 10,
};

typedef struct {
    PtSlideSheet *sheet;
    const PtBlock *block;
    guint columns;
    guint first, rows; /* Those on this slide. */
    gboolean has_header;
    double size, gutter;
    double *widths;                    /* Within the gutters. */
    double *longest_bars, *bar_labels; /* The largest value, and the widest text after a bar. */
} Plan;

static const PtColumn *column_at(const Plan *plan, guint index)
{
    return &g_array_index(plan->block->columns, PtColumn, index);
}

static const PtCell *cell_at(const Plan *plan, guint row, guint column)
{
    return pt_columns_get_cell(plan->block->rows->pdata[plan->first + row], column);
}

static PtParagraph *set_in_column(const Plan *plan, guint column, PtSlideSpan span)
{
    PtParagraph *paragraph = pt_type_paragraph(&plan->sheet->type, span);

    paragraph->keeps_end = !column_at(plan, column)->flexible;
    if (column_at(plan, column)->numeric && plan->longest_bars[column] == 0)
        paragraph->align = PT_ALIGN_RIGHT;
    return paragraph;
}

static PtParagraph *set_title(const Plan *plan, guint column)
{
    PtSlideSpan span = pt_slide_span_in_tone(column_at(plan, column)->title, LEAST_SIZE, PT_TONE_MUTED);

    return set_in_column(plan, column, span);
}

static PtParagraph *set_cell(const Plan *plan, guint row, guint column)
{
    const PtCell *cell = cell_at(plan, row, column);
    PtSlideSpan span = pt_slide_span_in_tone(cell->text, plan->size, cell->tone);

    span.url = cell->url;
    if (cell->bar && cell->tone == PT_TONE_FOCUS)
        span.ink = PT_INK_TEXT;

    return set_in_column(plan, column, span);
}

/* The least width at which the title of @column takes at most @lines, and no word of it is broken. */
static double measure_title(const Plan *plan, guint column, guint lines)
{
    const PtType *type = &plan->sheet->type;
    const char *title = column_at(plan, column)->title;
    double width = pt_type_width(type, set_title(plan, column));

    for (const char *space = title; lines > 1 && space && (space = strchr(space + (*space != 0), ' '));) {
        const char *upper = pt_arena_printf(type->arena, "%.*s", (int)(space - title), title);
        PtParagraph *first = pt_type_paragraph(type, (PtSlideSpan){upper, .size = LEAST_SIZE});
        PtParagraph *second = pt_type_paragraph(type, (PtSlideSpan){space + 1, .size = LEAST_SIZE});

        width = fmin(width, fmax(pt_type_width(type, first), pt_type_width(type, second)) + 2);
    }
    return width;
}

/* Sets the widths that the columns need, and returns their sum. */
static double measure(Plan *plan, guint title_lines)
{
    for (guint i = 0; i < plan->columns; i++) {
        plan->widths[i] = measure_title(plan, i, title_lines);
        plan->bar_labels[i] = 0;
        for (guint row = 0; row < plan->rows; row++) {
            double width = pt_type_width(&plan->sheet->type, set_cell(plan, row, i));

            if (pt_columns_has_bar(cell_at(plan, row, i))) {

                plan->bar_labels[i] = fmax(plan->bar_labels[i], width);
                width += LEAST_BAR + BAR_SPACE;
            }
            plan->widths[i] = fmax(plan->widths[i], width);
        }
    }
    return pt_widths_sum(plan->widths, plan->columns);
}

static double get_room(const Plan *plan)
{
    return plan->sheet->room.width - 2 * GUTTER * (plan->columns - 1);
}

/* Narrows the columns of words, flexible ones or all, to no less than @least. Tells whether it then fits. */
static gboolean narrow(Plan *plan, gboolean only_flexible, double least)
{
    double cap = get_room(plan);

    while (pt_widths_sum(plan->widths, plan->columns) > get_room(plan)) {
        if (cap <= least)
            return FALSE;
        cap = fmax(least, cap - 4);
        for (guint i = 0; i < plan->columns; i++)
            if (only_flexible ? column_at(plan, i)->flexible : !column_at(plan, i)->numeric)
                plan->widths[i] = fmin(plan->widths[i], cap);
    }
    return TRUE;
}

static double get_least_height(const Plan *plan, guint title_lines)
{
    return plan->rows * LEAST_ROW * plan->size + (plan->has_header ? title_lines * 1.2 * LEAST_SIZE + 6 : 0);
}

/* Tells whether the rows fit the slide's height. Gives way in this order: titles wrapped, type smaller, words
 * cut, figures cut. */
static gboolean fit(Plan *plan)
{
    double room = get_room(plan), height = plan->sheet->room.height;

    for (int size = MOST_SIZE; size >= LEAST_SIZE; size -= 2) {
        plan->size = size;
        for (guint lines = 1; lines <= 2 && get_least_height(plan, lines) <= height; lines++)
            if (measure(plan, lines) <= room ||
                (size <= LEAST_SIZE + 2 && narrow(plan, TRUE, room * LEAST_FLEXIBLE_SHARE)))
                return TRUE;
    }
    measure(plan, 2);
    if (get_least_height(plan, 2) > height)
        return FALSE;
    if (!narrow(plan, FALSE, room / 10))
        pt_widths_cap(plan->widths, plan->columns, room);
    return TRUE;
}

/* Spare width goes to bars, or else to flexible columns, or else to all. */
static int appetite(const Plan *plan, guint index)
{
    return plan->longest_bars[index] > 0 ? 2 : column_at(plan, index)->flexible;
}

static void widen(Plan *plan)
{
    double spare = fmax(0, get_room(plan) - pt_widths_sum(plan->widths, plan->columns));
    double each = fmin(3 * GUTTER, spare / plan->columns / 2);
    int keenest = 0, takers = 0;

    plan->gutter = GUTTER + each / 2;

    for (guint i = 0; i < plan->columns; i++)
        keenest = MAX(keenest, appetite(plan, i));
    for (guint i = 0; i < plan->columns; i++)
        takers += appetite(plan, i) == keenest;
    for (guint i = 0; i < plan->columns; i++)
        plan->widths[i] += appetite(plan, i) == keenest ? (spare - each * (plan->columns - 1)) / takers : 0;
}

static PtGridCell make_cell(const Plan *plan, guint column, PtParagraph *paragraph, guint lines, double inset)
{
    pt_sheet_shorten(plan->sheet, paragraph, plan->widths[column] - inset, lines);
    return (PtGridCell){pt_type_alone(&plan->sheet->type, paragraph), (column > 0 ? plan->gutter : 0) + inset,
                        column + 1 < plan->columns ? plan->gutter : 0};
}

static void add_header(const Plan *plan, PtGrid *grid)
{
    PtGridRow row = {pt_arena_array(plan->sheet->type.arena, sizeof(PtGridCell)), .bottom = 5,
                     .anchor = PT_ANCHOR_BOTTOM, .ruled = TRUE};

    for (guint i = 0; i < plan->columns; i++) {
        PtGridCell cell = make_cell(plan, i, set_title(plan, i), 2, 0);

        row.height =
            fmax(row.height, pt_type_height(&plan->sheet->type, cell.paragraphs, plan->widths[i]) + 6);
        g_array_append_val(row.cells, cell);
    }
    g_array_append_val(grid->rows, row);
}

/* Adds the bar of @cell, if it has one, at the left of @box. Returns the room that it takes. */
static double add_bar(const Plan *plan, const PtCell *cell, guint column, PtBox box)
{
    if (!pt_columns_has_bar(cell))
        return 0;

    double room = fmax(0, box.width - fmin(plan->bar_labels[column], box.width / 2) - BAR_SPACE);
    double length = fmax(1, room * cell->value / plan->longest_bars[column]), height = 0.85 * plan->size;
    PtPatch bar = {{box.x, box.y + (box.height - height) / 2, length, height},
                   cell->tone == PT_TONE_FOCUS       ? PT_INK_ACCENT
                   : cell->tone == PT_TONE_ATTENTION ? PT_INK_ATTENTION
                                                     : PT_INK_CONTEXT};

    g_array_append_val(plan->sheet->slide->bars, bar);
    return length + BAR_SPACE;
}

static void add_row(const Plan *plan, PtGrid *grid, guint index, double height)
{
    const PtRow *next = index + 1 < plan->rows ? plan->block->rows->pdata[plan->first + index + 1] : NULL;
    PtGridRow row = {pt_arena_array(plan->sheet->type.arena, sizeof(PtGridCell)), height,
                     .anchor = PT_ANCHOR_MIDDLE, .ruled = !next || !next->continues};
    PtBox box = {plan->sheet->room.x, plan->sheet->room.y + pt_grid_get_height(grid), 0, height};

    for (guint i = 0; i < plan->columns; i++) {
        box.width = plan->widths[i];

        double inset = add_bar(plan, cell_at(plan, index, i), i, box);
        PtGridCell cell = make_cell(plan, i, set_cell(plan, index, i), 1, inset);

        g_array_append_val(row.cells, cell);
        box.x += box.width + 2 * plan->gutter;
    }
    g_array_append_val(grid->rows, row);
}

static void add_grid(Plan *plan)
{
    PtGrid *grid = pt_sheet_new_grid(plan->sheet);

    widen(plan);
    for (guint i = 0; i < plan->columns; i++) {
        double width = plan->widths[i] + plan->gutter * ((i > 0) + (i + 1 < plan->columns));

        g_array_append_val(grid->widths, width);
    }
    grid->has_header = plan->has_header;
    if (plan->has_header)
        add_header(plan, grid);

    double height = fmin(MOST_ROW_HEIGHT, (plan->sheet->room.height - pt_grid_get_height(grid)) / plan->rows);

    /* A short table stands nearer the middle. */
    plan->sheet->room.y += (plan->sheet->room.height - pt_grid_get_height(grid) - plan->rows * height) / 4;
    for (guint i = 0; i < plan->rows; i++)
        add_row(plan, grid, i, height);
    pt_sheet_add_grid(plan->sheet, grid, 0);
}

static const char *drop_backticks(PtArena *arena, const char *title)
{
    g_auto(GStrv) parts = pt_code_spans_split(title);

    return pt_arena_keep(arena, g_strjoinv("", parts), g_free);
}

static const PtBlock *tabulate(PtArena *arena, const PtBlock *list)
{
    PtSection section = {.arena = arena, .blocks = pt_arena_list(arena)};
    PtBlock *table = pt_section_add_block(&section, PT_BLOCK_TABLE);
    gboolean names = list->kind == PT_BLOCK_LIST;

    pt_block_add_column(table, (PtColumn){.flexible = !names});
    pt_block_add_column(table, (PtColumn){.flexible = names});
    pt_block_add_column(table, (PtColumn){.numeric = TRUE});
    PT_EACH (const PtItem, item, list->items) {
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, names ? item->title : drop_backticks(arena, item->title),
                        names ? PT_TONE_STRONG : PT_TONE_NORMAL);
        pt_row_add_cell(row, item->text, PT_TONE_MUTED);
        pt_row_add_cell(row, item->value, PT_TONE_NORMAL)->url = item->url;
    }
    return table;
}

static double *new_numbers(PtArena *arena, guint count)
{
    return pt_arena_keep(arena, g_new0(double, count), g_free);
}

/* Adds a slide with @rows from @first on, if they fit. */
static gboolean try_rows(Plan *plan, PtSlideHead head, guint first, guint rows)
{
    plan->first = first;
    plan->rows = rows;
    pt_sheet_start(plan->sheet, PT_SLIDE_PLAIN, head);
    if (!fit(plan) && rows > 1) {
        pt_sheet_discard(plan->sheet);
        return FALSE;
    }
    add_grid(plan);
    return TRUE;
}

/* Adds a slide with up to @rows from @first on, and returns how many it holds. Groups stay whole if they can.
 */
static guint add_run_of_rows(Plan *plan, PtSlideHead head, guint first, guint rows)
{
    const GPtrArray *all = plan->block->rows;
    guint whole = rows;

    while (whole > 0 && first + whole < all->len && ((const PtRow *)all->pdata[first + whole])->continues)
        whole--;
    for (rows = whole ? whole : rows; !try_rows(plan, head, first, rows);)
        rows--;
    return rows;
}

static void add_in_parts(Plan *plan, PtSlideHead head)
{
    guint total = plan->block->rows->len, first = add_run_of_rows(plan, head, 0, total - total / 2);

    head.title = pt_sheet_continue_title(plan->sheet, head.title);
    while (first < total)
        first += add_run_of_rows(plan, head, first, total - first);
}

static void add_extract(Plan *plan, PtSlideHead head)
{
    const char *footnote = head.footnote ? head.footnote : "";
    guint rows = ROWS_OF_EXTRACT + 1;

    do
        head.footnote = pt_arena_printf(plan->sheet->type.arena,
                                        "The first %u of %u rows; the full report has the rest. %s", --rows,
                                        plan->block->rows->len, footnote);
    while (!try_rows(plan, head, 0, rows));
}

static Plan start_plan(PtSlideSheet *sheet, const PtBlock *table)
{
    PtArena *arena = sheet->type.arena;
    guint count = table->columns->len;
    Plan plan = {sheet,
                 table,
                 count,
                 .widths = new_numbers(arena, count),
                 .longest_bars = new_numbers(arena, count),
                 .bar_labels = new_numbers(arena, count)};

    for (guint i = 0; i < count; i++) {
        plan.has_header |= column_at(&plan, i)->title && *column_at(&plan, i)->title;
        for (guint row = 0; row < table->rows->len; row++)
            if (pt_columns_has_bar(cell_at(&plan, row, i)))
                plan.longest_bars[i] = fmax(plan.longest_bars[i], cell_at(&plan, row, i)->value);
    }
    return plan;
}

void pt_slides_add_table(PtSlideSheet *sheet, PtSlideHead head, const PtBlock *block)
{
    Plan plan = start_plan(sheet, block->kind == PT_BLOCK_TABLE ? block : tabulate(sheet->type.arena, block));
    guint rows = plan.block->rows->len;

    if (rows == 0 || plan.columns == 0)
        pt_sheet_start(sheet, PT_SLIDE_PLAIN, head);
    else if (rows > MOST_ROWS_OF_PAIR)
        add_extract(&plan, head);
    else if (rows > MOST_ROWS || !try_rows(&plan, head, 0, rows))
        add_in_parts(&plan, head);
}
