/* Draws a chart and keeps the geometry. */
#pragma once

#include "chart/draw.h"

typedef struct {
    PtCanvas *canvas;
    PtBox box; /* What the chart was given. */
    PtBox ink; /* What it marked. */
} Drawing;

Drawing drawing_new(void);
void drawing_clear(Drawing *drawing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, drawing_clear)

/* Replaces what was drawn. A @height of 0 is the natural one. */
void drawing_draw(Drawing *drawing, const PtChart *chart, double width, double height);

/* The first line that was drawn of @text, or NULL. */
const PtDrawnText *drawing_find(const Drawing *drawing, const char *text);
