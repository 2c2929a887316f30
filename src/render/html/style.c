#include "render/html/style.h"

#include <hb-subset.h>

#include "base/embed.h"
#include "chart/fonts.h"
#include "render/html/commentary.h"

PT_EMBED(pt_page_css, "src/render/html/page.css");

static void append_font(GString *out, gboolean bold, const char *text)
{
    g_autoptr(GBytes) file = pt_fonts_get_file(bold);
    hb_blob_t *whole = hb_blob_create(g_bytes_get_data(file, NULL), (guint)g_bytes_get_size(file),
                                      HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(whole, 0);
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    hb_set_t *characters = hb_subset_input_unicode_set(input);
    hb_set_t *features = hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG);

    hb_set_add_range(characters, ' ', '~');
    for (const char *at = text; *at; at++)
        if ((*at & 0xC0) == 0xC0)
            hb_set_add(characters, g_utf8_get_char(at));
    hb_set_add(features, HB_TAG('t', 'n', 'u', 'm'));
    hb_set_del(features, HB_TAG('c', 'a', 'l', 't'));
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING);

    hb_face_t *subset = hb_subset_or_fail(face, input);
    hb_blob_t *blob = hb_face_reference_blob(subset ? subset : face);
    g_autofree char *encoded =
        g_base64_encode((const guchar *)hb_blob_get_data(blob, NULL), hb_blob_get_length(blob));

    g_string_append_printf(out,
                           "@font-face{font-family:Inter;font-weight:%d;src:url(data:font/otf;base64,%s)}\n",
                           bold ? 600 : 400, encoded);
    hb_blob_destroy(blob);
    hb_face_destroy(subset);
    hb_subset_input_destroy(input);
    hb_face_destroy(face);
    hb_blob_destroy(whole);
}

static void append_colours(GString *out, const PtTheme *theme, const char *scheme)
{
    const struct {
        const char *name;
        PtColour colour;
    } colours[] = {
        {"background", theme->background},
        {"panel", theme->panel},
        {"grid", theme->grid},
        {"text", theme->text},
        {"secondary", theme->secondary},
        {"focus-text", theme->focus_text},
        {"attention-text", theme->attention_text},
        {"figure", theme->figure},
        {"focus", theme->focus},
        {"context", theme->context},
    };

    g_string_append_printf(out, ":root{color-scheme:%s", scheme);
    for (guint i = 0; i < G_N_ELEMENTS(colours); i++)
        g_string_append_printf(out, ";--%s:#%06x", colours[i].name, colours[i].colour);
    g_string_append(out, "}\n");
}

char *pt_html_style_new(const PtTheme *light, const PtTheme *dark, const PtPlots *plots, const char *body)
{
    GString *out = g_string_new(pt_page_css);

    g_string_append(out, pt_html_get_commentary_rules());
    append_colours(out, light, "light");
    g_string_append(out, pt_plots_get_rules(plots, FALSE));
    g_string_append(out, "@media screen and (prefers-color-scheme:dark){\n");
    append_colours(out, dark, "dark");
    g_string_append_printf(out, "%s}\n", pt_plots_get_rules(plots, TRUE));
    append_font(out, FALSE, body);
    append_font(out, TRUE, body);
    return g_string_free(out, FALSE);
}
