/* The author's own words. They run on over as many slides as they need, and nothing is shortened. */
#include "render/slides/content.h"

#include "base/each.h"
#include "render/pdf/piece.h"

#include <math.h>

#define INDENT 1.75 /* Of the size, for each list or quotation round a passage. */
#define GAP 18.0    /* Between text and a table. */
#define GUTTER 8.0
#define CELL_MARGIN 5.0

enum {
    MOST_SIZE = 28,
    LEAST_SIZE = 20,
    TABLE_SIZE = 18,
    WIDE_TABLE_SIZE = 14,
    MOST_DEPTH = 7,
    MOST_COLUMNS = 8, /* On a slide. */
};

typedef struct {
    PtSlideSheet *sheet;
    const PtType *type;
    PtBox room;
    PtSlideHead head;
    guint slides;  /* So far, under that head. */
    double used;   /* Of the room on the last of them. */
    PtShape *text; /* What more text would join, or NULL. */
} Flow;

static void start_slide(Flow *flow)
{
    PtSlideHead head = flow->head;

    if (flow->slides++ > 0)
        head.title = pt_sheet_continue_title(flow->sheet, head.title);
    pt_sheet_start(flow->sheet, PT_SLIDE_COMMENTARY, head);
    pt_sheet_note(flow->sheet, head.subtitle);
    flow->used = 0;
    flow->text = NULL;
}

static double get_left(const Flow *flow)
{
    return flow->slides > 0 ? flow->room.height - flow->used : 0;
}

static PtSlideSpan make_span(const PtRun *run, PtSlideSpan base)
{
    base.text = run->text;
    base.url = run->url;
    base.bold |= (run->marks & PT_MARK_STRONG) != 0;
    base.italic |= (run->marks & PT_MARK_EMPHASIS) != 0;
    base.struck = (run->marks & PT_MARK_STRUCK) != 0;
    base.ink = run->marks & PT_MARK_CODE ? PT_INK_DEEP : base.ink;
    return base;
}

/* Returns a paragraph for each line of @node. */
static GPtrArray *set_lines(const PtType *type, const PtProse *node, PtSlideSpan base)
{
    GPtrArray *lines = pt_arena_list(type->arena);
    PtParagraph *line = NULL;

    PT_EACH_VALUE (const PtRun, run, node->runs) {
        if (line && !run->starts_line && node->kind != PT_PROSE_CODE) {
            pt_type_append(type, line, make_span(run, base));
            continue;
        }
        line = pt_type_paragraph(type, make_span(run, base));
        if (node->kind == PT_PROSE_CODE)
            line->indent = base.size / 3 * (double)MIN(strspn(run->text, " "), 40);
        g_ptr_array_add(lines, line);
    }
    return line ? lines : pt_type_alone(type, pt_type_paragraph(type, base));
}

static void set_passage(const PtType *type, const PtPassage *passage, double size, GPtrArray *paragraphs)
{
    const PtProse *node = passage->node;
    PtSlideSpan base = {.size = node->kind == PT_PROSE_CODE ? size - 2 : size,
                        .ink = node->kind == PT_PROSE_CODE ? PT_INK_DEEP
                               : passage->quotes           ? PT_INK_MUTED
                                                           : PT_INK_TEXT,
                        .bold = node->kind == PT_PROSE_HEADING,
                        .italic = passage->quotes > 0};
    GPtrArray *lines = set_lines(type, node, base);
    PtParagraph *first = lines->pdata[0];

    PT_EACH (PtParagraph, line, lines) {
        line->level = MIN(passage->lists, MOST_DEPTH);
        line->indent += INDENT * size * MIN(passage->lists + passage->quotes, MOST_DEPTH);
        g_ptr_array_add(paragraphs, line);
    }
    first->space_before = round(size * (passage->lists ? 0.4 : 0.7));
    if (!passage->marker)
        return;
    first->level--;
    first->counts = g_ascii_isdigit(*passage->marker);
    first->number = (guint)g_ascii_strtoull(passage->marker, NULL, 10);
    first->hang = INDENT * size;
    if (first->counts && first->number > 99) {
        double wider = 0.6 * size * (double)(strlen(passage->marker) - 3);

        first->hang += wider;
        first->indent += wider;
    }
}

static GPtrArray *set_passages(const PtType *type, const PtPassage *from, const PtPassage *to, double size)
{
    GPtrArray *paragraphs = pt_arena_list(type->arena);

    for (; from < to; from++)
        set_passage(type, from, size, paragraphs);
    return paragraphs;
}

static guint count_room(const Flow *flow, const PtParagraph *paragraph, double height)
{
    return MAX(1, (guint)(height / pt_type_line_height(flow->type, paragraph)));
}

static gboolean is_heading(const PtParagraph *paragraph)
{
    return paragraph->spans->len == 1 && paragraph->hang == 0 &&
           g_array_index(paragraph->spans, PtSlideSpan, 0).bold;
}

