/* A deck as a tagged PDF. */
#include "render/slides/writers.h"

#include "base/each.h"
#include "base/shown.h"
#include "chart/text.h"
#include "render/pdf/finish.h"
#include "render/pdf/surface.h"
#include "render/slides/layouts.h"
#include "render/slides/type.h"

#include <pango/pangocairo.h>

#define BASELINE 0.78 /* Of a line's height. */
#define SLANT 0.17

typedef struct {
    PtType type;
    const PtDeck *deck;
    cairo_t *cr;
    PtTags tags;
} Painter;

static void set_ink(const Painter *painter, PtInk ink)
{
    pt_canvas_set_colour(painter->type.canvas, pt_ink_get_colour(ink, &painter->deck->theme));
}

static void fill(const Painter *painter, PtBox box, PtInk ink)
{
    if (box.width > 0)
        pt_canvas_fill_box(painter->type.canvas, box, pt_ink_get_colour(ink, &painter->deck->theme));
}

static void link_tag(Painter *painter, PtTag *tag, const char *url, const char *words, PtBox area)
{
    PtLink *link = pt_arena_new0(painter->type.arena, PtLink);

    *link = (PtLink){.url = url, .area = {area.x, area.y, area.width, area.height}};
    tag->link = link;
    tag->alt = words;
}

/* Draws one run of a line from (@x, @baseline), and returns its width. */
static double draw_run(Painter *painter, PtTag *parent, const PtSlideSpan *span, const char *text,
                       PangoGlyphItem *run, double x, double baseline)
{
    double width = pango_units_to_double(pango_glyph_string_get_width(run->glyphs));
    g_autofree char *words = g_strndup(text + run->item->offset, (gsize)run->item->length);
    const char *url = pt_tags_encode_url(&painter->tags, span->url);
    gboolean marks = !pt_shown_is_blank(words) || strchr(words, ' ');
    PtTag *tag = pt_tags_begin(&painter->tags, marks ? parent : NULL, url ? "Link" : "Span");
    cairo_matrix_t place = {1, 0, span->italic ? -SLANT : 0, 1, x, baseline};

    cairo_save(painter->cr);
    set_ink(painter, span->url ? PT_INK_ACCENT_TEXT : span->ink);
    cairo_transform(painter->cr, &place);
    cairo_move_to(painter->cr, 0, 0);
    pango_cairo_show_glyph_item(painter->cr, text, run);
    cairo_new_path(painter->cr);
    cairo_restore(painter->cr);
    pt_tags_end(&painter->tags, tag);
    if (tag && url)
        link_tag(painter, tag, url, span->text, (PtBox){x, baseline - span->size, width, 1.25 * span->size});
    if (span->struck)
        fill(painter, (PtBox){x, baseline - 0.32 * span->size, width, 0.06 * span->size}, span->ink);
    return width;
}

static void draw_marker(Painter *painter, PtTag *parent, const PtParagraph *paragraph, double x,
                        double baseline)
{
    const PtSlideSpan *first = &g_array_index(paragraph->spans, PtSlideSpan, 0);
    PtTextStyle style = {.size = first->size, .colour = painter->deck->theme.focus_text, .bold = first->bold};
    g_autofree char *marker = paragraph->counts ? g_strdup_printf("%u.", paragraph->number) : g_strdup("•");
    PtTag *tag = pt_tags_begin(&painter->tags, parent, "Span");

    pt_text_draw_baseline(painter->type.canvas, marker, style, x - paragraph->hang, baseline);
    pt_tags_end(&painter->tags, tag);
}

