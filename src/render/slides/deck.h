/* A deck as plain data: what stands where on each slide. All of it has been measured, and fits. Lengths are
 * in points, and text is as pt_shown_line() leaves it. */
#pragma once

#include "chart/canvas.h"
#include "document/document.h"

#define PT_SLIDE_WIDTH 960.0
#define PT_SLIDE_HEIGHT 540.0

/* A colour by its job, so that it follows the theme when someone edits that. */
typedef enum {
    PT_INK_TEXT,
    PT_INK_PAPER,
    PT_INK_MUTED,
    PT_INK_PANEL,
    PT_INK_ACCENT,
    PT_INK_ATTENTION,
    PT_INK_DEEP,
    PT_INK_ACCENT_TEXT,
    PT_INK_CONTEXT,
    PT_INK_ATTENTION_TEXT,
    PT_INK_RULE,
} PtInk;

typedef struct {
    const char *text;
    double size;
    PtInk ink;
    gboolean bold, italic, struck;
    const char *url;
} PtSlideSpan;

typedef struct {
    GArray *spans; /* PtSlideSpan: at least one, which may be empty. */
    PtAlign align;
    double space_before;
    guint level;     /* Its depth in a list, from 0. */
    double indent;   /* Of all its lines. */
    double hang;     /* How far before the indent its marker starts; 0 if it has none. */
    gboolean counts; /* The marker is its number, and not a bullet. */
    guint number;
    gboolean
        keeps_end; /* If it is too long it loses its middle: its end tells names apart, or holds a figure. */
} PtParagraph;

typedef enum {
    PT_ANCHOR_TOP,
    PT_ANCHOR_MIDDLE,
    PT_ANCHOR_BOTTOM,
} PtAnchor;

typedef struct {
    GPtrArray *paragraphs; /* PtParagraph */
    double left, right;    /* Its margins. */
} PtGridCell;

typedef struct {
    GArray *cells; /* PtGridCell, one for each column. */
    double height;
    double top, bottom; /* Its cells' margins. */
    PtAnchor anchor;
    gboolean ruled; /* A line runs below it. */
} PtGridRow;

typedef struct {
    GArray *widths; /* double */
    GArray *rows;   /* PtGridRow */
    gboolean has_header;
    gboolean panel; /* It is tinted, and lines part its columns. */
} PtGrid;

/* What a shape is to its slide. A layout has a place for each. */
typedef enum {
    PT_SHAPE_TITLE,
    PT_SHAPE_KICKER,
    PT_SHAPE_SUBTITLE,
    PT_SHAPE_CONTENT,
    PT_SHAPE_FOOTNOTE,
    PT_SHAPE_FOOTER,
    PT_SHAPE_NUMBER,
    PT_SHAPE_ROLES
} PtShapeRole;

/* It has one of paragraphs, a grid and a chart. */
typedef struct {
    PtShapeRole role;
    PtBox box;
    GPtrArray *paragraphs; /* PtParagraph */
    const PtGrid *grid;
    const PtChart *chart;
    double zoom;     /* How much larger than on paper the chart is drawn. */
    const char *alt; /* Of a grid or a chart. */
} PtShape;

typedef struct {
    PtBox box;
    PtInk ink;
} PtPatch;

typedef enum {
    PT_SLIDE_COVER,
    PT_SLIDE_PLAIN,
    PT_SLIDE_LONG_TITLE,
    PT_SLIDE_COMMENTARY,
    PT_SLIDE_KINDS
} PtSlideKind;

typedef struct {
    PtSlideKind kind;
    const char *title; /* Before any shortening. */
    GPtrArray *shapes; /* PtShape, in reading order. */
    GArray *bars;      /* PtPatch: those of its table. */
    GPtrArray *notes;  /* Text: the speaker's, a paragraph each. */
} PtSlide;

typedef struct {
    const PtDocument *document;
    PtTheme theme;
    cairo_surface_t *logo; /* Or NULL. */
    const char *footer;    /* As on every slide but the cover. */
    GPtrArray *slides;     /* PtSlide */
} PtDeck;

PtColour pt_ink_get_colour(PtInk ink, const PtTheme *theme);

double pt_grid_get_height(const PtGrid *grid);

/* The room round a chart's plot, at its size on paper, for marks that reach over its edge. */
#define PT_CHART_BLEED 3.0

/* Draws the chart of @shape, with the corner of its box at the origin. */
void pt_shape_draw_chart(const PtShape *shape, PtCanvas *canvas);