static void add_paragraph(Flow *flow, PtParagraph *paragraph)
{
    double height = pt_type_height(flow->type, pt_type_alone(flow->type, paragraph), flow->room.width);
    double kept_with = is_heading(paragraph) ? 3 * pt_type_line_height(flow->type, paragraph) : 0;

    if ((flow->text ? paragraph->space_before : GAP) + height + kept_with > get_left(flow))
        start_slide(flow);
    if (!flow->text) {
        flow->used += flow->used > 0 ? GAP : 0;
        flow->text = pt_sheet_add_content(flow->sheet);
        flow->text->paragraphs = pt_arena_list(flow->type->arena);
        flow->text->box.y += flow->used;
        flow->text->box.height -= flow->used;
        paragraph->space_before = 0;
    }
    flow->used += paragraph->space_before + height;
    g_ptr_array_add(flow->text->paragraphs, paragraph);
}

static void pour(Flow *flow, const GPtrArray *paragraphs)
{
    PT_EACH (PtParagraph, whole, paragraphs) {
        const GPtrArray *parts =
            pt_type_divide(flow->type, whole, flow->room.width, count_room(flow, whole, flow->room.height));

        PT_EACH (PtParagraph, part, parts)
            add_paragraph(flow, part);
    }
}

/* The largest type is for a few lines, and not for a full slide. */
static double choose_size(const Flow *flow, const PtPassage *from, const PtPassage *to)
{
    int size = MOST_SIZE;

    for (const PtPassage *passage = from; passage < to; passage++)
        if (passage->node->kind == PT_PROSE_TABLE)
            return LEAST_SIZE;
    while (size > LEAST_SIZE &&
           pt_type_height(flow->type, set_passages(flow->type, from, to, size), flow->room.width) >
               flow->room.height * (size == MOST_SIZE ? 0.7 : 0.9))
        size -= 4;
    return size;
}

/* Some columns of a table. */
typedef struct {
    const PtProse *table;
    guint first, count;
    double size;
    double widths[MOST_COLUMNS]; /* Within the gutters. */
} Columns;

static PtParagraph *set_cell(const Flow *flow, const Columns *columns, guint row, guint column)
{
    const PtProse *cell =
        ((const PtProse *)columns->table->children->pdata[row])->children->pdata[columns->first + column];
    PtSlideSpan base = {.size = columns->size, .bold = row == 0};
    PtParagraph *paragraph = pt_type_paragraph(flow->type, base);

    PT_EACH_VALUE (const PtRun, run, cell->runs) {
        if (run->starts_line)
            pt_type_append(flow->type, paragraph, (PtSlideSpan){" ", .size = base.size});
        pt_type_append(flow->type, paragraph, make_span(run, base));
    }
    paragraph->align = cell->align == PT_PROSE_RIGHT    ? PT_ALIGN_RIGHT
                       : cell->align == PT_PROSE_CENTRE ? PT_ALIGN_CENTRE
                                                        : PT_ALIGN_LEFT;
    return paragraph;
}

static void fit_columns(const Flow *flow, Columns *columns)
{
    double room = flow->room.width - 2 * GUTTER * columns->count;

    for (guint i = 0; i < columns->count; i++) {
        columns->widths[i] = 2 * columns->size;
        for (guint row = 0; row < columns->table->children->len; row++)
            columns->widths[i] =
                fmax(columns->widths[i], pt_type_width(flow->type, set_cell(flow, columns, row, i)));
    }
    pt_widths_cap(columns->widths, columns->count, room);

    double spare = fmax(0, room - pt_widths_sum(columns->widths, columns->count));

    for (guint i = 0; i < columns->count; i++)
        columns->widths[i] += spare / columns->count;
}

/* Returns the row @index as several (PtGridRow) if one would take over half a slide. */
static GArray *set_row(const Flow *flow, const Columns *columns, guint index)
{
    GArray *rows = pt_arena_array(flow->type->arena, sizeof(PtGridRow));
    const GPtrArray *parts[MOST_COLUMNS] = {0};
    guint most = 0;

    for (guint i = 0; i < columns->count; i++) {
        PtParagraph *cell = set_cell(flow, columns, index, i);

        parts[i] = pt_type_divide(flow->type, cell, columns->widths[i],
                                  count_room(flow, cell, flow->room.height / 2 - 2 * CELL_MARGIN));
        most = MAX(most, parts[i]->len);
    }
    for (guint part = 0; part < most; part++) {
        PtGridRow row = {pt_arena_array(flow->type->arena, sizeof(PtGridCell)), 0, CELL_MARGIN, CELL_MARGIN,
                         .ruled = part + 1 == most};

        for (guint i = 0; i < columns->count; i++) {
            PtGridCell cell = {part < parts[i]->len ? pt_type_alone(flow->type, parts[i]->pdata[part])
                                                    : pt_arena_list(flow->type->arena),
                               GUTTER, GUTTER};

            row.height = fmax(row.height, pt_type_height(flow->type, cell.paragraphs, columns->widths[i]) +
                                              2 * CELL_MARGIN);
            g_array_append_val(row.cells, cell);
        }
        g_array_append_val(rows, row);
    }
    return rows;
}

