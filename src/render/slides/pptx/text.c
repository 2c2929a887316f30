#include "render/slides/pptx/text.h"

#include "base/each.h"
#include "render/slides/pptx/drawing.h"

enum {
    LEVELS = 9,
    MOST_NUMBER = 32767, /* That a list may start at. */
};

/* The numbered list that is under way at one level. */
typedef struct {
    guint start, next;
} Count;

static void add_run(PtPart *part, const PtSlideSpan *span, const char *text, const PtSlidePlace *place,
                    guint link)
{
    pt_part_add(part, "<a:r><a:rPr lang=\"en-GB\"");
    if (!place || span->size != place->size)
        pt_part_printf(part, " sz=\"%ld\"", pt_pptx_centipoints(span->size));
    if (!place || span->bold != place->bold)
        pt_part_printf(part, " b=\"%d\"", span->bold != FALSE);
    pt_part_printf(part, "%s%s>", span->italic ? " i=\"1\"" : "",
                   span->struck ? " strike=\"sngStrike\"" : "");
    if (!place || span->ink != place->ink)
        pt_pptx_add_fill(part, span->ink);
    if (link)
        pt_part_printf(part, "<a:hlinkClick r:id=\"rId%u\"/>", link);
    pt_part_printf(part, "</a:rPr><a:t>%s</a:t></a:r>", pt_part_escape(part, text));
}

static gboolean is_web_or_mail(const char *url)
{
    const char *scheme = url ? g_uri_peek_scheme(url) : NULL;

    return scheme && g_strv_contains((const char *const[]){"http", "https", "mailto", NULL}, scheme);
}

/* PowerPoint reads "_x0041_" within a run as "A", and LibreOffice breaks no line within a link's run. So a
 * run ends after such an underscore, and, where lines may break, after each word of a link. */
static void add_span(PtPart *part, const PtSlideSpan *span, const PtSlidePlace *place)
{
    guint link = is_web_or_mail(span->url) ? pt_part_link_out(part, span->url) : 0;
    const char *start = span->text;

    for (const char *at = start; *at; at++) {
        gboolean escape = at[0] == '_' && at[1] == 'x' && g_ascii_isxdigit(at[2]);

        if (at[1] && !escape && !(link && strchr(" /", *at)))
            continue;

        g_autofree char *text = g_strndup(start, (gsize)(at + 1 - start));

        add_run(part, span, text, place, link);
        start = at + 1;
    }
}

static void add_marker(PtPart *part, const PtParagraph *paragraph, Count *count)
{
    pt_part_add(part, "<a:buClr>");
    pt_pptx_add_colour(part, PT_INK_ACCENT_TEXT);
    pt_part_add(part, "</a:buClr><a:buFont typeface=\"Arial\"/>");
    if (!paragraph->counts) {
        pt_part_add(part, "<a:buChar char=\"•\"/>");
        return;
    }
    if (count->start == 0 || paragraph->number != count->next)
        count->start = paragraph->number;
    count->next = paragraph->number + 1;
    pt_part_add(part, "<a:buAutoNum type=\"arabicPeriod\"");
    if (count->start > 1)
        pt_part_printf(part, " startAt=\"%u\"", count->start);
    pt_part_add(part, "/>");
}

static void add_paragraph(PtPart *part, const PtParagraph *paragraph, const PtSlidePlace *place,
                          Count *counts)
{
    guint level = MIN(paragraph->level, LEVELS - 1);
    const PtSlideSpan *first = &g_array_index(paragraph->spans, PtSlideSpan, 0);
    gboolean typed = paragraph->counts && (paragraph->number == 0 || paragraph->number > MOST_NUMBER);
    gboolean marked = paragraph->hang > 0 && !typed;

    for (guint i = level + (marked && paragraph->counts); i < LEVELS; i++)
        counts[i] = (Count){0};
    pt_part_printf(part,
                   "<a:p><a:pPr marL=\"%ld\" lvl=\"%u\" indent=\"%ld\" algn=\"%s\">"
                   "<a:spcBef><a:spcPts val=\"%ld\"/></a:spcBef>",
                   pt_pptx_emu(paragraph->indent), level, pt_pptx_emu(-paragraph->hang),
                   pt_pptx_name_align(paragraph->align), pt_pptx_centipoints(paragraph->space_before));
    if (marked)
        add_marker(part, paragraph, &counts[level]);
    else
        pt_part_add(part, "<a:buNone/>");
    pt_part_add(part, "</a:pPr>");
    if (typed && paragraph->hang > 0)
        add_run(part, first, pt_arena_printf(part->arena, "%u. ", paragraph->number), NULL, 0);
    PT_EACH_VALUE (const PtSlideSpan, span, paragraph->spans)
        add_span(part, span, level == 0 ? place : NULL);
    pt_part_printf(part, "<a:endParaRPr lang=\"en-GB\" sz=\"%ld\"/></a:p>", pt_pptx_centipoints(first->size));
}

