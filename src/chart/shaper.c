#include "chart/shaper.h"

#include "base/shown.h"
#include "chart/fonts.h"

#include <math.h>
#include <string.h>

#define STAND_IN "□"
#define SHORTEST_PARAGRAPH 40
#define LEAST_MEAN_ADVANCE 0.4 /* Of the size. Prose in Inter has about 0.5. */

struct PtShaper {
    PangoContext *own, *system; /* The second is made when it is first needed. */
    gboolean colour_emoji;
    gunichar missing;
    GHashTable *shaped; /* PtShaped, by Key. */
};

typedef struct {
    int style[7];
    const char *text;
} Key;

static guint hash_key(gconstpointer data)
{
    const Key *key = data;

    return g_str_hash(key->text) + (guint)key->style[0] + (guint)key->style[1];
}

static gboolean equal_keys(gconstpointer a, gconstpointer b)
{
    const Key *first = a, *second = b;

    return memcmp(first->style, second->style, sizeof first->style) == 0 &&
           g_str_equal(first->text, second->text);
}

/* The text follows the key in one allocation. */
static Key *copy_key(const Key *key)
{
    gsize size = strlen(key->text) + 1;
    Key *copy = g_malloc(sizeof *key + size);

    *copy = *key;
    copy->text = memcpy(copy + 1, key->text, size);
    return copy;
}

static void free_shaped(gpointer data)
{
    PtShaped *shaped = data;

    g_object_unref(shaped->layout);
    g_free(shaped);
}

PtShaper *pt_shaper_new(gboolean colour_emoji, GError **error)
{
    PtShaper shaper = {.own = pt_fonts_new_context(PT_FONTS_OWN, error), .colour_emoji = colour_emoji};

    if (!shaper.own)
        return NULL;
    shaper.shaped = g_hash_table_new_full(hash_key, equal_keys, g_free, free_shaped);
    return g_memdup2(&shaper, sizeof shaper);
}

void pt_shaper_free(PtShaper *shaper)
{
    if (!shaper)
        return;
    g_hash_table_unref(shaper->shaped);
    g_clear_object(&shaper->system);
    g_object_unref(shaper->own);
    g_free(shaper);
}

gunichar pt_shaper_get_missing(const PtShaper *shaper)
{
    return shaper->missing;
}

double pt_shaper_line_width(PangoLayoutLine *line)
{
    PangoRectangle extents;

    pango_layout_line_get_extents(line, NULL, &extents);
    return pango_units_to_double(extents.width);
}

/* Keeps "2026-Q1" and "ann-lee" on one line. A word too long for any line still breaks between letters. */
static void bind_hyphens(PangoAttrList *list, const char *text)
{
    for (const char *hyphen = strchr(text, '-'); hyphen; hyphen = strchr(hyphen + 1, '-')) {
        if (hyphen == text || hyphen[-1] == ' ' || !g_unichar_isalnum(g_utf8_get_char(hyphen + 1)))
            continue;
        PangoAttribute *bound = pango_attr_allow_breaks_new(FALSE);

        bound->start_index = (guint)(hyphen - text);
        bound->end_index = (guint)(g_utf8_next_char(hyphen + 1) - text);
        pango_attr_list_insert(list, bound);
    }
}

static void set_attributes(PangoLayout *layout, const char *text, PtTextStyle style)
{
    g_autoptr(PangoAttrList) list = pango_attr_list_new();

    /* With its contextual alternates, Inter draws "3x4" as "3×4". */
    pango_attr_list_insert(list, pango_attr_font_features_new(style.tabular ? "calt=0,tnum=1" : "calt=0"));
    pango_attr_list_insert(list, pango_attr_insert_hyphens_new(FALSE));
    if (style.width > 0 && style.fit == PT_FIT_WRAP)
        bind_hyphens(list, text);
    if (style.size >= PT_FONTS_TIGHTEN_FROM_PT) {
        double tracking = style.size * (0.185 * exp(-0.1745 * style.size * 4 / 3) - 0.0223);

        pango_attr_list_insert(list, pango_attr_letter_spacing_new(pango_units_from_double(tracking)));
    }
    if (style.bold_prefix > 0) {
        PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_SEMIBOLD);
        glong length = MIN(style.bold_prefix, g_utf8_strlen(text, -1));

        bold->end_index = (guint)(g_utf8_offset_to_pointer(text, length) - text);
        pango_attr_list_insert(list, bold);
    }
    pango_layout_set_attributes(layout, list);
}

