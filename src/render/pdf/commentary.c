/* The author's commentary: a piece for each line, so that a page can end anywhere, beside one unbroken bar.
 */
#include "render/pdf/blocks.h"

#include <math.h>

#include "base/each.h"
#include "render/pdf/flow.h"

#define BAR_WIDTH 2.0
#define INSET 12.0
#define PROSE_WIDTH 430.0
#define LEAST_LIST_INDENT 14.0
#define MARKER_SPACE 5.0
#define QUOTE_INDENT 11.0
#define PARAGRAPH_GAP 6.0
#define HEADING_GAP 10.0
#define CLOSE_GAP 2.0
#define CODE_PADDING 5.0
#define CELL_PADDING 2.5
#define COLUMN_GUTTER 20.0
#define SEAM 0.25 /* Fills overlap by this, or a viewer shows a hairline between them. */

enum {
    MOST_REPEATED_LINES = 4, /* Of a table's header. */
    MOST_LINES_TOGETHER = 12 /* Of a row. */
};

/* A paragraph, a heading, code or a cell, as it is set. */
typedef struct {
    const PtProse *node;
    GArray *lines; /* PtFlowLine */
    double x, width;
} Column;

/* What stands side by side: one of those, or a row of them. */
typedef struct Band Band;

struct Band {
    GHashTable *tags; /* PtTag, by node. One for the whole block. */
    const PtProse *node;
    GArray *columns; /* Column */
    guint lines;
    double x, width, leading, padding;
    GArray *quotes;     /* The x (double) of each bar that marks a quotation. */
    guint older_quotes; /* So many of those began above. */
    const char *marker;
    const Band *header; /* To repeat on a new page. */
};

typedef struct {
    PtPress *press;
    GPtrArray *pieces;
    GHashTable *tags;
    GArray *quotes;
    guint older_quotes;
    const char *marker; /* These three are for the next band. */
    double gap;
    gboolean keep;
} Cutter;

static gboolean is_header(const PtProse *row)
{
    return row->parent->children->pdata[0] == row;
}

static const char *name_role(const PtPress *press, const PtProse *node)
{
    static const char *const roles[] = {
        [PT_PROSE_PARAGRAPH] = "P", [PT_PROSE_CODE] = "P",  [PT_PROSE_TABLE] = "Table",
        [PT_PROSE_ROW] = "TR",      [PT_PROSE_CELL] = "TD", [PT_PROSE_QUOTE] = "BlockQuote",
        [PT_PROSE_LIST] = "L",      [PT_PROSE_ITEM] = "LI", [PT_PROSE_BODY] = "Div"};

    if (node->kind == PT_PROSE_HEADING)
        return pt_arena_printf(press->arena, "H%d",
                               MIN(g_ascii_digit_value(press->heading_role[1]) + (int)node->level - 1, 6));
    return node->kind == PT_PROSE_CELL && is_header(node->parent) ? "TH" : roles[node->kind];
}

/* Returns the tag for what @node holds, and adds it and those above it at the first call. */
static PtTag *get_tag(PtPress *press, GHashTable *tags, const PtProse *node)
{
    PtTag *tag = node ? g_hash_table_lookup(tags, node) : press->section;

    if (node && !tag) {
        tag = pt_tags_group(&press->tags, get_tag(press, tags, node->parent), name_role(press, node));
        g_hash_table_insert(tags, (gpointer)node, tag);
    }
    return tag;
}

static PtTextStyle body_style(const PtPress *press)
{
    PtTextStyle style = pt_text_style(press->canvas, press->theme->sizes->body, PT_TONE_NORMAL);

    style.leading = press->theme->lines->body;
    return style;
}

static void draw_marker(PtPress *press, const Band *band, PtBox box)
{
    const PtProse *item = band->node->parent;
    PtTag *tag = get_tag(press, band->tags, item);
    PtTextStyle style = body_style(press);

    style.align = PT_ALIGN_RIGHT;
    pt_press_text(press, tag, "Lbl", band->marker, style, box.x + band->x - MARKER_SPACE, box.y);
    g_hash_table_insert(band->tags, (gpointer)item, pt_tags_group(&press->tags, tag, "LBody"));
}

