/* Numbered claims, each with its evidence below it, and plain paragraphs. */
#include "render/slides/content.h"

#include "base/each.h"
#include "render/pdf/columns.h"

#include <math.h>

#define INDENT 36.0
#define LEAST_GAP 10.0
#define MOST_GAP 30.0

enum {
    MOST_SIZE = 24,
    LEAST_SIZE = 18,
    EVIDENCE_SMALLER_BY = 4,
    MOST_EXAMPLE_BYTES = 32, /* Longer ones are only in the notes. */
    MOST_POINTS = 5,         /* On a slide. */
};

typedef struct {
    const char *claim, *evidence;
    PtTone tone;
    const PtBlock *examples; /* A table whose first cells are named after the evidence, or NULL. */
} Point;

static PtParagraph *set_evidence(const PtType *type, const Point *point, double size)
{
    PtSlideSpan span = pt_slide_span_in_tone(point->evidence, size, PT_TONE_MUTED);
    PtParagraph *paragraph = pt_type_paragraph(type, span);

    for (guint i = 0; point->examples && i < point->examples->rows->len; i++) {
        const PtCell *cell = pt_columns_get_cell(point->examples->rows->pdata[i], 0);

        if (!cell->text || strlen(cell->text) > MOST_EXAMPLE_BYTES)
            break;
        span.text = i > 0 ? ", " : " · ";
        pt_type_append(type, paragraph, span);
        pt_type_append(type, paragraph, (PtSlideSpan){cell->text, size, PT_INK_MUTED, .url = cell->url});
    }
    paragraph->level = 1;
    paragraph->indent = INDENT;
    paragraph->space_before = 3;
    return paragraph;
}

static GPtrArray *set_points(const PtType *type, const Point *points, guint first, guint count, double size)
{
    GPtrArray *paragraphs = pt_arena_list(type->arena);

    for (guint i = first; i < first + count; i++) {
        PtTone tone = points[i].tone == PT_TONE_ATTENTION ? PT_TONE_ATTENTION : PT_TONE_STRONG;
        PtParagraph *claim = pt_type_paragraph(type, pt_slide_span_in_tone(points[i].claim, size, tone));

        claim->indent = claim->hang = INDENT;
        claim->counts = TRUE;
        claim->number = i + 1;
        claim->space_before = i > first ? LEAST_GAP : 0;
        g_ptr_array_add(paragraphs, claim);
        if (points[i].evidence)
            g_ptr_array_add(paragraphs, set_evidence(type, &points[i], size - EVIDENCE_SMALLER_BY));
    }
    return paragraphs;
}

static double get_spare(const PtSlideSheet *sheet, const GPtrArray *paragraphs)
{
    return sheet->room.height - pt_type_height(&sheet->type, paragraphs, sheet->room.width);
}

static void add_list(PtSlideSheet *sheet, const Point *points, guint first, guint count)
{
    GPtrArray *paragraphs = set_points(&sheet->type, points, first, count, MOST_SIZE);

    for (int size = MOST_SIZE - 2; size >= LEAST_SIZE && get_spare(sheet, paragraphs) < 0; size -= 2)
        paragraphs = set_points(&sheet->type, points, first, count, size);
    /* Evidence gives way before claims do. */
    for (guint step = 4; step > 0 && get_spare(sheet, paragraphs) < 0; step--)
        PT_EACH (PtParagraph, paragraph, paragraphs)
            pt_sheet_shorten(sheet, paragraph, sheet->room.width,
                             paragraph->hang > 0 ? step : MAX(step - 1, 1));

    double gap = fmin(MOST_GAP, LEAST_GAP + floor(fmax(0, get_spare(sheet, paragraphs)) / count));

    PT_EACH (PtParagraph, paragraph, paragraphs)
        if (paragraph->hang > 0 && paragraph->space_before > 0)
            paragraph->space_before = gap;
    pt_sheet_add_content(sheet)->paragraphs = paragraphs;
}

static void add_points(PtSlideSheet *sheet, PtSlideHead head, const GArray *points)
{
    guint slides = (points->len + MOST_POINTS - 1) / MOST_POINTS;

    for (guint first = 0; slides > 0; slides--) {
        guint count = (points->len - first + slides - 1) / slides;

        pt_sheet_start(sheet, PT_SLIDE_PLAIN, head);
        add_list(sheet, &g_array_index(points, Point, 0), first, count);
        first += count;
    }
}

void pt_slides_add_findings(PtSlideSheet *sheet, PtSlideHead head, const PtBlock *findings)
{
    GArray *points = pt_arena_array(sheet->type.arena, sizeof(Point));

    PT_EACH (const PtItem, item, findings->items)
        g_array_append_vals(points, &(Point){item->title, item->text, item->tone, NULL}, 1);
    add_points(sheet, head, points);
}

static void note_examples(PtSlideSheet *sheet, const PtBlock *table)
{
    pt_sheet_note(sheet, table->title);
    PT_EACH (const PtRow, row, table->rows) {
        g_autoptr(GString) line = g_string_new(NULL);

        PT_EACH_VALUE (const PtCell, cell, row->cells)
            g_string_append_printf(line, "%s%s", line->len ? " · " : "", cell->text ? cell->text : PT_DASH);
        pt_sheet_note(sheet, line->str);
    }
}

void pt_slides_add_actions(PtSlideSheet *sheet, PtSlideHead head, const GPtrArray *tables)
{
    GArray *points = pt_arena_array(sheet->type.arena, sizeof(Point));

    PT_EACH (const PtBlock, table, tables) {
        /* The list numbers itself. */
        const char *claim = table->title + strspn(table->title, "0123456789. ");

        g_array_append_vals(points, &(Point){claim, table->subtitle, PT_TONE_NORMAL, table}, 1);
    }
    add_points(sheet, head, points);
    PT_EACH (const PtBlock, table, tables)
        note_examples(sheet, table);
}

void pt_slides_add_text(PtSlideSheet *sheet, PtSlideHead head, const char *text)
{
    pt_sheet_start(sheet, PT_SLIDE_PLAIN, head);
    if (!text)
        return;

    PtParagraph *paragraph =
        pt_type_paragraph(&sheet->type, pt_slide_span_in_tone(text, MOST_SIZE, PT_TONE_NORMAL));
    GPtrArray *paragraphs = pt_type_alone(&sheet->type, paragraph);
    PtSlideSpan *span = &g_array_index(paragraph->spans, PtSlideSpan, 0);

    while (span->size > LEAST_SIZE && get_spare(sheet, paragraphs) < 0)
        span->size -= 2;
    pt_sheet_shorten(sheet, paragraph, sheet->room.width,
                     (guint)(sheet->room.height / pt_type_line_height(&sheet->type, paragraph)));
    pt_sheet_add_content(sheet)->paragraphs = paragraphs;
}
