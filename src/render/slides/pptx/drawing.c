#include "render/slides/pptx/drawing.h"

#include <math.h>

long pt_pptx_emu(double points)
{
    return lround(points * 12700);
}

long pt_pptx_centipoints(double points)
{
    return lround(points * 100);
}

const char *pt_pptx_name_anchor(PtAnchor anchor)
{
    return anchor == PT_ANCHOR_TOP ? "t" : anchor == PT_ANCHOR_MIDDLE ? "ctr" : "b";
}

const char *pt_pptx_name_align(PtAlign align)
{
    return align == PT_ALIGN_LEFT ? "l" : align == PT_ALIGN_CENTRE ? "ctr" : "r";
}

void pt_pptx_start_shapes(PtPart *part)
{
    pt_part_add(part, "<p:spTree><p:nvGrpSpPr>");
    pt_pptx_add_identity(part, "", NULL);
    pt_part_add(part,
                "<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm><a:off x=\"0\" y=\"0\"/>"
                "<a:ext cx=\"0\" cy=\"0\"/><a:chOff x=\"0\" y=\"0\"/><a:chExt cx=\"0\" cy=\"0\"/></a:xfrm>"
                "</p:grpSpPr>");
}

void pt_pptx_add_identity(PtPart *part, const char *name, const char *alt)
{
    pt_part_printf(part, "<p:cNvPr id=\"%u\" name=\"%s\"", ++part->shape_count, name);
    if (alt)
        pt_part_printf(part, " descr=\"%s\"", pt_part_escape(part, alt));
    pt_part_add(part, "/>");
}

void pt_pptx_add_box(PtPart *part, const char *prefix, PtBox box)
{
    pt_part_printf(part, "<%s:xfrm><a:off x=\"%ld\" y=\"%ld\"/><a:ext cx=\"%ld\" cy=\"%ld\"/></%s:xfrm>",
                   prefix, pt_pptx_emu(box.x), pt_pptx_emu(box.y), pt_pptx_emu(box.width),
                   pt_pptx_emu(box.height), prefix);
}

void pt_pptx_add_colour(PtPart *part, PtInk ink)
{
    static const char *const names[] = {
        [PT_INK_TEXT] = "tx1",        [PT_INK_PAPER] = "bg1",
        [PT_INK_MUTED] = "tx2",       [PT_INK_PANEL] = "bg2",
        [PT_INK_ACCENT] = "accent1",  [PT_INK_ATTENTION] = "accent2",
        [PT_INK_DEEP] = "accent3",    [PT_INK_ACCENT_TEXT] = "accent4",
        [PT_INK_CONTEXT] = "accent5", [PT_INK_ATTENTION_TEXT] = "accent6",
    };

    if (ink == PT_INK_RULE)
        pt_part_add(part, "<a:schemeClr val=\"bg1\"><a:lumMod val=\"87000\"/></a:schemeClr>");
    else
        pt_part_printf(part, "<a:schemeClr val=\"%s\"/>", names[ink]);
}

void pt_pptx_add_fill(PtPart *part, PtInk ink)
{
    pt_part_add(part, "<a:solidFill>");
    pt_pptx_add_colour(part, ink);
    pt_part_add(part, "</a:solidFill>");
}

void pt_pptx_start_placeholder(PtPart *part, const char *name, const char *attributes)
{
    pt_part_add(part, "<p:sp><p:nvSpPr>");
    pt_pptx_add_identity(part, name, NULL);
    pt_part_printf(part,
                   "<p:cNvSpPr><a:spLocks noGrp=\"1\"/></p:cNvSpPr><p:nvPr><p:ph %s/></p:nvPr></p:nvSpPr>",
                   attributes);
}

void pt_pptx_add_patch(PtPart *part, const char *name, PtPatch patch)
{
    pt_part_printf(part,
                   "<p:sp><p:nvSpPr><p:cNvPr id=\"%u\" name=\"%s\"><a:extLst>"
                   "<a:ext uri=\"{C183D7F6-B498-43B3-948B-1728B52AA6E4}\"><adec:decorative "
                   "xmlns:adec=\"http://schemas.microsoft.com/office/drawing/2017/decorative\" val=\"1\"/>"
                   "</a:ext></a:extLst></p:cNvPr><p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>",
                   ++part->shape_count, name);
    pt_pptx_add_box(part, "a", patch.box);
    pt_part_add(part, PT_PPTX_RECTANGLE);
    pt_pptx_add_fill(part, patch.ink);
    pt_part_add(part, "<a:ln><a:noFill/></a:ln></p:spPr></p:sp>");
}

void pt_pptx_add_picture(PtPart *part, const PtPart *png, const char *name, const char *alt, PtBox box,
                         const char *placeholder)
{
    pt_part_add(part, "<p:pic><p:nvPicPr>");
    pt_pptx_add_identity(part, name, alt);
    pt_part_add(part, "<p:cNvPicPr><a:picLocks noChangeAspect=\"1\"/></p:cNvPicPr><p:nvPr>");
    if (placeholder)
        pt_part_printf(part, "<p:ph %s/>", placeholder);
    pt_part_printf(part,
                   "</p:nvPr></p:nvPicPr><p:blipFill><a:blip r:embed=\"rId%u\"/>"
                   "<a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>",
                   pt_part_link(part, PT_OFFICE_LINK("image"), png));
    pt_pptx_add_box(part, "a", box);
    pt_part_add(part, PT_PPTX_RECTANGLE "</p:spPr></p:pic>");
}

const char *pt_pptx_get_placeholder(PtSlideKind kind, PtShapeRole role)
{
    static const char *const cover[PT_SHAPE_ROLES] = {
        [PT_SHAPE_TITLE] = "type=\"ctrTitle\"",
        [PT_SHAPE_SUBTITLE] = "type=\"subTitle\" idx=\"1\"",
        [PT_SHAPE_CONTENT] = "type=\"body\" idx=\"16\"",
    };
    static const char *const others[PT_SHAPE_ROLES] = {
        [PT_SHAPE_TITLE] = "type=\"title\"",
        [PT_SHAPE_KICKER] = "type=\"body\" idx=\"13\"",
        [PT_SHAPE_SUBTITLE] = "type=\"body\" idx=\"14\"",
        [PT_SHAPE_CONTENT] = "idx=\"1\"",
        [PT_SHAPE_FOOTNOTE] = "type=\"body\" idx=\"15\"",
        [PT_SHAPE_FOOTER] = "type=\"ftr\" idx=\"11\"",
        [PT_SHAPE_NUMBER] = "type=\"sldNum\" idx=\"12\"",
    };

    return kind == PT_SLIDE_COVER && cover[role] ? cover[role] : others[role];
}

const char *pt_pptx_name_role(PtShapeRole role)
{
    static const char *const names[PT_SHAPE_ROLES] = {"Title",    "Section", "Subtitle",    "Content",
                                                      "Footnote", "Footer",  "Slide number"};

    return names[role];
}
