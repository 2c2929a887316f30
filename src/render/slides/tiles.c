/* Key figures, side by side in a panel: a table with a column for each. */
#include "render/slides/content.h"

#include "render/pdf/piece.h"

#include <math.h>

#define PADDING 13.0
#define UNIT_SHARE 0.42 /* The size of a figure's words, against that of its numbers. */

enum {
    MOST_IN_ROW = 6,
    MOST_FIGURE_SIZE = 72,
    LEAST_FIGURE_SIZE = 22,
    LABEL_SIZE = 16,
    DETAIL_SIZE = 14,
    MOST_LINES = 3,
};

static PtParagraph *set_figure(const PtType *type, const char *figure, double size)
{
    g_auto(GStrv) parts = g_regex_split_simple("([ \\x{A0}][^0-9]+)", figure ? figure : "", 0, 0);
    gboolean worded = figure && !strpbrk(figure, "0123456789") && g_utf8_strlen(figure, -1) > 1;
    PtSlideSpan span = {worded ? figure : parts[0], worded ? round(size / 2) : size, PT_INK_DEEP,
                        .bold = TRUE};
    PtParagraph *paragraph = pt_type_paragraph(type, span);

    for (guint i = 1; !worded && parts[0] && parts[i]; i++) {
        span.text = parts[i];
        span.size = i % 2 ? round(size * UNIT_SHARE) : size;
        if (*span.text)
            pt_type_append(type, paragraph, span);
    }
    return paragraph;
}

static double measure(const PtType *type, const char *text, double size, PtTone tone)
{
    return pt_type_width(type, pt_type_paragraph(type, pt_slide_span_in_tone(text, size, tone)));
}

/* The width that holds a tile's label on about two lines, and what stands below its figure unbroken. */
static double measure_words(const PtType *type, const PtItem *tile)
{
    return fmax(0.62 * measure(type, tile->title, LABEL_SIZE, PT_TONE_MUTED),
                fmax(measure(type, tile->change, LABEL_SIZE, PT_TONE_STRONG),
                     measure(type, tile->text, DETAIL_SIZE, PT_TONE_MUTED)));
}

/* Sets @widths, within the padding, and returns the size of the figures. */
static double fit(const PtSlideSheet *sheet, const PtItem *const *tiles, guint count, double *widths)
{
    double room = sheet->room.width - 2 * PADDING * count;
    int size = MOST_FIGURE_SIZE + 2;

    do {
        size -= 2;
        for (guint i = 0; i < count; i++)
            widths[i] = fmax(fmin(measure_words(&sheet->type, tiles[i]), room / count),
                             pt_type_width(&sheet->type, set_figure(&sheet->type, tiles[i]->value, size)));
    } while (size > LEAST_FIGURE_SIZE && pt_widths_sum(widths, count) > room);
    pt_widths_cap(widths, count, room);

    double spare = (room - pt_widths_sum(widths, count)) / count;

    for (guint i = 0; i < count; i++)
        widths[i] += spare;
    return size;
}

static void add_line(PtSlideSheet *sheet, GPtrArray *paragraphs, PtSlideSpan span, double width)
{
    if (!span.text)
        return;

    PtParagraph *paragraph = pt_type_paragraph(&sheet->type, span);

    paragraph->space_before = paragraphs->len ? 3 : 0;
    pt_sheet_shorten(sheet, paragraph, width, paragraphs->len || !span.bold ? MOST_LINES : 2);
    g_ptr_array_add(paragraphs, paragraph);
}

static void add_cell(const PtSlideSheet *sheet, PtGridRow *row, GPtrArray *paragraphs, double width)
{
    PtGridCell cell = {paragraphs, PADDING, PADDING};

    g_array_append_val(row->cells, cell);
    row->height =
        fmax(row->height, row->top + row->bottom +
                              fmax(1.2 * LABEL_SIZE, pt_type_height(&sheet->type, paragraphs, width)));
}

static void add_tile(PtSlideSheet *sheet, PtGridRow *rows, const PtItem *tile, double size, double width)
{
    GPtrArray *label = pt_arena_list(sheet->type.arena), *below = pt_arena_list(sheet->type.arena);
    PtParagraph *figure = set_figure(&sheet->type, tile->value, size);
    PtTone tone = tile->tone == PT_TONE_NORMAL ? PT_TONE_STRONG : tile->tone;

    add_line(sheet, label, pt_slide_span_in_tone(tile->title, LABEL_SIZE, PT_TONE_MUTED), width);
    pt_sheet_shorten(sheet, figure, width, 1);
    add_line(sheet, below, pt_slide_span_in_tone(tile->change, LABEL_SIZE, tone), width);
    add_line(sheet, below, pt_slide_span_in_tone(tile->text, DETAIL_SIZE, PT_TONE_MUTED), width);
    add_cell(sheet, &rows[0], label, width);
    add_cell(sheet, &rows[1], pt_type_alone(&sheet->type, figure), width);
    add_cell(sheet, &rows[2], below, width);
}

static void add_panel(PtSlideSheet *sheet, const PtItem *const *tiles, guint count)
{
    PtGrid *grid = pt_sheet_new_grid(sheet);
    PtGridRow rows[] = {{.top = 36, .anchor = PT_ANCHOR_BOTTOM},
                        {.top = 12, .bottom = 12, .anchor = PT_ANCHOR_BOTTOM},
                        {.bottom = 36}};
    double widths[MOST_IN_ROW] = {0}, size = fit(sheet, tiles, count, widths);

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        rows[i].cells = pt_arena_array(sheet->type.arena, sizeof(PtGridCell));
    for (guint i = 0; i < count; i++) {
        add_tile(sheet, rows, tiles[i], size, widths[i]);
        g_array_append_vals(grid->widths, &(double){widths[i] + 2 * PADDING}, 1);
    }
    g_array_append_vals(grid->rows, rows, G_N_ELEMENTS(rows));
    grid->panel = grid->has_header = TRUE;
    pt_sheet_add_grid(sheet, grid, fmax(0, sheet->room.height - pt_grid_get_height(grid)) / 3);
}

void pt_slides_add_tiles(PtSlideSheet *sheet, PtSlideHead head, const PtBlock *tiles)
{
    guint first = 0;

    do {
        guint count = MIN(tiles->items->len - first, MOST_IN_ROW);

        pt_sheet_start(sheet, PT_SLIDE_PLAIN, head);
        if (count > 0)
            add_panel(sheet, (const PtItem *const *)tiles->items->pdata + first, count);
        first += count;
    } while (first < tiles->items->len);
}
