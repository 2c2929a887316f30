/* The look of each kind of slide, which a PowerPoint file keeps as its layouts. */
#pragma once

#include "render/slides/deck.h"

typedef struct {
    PtBox box; /* It has no width if the layout lacks this place. */
    double size;
    PtInk ink;
    gboolean bold;
    PtAnchor anchor;
    PtAlign align;
} PtSlidePlace;

enum {
    PT_SLIDE_MOST_PATCHES = 2
};

typedef struct {
    const char *name;
    PtSlidePlace places[PT_SHAPE_ROLES];
    PtPatch patches[PT_SLIDE_MOST_PATCHES]; /* Behind everything. Those unused have no width. */
    PtBox logo_room;
    gboolean on_master; /* It also has the patches of the plain layout, and the same logo. */
} PtSlideLayout;

const PtSlideLayout *pt_slide_layout_get(PtSlideKind kind);

/* Where @logo stands, in its own proportions. */
PtBox pt_slide_layout_place_logo(const PtSlideLayout *layout, cairo_surface_t *logo);
