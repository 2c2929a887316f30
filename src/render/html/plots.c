#include "render/html/plots.h"

#include <cairo-svg.h>
#include <math.h>

#include "base/each.h"
#include "base/error.h"
#include "chart/draw.h"
#include "render/html/escape.h"

struct PtPlots {
    PtCanvas *canvas;
    const PtTheme *themes[2];
    GString *rules[2];
    GString *glyphs;
    GHashTable *glyph_numbers; /* From 1, by outline. */
    GHashTable *paint_numbers; /* From 1, by light and dark paint. */
    guint drawn;
};

/* One plot on its way from cairo's SVG to the page. */
typedef struct {
    PtPlots *plots;
    GString *out;
    GPtrArray *dark_paints; /* For each element, in order. */
    guint element;
    GHashTable *glyph_numbers; /* By cairo's id, which is the same in every plot for different glyphs. */
    char *glyph_id;            /* Of the glyph being read. */
    gsize glyph_start;
    guint depth, glyph_depth;
} Rewrite;

static void free_plots(gpointer data)
{
    PtPlots *plots = data;

    pt_canvas_free(plots->canvas);
    g_string_free(plots->rules[0], TRUE);
    g_string_free(plots->rules[1], TRUE);
    g_string_free(plots->glyphs, TRUE);
    g_hash_table_unref(plots->glyph_numbers);
    g_hash_table_unref(plots->paint_numbers);
    g_free(plots);
}

static GHashTable *new_numbering(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

PtPlots *pt_plots_new(PtArena *arena, const PtTheme *light, const PtTheme *dark, GError **error)
{
    PtCanvas *canvas = pt_canvas_new(NULL, light, error);

    if (!canvas)
        return NULL;

    PtPlots plots = {canvas,
                     {light, dark},
                     {g_string_new(NULL), g_string_new(NULL)},
                     g_string_new(NULL),
                     new_numbering(),
                     new_numbering(),
                     0};

    return pt_arena_keep(arena, g_memdup2(&plots, sizeof plots), free_plots);
}

/* Gives @key the next number, and sets @fresh, if it has none. */
static guint number_of(GHashTable *numbers, const char *key, gboolean *fresh)
{
    *fresh = !g_hash_table_contains(numbers, key);
    if (*fresh)
        g_hash_table_insert(numbers, g_strdup(key), GUINT_TO_POINTER(g_hash_table_size(numbers) + 1));
    return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, key));
}

static gboolean is_paint(const char *attribute)
{
    return g_str_equal(attribute, "style") || g_str_has_prefix(attribute, "fill") ||
           g_str_has_prefix(attribute, "stroke");
}

static char *read_paint(const char **names, const char **values)
{
    GString *paint = g_string_new(NULL);

    for (; *names; names++, values++) {
        if (g_str_equal(*names, "style"))
            g_string_append(paint, *values);
        else if (is_paint(*names))
            g_string_append_printf(paint, "%s:%s;", *names, *values);
    }
    return g_string_free(paint, FALSE);
}

static void collect_paint(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *element,
                          const char **names, const char **values, gpointer paints,
                          G_GNUC_UNUSED GError **error)
{
    g_ptr_array_add(paints, read_paint(names, values));
}

static void append_class(const Rewrite *rewrite, const char *light, const char *dark)
{
    PtPlots *plots = rewrite->plots;
    g_autofree char *key = g_strconcat(light, "|", dark, NULL);
    gboolean fresh = FALSE;
    guint number = number_of(plots->paint_numbers, key, &fresh);

    if (fresh) {
        g_string_append_printf(plots->rules[0], ".p%u{%s}\n", number, light);
        g_string_append_printf(plots->rules[1], ".p%u{%s}\n", number, dark);
    }
    g_string_append_printf(rewrite->out, " class=\"p%u\"", number);
}