/* Draws @paragraph from the top of @box, and returns its height. */
static double draw_paragraph(Painter *painter, PtTag *tag, const PtParagraph *paragraph, PtBox box)
{
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(PangoLayout) layout = pt_type_lay_out(&painter->type, paragraph, box.width, ends);
    double line_height = pt_type_line_height(&painter->type, paragraph), y = box.y + BASELINE * line_height;

    if (paragraph->hang > 0)
        draw_marker(painter, tag, paragraph, box.x + paragraph->indent, y);
    for (const GSList *at = pango_layout_get_lines_readonly(layout); at; at = at->next) {
        PangoLayoutLine *line = at->data;
        double spare = box.width - paragraph->indent - pt_shaper_line_width(line);
        double x = box.x + paragraph->indent + spare * paragraph->align / PT_ALIGN_RIGHT;

        for (const GSList *run = line->runs; run; run = run->next) {
            PangoGlyphItem *item = run->data;

            x += draw_run(painter, tag, pt_type_find_span(paragraph, ends, item),
                          pango_layout_get_text(layout), item, x, y);
        }
        y += line_height;
    }
    return pango_layout_get_line_count(layout) * line_height;
}

static void draw_text(Painter *painter, PtTag *parent, const char *role, const GPtrArray *paragraphs,
                      PtBox box, PtAnchor anchor)
{
    if (anchor != PT_ANCHOR_TOP)
        box.y +=
            (box.height - pt_type_height(&painter->type, paragraphs, box.width)) * anchor / PT_ANCHOR_BOTTOM;
    PT_EACH (const PtParagraph, paragraph, paragraphs) {
        gboolean blank = paragraph->hang == 0 && pt_shown_is_blank(pt_type_join(&painter->type, paragraph));

        box.y += paragraph == paragraphs->pdata[0] ? 0 : paragraph->space_before;
        box.y += draw_paragraph(painter, pt_tags_group(&painter->tags, blank ? NULL : parent, role),
                                paragraph, box);
    }
}

static void draw_row(Painter *painter, PtTag *table, const PtGrid *grid, guint index, PtBox box)
{
    const PtGridRow *row = &g_array_index(grid->rows, PtGridRow, index);
    gboolean header = grid->has_header && index == 0;
    PtTag *tag = pt_tags_group(&painter->tags, table, "TR");
    double x = box.x;

    for (guint i = 0; i < row->cells->len; i++) {
        const PtGridCell *cell = &g_array_index(row->cells, PtGridCell, i);
        double width = g_array_index(grid->widths, double, i);
        PtBox inner = {x + cell->left, box.y + row->top, width - cell->left - cell->right,
                       row->height - row->top - row->bottom};

        if (grid->panel && i > 0)
            fill(painter, (PtBox){x - 1.5, box.y - 0.5, 3, row->height + 1}, PT_INK_PAPER);
        draw_text(painter, pt_tags_group(&painter->tags, tag, header ? "TH" : "TD"), "P", cell->paragraphs,
                  inner, row->anchor);
        x += width;
    }
    if (row->ruled)
        fill(painter, (PtBox){box.x, box.y + row->height - 0.5, box.width, header ? 1.25 : 0.75},
             header ? PT_INK_MUTED : PT_INK_RULE);
}

static void draw_grid(Painter *painter, PtTag *parent, const PtGrid *grid, PtBox box)
{
    PtTag *table = pt_tags_group(&painter->tags, parent, "Table");

    if (grid->panel)
        fill(painter, box, PT_INK_PANEL);
    for (guint i = 0; i < grid->rows->len; i++) {
        draw_row(painter, table, grid, i, box);
        box.y += g_array_index(grid->rows, PtGridRow, i).height;
    }
}

static void draw_chart(Painter *painter, PtTag *parent, const PtShape *shape)
{
    PtTag *tag = pt_tags_begin(&painter->tags, parent, "Figure");

    tag->alt = shape->alt;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, shape->box.x, shape->box.y);
    pt_shape_draw_chart(shape, painter->type.canvas);
    cairo_restore(painter->cr);
    pt_tags_end(&painter->tags, tag);
}

static void draw_logo(const Painter *painter, const PtSlideLayout *layout)
{
    cairo_surface_t *logo = painter->deck->logo;
    PtBox box = pt_slide_layout_place_logo(layout, logo);
    double scale = box.width / cairo_image_surface_get_width(logo);

    cairo_save(painter->cr);
    cairo_translate(painter->cr, box.x, box.y);
    cairo_scale(painter->cr, scale, scale);
    cairo_set_source_surface(painter->cr, logo, 0, 0);
    /* PDF/A forbids smoothing. */
    cairo_pattern_set_filter(cairo_get_source(painter->cr), CAIRO_FILTER_NEAREST);
    cairo_paint(painter->cr);
    cairo_restore(painter->cr);
}

