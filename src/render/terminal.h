/* Documents as lines for a terminal. Whatever controls their text holds become spaces. */
#pragma once

#include <pulltally/text.h>

#include "document/document.h"

/* Returns the title, and the lead, tiles and first findings of the first section. */
char *pt_render_summary(const PtDocument *document, PtColouring colouring);

/* Returns the title and the text and tables of each section. */
char *pt_render_listing(const PtDocument *document, PtColouring colouring);