static PtGrid *start_grid(const Flow *flow, const Columns *columns)
{
    PtGrid *grid = pt_sheet_new_grid(flow->sheet);

    grid->has_header = TRUE;
    for (guint i = 0; i < columns->count; i++)
        g_array_append_vals(grid->widths, &(double){columns->widths[i] + 2 * GUTTER}, 1);
    return grid;
}

static void show_grid(Flow *flow, const PtGrid *grid)
{
    double height = pt_grid_get_height(grid);

    if (GAP + height > get_left(flow))
        start_slide(flow);
    flow->used += flow->used > 0 ? GAP : 0;
    if (flow->text)
        flow->text->box.height = flow->room.y + flow->used - flow->text->box.y;
    flow->text = NULL;
    pt_sheet_add_grid(flow->sheet, grid, flow->used);
    flow->used += height;
}

static void add_columns(Flow *flow, const Columns *columns)
{
    PtGrid *grid = start_grid(flow, columns);

    for (guint index = 0; index < columns->table->children->len; index++) {
        const GArray *rows = set_row(flow, columns, index);

        PT_EACH_VALUE (const PtGridRow, row, rows) {
            if (grid->rows->len > 1 && pt_grid_get_height(grid) + row->height > flow->room.height) {
                PtGridRow header = g_array_index(grid->rows, PtGridRow, 0);

                show_grid(flow, grid);
                grid = start_grid(flow, columns);
                g_array_append_val(grid->rows, header);
            }
            g_array_append_vals(grid->rows, row, 1);
        }
    }
    show_grid(flow, grid);
}

static void add_table(Flow *flow, const PtProse *table)
{
    guint total = table->children->len ? ((const PtProse *)table->children->pdata[0])->children->len : 0;

    for (guint first = 0; first < total; first += MOST_COLUMNS) {
        Columns columns = {table, first, MIN(total - first, MOST_COLUMNS),
                           .size = total > 5 ? WIDE_TABLE_SIZE : TABLE_SIZE};

        fit_columns(flow, &columns);
        add_columns(flow, &columns);
    }
}

/* A heading of the first level titles a new slide if it can do so whole. */
static gboolean is_title(const Flow *flow, const PtProse *node)
{
    if (node->kind != PT_PROSE_HEADING || node->level != 1)
        return FALSE;
    PT_EACH_VALUE (const PtRun, run, node->runs)
        if (run->url || run->marks & PT_MARK_STRUCK)
            return FALSE;

    PtSlideSpan span = {pt_prose_join_runs(flow->type->arena, node), LEAST_SIZE, .bold = TRUE};

    return pt_type_count_lines(flow->type, pt_type_paragraph(flow->type, span), flow->room.width) == 1;
}

/* Adds passages that start on a new slide. */
static void add_passages(Flow *flow, const PtPassage *from, const PtPassage *to)
{
    double size = choose_size(flow, from, to);
    guint before = flow->slides;

    flow->used = flow->room.height;
    for (const PtPassage *passage = from; passage < to; passage++) {
        if (passage->node->kind == PT_PROSE_TABLE)
            add_table(flow, passage->node);
        else
            pour(flow, set_passages(flow->type, passage, passage + 1, size));
    }
    /* A few lines stand nearer the middle. */
    if (flow->slides == before + 1 && flow->text && flow->text->box.y == flow->room.y) {
        flow->text->box.y += get_left(flow) / 3;
        flow->text->box.height -= get_left(flow) / 3;
    }
}

void pt_slides_add_commentary(PtSlideSheet *sheet, PtSlideHead head, const PtProse *body)
{
    Flow flow = {sheet, &sheet->type, pt_slide_layout_get(PT_SLIDE_COMMENTARY)->places[PT_SHAPE_CONTENT].box,
                 .head = head};
    const GArray *passages = pt_prose_list_passages(sheet->type.arena, body);
    const PtPassage *from = &g_array_index(passages, PtPassage, 0), *end = from + passages->len;
    gboolean titled = FALSE;

    PT_EACH_VALUE (const PtPassage, passage, passages) {
        const PtProse *node = passage->node;
        gboolean title = is_title(&flow, node);

        if (!title && node->kind != PT_PROSE_RULE)
            continue;
        add_passages(&flow, from, passage);
        from = passage + 1;
        if (!title)
            continue;
        if (titled && flow.slides == 0)
            start_slide(&flow);
        flow.head.kicker = head.kicker ? head.kicker : head.title;
        flow.head.title = pt_prose_join_runs(sheet->type.arena, node);
        flow.slides = 0;
        titled = TRUE;
    }
    add_passages(&flow, from, end);
    if (flow.slides == 0)
        start_slide(&flow);
}
