/* A deck as a whole file. */
#pragma once

#include "render/render.h"
#include "render/slides/deck.h"

GBytes *pt_deck_write_pptx(const PtDeck *deck, const PtRenderOptions *options, GError **error);

/* A page for each slide. */
GBytes *pt_deck_write_pdf(const PtDeck *deck, const PtRenderOptions *options, GError **error);
/* The speaker's notes as a text file, for a PDF to carry. It borrows @deck. */
PtPdfAttachment pt_deck_attach_notes(const PtDeck *deck);
