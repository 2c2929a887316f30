/* What PDF/UA-1 asks of the pages: the structure tree, links, bookmarks, and marks on decoration. */
#pragma once

#include "render/pdf/objects.h"
#include "render/pdf/tags.h"

/* Gives @pdf, whose pages are @page_pt high, the structure noted in @tags. */
void pt_pdf_add_structure(qpdf_data pdf, const PtTags *tags, double page_pt);
