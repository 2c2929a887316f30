/* What charts and pages are drawn on. Lengths are in points, and y grows downwards. */
#pragma once

#include "base/listener.h"
#include "chart/shaper.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct {
    double x, y, width, height;
} PtBox;

/* The heights at which something looks good. */
typedef struct {
    double least, natural, most;
} PtHeights;

/* A line of text as it was drawn. */
typedef struct {
    PtBox box;
    const char *text; /* Before any shortening. It belongs to the canvas. */
    gboolean shortened;
} PtDrawnText;

/* Where a plot shows one category, or one of a curve's stops. */
typedef struct {
    PtBox box;
    guint category;
    gint series; /* Of a heatmap's cell; else -1, for all. */
} PtSpot;

typedef struct {
    cairo_t *cr; /* Borrowed. Measuring needs none, and it may be replaced at any time. */
    const PtTheme *theme;
    PtShaper *shaper;
    GArray *drawn_text; /* PtDrawnText. If the caller lends an array, all text is recorded in it. */
    GArray *spots;      /* PtSpot. Likewise. */
} PtCanvas;

/* Colour emoji are left out unless @cr draws on an image. @cr may be NULL for now. */
PtCanvas *pt_canvas_new(cairo_t *cr, const PtTheme *theme, GError **error);
void pt_canvas_free(PtCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtCanvas, pt_canvas_free)

/* Gives one warning, naming the package to install, if any text so far had characters that no font has. */
void pt_canvas_warn_of_missing_glyphs(const PtCanvas *canvas, const PtListener *listener);

void pt_canvas_set_colour(PtCanvas *canvas, PtColour colour);
void pt_canvas_fill_box(PtCanvas *canvas, PtBox box, PtColour colour);
void pt_canvas_fill_circle(PtCanvas *canvas, double x, double y, double radius, PtColour colour);
void pt_canvas_draw_line(PtCanvas *canvas, double x1, double y1, double x2, double y2, double thickness,
                         PtColour colour);
/* Strokes the current path, with round joins. */
void pt_canvas_stroke(PtCanvas *canvas, double thickness, PtColour colour);

gboolean pt_box_overlaps(PtBox a, PtBox b);
gboolean pt_box_contains(PtBox outer, PtBox inner);
PtBox pt_box_grow(PtBox box, double margin);
