#include "render/markdown/images.h"

#include "base/shown.h"
#include "render/chart-set.h"
#include "render/html/escape.h"

/* Material knows the two fragments, and the built-in theme marks its dark mode only on the root. */
#define MKDOCS_DARK ":is([data-md-color-scheme=slate], [data-bs-theme=dark]) "
#define MKDOCS_STYLE                                                                                         \
    "img[src$=\"#only-dark\"], " MKDOCS_DARK "img[src$=\"#only-light\"] { display: none; }\n" MKDOCS_DARK    \
    "img[src$=\"#only-dark\"] { display: inline; }\n"

/* Furo and PyData know the two classes. Themes without a dark mode would show both images. */
#define SPHINX_STYLE "html:not([data-theme=dark]) body:not([data-theme]) img.only-dark { display: none; }\n"

static int get_width(const PtRenderOptions *options)
{
    return options->width ? options->width : PT_CHART_WIDTH;
}

static char *locate(const PtChart *chart, gboolean dark, const PtRenderOptions *options)
{
    g_autofree char *name = pt_chart_file_name(chart, dark, "png");
    g_autofree char *folder = g_uri_escape_string(options->image_folder, NULL, FALSE);

    return g_strconcat(folder, "/", name, NULL);
}

static void append_plain(GString *out, const char *label, const PtChart *chart, gboolean dark,
                         const PtRenderOptions *options)
{
    g_autofree char *path = locate(chart, dark, options);

    g_string_append_printf(out, "![%s](%s%s)\n", label, path,
                           !options->both_themes ? ""
                           : dark                ? "#only-dark"
                                                 : "#only-light");
}

static void append_picture(GString *out, const PtChart *chart, const PtRenderOptions *options)
{
    g_autofree char *light = locate(chart, FALSE, options), *dark = locate(chart, TRUE, options);

    pt_html_printf(out,
                   "<picture>\n<source media=\"(prefers-color-scheme: dark)\" srcset=\"%s\">\n"
                   "<img src=\"%s\" width=\"%d\" alt=\"%s\">\n</picture>\n",
                   dark, light, get_width(options), pt_chart_get_alt(chart));
}

static void append_backslashed(GString *out, const char *text, const char *special)
{
    for (; *text; text++)
        g_string_append_printf(out, strchr(special, *text) ? "\\%c" : "%c", *text);
}

/* Sphinx takes a path as it stands, without percent-encoding, but drops its spaces unless they are escaped.
 */
static void append_directive(GString *out, const PtChart *chart, gboolean dark,
                             const PtRenderOptions *options)
{
    g_autofree char *name = pt_chart_file_name(chart, dark, "png");
    g_autofree char *alt = pt_shown_line(pt_chart_get_alt(chart));

    g_string_append(out, "~~~{image} ./");
    append_backslashed(out, options->image_folder, " \\");
    g_string_append_printf(out, "/%s\n:alt: \"", name);
    append_backslashed(out, alt, "\"\\");
    g_string_append_printf(out, "\"\n:width: %dpx\n:class: no-scaled-link%s\n~~~\n", get_width(options),
                           !options->both_themes ? ""
                           : dark                ? " only-dark"
                                                 : " only-light");
}

static void append_for_sphinx(GString *out, const PtChart *chart, const PtRenderOptions *options)
{
    append_directive(out, chart, options->dark, options);
    if (!options->both_themes)
        return;
    /* Print and e-books have no styles to hide it. */
    g_string_append(out, "\n~~~~{only} html and not epub\n");
    append_directive(out, chart, TRUE, options);
    g_string_append(out, "~~~~\n");
}

void pt_markdown_append_image(GString *out, const PtMarkdownEscaper *escaper, const PtChart *chart,
                              const PtRenderOptions *options)
{
    const char *label = pt_markdown_label(escaper, pt_chart_get_alt(chart));

    if (options->flavor == PT_FLAVOR_SPHINX) {
        append_for_sphinx(out, chart, options);
    } else if (!options->both_themes) {
        append_plain(out, label, chart, options->dark, options);
    } else if (options->flavor == PT_FLAVOR_MKDOCS) {
        append_plain(out, label, chart, FALSE, options);
        append_plain(out, label, chart, TRUE, options);
    } else {
        append_picture(out, chart, options);
    }
    g_string_append_c(out, '\n');
}

void pt_markdown_append_image_style(GString *out, const PtRenderOptions *options)
{
    if (options->both_themes && options->flavor == PT_FLAVOR_SPHINX)
        g_string_append(out, "<style>\n" SPHINX_STYLE "</style>\n\n");
    if (options->both_themes && options->flavor == PT_FLAVOR_MKDOCS)
        g_string_append_printf(
            out, "<style>\nimg[src*=\"#only-\"] { width: %dpx; max-width: 100%%; }\n%s</style>\n\n",
            get_width(options), MKDOCS_STYLE);
}
