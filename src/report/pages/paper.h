/* What a report leaves out where it has pages. */
#pragma once

#include "document/document.h"

/* About five pages. */
#define PT_MOST_CHANGES_ON_PAPER 200

/* Tells whether @document counts its changes, and also lists more of them than paper should hold. */
gboolean pt_paper_drops_changes(const PtDocument *document);

/* Returns @document without such a list. The result belongs to @arena, and borrows from @document. */
const PtDocument *pt_paper_shorten(PtArena *arena, const PtDocument *document);
