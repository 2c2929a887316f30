#include "render/slides/pptx/template.h"

#include "render/slides/pptx/drawing.h"
#include "render/slides/pptx/text.h"

#define BACKGROUND "<p:bg><p:bgRef idx=\"1001\"><a:schemeClr val=\"bg1\"/></p:bgRef></p:bg>"
#define COLOUR_MAP                                                                                           \
    "<p:clrMap bg1=\"lt1\" tx1=\"dk1\" bg2=\"lt2\" tx2=\"dk2\" accent1=\"accent1\" accent2=\"accent2\" "     \
    "accent3=\"accent3\" accent4=\"accent4\" accent5=\"accent5\" accent6=\"accent6\" hlink=\"hlink\" "       \
    "folHlink=\"folHlink\"/>"
#define THRICE(xml) xml xml xml
#define PLAIN_FILL "<a:solidFill><a:schemeClr val=\"phClr\"/></a:solidFill>"
/* Every slide program has Arial, or a font of the same widths. */
#define FONTS "<a:latin typeface=\"Arial\"/><a:ea typeface=\"\"/><a:cs typeface=\"\"/>"

enum {
    STYLED_LEVELS = 5
};

static const PtPart *add_theme(PtPackage *package, const char *path, const PtTheme *theme)
{
    static const struct {
        const char *slot;
        PtInk ink;
    } colours[] = {
        {"dk1", PT_INK_TEXT},          {"lt1", PT_INK_PAPER},
        {"dk2", PT_INK_MUTED},         {"lt2", PT_INK_PANEL},
        {"accent1", PT_INK_ACCENT},    {"accent2", PT_INK_ATTENTION},
        {"accent3", PT_INK_DEEP},      {"accent4", PT_INK_ACCENT_TEXT},
        {"accent5", PT_INK_CONTEXT},   {"accent6", PT_INK_ATTENTION_TEXT},
        {"hlink", PT_INK_ACCENT_TEXT}, {"folHlink", PT_INK_ACCENT_TEXT},
    };
    PtPart *part = pt_package_add(package, path, PT_OFFICE_TYPE("theme"));

    pt_part_add(part, "<a:theme xmlns:a=\"http://schemas.openxmlformats.org/drawingml/2006/main\" "
                      "name=\"pulltally\"><a:themeElements><a:clrScheme name=\"pulltally\">");
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
        pt_part_printf(part, "<a:%s><a:srgbClr val=\"%06X\"/></a:%s>", colours[i].slot,
                       pt_ink_get_colour(colours[i].ink, theme), colours[i].slot);
    pt_part_add(part, "</a:clrScheme><a:fontScheme name=\"pulltally\"><a:majorFont>" FONTS "</a:majorFont>"
                      "<a:minorFont>" FONTS "</a:minorFont></a:fontScheme><a:fmtScheme name=\"pulltally\">");
    pt_part_add(part, "<a:fillStyleLst>" THRICE(PLAIN_FILL) "</a:fillStyleLst>");
    pt_part_add(part, "<a:lnStyleLst>" THRICE("<a:ln w=\"12700\">" PLAIN_FILL "</a:ln>") "</a:lnStyleLst>");
    pt_part_add(part, "<a:effectStyleLst>" THRICE("<a:effectStyle><a:effectLst/></a:effectStyle>"));
    pt_part_add(part, "</a:effectStyleLst><a:bgFillStyleLst>" THRICE(PLAIN_FILL) "</a:bgFillStyleLst>");
    pt_part_add(part, "</a:fmtScheme></a:themeElements></a:theme>");
    return part;
}

/* Levels below the first are for the lists that a user adds. @font is "mj" for headings, and else "mn". */
static void add_level(PtPart *part, const PtSlidePlace *place, int level, const char *font)
{
    const double step = 28;

    pt_part_printf(
        part, "<a:lvl%dpPr marL=\"%ld\" indent=\"%ld\" algn=\"%s\">%s<a:defRPr sz=\"%ld\" b=\"%d\">", level,
        pt_pptx_emu(step * (level - 1)), level > 1 ? pt_pptx_emu(-step) : 0, pt_pptx_name_align(place->align),
        level > 1 ? "<a:buFont typeface=\"Arial\"/><a:buChar char=\"•\"/>" : "<a:buNone/>",
        pt_pptx_centipoints(place->size), place->bold != FALSE);
    pt_pptx_add_fill(part, place->ink);
    pt_part_printf(part,
                   "<a:latin typeface=\"+%s-lt\"/><a:ea typeface=\"+%s-ea\"/><a:cs typeface=\"+%s-cs\"/>"
                   "</a:defRPr></a:lvl%dpPr>",
                   font, font, font, level);
}

