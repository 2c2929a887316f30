#include "render/pdf/frame.h"

#include "base/shown.h"

#include <math.h>

#define BAND_HEIGHT 8.0
#define LOGO_HEIGHT 36.0
#define LOGO_WIDTH 130.0
#define SPACE 18.0 /* The least between things on one line. */
#define RUNNING_HEAD_RISE 20.0
#define FOOTER_RULE_DROP 13.0

static void start_section(PtPress *press, const PtSection *section, const char *heading_role, double top)
{
    const char *title = section && section->title ? section->title : press->document->title;

    press->section = pt_tags_group(&press->tags, press->tags.root, "Sect");
    press->bookmark = pt_tags_bookmark(&press->tags, press->tags.outline, title ? title : "Report", top);
    press->heading_role = heading_role;
}

/* The logo's size, at the origin. */
static PtBox logo_box(const PtPress *press)
{
    if (!press->logo)
        return (PtBox){0};

    double width = cairo_image_surface_get_width(press->logo),
           height = cairo_image_surface_get_height(press->logo);
    double scale = fmin(LOGO_WIDTH / width, LOGO_HEIGHT / height);

    return (PtBox){0, 0, width * scale, height * scale};
}

static void draw_logo(PtPress *press, double right, double top)
{
    cairo_t *cr = press->canvas->cr;
    PtBox box = logo_box(press);
    double scale = box.width / cairo_image_surface_get_width(press->logo);
    PtTag *tag = pt_tags_begin(&press->tags, press->section, "Figure");
    const char *owner = press->document->organisation;

    tag->alt = owner ? pt_shown_printf(press->arena, "Logo of %s", owner) : "Logo";
    cairo_save(cr);
    cairo_translate(cr, right - box.width, top + (LOGO_HEIGHT - box.height) / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, press->logo, 0, 0);
    /* Any other filter asks viewers to interpolate, which PDF/A forbids. */
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    pt_tags_end(&press->tags, tag);
}

static double width_beside_logo(const PtPress *press)
{
    return press->area.width - (press->logo ? logo_box(press).width + SPACE : 0);
}

static PtTextStyle title_style(PtPress *press)
{
    PtTextStyle style =
        pt_press_style(press, press->theme->sizes->title, PT_TONE_STRONG, width_beside_logo(press), 4);

    while (style.size > press->theme->sizes->least_title &&
           pt_text_measure(press->canvas, press->document->title, style).lines > 1)
        style.size -= 2;
    style.leading = 1.25 * style.size;
    return style;
}

static PtTextStyle subtitle_style(const PtPress *press)
{
    return pt_press_style(press, press->theme->sizes->subtitle, PT_TONE_MUTED, width_beside_logo(press), 3);
}

static void draw_kicker_line(PtPress *press, PtBox box)
{
    const PtDocument *document = press->document;
    PtTextStyle kicker = pt_press_style(press, press->theme->sizes->body, PT_TONE_FOCUS, box.width / 3, 1);
    PtTextStyle owner = pt_press_style(press, press->theme->sizes->body, PT_TONE_STRONG, box.width / 3, 1);
    PtTextStyle source = pt_press_style(press, press->theme->sizes->subtitle, PT_TONE_MUTED, 0, 1);
    double x = box.x;

    kicker.leading = owner.leading = source.leading = press->theme->lines->body;
    if (document->organisation)
        x += pt_press_text(press, press->section, "P", document->organisation, owner, x, box.y).width + 8;
    x += pt_press_text(press, press->section, "P", document->kicker, kicker, x, box.y).width + SPACE;
    source.width = box.x + box.width - x;
    source.align = PT_ALIGN_RIGHT;
    pt_press_text(press, press->section, "P", document->source, source, box.x + box.width, box.y);
}

static void draw_masthead(PtPress *press, const PtPiece *piece, PtBox box)
{
    double y = box.y + press->theme->lines->body;

    start_section(press, piece->layout, "H2", box.y);
    draw_kicker_line(press, box);
    if (press->logo)
        draw_logo(press, box.x + box.width, y + 6);
    y += pt_press_text(press, press->section, "H1", press->document->title, title_style(press), box.x, y)
             .height;
    pt_press_text(press, press->section, "P", press->document->subtitle, subtitle_style(press), box.x, y + 2);
}

