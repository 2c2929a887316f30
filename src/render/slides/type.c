#include "render/slides/type.h"

#include "base/each.h"
#include "base/shown.h"
#include "render/slides/arial.h"

#include <math.h>

#define MOST_IN_LINE 1000 /* Characters. The width of very many more is beyond Pango's numbers. */
#define UNKNOWN_WIDER_BY 1.05
#define USABLE_SHARE 0.97 /* Of a line's width. */
#define TRACKING (-0.014) /* Of the size. Inter is spaced for small type. */
#define LEADING 1.2
#define FALLBACK_LEADING 1.5 /* The fonts of other scripts stand taller. */

PtSlideSpan pt_slide_span_in_tone(const char *text, double size, PtTone tone)
{
    static const PtInk inks[] = {[PT_TONE_MUTED] = PT_INK_MUTED,
                                 [PT_TONE_FOCUS] = PT_INK_ACCENT_TEXT,
                                 [PT_TONE_ATTENTION] = PT_INK_ATTENTION_TEXT};

    return (PtSlideSpan){text, size, inks[tone], .bold = pt_tone_is_bold(tone)};
}

/* Returns @inner between the spaces that @outer starts and ends with. */
static const char *pad_like(const PtType *type, const char *inner, const char *outer)
{
    return pt_arena_printf(type->arena, "%s%s%s", *outer == ' ' ? " " : "", inner,
                           *inner && g_str_has_suffix(outer, " ") ? " " : "");
}

void pt_type_append(const PtType *type, PtParagraph *paragraph, PtSlideSpan span)
{
    g_autofree char *line = g_strstrip(pt_shown_line(span.text ? span.text : ""));

    span.text = pad_like(type, line, span.text ? span.text : "");
    g_array_append_val(paragraph->spans, span);
}

PtParagraph *pt_type_paragraph(const PtType *type, PtSlideSpan first)
{
    PtParagraph *paragraph = pt_arena_new0(type->arena, PtParagraph);

    paragraph->spans = pt_arena_array(type->arena, sizeof(PtSlideSpan));
    pt_type_append(type, paragraph, first);
    return paragraph;
}

GPtrArray *pt_type_alone(const PtType *type, PtParagraph *paragraph)
{
    GPtrArray *list = pt_arena_list(type->arena);

    g_ptr_array_add(list, paragraph);
    return list;
}

static char *join(const PtParagraph *paragraph)
{
    GString *text = g_string_new(NULL);

    PT_EACH_VALUE (const PtSlideSpan, span, paragraph->spans)
        g_string_append(text, span->text);
    return g_string_free(text, FALSE);
}

const char *pt_type_join(const PtType *type, const PtParagraph *paragraph)
{
    return pt_arena_keep(type->arena, join(paragraph), g_free);
}

/* The shaper knows which fonts a text needs, and what stands in for characters that none has. */
static const PtShaped *shape(const PtType *type, const char *text)
{
    return pt_shaper_shape(type->canvas->shaper, text, (PtTextStyle){.size = 10});
}

static const PtShaped *choose_fonts(const PtType *type, const PtParagraph *paragraph)
{
    PT_EACH_VALUE (const PtSlideSpan, span, paragraph->spans) {
        const PtShaped *shaped = g_str_is_ascii(span->text) ? NULL : shape(type, span->text);

        if (shaped && !shaped->own_fonts)
            return shaped;
    }
    return shape(type, "x");
}

static const char *get_drawable(const PtType *type, const char *text)
{
    const PtShaped *shaped = g_str_is_ascii(text) ? NULL : shape(type, text);

    if (!shaped || shaped->own_fonts)
        return text;

    g_autofree char *drawable = g_strstrip(g_strdup(pango_layout_get_text(shaped->layout)));

    return pad_like(type, drawable, text);
}

static void add_attributes(PangoAttrList *list, const PtSlideSpan *span, guint index, gsize start, gsize end)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();

    pango_font_description_set_family_static(font, "Inter");
    pango_font_description_set_weight(font, span->bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, span->size * PANGO_SCALE);

    /* The colour is never drawn. It keeps neighbouring spans in runs of their own. */
    PangoAttribute *attributes[] = {
        pango_attr_font_desc_new(font),
        pango_attr_letter_spacing_new(pango_units_from_double(TRACKING * span->size)),
        pango_attr_foreground_new((guint16)index, 0, 0)};

    for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++) {
        attributes[i]->start_index = (guint)start;
        attributes[i]->end_index = (guint)end;
        pango_attr_list_insert(list, attributes[i]);
    }
}

