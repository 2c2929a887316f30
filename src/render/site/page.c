#include "render/site/page.h"

#include <string.h>

#include "base/each.h"
#include "base/embed.h"
#include "render/html/escape.h"
#include "render/html/frame.h"
#include "render/site/badge.h"

PT_EMBED(pt_site_css, "src/render/site/site.css");

/* "true" marks the part of the site that holds this page. */
static const char *tell_current(const PtSitePlace *place, const char *paths)
{
    return g_str_equal(place->path, paths) ? "page" : g_str_has_prefix(place->path, paths) ? "true" : "false";
}

static void append_bar(GString *out, const PtSitePlace *place, const char *root)
{
    const struct {
        const char *text, *target, *paths;
        gboolean shown;
    } links[] = {
        {"Overview", PT_SITE_INDEX, PT_SITE_INDEX, TRUE},
        {"Releases", PT_SITE_INDEX "#releases", "releases/", TRUE},
        {"Quarters", PT_SITE_INDEX "#quarters", "quarters/", TRUE},
        {"Queue", PT_SITE_QUEUE, PT_SITE_QUEUE, place->has_queue},
        {"Feed", PT_SITE_FEED, PT_SITE_FEED, TRUE},
    };

    g_string_append(out, "<nav class=\"site\" aria-label=\"Site\">\n");
    for (gsize i = 0; i < G_N_ELEMENTS(links); i++)
        if (links[i].shown)
            pt_html_printf(out, "<a href=\"%s%s\" aria-current=\"%s\">%s</a>\n", root, links[i].target,
                           tell_current(place, links[i].paths), links[i].text);
    g_string_append(out, "</nav>\n");
}

/* The pictures are within the page, which may load nothing. */
static gboolean append_badges(GString *out, const GArray *badges, const PtDocument *document, GError **error)
{
    g_string_append(out, "<section id=\"badges\">\n<div class=\"head\"><h2>Badges</h2>"
                         "<p>For a README: copy one’s link</p></div>\n<p class=\"badges\">\n");
    PT_EACH_VALUE (const PtBadge, badge, badges) {
        g_autoptr(GBytes) svg = pt_render_badge(badge, document, error);

        if (!svg)
            return FALSE;
        g_autofree char *encoded = g_base64_encode(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));

        pt_html_printf(out, "<a href=\"./%s\"><img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\"></a>\n",
                       badge->path, badge->title, encoded);
    }
    g_string_append(out, "</p>\n</section>\n");
    return TRUE;
}

GBytes *pt_render_site_page(const PtDocument *document, const PtSitePlace *place,
                            const PtRenderOptions *options, GError **error)
{
    const char *root = strchr(place->path, '/') ? "../" : "./";
    g_autofree char *head = g_strdup_printf(
        "<link rel=\"alternate\" type=\"application/atom+xml\" title=\"Releases\" href=\"%s" PT_SITE_FEED
        "\">\n",
        root);
    g_autoptr(GString) top = g_string_new(NULL), bottom = g_string_new(NULL);

    append_bar(top, place, root);
    if (place->badges && !append_badges(bottom, place->badges, document, error))
        return NULL;
    return pt_render_html_framed(document, &(PtHtmlFrame){head, pt_site_css, top->str, bottom->str}, options,
                                 error);
}