static void draw_bar(PtPress *press, PtBox box, double above, double width, PtColour colour)
{
    pt_canvas_fill_box(press->canvas, (PtBox){box.x, box.y - above, width, box.height + above + SEAM},
                       colour);
}

static void draw_bars(PtPress *press, const PtPiece *piece, PtBox box)
{
    const Band *band = piece->layout;
    double above = piece->slot.starts_page ? piece->slot.restart_pt : piece->slot.gap.natural;

    draw_bar(press, box, above, BAR_WIDTH, press->theme->focus);
    for (guint i = 0; i < band->quotes->len; i++) {
        PtBox quote = {box.x + g_array_index(band->quotes, double, i), box.y, 0, box.height};

        draw_bar(press, quote, i < band->older_quotes || piece->first > 0 ? above : 0, 1.5,
                 press->theme->grid);
    }
}

static void draw_columns(PtPress *press, const Band *band, guint index, gboolean tagged, double x, double y)
{
    PT_EACH_VALUE (const Column, column, band->columns) {
        PtTag *tag = tagged ? get_tag(press, band->tags, column->node) : NULL;

        if (index >= column->lines->len)
            continue;
        const PtFlowLine *line = &g_array_index(column->lines, PtFlowLine, index);
        double share = line->right_to_left ? 1 : (double)column->node->align / PT_PROSE_RIGHT;

        pt_flow_draw(press, tag, line, x + column->x + share * (column->width - line->width), y);
    }
}

static double measure_band(const Band *band)
{
    return band ? band->lines * band->leading + 2 * band->padding : 0;
}

static void repeat_header(PtPress *press, const Band *header, PtBox box)
{
    for (guint i = 0; i < header->lines; i++)
        draw_columns(press, header, i, FALSE, box.x,
                     box.y - measure_band(header) + header->padding + i * header->leading);
    pt_press_rule(press, (PtBox){.x = box.x + header->x, .width = header->width}, box.y, 0.6,
                  press->theme->secondary);
}

static void draw_line(PtPress *press, const PtPiece *piece, PtBox box)
{
    const Band *band = piece->layout;
    PtProseKind kind = band->node->kind;
    PtBox own = {box.x + band->x, box.y, band->width, box.height};

    draw_bars(press, piece, box);
    if (band->header && piece->slot.starts_page)
        repeat_header(press, band->header, box);
    if (band->marker && piece->first == 0)
        draw_marker(press, band, box);
    if (kind == PT_PROSE_CODE)
        draw_bar(press, own, 0, own.width, press->theme->panel);
    draw_columns(press, band, piece->first, TRUE, box.x, box.y + (piece->first == 0 ? band->padding : 0));
    if (kind == PT_PROSE_RULE)
        pt_press_rule(press, own, box.y + box.height / 2, 0.5, press->theme->grid);
    if (kind == PT_PROSE_ROW && piece->first + 1 == band->lines)
        pt_press_rule(press, own, box.y + box.height, is_header(band->node) ? 0.6 : 0.5,
                      is_header(band->node) ? press->theme->secondary : press->theme->grid);
}

static Band *start_band(Cutter *cutter, const PtProse *node, double x, double width, double leading)
{
    PtArena *arena = cutter->press->arena;
    Band *band = pt_arena_new0(arena, Band);

    *band = (Band){.tags = cutter->tags,
                   .node = node,
                   .columns = pt_arena_array(arena, sizeof(Column)),
                   .lines = 1,
                   .x = x,
                   .width = width,
                   .leading = leading,
                   .quotes = pt_arena_array(arena, sizeof(double)),
                   .older_quotes = cutter->older_quotes,
                   .marker = g_steal_pointer(&cutter->marker)};
    g_array_append_vals(band->quotes, cutter->quotes->data, cutter->quotes->len);
    cutter->older_quotes = cutter->quotes->len;
    return band;
}

