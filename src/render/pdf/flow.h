/* Sets text of mixed styles in lines. */
#pragma once

#include "render/pdf/piece.h"

typedef struct {
    GArray *fragments; /* Private. */
    double width;
    gboolean right_to_left;
} PtFlowLine;

/* Returns the lines (PtFlowLine) of @node's runs, none wider than the style's width, and at least one.
 * Nothing is cut. The result belongs to the press's arena. */
GArray *pt_flow_set(PtPress *press, const PtProse *node, PtTextStyle style);

/* Returns the width of @node's widest word, and sets @whole to what it takes if no line is wrapped. */
double pt_flow_measure(PtPress *press, const PtProse *node, PtTextStyle style, double *whole);

/* Draws @line from its top left corner, as children of @parent, which is NULL for decoration. */
void pt_flow_draw(PtPress *press, PtTag *parent, const PtFlowLine *line, double x, double y);