PtPiece *pt_pdf_cut_masthead(PtPress *press, const PtSection *section, GPtrArray *pieces)
{
    double text = pt_press_height(press, press->document->title, title_style(press)) + 2 +
                  pt_press_height(press, press->document->subtitle, subtitle_style(press));
    double height = press->theme->lines->body + fmax(text, press->logo ? LOGO_HEIGHT + 6 : 0);

    return pt_piece_add(press, pieces, draw_masthead, section, pt_span_fixed(height));
}

static PtTextStyle section_title_style(const PtPress *press, const PtSection *section)
{
    PtTextStyle style =
        pt_press_style(press, press->theme->sizes->section, PT_TONE_STRONG,
                       press->area.width * (section->aside ? 0.6 : 1), section->aside ? 1 : 8);

    style.leading = press->theme->lines->section;
    return style;
}

static double section_heading_height(PtPress *press, const PtSection *section)
{
    return fmax(press->theme->lines->section,
                pt_press_height(press, section->title, section_title_style(press, section))) +
           4;
}

static PtTextStyle aside_style(PtPress *press, const PtSection *section)
{
    double width = press->area.width -
                   pt_press_width(press, section->title, section_title_style(press, section)) - SPACE;
    PtTextStyle style = pt_press_style(press, press->theme->sizes->label, PT_TONE_MUTED, width, 2);

    style.align = PT_ALIGN_RIGHT;
    style.leading = press->theme->lines->tight_label;
    return style;
}

static void draw_section_heading(PtPress *press, const PtPiece *piece, PtBox box)
{
    const PtSection *section = piece->layout;
    PtTextStyle aside = aside_style(press, section);
    double bottom = box.y + box.height;

    start_section(press, section, section->title ? "H3" : "H2", box.y);
    pt_press_text(press, press->section, "H2", section->title, section_title_style(press, section), box.x,
                  bottom - section_heading_height(press, section));
    pt_press_text(press, press->section, "P", section->aside, aside, box.x + box.width,
                  bottom - 6 - pt_press_height(press, section->aside, aside));
    pt_press_rule(press, box, bottom, 1.25, press->theme->text);
}

PtPiece *pt_pdf_cut_section_heading(PtPress *press, const PtSection *section, GPtrArray *pieces)
{
    double aside = pt_press_height(press, section->aside, aside_style(press, section));

    return pt_piece_add(press, pieces, draw_section_heading, section,
                        pt_span_fixed(fmax(section_heading_height(press, section), aside + 6)));
}

void pt_pdf_draw_running_head(PtPress *press)
{
    PtTextStyle style = pt_press_style(press, press->theme->sizes->note, PT_TONE_MUTED, press->area.width, 1);
    const char *text = pt_shown_printf(press->arena, "%s, continued", press->bookmark->title);

    pt_text_draw(press->canvas, text, style, press->area.x, press->area.y - RUNNING_HEAD_RISE);
}

void pt_pdf_draw_frame(PtPress *press, guint pages)
{
    PtCanvas *canvas = press->canvas;
    PtBox area = press->area;
    double rule = area.y + area.height + FOOTER_RULE_DROP, y = rule + 5;
    PtTextStyle style = pt_press_style(press, press->theme->sizes->note, PT_TONE_MUTED, area.width / 3, 1),
                number = style, name = style;
    g_autofree char *page = g_strdup_printf("Page %u of %u", press->tags.page + 1, pages);

    if (press->tags.page == 0)
        pt_canvas_fill_box(canvas, (PtBox){0, 0, ceil(area.width + 2 * area.x) + 1, BAND_HEIGHT},
                           press->document->has_accent ? press->document->accent : canvas->theme->focus);
    pt_press_rule(press, area, rule, 0.5, canvas->theme->grid);
    name.bold = TRUE;
    number.align = PT_ALIGN_RIGHT;

    double x = area.x + pt_text_draw(canvas, press->document->title, name, area.x, y).width + 7;

    style.width = area.x + area.width - pt_press_width(press, page, number) - SPACE - x;
    pt_text_draw(canvas, press->document->footer, style, x, y);
    pt_text_draw(canvas, page, number, area.x + area.width, y);
}