static void draw_patches(const Painter *painter, const PtSlideLayout *layout)
{
    for (guint i = 0; i < PT_SLIDE_MOST_PATCHES; i++)
        fill(painter, layout->patches[i].box, layout->patches[i].ink);
}

static void draw_shape(Painter *painter, PtTag *section, const PtSlide *slide, const PtShape *shape)
{
    const char *role = shape->role != PT_SHAPE_TITLE ? "P" : slide->kind == PT_SLIDE_COVER ? "H1" : "H2";

    if (shape->grid)
        draw_grid(painter, section, shape->grid, shape->box);
    else if (shape->chart)
        draw_chart(painter, section, shape);
    else
        draw_text(painter, shape->role >= PT_SHAPE_FOOTER ? NULL : section, role, shape->paragraphs,
                  shape->box, pt_slide_layout_get(slide->kind)->places[shape->role].anchor);
}

static void draw_slide(Painter *painter, const PtSlide *slide)
{
    const PtSlideLayout *layout = pt_slide_layout_get(slide->kind);
    PtTag *section = pt_tags_group(&painter->tags, painter->tags.root, "Sect");

    fill(painter, (PtBox){0, 0, PT_SLIDE_WIDTH, PT_SLIDE_HEIGHT}, PT_INK_PAPER);
    if (layout->on_master)
        draw_patches(painter, pt_slide_layout_get(PT_SLIDE_PLAIN));
    draw_patches(painter, layout);
    if (painter->deck->logo)
        draw_logo(painter, layout);
    if (slide->title)
        pt_tags_bookmark(&painter->tags, painter->tags.outline, slide->title, 0);
    PT_EACH (const PtShape, shape, slide->shapes)
        draw_shape(painter, section, slide, shape);
    PT_EACH_VALUE (const PtPatch, bar, slide->bars)
        fill(painter, bar->box, bar->ink);
    pt_tags_show_page(&painter->tags);
}

GBytes *pt_deck_write_pdf(const PtDeck *deck, const PtRenderOptions *options, GError **error)
{
    g_autoptr(PtEnclosures) enclosures = pt_enclosures_start(options);
    g_autoptr(GByteArray) drawn = g_byte_array_new();
    g_autoptr(cairo_surface_t) surface = pt_pdf_surface_new(drawn, PT_SLIDE_WIDTH, PT_SLIDE_HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(PtCanvas) canvas = pt_canvas_new(cr, &deck->theme, error);
    g_autoptr(PtArena) arena = pt_arena_new();
    Painter painter = {{arena, canvas}, deck, cr, pt_tags_start(arena, cr)};

    if (!canvas)
        return NULL;
    PT_EACH (const PtSlide, slide, deck->slides)
        draw_slide(&painter, slide);
    if (!pt_pdf_surface_finish(cr, "the slides", error))
        return NULL;
    pt_canvas_warn_of_missing_glyphs(canvas, options->listener);
    return pt_pdf_finish(drawn, &painter.tags, PT_SLIDE_HEIGHT, deck->document, options, enclosures, error);
}

static GBytes *write_notes(gconstpointer data)
{
    const PtDeck *deck = data;
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < deck->slides->len; i++) {
        const PtSlide *slide = deck->slides->pdata[i];
        g_autofree char *title = pt_shown_line(slide->title ? slide->title : "");

        g_string_append_printf(text, "%sSlide %u: %s\n", i ? "\n" : "", i + 1, title);
        PT_EACH (const char, note, slide->notes)
            g_string_append_printf(text, "  %s\n", note);
    }
    return g_string_free_to_bytes(text);
}

PtPdfAttachment pt_deck_attach_notes(const PtDeck *deck)
{
    return (PtPdfAttachment){"speaker-notes.txt", "text/plain",
                             "Each slide's notes, with the method and sources", write_notes, deck};
}
