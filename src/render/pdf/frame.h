/* What surrounds the blocks: the masthead, the sections' headings, and each page's band and footer. */
#pragma once

#include "render/pdf/piece.h"

/* Each appends the piece that starts @section: the masthead for the first, which may be NULL. */
PtPiece *pt_pdf_cut_masthead(PtPress *press, const PtSection *section, GPtrArray *pieces);
PtPiece *pt_pdf_cut_section_heading(PtPress *press, const PtSection *section, GPtrArray *pieces);

/* Names, in the top margin, the section that runs on from the page before. */
void pt_pdf_draw_running_head(PtPress *press);
/* Draws the band and footer of the current page, one of @pages. */
void pt_pdf_draw_frame(PtPress *press, guint pages);
