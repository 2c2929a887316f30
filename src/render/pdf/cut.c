#include "render/pdf/cut.h"

#include "base/each.h"
#include "base/shown.h"
#include "render/pdf/blocks.h"
#include "render/pdf/frame.h"

#include <math.h>

#define PAIR_GUTTER 28.0
#define TALLEST_HALF_FOOTNOTE 50.0 /* Four lines. A longer one runs under both halves. */
#define TALLEST_PAIR 0.6           /* Of a page. Taller blocks take the whole width, where they can break. */

static const PtPageSpan SECTION_GAP = {18, 28, 42};
static const PtPageSpan BLOCK_GAP = {12, 20, 32};
static const PtPageSpan CLOSE_GAP = {8, 12, 16}; /* Under the masthead, a section's heading and the lead. */

/* A block as it is set at one width. */
typedef struct {
    const char *title, *subtitle, *footnote;
    double width, heading_height, footnote_height;
    GPtrArray *body; /* PtPiece */
} Part;

typedef struct {
    Part *sides[2];
    double heading_height, footnote_height; /* The greater of each, so that the bodies line up. */
} Pair;

static void draw_plot(PtPress *press, const PtPiece *piece, PtBox box)
{
    const PtChart *chart = piece->layout;
    PtTag *tag = pt_tags_begin(&press->tags, press->section, "Figure");

    tag->alt = pt_chart_get_alt(chart);
    cairo_save(press->canvas->cr);
    pt_plot_draw(press->canvas, chart, box);
    cairo_restore(press->canvas->cr);
    pt_tags_end(&press->tags, tag);
}

static void cut_chart(PtPress *press, const PtBlock *block, double width, GPtrArray *pieces)
{
    PtHeights heights = pt_plot_measure(press->canvas, block->chart, width);

    pt_piece_add(press, pieces, draw_plot, block->chart,
                 (PtPageSpan){heights.least, heights.natural, heights.most});
}

static PtBlockCut *const CUTTERS[] = {
    [PT_BLOCK_LEAD] = pt_pdf_cut_lead,
    [PT_BLOCK_TEXT] = pt_pdf_cut_text,
    [PT_BLOCK_TILES] = pt_pdf_cut_tiles,
    [PT_BLOCK_FINDINGS] = pt_pdf_cut_findings,
    [PT_BLOCK_LIST] = pt_pdf_cut_list,
    [PT_BLOCK_NOTES] = pt_pdf_cut_notes,
    [PT_BLOCK_TABLE] = pt_pdf_cut_table,
    [PT_BLOCK_CHART] = cut_chart,
    [PT_BLOCK_CHANGES] = pt_pdf_cut_changes,
    [PT_BLOCK_HIGHLIGHTS] = pt_pdf_cut_changes,
    [PT_BLOCK_COMMENTARY] = pt_pdf_cut_commentary,
};

static Part *cut_part(PtPress *press, const PtBlock *block, double width)
{
    Part *part = pt_arena_new0(press->arena, Part);
    const PtChart *chart = block->chart;
    const char *subtitle = block->prose ? NULL : block->subtitle;

    *part = (Part){.title = chart ? chart->title : block->title,
                   .subtitle = chart ? chart->subtitle : subtitle,
                   .footnote = chart ? chart->footnote : block->footnote,
                   .width = width,
                   .body = pt_arena_list(press->arena)};
    part->heading_height = pt_heading_measure(press->canvas, part->title, part->subtitle, width);
    part->footnote_height = pt_footnote_measure(press->canvas, part->footnote, width);
    CUTTERS[block->kind](press, block, width, part->body);
    return part;
}

static void draw_heading(PtPress *press, const Part *part, double x, double y)
{
    PtTag *tag = NULL;

    if (!pt_shown_is_blank(part->title)) {
        pt_tags_bookmark(&press->tags, press->bookmark, part->title, y);
        tag = pt_tags_begin(&press->tags, press->section, press->heading_role);
        pt_heading_draw(press->canvas, part->title, NULL, x, y, part->width);
        pt_tags_end(&press->tags, tag);
    }
    if (!pt_shown_is_blank(part->subtitle)) {
        y += part->heading_height - pt_heading_measure(press->canvas, NULL, part->subtitle, part->width);
        tag = pt_tags_begin(&press->tags, press->section, "P");
        pt_heading_draw(press->canvas, NULL, part->subtitle, x, y, part->width);
        pt_tags_end(&press->tags, tag);
    }
}

static void draw_footnote(PtPress *press, const char *footnote, PtBox box)
{
    PtTag *tag = pt_tags_begin(&press->tags, pt_shown_is_blank(footnote) ? NULL : press->section, "P");

    pt_footnote_draw(press->canvas, footnote, box.x, box.y, box.width);
    pt_tags_end(&press->tags, tag);
}

static void draw_heading_piece(PtPress *press, const PtPiece *piece, PtBox box)
{
    draw_heading(press, piece->layout, box.x, box.y);
}

static void draw_footnote_piece(PtPress *press, const PtPiece *piece, PtBox box)
{
    draw_footnote(press, piece->layout, box);
}

static void add_footnote(PtPress *press, const char *footnote, GPtrArray *pieces)
{
    double height = pt_footnote_measure(press->canvas, footnote, press->area.width);

    if (height > 0)
        pt_piece_add(press, pieces, draw_footnote_piece, footnote, pt_span_fixed(height));
}