/* Cairo writes six decimals, of which two can be seen, and spaces around a path's commands. */
static void append_coordinates(GString *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        if (*at == '.') {
            gsize digits = strspn(at + 1, "0123456789");

            g_string_append_len(out, at, (gssize)MIN(digits, 2) + 1);
            at += digits;
        } else if (*at != ' ' || (at > text && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]))) {
            g_string_append_c(out, *at);
        }
    }
}

static void append_attribute(const Rewrite *rewrite, const char *name, const char *value)
{
    GString *out = rewrite->out;
    gboolean link = g_str_has_suffix(name, "href");
    guint glyph = link ? GPOINTER_TO_UINT(g_hash_table_lookup(rewrite->glyph_numbers, value + 1)) : 0;
    const char *id = strchr(value, '#');

    /* These hold a number that depends on what the process drew before. */
    if (g_str_equal(name, "id") && g_str_has_prefix(value, "surface"))
        return;
    g_string_append_printf(out, " %s=\"", link ? "href" : name);
    if (glyph)
        g_string_append_printf(out, "#g.%u", glyph);
    else if (g_str_equal(name, "id"))
        g_string_append_printf(out, "s%u.%s", rewrite->plots->drawn, value);
    else if (id)
        g_string_append_printf(out, "%.*s#s%u.%s", (int)(id - value), value, rewrite->plots->drawn, id + 1);
    else if (name[1] == '\0')
        append_coordinates(out, value);
    else
        g_string_append(out, value);
    g_string_append_c(out, '"');
}

static gboolean open_glyph(Rewrite *rewrite, const char **names, const char **values)
{
    for (; *names; names++, values++) {
        if (g_str_equal(*names, "id") && g_str_has_prefix(*values, "glyph")) {
            rewrite->glyph_id = g_strdup(*values);
            rewrite->glyph_start = rewrite->out->len;
            rewrite->glyph_depth = rewrite->depth;
            return TRUE;
        }
    }
    return FALSE;
}

/* Moves what was written since the glyph opened to the page's glyphs. */
static void close_glyph(Rewrite *rewrite)
{
    const char *outline = rewrite->out->str + rewrite->glyph_start;
    gboolean fresh = FALSE;
    guint number = number_of(rewrite->plots->glyph_numbers, outline, &fresh);

    if (fresh)
        g_string_append_printf(rewrite->plots->glyphs, "<g id=\"g.%u\">%s</g>\n", number, outline);
    g_hash_table_insert(rewrite->glyph_numbers, g_steal_pointer(&rewrite->glyph_id),
                        GUINT_TO_POINTER(number));
    g_string_truncate(rewrite->out, rewrite->glyph_start);
}

static gboolean is_leaf(const char *element)
{
    return g_str_equal(element, "use") || g_str_equal(element, "path") || g_str_equal(element, "rect");
}

static void open_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *element, const char **names,
                         const char **values, gpointer data, G_GNUC_UNUSED GError **error)
{
    Rewrite *rewrite = data;
    guint index = rewrite->element++;

    if (++rewrite->depth == 1 || open_glyph(rewrite, names, values))
        return;

    g_autofree char *paint = read_paint(names, values);

    g_string_append_printf(rewrite->out, "<%s", element);
    if (*paint && !rewrite->glyph_id)
        append_class(rewrite, paint,
                     index < rewrite->dark_paints->len ? rewrite->dark_paints->pdata[index] : paint);
    for (; *names; names++, values++)
        if (!is_paint(*names))
            append_attribute(rewrite, *names, *values);
    g_string_append(rewrite->out, is_leaf(element) ? "/>" : ">");
}

static void close_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *element, gpointer data,
                          G_GNUC_UNUSED GError **error)
{
    Rewrite *rewrite = data;

    if (rewrite->glyph_id && rewrite->depth == rewrite->glyph_depth)
        close_glyph(rewrite);
    else if (!is_leaf(element))
        g_string_append_printf(rewrite->out, "</%s>", element);
    rewrite->depth--;
}

