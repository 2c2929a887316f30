/* Paragraphs in several styles: making, measuring and shortening them.
 *
 * A slide program breaks lines itself, in a font of its own. Text is measured in Inter, which runs about as
 * wide as Arial or wider, and with room to spare. */
#pragma once

#include "render/slides/deck.h"

typedef struct {
    PtArena *arena; /* Owns all results, unless they are said to be new. */
    PtCanvas *canvas;
} PtType;

PtSlideSpan pt_slide_span_in_tone(const char *text, double size, PtTone tone);

/* A span's text may be NULL or hold anything. Spaces at its ends are kept. */
PtParagraph *pt_type_paragraph(const PtType *type, PtSlideSpan first);
void pt_type_append(const PtType *type, PtParagraph *paragraph, PtSlideSpan span);
/* Returns a list of that one paragraph. */
GPtrArray *pt_type_alone(const PtType *type, PtParagraph *paragraph);
const char *pt_type_join(const PtType *type, const PtParagraph *paragraph);

/* The width that keeps @paragraph on one line. */
double pt_type_width(const PtType *type, const PtParagraph *paragraph);
guint pt_type_count_lines(const PtType *type, const PtParagraph *paragraph, double width);
double pt_type_line_height(const PtType *type, const PtParagraph *paragraph);
/* The space before the first paragraph does not count. */
double pt_type_height(const PtType *type, const GPtrArray *paragraphs, double width);

/* Cuts the end off @paragraph until it takes at most @lines, and tells whether it had to. */
gboolean pt_type_shorten(const PtType *type, PtParagraph *paragraph, double width, guint lines);
/* Returns @paragraph as several, none of more than @lines. */
GPtrArray *pt_type_divide(const PtType *type, const PtParagraph *paragraph, double width, guint lines);

/* Returns a new layout for drawing, and appends to @ends (guint) where each span ends in its text. */
PangoLayout *pt_type_lay_out(const PtType *type, const PtParagraph *paragraph, double width, GArray *ends);