static void start_place(PtPart *part, const char *name, const char *attributes, PtBox box)
{
    pt_pptx_start_placeholder(part, name, attributes);
    pt_part_add(part, "<p:spPr>");
    pt_pptx_add_box(part, "a", box);
    pt_part_add(part, PT_PPTX_RECTANGLE "</p:spPr>");
}

static void add_place(PtPart *part, const PtSlidePlace *place, PtShapeRole role, const char *attributes,
                      const char *text)
{
    start_place(part, pt_pptx_name_role(role), attributes, place->box);
    pt_part_printf(
        part,
        "<p:txBody><a:bodyPr wrap=\"square\" lIns=\"0\" tIns=\"0\" rIns=\"0\" bIns=\"0\" anchor=\"%s\">"
        "<a:noAutofit/></a:bodyPr><a:lstStyle>",
        pt_pptx_name_anchor(place->anchor));
    add_level(part, place, 1, role == PT_SHAPE_TITLE ? "mj" : "mn");
    pt_part_add(part, "</a:lstStyle>");
    if (role == PT_SHAPE_NUMBER)
        pt_pptx_add_slide_number(part, "‹#›");
    else
        pt_part_printf(part, "<a:p><a:r><a:rPr lang=\"en-GB\"/><a:t>%s</a:t></a:r></a:p>",
                       pt_part_escape(part, text));
    pt_part_add(part, "</p:txBody></p:sp>");
}

static const char *get_prompt(const PtDeck *deck, PtShapeRole role)
{
    return role == PT_SHAPE_FOOTER ? deck->footer : pt_pptx_name_role(role);
}

static void add_decoration(PtPart *part, const PtSlideLayout *layout, const PtDeck *deck, const PtPart *logo)
{
    for (guint i = 0; i < PT_SLIDE_MOST_PATCHES; i++)
        if (layout->patches[i].box.width > 0)
            pt_pptx_add_patch(part, "Band", layout->patches[i]);
    if (logo)
        pt_pptx_add_picture(part, logo, "Logo",
                            deck->document->organisation ? deck->document->organisation : "Logo",
                            pt_slide_layout_place_logo(layout, deck->logo), NULL);
}

static const PtPart *add_layout(PtPackage *package, const PtDeck *deck, PtSlideKind kind,
                                const PtPart *master, const PtPart *logo)
{
    const PtSlideLayout *layout = pt_slide_layout_get(kind);
    gboolean cover = kind == PT_SLIDE_COVER;
    PtPart *part = pt_package_add(
        package, pt_arena_printf(package->arena, "ppt/slideLayouts/slideLayout%u.xml", kind + 1),
        PT_OFFICE_TYPE("presentationml.slideLayout"));

    pt_part_link(part, PT_OFFICE_LINK("slideMaster"), master);
    pt_part_printf(part,
                   "<p:sldLayout" PT_PPTX_NAMESPACES "%s preserve=\"1\" userDrawn=\"1\"><p:cSld name=\"%s\">",
                   cover ? " showMasterSp=\"0\" type=\"title\"" : "", layout->name);
    pt_pptx_start_shapes(part);
    if (kind != PT_SLIDE_PLAIN)
        add_decoration(part, layout, deck, cover ? logo : NULL);
    for (PtShapeRole role = 0; role < PT_SHAPE_ROLES; role++) {
        const char *attributes = pt_arena_printf(package->arena, "%s%s", pt_pptx_get_placeholder(kind, role),
                                                 role < PT_SHAPE_FOOTER ? " hasCustomPrompt=\"1\"" : "");

        if (layout->places[role].box.width > 0)
            add_place(part, &layout->places[role], role, attributes, get_prompt(deck, role));
    }
    pt_part_add(part, "</p:spTree></p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sldLayout>");
    return part;
}