static void add_column(Cutter *cutter, Band *band, const PtProse *node, PtTextStyle style, double x)
{
    Column column = {node, pt_flow_set(cutter->press, node, style), x, style.width};

    band->lines = MAX(band->lines, column.lines->len);
    g_array_append_val(band->columns, column);
}

/* No line of a paragraph stands alone on a page. */
static PtBreak choose_break(const Cutter *cutter, const Band *band, guint line)
{
    gboolean whole = band->node->kind == PT_PROSE_ROW && band->lines <= MOST_LINES_TOGETHER;

    if (line == 0)
        return cutter->keep ? PT_BREAK_KEEP : PT_BREAK_BLOCK;
    return whole || line == 1 || line + 1 == band->lines ? PT_BREAK_KEEP : PT_BREAK_ROW;
}

static void end_band(Cutter *cutter, const Band *band)
{
    for (guint i = 0; i < band->lines; i++) {
        double height = band->leading + band->padding * ((i == 0) + (i + 1 == band->lines));
        PtPiece *piece = pt_piece_add(cutter->press, cutter->pieces, draw_line, band, pt_span_fixed(height));

        piece->first = i;
        piece->slot.gap = pt_span_fixed(i == 0 ? cutter->gap : 0);
        piece->slot.before = choose_break(cutter, band, i);
        piece->slot.restart_pt = measure_band(band->header);
    }
    cutter->keep = FALSE;
    cutter->gap = PARAGRAPH_GAP;
}

static void cut_text(Cutter *cutter, const PtProse *node, double x, double width)
{
    const PtTheme *theme = cutter->press->theme;
    PtTextStyle style = body_style(cutter->press);
    double padding = node->kind == PT_PROSE_CODE ? CODE_PADDING : 0;

    if (cutter->quotes->len > 0)
        style.colour = theme->secondary;
    if (node->kind == PT_PROSE_CODE) {
        style.size = theme->sizes->label;
        style.leading = theme->lines->label;
        style.tabular = TRUE;
    } else if (node->kind == PT_PROSE_HEADING) {
        style.bold = TRUE;
        style.size += node->level == 1;
        cutter->gap = cutter->keep ? cutter->gap : HEADING_GAP;
    }

    Band *band = start_band(cutter, node, x, fmin(width, INSET + PROSE_WIDTH - x), style.leading);

    band->padding = padding;
    style.width = band->width - 2 * padding;
    if (node->kind != PT_PROSE_RULE)
        add_column(cutter, band, node, style, x + padding);
    end_band(cutter, band);
    cutter->keep = node->kind == PT_PROSE_HEADING;
    cutter->gap = cutter->keep ? CLOSE_GAP : cutter->gap;
}

static PtTextStyle cell_style(const PtPress *press, const PtProse *row, double width)
{
    PtTextStyle style = pt_text_style(press->canvas, press->theme->sizes->label,
                                      is_header(row) ? PT_TONE_MUTED : PT_TONE_NORMAL);

    style.leading = press->theme->lines->label;
    style.width = width;
    return style;
}

/* Each column first gets room for its longest word, and then a share of what is left. */
static double *share_width(PtPress *press, const PtProse *table, guint count, double room)
{
    double *least = g_new0(double, count);
    g_autofree double *wanted = g_new0(double, count);

    PT_EACH (const PtProse, row, table->children) {
        for (guint i = 0; i < count; i++) {
            double whole = 0;
            double word =
                pt_flow_measure(press, row->children->pdata[i], cell_style(press, row, room), &whole);

            least[i] = fmax(least[i], word + 1);
            wanted[i] = fmax(wanted[i], whole + 1);
        }
    }
    pt_widths_cap(least, count, room);
    for (guint i = 0; i < count; i++)
        wanted[i] -= least[i];
    pt_widths_cap(wanted, count, room - pt_widths_sum(least, count));
    for (guint i = 0; i < count; i++)
        least[i] += wanted[i];
    return least;
}

