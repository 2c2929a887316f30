/* What PDF/UA-1 asks of a document: the structure tree, links and bookmarks. */
#pragma once

#include "render/pdf/tags.h"
#include "render/pdf/update.h"

/* Marks the elements of cairo's own tree as free. They are nine tenths of its objects, and libqpdf would
 * parse them all before leaving them out. */
void pt_pdf_drop_structure(GByteArray *drawn);

/* Gives @pdf empty objects for the tree, the bookmarks and each page's links. */
void pt_pdf_prepare_structure(qpdf_data pdf);
/* Fills those in from @tags. @pdf is the prepared file, written and read again; its pages are @page_pt high.
 */
void pt_pdf_add_structure(qpdf_data pdf, PtPdfUpdate *update, const PtTags *tags, double page_pt);