static void add_text_styles(PtPart *part, const PtSlidePlace *places)
{
    pt_part_add(part, "<p:txStyles><p:titleStyle>");
    add_level(part, &places[PT_SHAPE_TITLE], 1, "mj");
    pt_part_add(part, "</p:titleStyle><p:bodyStyle>");
    for (int level = 1; level <= STYLED_LEVELS; level++)
        add_level(part, &places[PT_SHAPE_CONTENT], level, "mn");
    pt_part_add(part, "</p:bodyStyle><p:otherStyle>");
    add_level(part, &places[PT_SHAPE_CONTENT], 1, "mn");
    pt_part_add(part, "</p:otherStyle></p:txStyles>");
}

static void add_master(PtPackage *package, const PtDeck *deck, PtPptxTemplate *base)
{
    static const PtShapeRole roles[] = {PT_SHAPE_TITLE, PT_SHAPE_CONTENT, PT_SHAPE_FOOTER, PT_SHAPE_NUMBER};
    const PtSlideLayout *plain = pt_slide_layout_get(PT_SLIDE_PLAIN);
    const PtPart *logo =
        deck->logo ? pt_package_add_png(package, "ppt/media/logo.png", deck->document->logo) : NULL;
    PtPart *part = pt_package_add(package, "ppt/slideMasters/slideMaster1.xml",
                                  PT_OFFICE_TYPE("presentationml.slideMaster"));

    base->master = part;
    pt_part_link(part, PT_OFFICE_LINK("theme"), base->theme);
    pt_part_add(part, "<p:sldMaster" PT_PPTX_NAMESPACES "><p:cSld>" BACKGROUND);
    pt_pptx_start_shapes(part);
    add_decoration(part, plain, deck, logo);
    for (const PtShapeRole *role = roles; role < roles + G_N_ELEMENTS(roles); role++)
        add_place(part, &plain->places[*role], *role,
                  *role == PT_SHAPE_CONTENT ? "type=\"body\" idx=\"1\""
                                            : pt_pptx_get_placeholder(PT_SLIDE_PLAIN, *role),
                  get_prompt(deck, *role));
    pt_part_add(part, "</p:spTree></p:cSld>" COLOUR_MAP "<p:sldLayoutIdLst>");
    for (PtSlideKind kind = 0; kind < PT_SLIDE_KINDS; kind++) {
        base->layouts[kind] = add_layout(package, deck, kind, part, logo);
        pt_part_printf(part, "<p:sldLayoutId id=\"%u\" r:id=\"rId%u\"/>", PT_PPTX_MASTER_ID + 1 + kind,
                       pt_part_link(part, PT_OFFICE_LINK("slideLayout"), base->layouts[kind]));
    }
    pt_part_add(part, "</p:sldLayoutIdLst><p:hf hdr=\"0\" dt=\"0\"/>");
    add_text_styles(part, plain->places);
    pt_part_add(part, "</p:sldMaster>");
}

static const PtPart *add_notes_master(PtPackage *package, const PtDeck *deck)
{
    static const PtSlidePlace text = {{54, 300, 432, 384}, .size = 10};
    PtPart *part = pt_package_add(package, "ppt/notesMasters/notesMaster1.xml",
                                  PT_OFFICE_TYPE("presentationml.notesMaster"));

    pt_part_link(part, PT_OFFICE_LINK("theme"), add_theme(package, "ppt/theme/theme2.xml", &deck->theme));
    pt_part_add(part, "<p:notesMaster" PT_PPTX_NAMESPACES "><p:cSld>" BACKGROUND);
    pt_pptx_start_shapes(part);
    start_place(part, "Slide", PT_PPTX_NOTES_IMAGE, (PtBox){54, 40, 432, 243});
    pt_part_add(part, "</p:sp>");
    add_place(part, &text, PT_SHAPE_CONTENT, PT_PPTX_NOTES_TEXT, "Notes");
    pt_part_add(part, "</p:spTree></p:cSld>" COLOUR_MAP "<p:notesStyle>");
    add_level(part, &text, 1, "mn");
    pt_part_add(part, "</p:notesStyle></p:notesMaster>");
    return part;
}

PtPptxTemplate pt_pptx_add_template(PtPackage *package, const PtDeck *deck)
{
    PtPptxTemplate base = {.theme = add_theme(package, "ppt/theme/theme1.xml", &deck->theme)};

    add_master(package, deck, &base);
    base.notes_master = add_notes_master(package, deck);
    return base;
}
