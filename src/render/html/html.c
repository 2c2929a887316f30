/* A document as one web page that needs nothing else. */
#include "base/each.h"
#include "render/brand.h"
#include "render/html/blocks.h"
#include "render/html/escape.h"
#include "render/html/frame.h"
#include "render/html/script.h"
#include "render/html/style.h"
#include "render/html/tables.h"

static gboolean add_logo(const PtHtml *html, GBytes *logo, GError **error)
{
    g_autoptr(cairo_surface_t) sound = pt_brand_load_logo(logo, error);
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(logo, NULL), g_bytes_get_size(logo));

    pt_html_printf(html->out, "<img alt=\"Logo\" src=\"data:image/png;base64,%s\">\n", encoded);
    return sound != NULL;
}

static gboolean add_masthead(const PtHtml *html, GError **error)
{
    const PtDocument *document = html->document;

    g_string_append(html->out, "<header>\n<div class=\"brand\">");
    if (document->logo && !add_logo(html, document->logo, error))
        return FALSE;
    pt_html_add_element(html, "b", NULL, document->organisation);
    pt_html_printf(html->out, "</div>\n<p class=\"kicker\"><b>%s</b> <span>%s</span></p>\n", document->kicker,
                   document->source);
    pt_html_add_element(html, "h1", NULL, document->title);
    pt_html_add_element(html, "p", "subtitle", document->subtitle);
    g_string_append(html->out, "</header>\n");
    if (document->sections->len < 2)
        return TRUE;
    g_string_append(html->out, "<nav aria-label=\"Sections\">\n");
    PT_EACH (const PtSection, section, document->sections)
        pt_html_printf(html->out, "<a href=\"#%s\">%s</a>\n", section->id, section->title);
    g_string_append(html->out, "</nav>\n");
    return TRUE;
}

static gboolean add_blocks(const PtHtml *html, const PtSection *section, GError **error)
{
    gboolean paired = FALSE;

    PT_EACH (const PtBlock, block, section->blocks) {
        if (block->half && !paired)
            g_string_append(html->out, "<div class=\"pairs\">\n");
        else if (paired && !block->half)
            g_string_append(html->out, "</div>\n");
        paired = block->half;
        if (section->appendix)
            pt_html_add_full_table(html, block);
        else if (!pt_html_add_block(html, block, error))
            return FALSE;
    }
    g_string_append(html->out, paired ? "</div>\n" : "");
    return TRUE;
}

static gboolean add_body(PtHtml *html, const PtHtmlFrame *frame, GError **error)
{
    const PtDocument *document = html->document;

    g_string_append(html->out, frame->top ? frame->top : "");
    if (!add_masthead(html, error))
        return FALSE;
    g_string_append(html->out, "<main>\n");
    PT_EACH (const PtSection, section, document->sections) {
        pt_html_printf(html->out,
                       section->appendix ? "<section id=\"%s\" class=\"appendix\">\n"
                                         : "<section id=\"%s\">\n",
                       section->id);
        html->heading_level = section == document->sections->pdata[0] ? 2 : 3;
        if (html->heading_level == 3)
            pt_html_printf(html->out, "<div class=\"head\"><h2>%s</h2><p>%s</p></div>\n", section->title,
                           section->aside);
        if (!add_blocks(html, section, error))
            return FALSE;
        g_string_append(html->out, "</section>\n");
    }
    g_string_append(html->out, frame->bottom ? frame->bottom : "");
    pt_html_printf(html->out, "</main>\n<footer><b>%s</b> %s</footer>\n", document->title, document->footer);
    return TRUE;
}

/* As a content security policy names the one script or style sheet that it allows. */
static char *hash(const char *text)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;

    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, digest, &length);
    return g_base64_encode(digest, length);
}

static GBytes *assemble(const PtDocument *document, const PtHtmlFrame *frame, const char *style,
                        const char *body)
{
    GString *page = g_string_new(NULL);
    g_autofree char *style_hash = hash(style);
    g_autofree char *script = pt_html_script_new();
    g_autofree char *script_hash = hash(script);

    pt_html_printf(
        page,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
        "font-src data:; style-src 'sha256-%s'; script-src 'sha256-%s'; base-uri 'none'; "
        "form-action 'none'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta name=\"referrer\" content=\"no-referrer\">\n"
        "<meta name=\"generator\" content=\"pulltally\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<title>%s · %s</title>\n",
        style_hash, script_hash, document->title, document->kicker);
    g_string_append_printf(page,
                           "%s<style>%s</style>\n</head>\n<body>\n%s<script>%s</script>\n</body>\n</html>\n",
                           frame->head ? frame->head : "", style, body, script);
    return g_string_free_to_bytes(page);
}

GBytes *pt_render_html_framed(const PtDocument *document, const PtHtmlFrame *frame,
                              const PtRenderOptions *options, GError **error)
{
    const PtTheme light = pt_brand_theme(document), *dark = pt_theme_get(TRUE);
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GString) body = g_string_new(NULL);
    PtHtml html = {body, arena, document, .plots = pt_plots_new(arena, &light, dark, error)};

    if (!html.plots || !add_body(&html, frame, error))
        return NULL;
    pt_html_bind_periods(body);
    pt_plots_append_glyphs(html.plots, body, options->listener);

    g_autofree char *style = pt_html_style_new(&light, dark, html.plots, body->str);
    g_autofree char *whole_style = g_strconcat(style, frame->style, NULL);

    return assemble(document, frame, whole_style, body->str);
}

GBytes *pt_render_html(const PtDocument *document, const PtRenderOptions *options, GError **error)
{
    return pt_render_html_framed(document, &(PtHtmlFrame){0}, options, error);
}