void pt_pptx_add_paragraphs(PtPart *part, const GPtrArray *paragraphs, const PtSlidePlace *place)
{
    Count counts[LEVELS] = {0};

    PT_EACH (const PtParagraph, paragraph, paragraphs)
        add_paragraph(part, paragraph, place, counts);
    if (paragraphs->len == 0)
        pt_part_add(part, "<a:p><a:endParaRPr lang=\"en-GB\" sz=\"1400\"/></a:p>");
}

void pt_pptx_add_plain_paragraph(PtPart *part, const char *text)
{
    pt_part_add(part, "<a:p>");
    add_span(part, &(PtSlideSpan){.text = text}, &(PtSlidePlace){0});
    pt_part_add(part, "</a:p>");
}

void pt_pptx_add_slide_number(PtPart *part, const char *text)
{
    pt_part_printf(part,
                   "<a:p><a:fld id=\"{5B1F0C52-7A41-4E0B-9C36-2D8E6A7F1B90}\" type=\"slidenum\">"
                   "<a:rPr lang=\"en-GB\"/><a:t>%s</a:t></a:fld></a:p>",
                   text);
}

/* A @width of 0 means no line. */
static void add_border(PtPart *part, const char *side, double width, PtInk ink)
{
    pt_part_printf(part, "<a:ln%s w=\"%ld\">", side, pt_pptx_emu(width));
    if (width > 0)
        pt_pptx_add_fill(part, ink);
    else
        pt_part_add(part, "<a:noFill/>");
    pt_part_printf(part, "</a:ln%s>", side);
}

/* Both cells beside a line must name it. */
static void add_rule_below(PtPart *part, const char *side, const PtGrid *grid, guint row)
{
    gboolean header = grid->has_header && row == 0;
    gboolean ruled = row < grid->rows->len && g_array_index(grid->rows, PtGridRow, row).ruled;

    add_border(part, side, !ruled ? 0 : header ? 1.25 : 0.75, header ? PT_INK_MUTED : PT_INK_RULE);
}

static void add_cell(PtPart *part, const PtGrid *grid, guint index, guint column)
{
    const PtGridRow *row = &g_array_index(grid->rows, PtGridRow, index);
    const PtGridCell *cell = &g_array_index(row->cells, PtGridCell, column);

    pt_part_add(part, "<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>");
    pt_pptx_add_paragraphs(part, cell->paragraphs, NULL);
    pt_part_printf(part,
                   "</a:txBody><a:tcPr marL=\"%ld\" marR=\"%ld\" marT=\"%ld\" marB=\"%ld\" anchor=\"%s\">",
                   pt_pptx_emu(cell->left), pt_pptx_emu(cell->right), pt_pptx_emu(row->top),
                   pt_pptx_emu(row->bottom), pt_pptx_name_anchor(row->anchor));
    add_border(part, "L", grid->panel && column > 0 ? 3 : 0, PT_INK_PAPER);
    add_border(part, "R", grid->panel && column + 1 < row->cells->len ? 3 : 0, PT_INK_PAPER);
    add_rule_below(part, "T", grid, index > 0 ? index - 1 : grid->rows->len);
    add_rule_below(part, "B", grid, index);
    if (grid->panel)
        pt_pptx_add_fill(part, PT_INK_PANEL);
    else
        pt_part_add(part, "<a:noFill/>");
    pt_part_add(part, "</a:tcPr></a:tc>");
}

void pt_pptx_add_table(PtPart *part, const PtShape *shape, const char *placeholder)
{
    const PtGrid *grid = shape->grid;

    pt_part_add(part, "<p:graphicFrame><p:nvGraphicFramePr>");
    pt_pptx_add_identity(part, "Table", shape->alt);
    pt_part_add(part,
                "<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp=\"1\"/></p:cNvGraphicFramePr><p:nvPr>");
    if (placeholder)
        pt_part_printf(part, "<p:ph %s/>", placeholder);
    pt_part_add(part, "</p:nvPr></p:nvGraphicFramePr>");
    pt_pptx_add_box(part, "p", shape->box);
    pt_part_printf(part,
                   "<a:graphic><a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/table\">"
                   "<a:tbl><a:tblPr firstRow=\"%d\"/><a:tblGrid>",
                   grid->has_header != FALSE);
    PT_EACH_VALUE (const double, width, grid->widths)
        pt_part_printf(part, "<a:gridCol w=\"%ld\"/>", pt_pptx_emu(*width));
    pt_part_add(part, "</a:tblGrid>");
    for (guint row = 0; row < grid->rows->len; row++) {
        pt_part_printf(part, "<a:tr h=\"%ld\">",
                       pt_pptx_emu(g_array_index(grid->rows, PtGridRow, row).height));
        for (guint column = 0; column < grid->widths->len; column++)
            add_cell(part, grid, row, column);
        pt_part_add(part, "</a:tr>");
    }
    pt_part_add(part, "</a:tbl></a:graphicData></a:graphic></p:graphicFrame>");
}
