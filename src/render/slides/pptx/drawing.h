/* The DrawingML that slides, layouts and masters share. */
#pragma once

#include "render/slides/deck.h"
#include "render/slides/pptx/package.h"

#define PT_PPTX_NAMESPACES                                                                                   \
    " xmlns:a=\"http://schemas.openxmlformats.org/drawingml/2006/main\""                                     \
    " xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\""                       \
    " xmlns:p=\"http://schemas.openxmlformats.org/presentationml/2006/main\""
#define PT_PPTX_RECTANGLE "<a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom>"

/* Points in English Metric Units, and in the hundredths that type is measured in. */
long pt_pptx_emu(double points);
long pt_pptx_centipoints(double points);
const char *pt_pptx_name_anchor(PtAnchor anchor);
const char *pt_pptx_name_align(PtAlign align);

void pt_pptx_start_shapes(PtPart *part);
/* Starts a shape's non-visual properties with its number and name. @alt may be NULL. */
void pt_pptx_add_identity(PtPart *part, const char *name, const char *alt);
/* @prefix is that of the element's namespace. */
void pt_pptx_add_box(PtPart *part, const char *prefix, PtBox box);
void pt_pptx_add_colour(PtPart *part, PtInk ink);
void pt_pptx_add_fill(PtPart *part, PtInk ink);

/* Starts a text shape that is the placeholder with these @attributes, up to its shape properties. */
void pt_pptx_start_placeholder(PtPart *part, const char *name, const char *attributes);
/* A rectangle that screen readers pass over. */
void pt_pptx_add_patch(PtPart *part, const char *name, PtPatch patch);
/* @placeholder holds the attributes of the one that it fills, or is NULL. */
void pt_pptx_add_picture(PtPart *part, const PtPart *png, const char *name, const char *alt, PtBox box,
                         const char *placeholder);

/* The attributes that tie a shape to its place in a layout, and the name of that place. */
const char *pt_pptx_get_placeholder(PtSlideKind kind, PtShapeRole role);
const char *pt_pptx_name_role(PtShapeRole role);