static void cut_table(Cutter *cutter, const PtProse *table, double x, double width)
{
    PtPress *press = cutter->press;
    guint count = ((const PtProse *)table->children->pdata[0])->children->len;
    double gutter = fmin(COLUMN_GUTTER, width / count / 6), gutters = (count - 1) * gutter;
    g_autofree double *widths = share_width(press, table, count, width - gutters);
    const Band *header = NULL;

    PT_EACH (const PtProse, row, table->children) {
        Band *band =
            start_band(cutter, row, x, pt_widths_sum(widths, count) + gutters, press->theme->lines->label);

        band->padding = CELL_PADDING;
        band->header = header;
        for (guint i = 0; i < count; i++)
            add_column(cutter, band, row->children->pdata[i], cell_style(press, row, widths[i]),
                       x + pt_widths_sum(widths, i) + i * gutter);
        end_band(cutter, band);
        cutter->gap = 0;
        cutter->keep = is_header(row);
        if (is_header(row) && band->lines <= MOST_REPEATED_LINES)
            header = band;
    }
    cutter->gap = HEADING_GAP;
}

static void cut_node(Cutter *cutter, const PtProse *node, double x, double width);

static void cut_children(Cutter *cutter, const PtProse *node, double x, double width)
{
    PT_EACH (const PtProse, child, node->children)
        cut_node(cutter, child, x, width);
}

static void cut_list(Cutter *cutter, const PtProse *list, double x, double width)
{
    PtPress *press = cutter->press;
    const char *last = pt_prose_mark_item(press->arena, list->children->pdata[list->children->len - 1]);
    double indent = CLAMP(pt_press_width(press, last, body_style(press)) + MARKER_SPACE + 1,
                          LEAST_LIST_INDENT, width / 8);

    PT_EACH (const PtProse, item, list->children) {
        if (item != list->children->pdata[0] || list->parent->kind == PT_PROSE_ITEM)
            cutter->gap = CLOSE_GAP;
        cutter->marker = pt_prose_mark_item(press->arena, item);
        cut_children(cutter, item, x + indent, width - indent);
    }
}

static void cut_node(Cutter *cutter, const PtProse *node, double x, double width)
{
    if (node->kind == PT_PROSE_TABLE) {
        cut_table(cutter, node, x, width);
    } else if (node->kind == PT_PROSE_LIST) {
        cut_list(cutter, node, x, width);
    } else if (node->kind == PT_PROSE_QUOTE) {
        g_array_append_val(cutter->quotes, x);
        cut_children(cutter, node, x + QUOTE_INDENT, width - QUOTE_INDENT);
        g_array_set_size(cutter->quotes, cutter->quotes->len - 1);
        cutter->older_quotes = cutter->quotes->len;
    } else {
        cut_text(cutter, node, x, width);
    }
}

static void draw_label(PtPress *press, const PtPiece *piece, PtBox box)
{
    PtTextStyle style = pt_text_style(press->canvas, press->theme->sizes->note, PT_TONE_FOCUS);

    style.leading = box.height;
    draw_bar(press, box, 0, BAR_WIDTH, press->theme->focus);
    pt_press_text(press, press->section, "P", piece->layout, style, box.x + INSET, box.y);
}

void pt_pdf_cut_commentary(PtPress *press, const PtBlock *block, double width, GPtrArray *pieces)
{
    Cutter cutter = {
        .press = press,
        .pieces = pieces,
        .tags = pt_arena_keep(press->arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
        .quotes = pt_arena_array(press->arena, sizeof(double)),
        .gap = CLOSE_GAP,
        .keep = TRUE,
    };

    pt_piece_add(press, pieces, draw_label, block->subtitle, pt_span_fixed(press->theme->lines->label));
    cut_children(&cutter, block->prose, INSET, width - INSET);
}
