/* A deck as a PowerPoint file. */
#include "render/slides/writers.h"

#include "base/each.h"
#include "base/error.h"
#include "base/shown.h"
#include "render/png.h"
#include "render/slides/pptx/drawing.h"
#include "render/slides/pptx/template.h"
#include "render/slides/pptx/text.h"

#include <math.h>

#define PIXELS_PER_POINT 2.5
#define MASTER_COLOURS "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>"

enum {
    FIRST_SLIDE_ID = 256
};

typedef struct {
    const PtDeck *deck;
    PtCanvas *canvas; /* For charts. */
    PtPackage package;
    PtPptxTemplate base;
} Writer;

static GBytes *draw_chart(PtCanvas *canvas, const PtShape *shape, GError **error)
{
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(shape->box.width * PIXELS_PER_POINT),
                                   (int)lround(shape->box.height * PIXELS_PER_POINT));
    g_autoptr(cairo_t) cr = cairo_create(image);

    canvas->cr = cr;
    pt_canvas_set_colour(canvas, canvas->theme->background);
    cairo_paint(cr);
    cairo_scale(cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
    pt_shape_draw_chart(shape, canvas);
    canvas->cr = NULL;
    cairo_surface_flush(image);
    if (cairo_status(cr) == CAIRO_STATUS_SUCCESS)
        return pt_png_encode(image);
    pt_fail(error, PT_ERROR_FAILED, "cannot draw the chart %s: %s; please report this as a bug",
            shape->chart->name, cairo_status_to_string(cairo_status(cr)));
    return NULL;
}

static gboolean add_chart(Writer *writer, PtPart *part, const PtShape *shape, const char *placeholder,
                          guint number, GError **error)
{
    g_autoptr(GBytes) png = draw_chart(writer->canvas, shape, error);
    const char *path = pt_arena_printf(part->arena, "ppt/media/chart%u.png", number);

    if (png)
        pt_pptx_add_picture(part, pt_package_add_png(&writer->package, path, png), "Chart", shape->alt,
                            shape->box, placeholder);
    return png != NULL;
}

static void add_text(PtPart *part, const PtSlide *slide, const PtShape *shape, guint number)
{
    const PtSlidePlace *place = &pt_slide_layout_get(slide->kind)->places[shape->role];

    pt_pptx_start_placeholder(part, pt_pptx_name_role(shape->role),
                              pt_pptx_get_placeholder(slide->kind, shape->role));
    pt_part_add(part, "<p:spPr>");
    if (shape->box.y != place->box.y || shape->box.height != place->box.height)
        pt_pptx_add_box(part, "a", shape->box);
    pt_part_add(part, "</p:spPr><p:txBody><a:bodyPr/><a:lstStyle/>");
    if (shape->role == PT_SHAPE_NUMBER)
        pt_pptx_add_slide_number(part, pt_arena_printf(part->arena, "%u", number));
    else
        pt_pptx_add_paragraphs(part, shape->paragraphs, place);
    pt_part_add(part, "</p:txBody></p:sp>");
}

static void add_text_box(PtPart *part, const PtShape *shape)
{
    pt_part_add(part, "<p:sp><p:nvSpPr>");
    pt_pptx_add_identity(part, "Text", NULL);
    pt_part_add(part, "<p:cNvSpPr txBox=\"1\"/><p:nvPr/></p:nvSpPr><p:spPr>");
    pt_pptx_add_box(part, "a", shape->box);
    pt_part_add(part, PT_PPTX_RECTANGLE
                "</p:spPr><p:txBody>"
                "<a:bodyPr wrap=\"square\" lIns=\"0\" tIns=\"0\" rIns=\"0\" bIns=\"0\"/><a:lstStyle/>");
    pt_pptx_add_paragraphs(part, shape->paragraphs, NULL);
    pt_part_add(part, "</p:txBody></p:sp>");
}

