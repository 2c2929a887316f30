/* Paragraphs in several styles: making, measuring and shortening them.
 *
 * A slide program breaks lines itself, in Arial. So each paragraph is measured in Inter or in Arial,
 * whichever runs wider, and with room to spare. */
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

/* Cuts @paragraph until it takes at most @lines, and tells whether it had to. */
gboolean pt_type_shorten(const PtType *type, PtParagraph *paragraph, double width, guint lines);
/* Returns @paragraph itself or, if it takes more than @lines, parts of it that do not. */
GPtrArray *pt_type_divide(const PtType *type, PtParagraph *paragraph, double width, guint lines);

/* Returns a new layout for drawing, and appends to @ends (guint) where each span ends in its text. Without
 * @ends it is for measuring, and nothing stands in for characters that no font has. */
PangoLayout *pt_type_lay_out(const PtType *type, const PtParagraph *paragraph, double width, GArray *ends);
const PtSlideSpan *pt_type_find_span(const PtParagraph *paragraph, const GArray *ends,
                                     const PangoGlyphItem *run);