static cairo_status_t parse_piece(void *context, const unsigned char *data, unsigned int length)
{
    return g_markup_parse_context_parse(context, (const char *)data, length, NULL) ? CAIRO_STATUS_SUCCESS
                                                                                   : CAIRO_STATUS_WRITE_ERROR;
}

/* Draws as SVG, which @parser reads. */
static cairo_status_t draw(PtCanvas *canvas, const PtChart *chart, PtBox box, const GMarkupParser *parser,
                           gpointer data)
{
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(parser, 0, data, NULL);
    g_autoptr(cairo_surface_t) surface = cairo_svg_surface_create_for_stream(
        parse_piece, context, box.width + 2 * box.x, box.height + 2 * box.y);
    g_autoptr(cairo_t) cr = cairo_create(surface);

    canvas->cr = cr;
    pt_plot_draw(canvas, chart, box);
    cairo_surface_finish(surface);
    return cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);
}

static void append_spots(GString *out, const GArray *spots)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];

    PT_EACH_VALUE (const PtSpot, spot, spots) {
        const double lengths[] = {spot->box.x, spot->box.y, spot->box.width, spot->box.height};
        gboolean cell = spot->series >= 0;

        for (guint i = 0; i < G_N_ELEMENTS(lengths); i++)
            g_string_append_printf(out, "%s ", g_ascii_formatd(number, sizeof number, "%.4g", lengths[i]));
        g_string_append_printf(out, "%u %u;", cell ? (guint)spot->series : spot->category,
                               cell ? spot->category + 1 : 0);
    }
}

gboolean pt_plots_draw(PtPlots *plots, GString *out, const PtChart *chart, int width_pt, const char *name,
                       GError **error)
{
    static const GMarkupParser collector = {.start_element = collect_paint};
    static const GMarkupParser rewriter = {.start_element = open_element, .end_element = close_element};
    const int bleed = 8; /* Marks on an edge reach beyond it, and cairo would clip them. */
    PtHeights heights = pt_plot_measure(plots->canvas, chart, width_pt);
    PtBox box = {bleed, bleed, width_pt, ceil((3 * heights.natural + heights.most) / 4)};
    g_autoptr(GPtrArray) dark_paints = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) glyph_numbers = new_numbering();
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(PtSpot));
    Rewrite rewrite = {plots, out, dark_paints, .glyph_numbers = glyph_numbers};

    plots->drawn++;
    plots->canvas->theme = plots->themes[1];
    plots->canvas->spots = spots;

    cairo_status_t status = draw(plots->canvas, chart, box, &collector, dark_paints);

    plots->canvas->theme = plots->themes[0];
    plots->canvas->spots = NULL;
    pt_html_printf(out,
                   "<svg class=\"%s\" viewBox=\"%d %d %d %d\" role=\"img\" aria-label=\"%s\" data-spots=\"",
                   name, bleed, bleed, width_pt, (int)box.height, pt_chart_get_alt(chart));
    append_spots(out, spots);
    g_string_append(out, "\">");
    if (!status)
        status = draw(plots->canvas, chart, box, &rewriter, &rewrite);
    g_free(rewrite.glyph_id);
    return !status ||
           pt_fail(error, PT_ERROR_OUTPUT, "cannot draw the chart %s: %s; leave it out with --layout",
                   chart->name, cairo_status_to_string(status));
}

void pt_plots_append_glyphs(const PtPlots *plots, GString *out, const PtListener *listener)
{
    g_string_append_printf(out, "<svg class=\"glyphs\" aria-hidden=\"true\"><defs>\n%s</defs></svg>\n",
                           plots->glyphs->str);
    pt_canvas_warn_of_missing_glyphs(plots->canvas, listener);
}

const char *pt_plots_get_rules(const PtPlots *plots, gboolean dark)
{
    return plots->rules[dark ? 1 : 0]->str;
}