/* Returns a new layout of one line. Unless it is for @drawing, its text is that of the spans. */
static PangoLayout *set_line(const PtType *type, const PtParagraph *paragraph, gboolean drawing, GArray *ends)
{
    PangoLayout *layout = pango_layout_new(pango_layout_get_context(choose_fonts(type, paragraph)->layout));
    g_autoptr(PangoAttrList) list = pango_attr_list_new();
    g_autoptr(GString) text = g_string_new(NULL);

    pango_attr_list_insert(list, pango_attr_font_features_new("calt=0"));
    pango_attr_list_insert(list, pango_attr_insert_hyphens_new(FALSE));
    for (guint i = 0; i < paragraph->spans->len; i++) {
        const PtSlideSpan *span = &g_array_index(paragraph->spans, PtSlideSpan, i);
        gsize start = text->len;

        g_string_append(text, drawing ? get_drawable(type, span->text) : span->text);
        add_attributes(list, span, i, start, text->len);
        g_array_append_vals(ends, &(guint){(guint)text->len}, 1);
    }
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, text->str, -1);
    pango_layout_set_attributes(layout, list);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

const PtSlideSpan *pt_type_find_span(const PtParagraph *paragraph, const GArray *ends,
                                     const PangoGlyphItem *run)
{
    guint low = 0, high = ends->len - 1;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (g_array_index(ends, guint, middle) <= (guint)run->item->offset)
            low = middle + 1;
        else
            high = middle;
    }
    return &g_array_index(paragraph->spans, PtSlideSpan, low);
}

static double measure_run_in_arial(PangoGlyphItem *run, const char *text, const PtSlideSpan *span)
{
    g_autofree int *widths = g_new0(int, (gsize)run->item->num_chars);
    const char *at = text + run->item->offset;
    double sum = 0;

    pango_glyph_item_get_logical_widths(run, text, widths);
    for (int i = 0; i < run->item->num_chars; i++, at = g_utf8_next_char(at)) {
        double known = pt_arial_get_width(g_utf8_get_char(at), span->bold) * span->size;

        sum += known > 0 ? known : pango_units_to_double(widths[i]) * UNKNOWN_WIDER_BY;
    }
    return sum;
}

/* How many times as wide as the one line of @layout its text may turn out. */
static double find_allowance(const PtParagraph *paragraph, PangoLayout *layout, const GArray *ends)
{
    double own = 0, arial = 0;

    for (const GSList *at = pango_layout_get_line_readonly(layout, 0)->runs; at; at = at->next) {
        PangoGlyphItem *run = at->data;

        own += pango_units_to_double(pango_glyph_string_get_width(run->glyphs));
        arial +=
            measure_run_in_arial(run, pango_layout_get_text(layout), pt_type_find_span(paragraph, ends, run));
    }
    return (own > 0 ? fmax(1, arial / own) : 1) / USABLE_SHARE;
}

PangoLayout *pt_type_lay_out(const PtType *type, const PtParagraph *paragraph, double width, GArray *ends)
{
    g_autoptr(GArray) own_ends = g_array_new(FALSE, FALSE, sizeof(guint));
    PangoLayout *layout = set_line(type, paragraph, ends != NULL, ends ? ends : own_ends);
    double usable = (width - paragraph->indent) / find_allowance(paragraph, layout, ends ? ends : own_ends);

    if (pt_shaper_line_width(pango_layout_get_line_readonly(layout, 0)) > usable ||
        pango_layout_get_character_count(layout) > MOST_IN_LINE)
        pango_layout_set_width(layout, pango_units_from_double(fmax(1, usable)));
    return layout;
}

double pt_type_width(const PtType *type, const PtParagraph *paragraph)
{
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(PangoLayout) layout = set_line(type, paragraph, FALSE, ends);

    if (pango_layout_get_character_count(layout) > MOST_IN_LINE)
        return 2 * PT_SLIDE_WIDTH;
    return pt_shaper_line_width(pango_layout_get_line_readonly(layout, 0)) *
               find_allowance(paragraph, layout, ends) +
           1;
}

guint pt_type_count_lines(const PtType *type, const PtParagraph *paragraph, double width)
{
    g_autoptr(PangoLayout) layout = pt_type_lay_out(type, paragraph, width, NULL);

    return (guint)pango_layout_get_line_count(layout);
}

double pt_type_line_height(const PtType *type, const PtParagraph *paragraph)
{
    double size = 0;

    PT_EACH_VALUE (const PtSlideSpan, span, paragraph->spans)
        size = fmax(size, span->size);
    return size * (choose_fonts(type, paragraph)->own_fonts ? LEADING : FALLBACK_LEADING);
}

