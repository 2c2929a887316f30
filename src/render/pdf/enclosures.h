/* Makes and compresses a report's attachments on another core, while its pages are drawn. */
#pragma once

#include "render/render.h"

typedef struct {
    const PtPdfAttachment *attachment;
    gsize size; /* Before compression. */
    GBytes *deflated;
} PtEnclosure;

typedef struct PtEnclosures PtEnclosures;

/* Borrows @options. */
PtEnclosures *pt_enclosures_start(const PtRenderOptions *options);
void pt_enclosures_free(PtEnclosures *enclosures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtEnclosures, pt_enclosures_free)

/* Waits for them, and lends an array of PtEnclosure. */
const GArray *pt_enclosures_wait(PtEnclosures *enclosures);