static void add_notes(Writer *writer, PtPart *slide_part, const PtSlide *slide, guint number)
{
    PtPart *part = pt_package_add(
        &writer->package, pt_arena_printf(slide_part->arena, "ppt/notesSlides/notesSlide%u.xml", number),
        PT_OFFICE_TYPE("presentationml.notesSlide"));

    pt_part_link(slide_part, PT_OFFICE_LINK("notesSlide"), part);
    pt_part_link(part, PT_OFFICE_LINK("notesMaster"), writer->base.notes_master);
    pt_part_link(part, PT_OFFICE_LINK("slide"), slide_part);
    pt_part_add(part, "<p:notes" PT_PPTX_NAMESPACES "><p:cSld>");
    pt_pptx_start_shapes(part);
    pt_pptx_start_placeholder(part, "Slide", PT_PPTX_NOTES_IMAGE);
    pt_part_add(part, "<p:spPr/></p:sp>");
    pt_pptx_start_placeholder(part, "Notes", PT_PPTX_NOTES_TEXT);
    pt_part_add(part, "<p:spPr/><p:txBody><a:bodyPr/><a:lstStyle/>");
    PT_EACH (const char, note, slide->notes)
        pt_pptx_add_plain_paragraph(part, note);
    pt_part_add(part, slide->notes->len ? "" : "<a:p/>");
    pt_part_add(part, "</p:txBody></p:sp></p:spTree></p:cSld>" MASTER_COLOURS "</p:notes>");
}

static const PtPart *add_slide(Writer *writer, const PtSlide *slide, guint number, GError **error)
{
    PtPart *part = pt_package_add(&writer->package,
                                  pt_arena_printf(writer->package.arena, "ppt/slides/slide%u.xml", number),
                                  PT_OFFICE_TYPE("presentationml.slide"));

    pt_part_link(part, PT_OFFICE_LINK("slideLayout"), writer->base.layouts[slide->kind]);
    pt_part_add(part, "<p:sld" PT_PPTX_NAMESPACES "><p:cSld>");
    pt_pptx_start_shapes(part);
    for (guint i = 0; i < slide->shapes->len; i++) {
        const PtShape *shape = slide->shapes->pdata[i], *before = i > 0 ? slide->shapes->pdata[i - 1] : NULL;
        /* A placeholder holds one shape. */
        const char *placeholder =
            before && before->role == shape->role ? NULL : pt_pptx_get_placeholder(slide->kind, shape->role);

        if (shape->grid)
            pt_pptx_add_table(part, shape, placeholder);
        else if (!shape->chart && !placeholder)
            add_text_box(part, shape);
        else if (!shape->chart)
            add_text(part, slide, shape, number);
        else if (!add_chart(writer, part, shape, placeholder, number, error))
            return NULL;
    }
    PT_EACH_VALUE (const PtPatch, bar, slide->bars)
        pt_pptx_add_patch(part, "Bar", *bar);
    pt_part_add(part, "</p:spTree></p:cSld>" MASTER_COLOURS "</p:sld>");
    add_notes(writer, part, slide, number);
    return part;
}

/* The parts that hold a program's preferences. PowerPoint always writes them, and some readers expect them.
 */
static void add_preferences(PtPackage *package, PtPart *presentation)
{
    PtPart *show = pt_package_add(package, "ppt/presProps.xml", PT_OFFICE_TYPE("presentationml.presProps"));
    PtPart *view = pt_package_add(package, "ppt/viewProps.xml", PT_OFFICE_TYPE("presentationml.viewProps"));
    PtPart *tables =
        pt_package_add(package, "ppt/tableStyles.xml", PT_OFFICE_TYPE("presentationml.tableStyles"));

    pt_part_add(show, "<p:presentationPr" PT_PPTX_NAMESPACES "/>");
    pt_part_add(view, "<p:viewPr" PT_PPTX_NAMESPACES "/>");
    pt_part_add(tables,
                "<a:tblStyleLst" PT_PPTX_NAMESPACES " def=\"{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}\"/>");
    pt_part_link(presentation, PT_OFFICE_LINK("presProps"), show);
    pt_part_link(presentation, PT_OFFICE_LINK("viewProps"), view);
    pt_part_link(presentation, PT_OFFICE_LINK("tableStyles"), tables);
}