static void add_whole_width(PtPress *press, const PtBlock *block, GPtrArray *pieces)
{
    Part *part = cut_part(press, block, press->area.width);

    if (part->heading_height > 0)
        pt_piece_add(press, pieces, draw_heading_piece, part, pt_span_fixed(part->heading_height));
    g_ptr_array_extend(pieces, part->body, NULL, NULL);
    add_footnote(press, part->footnote, pieces);
}

static PtPageSpan body_height(const Part *part)
{
    PtPageSpan height = {0};

    PT_EACH (const PtPiece, piece, part->body)
        height = pt_span_add(height, pt_span_add(piece->slot.gap, piece->slot.height));
    return height;
}

static PtPageSpan side_height(const Pair *pair, int side)
{
    return pt_span_add(body_height(pair->sides[side]),
                       pt_span_fixed(pair->heading_height + pair->footnote_height));
}

static void draw_pair(PtPress *press, const PtPiece *piece, PtBox box)
{
    const Pair *pair = piece->layout;

    for (int i = 0; i < 2; i++) {
        const Part *part = pair->sides[i];
        double strain = pt_span_strain(side_height(pair, i), box.height);
        PtBox row = {box.x + i * (part->width + PAIR_GUTTER), box.y + pair->heading_height, part->width, 0};

        draw_heading(press, part, row.x, box.y);
        PT_EACH (const PtPiece, inner, part->body) {
            row.y += pt_span_at(inner->slot.gap, strain);
            row.height = pt_span_at(inner->slot.height, strain);
            inner->draw(press, inner, row);
            row.y += row.height;
        }
        draw_footnote(press, part->footnote, row);
    }
}

/* Sets two blocks side by side, or returns FALSE if they are not fit for that. */
static gboolean add_pair(PtPress *press, const PtBlock *left, const PtBlock *right, GPtrArray *pieces)
{
    if (!left->half || !right || !right->half)
        return FALSE;

    double width = (press->area.width - PAIR_GUTTER) / 2;
    Pair *pair = pt_arena_new0(press->arena, Pair);
    const PtBlock *blocks[] = {left, right};
    const char *long_footnotes[2] = {0};

    for (int i = 0; i < 2; i++) {
        Part *part = pair->sides[i] = cut_part(press, blocks[i], width);

        if (part->footnote_height > TALLEST_HALF_FOOTNOTE) {
            long_footnotes[i] = g_steal_pointer(&part->footnote);
            part->footnote_height = 0;
        }
        pair->heading_height = fmax(pair->heading_height, part->heading_height);
        pair->footnote_height = fmax(pair->footnote_height, part->footnote_height);
    }

    PtPageSpan first = side_height(pair, 0), second = side_height(pair, 1);
    double natural = fmax(first.natural, second.natural);
    PtPageSpan height = {fmax(first.least, second.least), natural,
                         fmax(natural, fmin(first.most, second.most))};

    if (height.least > TALLEST_PAIR * press->area.height)
        return FALSE;
    pt_piece_add(press, pieces, draw_pair, pair, height);
    for (int i = 0; i < 2; i++)
        add_footnote(press, long_footnotes[i], pieces);
    return TRUE;
}

static void note_chart(PtPress *press, const PtBlock *block, PtPiece *start)
{
    if (block->chart && block->chart->name && !g_hash_table_contains(press->charts, block->chart->name))
        g_hash_table_insert(press->charts, (gpointer)block->chart->name, start);
}

static void add_blocks(PtPress *press, const PtSection *section, GPtrArray *pieces)
{
    const PtBlock **blocks = (const PtBlock **)section->blocks->pdata;
    guint count = section->blocks->len, section_start = pieces->len;

    for (guint i = 0, taken; i < count; i += taken) {
        guint start = pieces->len;

        taken = add_pair(press, blocks[i], i + 1 < count ? blocks[i + 1] : NULL, pieces) ? 2 : 1;
        if (taken == 1)
            add_whole_width(press, blocks[i], pieces);
        if (pieces->len == start)
            continue;

        PtPiece *first = pieces->pdata[start];
        gboolean close = start == section_start || blocks[i - 1]->kind == PT_BLOCK_LEAD;

        first->slot.gap = close || blocks[i - 1]->kind == PT_BLOCK_CHANGES ? CLOSE_GAP : BLOCK_GAP;
        first->slot.before = close ? PT_BREAK_KEEP : PT_BREAK_BLOCK;
        note_chart(press, blocks[i], first);
        note_chart(press, blocks[i + taken - 1], first);
    }
}

static void keep_opening_together(GPtrArray *pieces)
{
    PT_EACH (PtPiece, piece, pieces)
        piece->slot.before = MAX(piece->slot.before, PT_BREAK_OPENING);
}

GPtrArray *pt_pdf_cut_document(PtPress *press)
{
    GPtrArray *pieces = pt_arena_list(press->arena);

    PT_EACH (const PtSection, section, press->document->sections) {
        gboolean opening = pieces->len == 0;
        PtPiece *start = (opening ? pt_pdf_cut_masthead : pt_pdf_cut_section_heading)(press, section, pieces);

        start->slot.gap = SECTION_GAP;
        start->slot.before = PT_BREAK_SECTION;
        if (section->id)
            g_hash_table_insert(press->sections, (gpointer)section->id, start);
        add_blocks(press, section, pieces);
        if (opening)
            keep_opening_together(pieces);
    }
    if (pieces->len == 0)
        pt_pdf_cut_masthead(press, NULL, pieces);
    return pieces;
}
