/* What a deck's slides are built on: the theme, the master, its layouts, and the master of the notes. */
#pragma once

#include "render/slides/deck.h"
#include "render/slides/pptx/package.h"

/* Masters and layouts are numbered from here, together. */
#define PT_PPTX_MASTER_ID 2147483648U

/* A page of notes. */
#define PT_PPTX_NOTES_WIDTH 540.0
#define PT_PPTX_NOTES_HEIGHT 720.0
#define PT_PPTX_NOTES_IMAGE "type=\"sldImg\" idx=\"2\""
#define PT_PPTX_NOTES_TEXT "type=\"body\" idx=\"3\""

typedef struct {
    const PtPart *theme, *master, *notes_master;
    const PtPart *layouts[PT_SLIDE_KINDS];
} PtPptxTemplate;

PtPptxTemplate pt_pptx_add_template(PtPackage *package, const PtDeck *deck);