double pt_type_height(const PtType *type, const GPtrArray *paragraphs, double width)
{
    double height = 0;

    PT_EACH (const PtParagraph, paragraph, paragraphs)
        height += (height > 0 ? paragraph->space_before : 0) +
                  pt_type_count_lines(type, paragraph, width) * pt_type_line_height(type, paragraph);
    return height;
}

/* Returns the spans that hold the bytes from @start to @end of the text, with @ending after them. */
static GArray *slice(const PtType *type, const PtParagraph *paragraph, gsize start, gsize end,
                     const char *ending)
{
    GArray *spans = pt_arena_array(type->arena, sizeof(PtSlideSpan));
    gsize at = 0;

    PT_EACH_VALUE (const PtSlideSpan, span, paragraph->spans) {
        gsize from = MAX(start, at), span_end = at + strlen(span->text), to = MIN(end, span_end);
        PtSlideSpan part = *span;

        if (from < to || span_end >= end) {
            const char *kept = pt_arena_printf(type->arena, "%.*s", (int)(to - from), span->text + from - at);

            part.text =
                pt_arena_printf(type->arena, "%s%s%s", kept, pt_shown_is_open(kept) ? PT_END_ISOLATE : "",
                                span_end >= end ? ending : "");
            g_array_append_val(spans, part);
        }
        if (span_end >= end)
            break;
        at = span_end;
    }
    return spans;
}

static gsize find_line_start(PangoLayout *layout, guint line)
{
    const PangoLayoutLine *found = pango_layout_get_line_readonly(layout, (int)line);

    return found ? (gsize)found->start_index : strlen(pango_layout_get_text(layout));
}

/* Returns the spans with only @count of the characters of their @layout left. */
static GArray *keep(const PtType *type, const PtParagraph *paragraph, PangoLayout *layout, glong count)
{
    const char *text = pango_layout_get_text(layout);
    const PangoLogAttr *places = pango_layout_get_log_attrs_readonly(layout, NULL);
    glong total = pango_layout_get_character_count(layout);
    glong tail = total - (paragraph->keeps_end ? 2 * count / 5 : 0), head = count - (total - tail);

    while (head > 0 && (!places[head].is_cursor_position || places[head - 1].is_white))
        head--;
    while (tail < total && !places[tail].is_cursor_position)
        tail++;
    return slice(type, paragraph, 0, (gsize)(g_utf8_offset_to_pointer(text, head) - text),
                 pt_arena_printf(type->arena, "…%s", g_utf8_offset_to_pointer(text, tail)));
}

gboolean pt_type_shorten(const PtType *type, PtParagraph *paragraph, double width, guint lines)
{
    g_autoptr(PangoLayout) layout = pt_type_lay_out(type, paragraph, width, NULL);

    if ((guint)pango_layout_get_line_count(layout) <= lines)
        return FALSE;

    const char *text = pango_layout_get_text(layout);
    glong fits = 0, too_many = g_utf8_pointer_to_offset(text, text + find_line_start(layout, lines + 1));
    PtParagraph trial = *paragraph;

    while (too_many - fits > 1) {
        glong middle = (fits + too_many) / 2;

        trial.spans = keep(type, paragraph, layout, middle);
        *(pt_type_count_lines(type, &trial, width) <= lines ? &fits : &too_many) = middle;
    }
    paragraph->spans = keep(type, paragraph, layout, fits);
    return TRUE;
}

static void divide(const PtType *type, PtParagraph *paragraph, double width, guint lines, GPtrArray *parts)
{
    g_autoptr(PangoLayout) layout = pt_type_lay_out(type, paragraph, width, NULL);
    guint count = (guint)pango_layout_get_line_count(layout);
    /* A part has an allowance of its own, and so may take a line more than it did in the whole. */
    guint step = MAX(lines, 2) - 1;

    if (count <= MAX(lines, 1)) {
        g_ptr_array_add(parts, paragraph);
        return;
    }
    for (guint first = 0; first < count; first += step) {
        PtParagraph *part = pt_arena_new0(type->arena, PtParagraph);

        *part = *paragraph;
        part->spans =
            slice(type, paragraph, find_line_start(layout, first), find_line_start(layout, first + step), "");
        part->hang = first == 0 ? part->hang : 0;
        divide(type, part, width, lines, parts);
    }
}

GPtrArray *pt_type_divide(const PtType *type, PtParagraph *paragraph, double width, guint lines)
{
    GPtrArray *parts = pt_arena_list(type->arena);

    divide(type, paragraph, width, lines, parts);
    return parts;
}
