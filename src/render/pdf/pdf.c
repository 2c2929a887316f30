/* The PDF report: measure, break, draw, finish. */
#include "render/render.h"

#include "base/each.h"
#include "render/brand.h"
#include "render/pdf/cut.h"
#include "render/pdf/finish.h"
#include "render/pdf/frame.h"
#include "render/pdf/surface.h"

#define MARGIN 54.0

static const PtBox A4 = {0, 0, 595.276, 841.89}, LETTER = {0, 0, 612, 792};

/* cairo keeps the union of all that a page covers, which is slow to add to unless it is the whole page. */
static void cover_page(PtPress *press)
{
    pt_canvas_fill_box(press->canvas, pt_box_grow(press->area, MARGIN), press->theme->background);
}

static void draw_pages(PtPress *press)
{
    GPtrArray *pieces = pt_pdf_cut_document(press);
    guint pages = pt_breaks_place(pieces, press->area.height);

    cover_page(press);
    PT_EACH (const PtPiece, piece, pieces) {
        if (piece->slot.page > press->tags.page) {
            pt_pdf_draw_frame(press, pages);
            pt_tags_show_page(&press->tags);
            cover_page(press);
            if (piece->slot.before != PT_BREAK_SECTION)
                pt_pdf_draw_running_head(press);
        }
        piece->draw(press, piece,
                    (PtBox){press->area.x, press->area.y + piece->slot.top_pt, press->area.width,
                            piece->slot.height_pt});
    }
    pt_pdf_draw_frame(press, pages);
    pt_tags_show_page(&press->tags);
}

GBytes *pt_render_pdf(const PtDocument *document, const PtRenderOptions *options, GError **error)
{
    g_autoptr(cairo_surface_t) logo = document->logo ? pt_brand_load_logo(document->logo, error) : NULL;

    if (document->logo && !logo)
        return NULL;

    g_autoptr(PtEnclosures) enclosures = pt_enclosures_start(options);
    PtBox paper = options->letter ? LETTER : A4;
    PtTheme theme = pt_brand_theme(document);
    g_autoptr(GByteArray) drawn = g_byte_array_new();
    g_autoptr(cairo_surface_t) surface = pt_pdf_surface_new(drawn, paper.width, paper.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(PtCanvas) canvas = pt_canvas_new(cr, &theme, error);

    if (!canvas)
        return NULL;

    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GHashTable) sections = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) charts = g_hash_table_new(g_str_hash, g_str_equal);
    PtPress press = {arena,    canvas, &theme,
                     document, logo,   pt_box_grow(paper, -MARGIN),
                     sections, charts, .tags = pt_tags_start(arena, cr)};

    draw_pages(&press);
    if (!pt_pdf_surface_finish(cr, "the PDF", error))
        return NULL;
    pt_canvas_warn_of_missing_glyphs(canvas, options->listener);
    return pt_pdf_finish(drawn, &press.tags, paper.height, document, options, enclosures, error);
}
