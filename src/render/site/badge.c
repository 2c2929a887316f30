#include "render/site/badge.h"

#include <math.h>

#include "base/xml.h"
#include "chart/text.h"
#include "render/brand.h"
#include "render/html/escape.h"

enum {
    HEIGHT = 20,
    TYPE_SIZE = 11,
    BASELINE = 14,
    PADDING = 6,
};

static const PtColour LABEL_COLOUR = 0x444444, UNKNOWN_COLOUR = 0x707070;

static int measure(PtCanvas *canvas, const char *text, PtTone tone)
{
    return (int)ceil(pt_text_measure(canvas, text, pt_text_style(canvas, TYPE_SIZE, tone)).width);
}

/* A viewer without Inter stretches its own font to the same length. */
static void append_half(GString *out, const char *text, int left, int length, PtColour colour, int weight)
{
    g_string_append_printf(out, "<rect x=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", left,
                           length + 2 * PADDING, HEIGHT, colour);
    pt_html_printf(out,
                   "<text x=\"%d\" y=\"%d\" textLength=\"%d\" lengthAdjust=\"spacingAndGlyphs\" "
                   "font-weight=\"%d\" fill=\"#fff\">%s</text>\n",
                   left + PADDING, BASELINE, length, weight, text);
}

GBytes *pt_render_badge(const PtBadge *badge, const PtDocument *document, GError **error)
{
    const PtTheme theme = pt_brand_theme(document);
    g_autoptr(PtCanvas) canvas = pt_canvas_new(NULL, &theme, error);

    if (!canvas)
        return NULL;
    int label = measure(canvas, badge->label, PT_TONE_NORMAL),
        value = measure(canvas, badge->value, PT_TONE_STRONG);
    int width = label + value + 4 * PADDING;
    GString *out = g_string_new(NULL);

    pt_html_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
        "role=\"img\">\n<title>%s</title>\n"
        "<clipPath id=\"round\"><rect width=\"%d\" height=\"%d\" rx=\"3\"/></clipPath>\n"
        "<g clip-path=\"url(#round)\" font-family=\"Inter,Helvetica,Arial,sans-serif\" "
        "font-size=\"%d\">\n",
        width, HEIGHT, width, HEIGHT, badge->title, width, HEIGHT, TYPE_SIZE);
    append_half(out, badge->label, 0, label, LABEL_COLOUR, 400);
    append_half(out, badge->value, label + 2 * PADDING, value,
                badge->known ? theme.focus_text : UNKNOWN_COLOUR, 600);
    g_string_append(out, "</g>\n</svg>\n");
    pt_xml_drop_noncharacters(out);
    return g_string_free_to_bytes(out);
}