static PangoLayout *new_layout(PangoContext *context, const char *text, PtTextStyle style)
{
    PangoLayout *layout = pango_layout_new(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();

    pango_font_description_set_family_static(font, "Inter");
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, text, -1);
    set_attributes(layout, text, style);
    if (style.width <= 0)
        return layout;

    pango_layout_set_width(layout, pango_units_from_double(style.width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (style.fit != PT_FIT_WRAP || style.max_lines > 0) {
        pango_layout_set_ellipsize(layout, style.fit == PT_FIT_CUT_MIDDLE ? PANGO_ELLIPSIZE_MIDDLE
                                                                          : PANGO_ELLIPSIZE_END);
        pango_layout_set_height(layout, style.fit == PT_FIT_WRAP ? -style.max_lines : -1);
    }
    return layout;
}

static gboolean is_emoji_part(gunichar character)
{
    return g_unichar_type(character) == G_UNICODE_ENCLOSING_MARK ||
           (character >= 0x2300 && character <= 0x2BFF) || (character >= 0x1F000 && character <= 0x1FAFF);
}

/* Returns the text of @layout without the emoji that no font has, and with boxes for other such characters.
 */
static char *replace_missing(PtShaper *shaper, PangoLayout *layout)
{
    const char *text = pango_layout_get_text(layout);
    g_autoptr(GHashTable) unknown = g_hash_table_new(NULL, NULL);
    GString *kept = g_string_new(NULL);
    gboolean dropped = FALSE;

    for (const GSList *run = pango_layout_get_line_readonly(layout, 0)->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;

        for (int i = 0; i < glyphs->num_glyphs; i++)
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                g_hash_table_add(unknown,
                                 GUINT_TO_POINTER(glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG));
    }
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gboolean missing = g_hash_table_contains(unknown, GUINT_TO_POINTER(character));

        gboolean second_space =
            character == ' ' && (g_str_has_suffix(kept->str, " ") || g_str_has_suffix(kept->str, "“"));

        dropped = (missing && is_emoji_part(character)) ||
                  (dropped && (g_unichar_iszerowidth(character) || second_space));
        if (dropped)
            continue;
        if (missing && !shaper->missing)
            shaper->missing = character;
        g_string_append_unichar(kept, missing ? g_utf8_get_char(STAND_IN) : character);
    }
    if (!*g_strstrip(kept->str))
        g_string_assign(kept, STAND_IN);
    return g_string_free(kept, FALSE);
}

/* Lays @text out on one line, in the fewest fonts that have its characters. */
static PangoLayout *lay_out_whole(PtShaper *shaper, const char *text, PtTextStyle style)
{
    g_autofree char *clean = pt_shown_line(text);
    g_autoptr(PangoLayout) own = new_layout(shaper->own, clean, style);

    if (pango_layout_get_unknown_glyphs_count(own) == 0)
        return g_steal_pointer(&own);
    if (!shaper->system)
        shaper->system =
            pt_fonts_new_context(shaper->colour_emoji ? PT_FONTS_SYSTEM_COLOUR : PT_FONTS_SYSTEM, NULL);

    g_autoptr(PangoLayout) system = new_layout(shaper->system, clean, style);

    if (pango_layout_get_unknown_glyphs_count(system) == 0)
        return g_steal_pointer(&system);

    g_autofree char *replaced = replace_missing(shaper, system);

    return new_layout(shaper->system, replaced, style);
}

/* Pango hangs Devanagari from the top of Chinese that comes before it; a row of text has one baseline. */
static void level_runs(const PangoLayoutLine *line)
{
    for (const GSList *run = line->runs; run; run = run->next)
        ((PangoGlyphItem *)run->data)->y_offset = 0;
}

static Key make_key(const char *text, PtTextStyle style)
{
    return (Key){{pango_units_from_double(style.size), pango_units_from_double(style.width), style.bold,
                  style.tabular, style.bold_prefix, (int)style.fit, style.max_lines},
                 text};
}

/* Takes over @layout. */
static const PtShaped *keep(PtShaper *shaper, const Key *key, PangoLayout *layout)
{
    PtShaped *shaped = g_new(PtShaped, 1);

    *shaped = (PtShaped){.layout = layout,
                         .lines = pango_layout_get_line_count(layout),
                         .shortened = pango_layout_is_ellipsized(layout),
                         .own_fonts = pango_layout_get_context(layout) == shaper->own};
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        level_runs(line->data);
        shaped->width = fmax(shaped->width, pt_shaper_line_width(line->data));
    }
    g_hash_table_insert(shaper->shaped, copy_key(key), shaped);
    return shaped;
}