static gboolean add_presentation(Writer *writer, GError **error)
{
    PtPart *part = pt_package_add(&writer->package, "ppt/presentation.xml",
                                  PT_OFFICE_TYPE("presentationml.presentation.main"));

    writer->base = pt_pptx_add_template(&writer->package, writer->deck);
    pt_part_link(writer->package.parts->pdata[0], PT_OFFICE_LINK("officeDocument"), part);
    pt_part_printf(part,
                   "<p:presentation" PT_PPTX_NAMESPACES
                   "><p:sldMasterIdLst><p:sldMasterId id=\"%u\" r:id=\"rId%u\"/>"
                   "</p:sldMasterIdLst>",
                   PT_PPTX_MASTER_ID, pt_part_link(part, PT_OFFICE_LINK("slideMaster"), writer->base.master));
    pt_part_printf(part,
                   "<p:notesMasterIdLst><p:notesMasterId r:id=\"rId%u\"/></p:notesMasterIdLst><p:sldIdLst>",
                   pt_part_link(part, PT_OFFICE_LINK("notesMaster"), writer->base.notes_master));
    for (guint i = 0; i < writer->deck->slides->len; i++) {
        const PtPart *slide = add_slide(writer, writer->deck->slides->pdata[i], i + 1, error);

        if (!slide)
            return FALSE;
        pt_part_printf(part, "<p:sldId id=\"%u\" r:id=\"rId%u\"/>", FIRST_SLIDE_ID + i,
                       pt_part_link(part, PT_OFFICE_LINK("slide"), slide));
    }
    pt_part_printf(
        part,
        "</p:sldIdLst><p:sldSz cx=\"%ld\" cy=\"%ld\"/><p:notesSz cx=\"%ld\" cy=\"%ld\"/></p:presentation>",
        pt_pptx_emu(PT_SLIDE_WIDTH), pt_pptx_emu(PT_SLIDE_HEIGHT), pt_pptx_emu(PT_PPTX_NOTES_WIDTH),
        pt_pptx_emu(PT_PPTX_NOTES_HEIGHT));
    pt_part_link(part, PT_OFFICE_LINK("theme"), writer->base.theme);
    add_preferences(&writer->package, part);
    return TRUE;
}

static void add_property(PtPart *part, const char *element, const char *text)
{
    g_autofree char *line = text ? pt_shown_line(text) : NULL;

    if (line)
        pt_part_printf(part, "<%s>%s</%s>", element, pt_part_escape(part, line), element);
}

static void add_properties(PtPackage *package, const PtDeck *deck, gint64 created_at)
{
    PtPart *core = pt_package_add(package, "docProps/core.xml",
                                  "application/vnd.openxmlformats-package.core-properties+xml");
    PtPart *app = pt_package_add(package, "docProps/app.xml", PT_OFFICE_TYPE("extended-properties"));
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_utc(created_at);
    g_autofree char *date = created ? g_date_time_format_iso8601(created) : NULL;

    pt_part_add(core, "<cp:coreProperties xmlns:dc=\"http://purl.org/dc/elements/1.1/\" "
                      "xmlns:cp=\"http://schemas.openxmlformats.org/package/2006/metadata/core-properties\" "
                      "xmlns:dcterms=\"http://purl.org/dc/terms/\" "
                      "xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\">");
    add_property(core, "dc:title", deck->document->title);
    add_property(core, "dc:subject", deck->document->kicker);
    add_property(core, "dc:creator", deck->document->organisation);
    if (date)
        pt_part_printf(core, "<dcterms:created xsi:type=\"dcterms:W3CDTF\">%s</dcterms:created>", date);
    pt_part_add(core, "</cp:coreProperties>");
    pt_part_printf(
        app,
        "<Properties xmlns=\"http://schemas.openxmlformats.org/officeDocument/2006/extended-properties\">"
        "<Application>pulltally</Application><Slides>%u</Slides></Properties>",
        deck->slides->len);
    pt_part_link(package->parts->pdata[0],
                 "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties",
                 core);
    pt_part_link(package->parts->pdata[0], PT_OFFICE_LINK("extended-properties"), app);
}

GBytes *pt_deck_write_pptx(const PtDeck *deck, const PtRenderOptions *options, GError **error)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(PtCanvas) canvas = pt_canvas_new(NULL, &deck->theme, error);
    Writer writer = {deck, canvas, .package = pt_package_start(arena)};

    if (!canvas || !add_presentation(&writer, error))
        return NULL;
    add_properties(&writer.package, deck, options->created_at);
    pt_canvas_warn_of_missing_glyphs(canvas, options->listener);
    return pt_package_write(&writer.package, error);
}
