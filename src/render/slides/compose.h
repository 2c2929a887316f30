/* From a document to a deck. */
#pragma once

#include "render/slides/deck.h"

/* The result belongs to @arena. With @whole, every block of @document gets a slide, and not only the best. */
const PtDeck *pt_deck_compose(PtArena *arena, const PtDocument *document, gboolean whole, GError **error);