/* Shapes @text whole or, given the @whole, to the style's width. */
static const PtShaped *shape(PtShaper *shaper, const char *text, PtTextStyle style, const PtShaped *whole)
{
    Key key = make_key(text, style);
    const PtShaped *shaped = g_hash_table_lookup(shaper->shaped, &key);

    if (shaped)
        return shaped;
    return keep(shaper, &key,
                whole ? new_layout(pango_layout_get_context(whole->layout),
                                   pango_layout_get_text(whole->layout), style)
                      : lay_out_whole(shaper, text, style));
}

/* Spares a paragraph that is far too long for one line from being shaped whole first. Returns NULL for other
 * text, and for any that needs more care. */
static const PtShaped *shape_paragraph(PtShaper *shaper, const char *text, PtTextStyle style)
{
    glong length = g_utf8_strlen(text, -1);

    if (style.fit != PT_FIT_WRAP || style.max_lines || length < SHORTEST_PARAGRAPH ||
        style.width < style.size || (double)length * style.size * LEAST_MEAN_ADVANCE < style.width)
        return NULL;
    Key key = make_key(text, style);
    const PtShaped *shaped = g_hash_table_lookup(shaper->shaped, &key);

    if (!shaped) {
        g_autofree char *clean = pt_shown_line(text);
        g_autoptr(PangoLayout) layout = new_layout(shaper->own, clean, style);

        if (pango_layout_get_unknown_glyphs_count(layout) > 0 || pango_layout_get_line_count(layout) < 2)
            return NULL;
        shaped = keep(shaper, &key, g_steal_pointer(&layout));
    }
    return shaped->width <= style.width + 0.01 ? shaped : NULL;
}

const PtShaped *pt_shaper_shape(PtShaper *shaper, const char *text, PtTextStyle style)
{
    PtTextStyle unlimited = {
        .size = style.size, .bold = style.bold, .tabular = style.tabular, .bold_prefix = style.bold_prefix};

    if (!text || !*text || style.width < 0)
        return NULL;

    const PtShaped *paragraph = shape_paragraph(shaper, text, style);

    if (paragraph)
        return paragraph;

    const PtShaped *whole = shape(shaper, text, unlimited, NULL);

    if (style.width == 0 || whole->width <= style.width + 0.01)
        return whole;
    /* Pango can overshoot by a space or a kerning pair. */
    for (double limit = style.width; style.width >= style.size; style.width -= 0.3 * style.size) {
        const PtShaped *fitted = shape(shaper, text, style, whole);

        if (fitted->width <= limit + 0.01)
            return fitted;
    }
    return NULL;
}
