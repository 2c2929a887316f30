/* Each of these adds the slides for one kind of content: usually one, under @head. */
#pragma once

#include "render/slides/sheet.h"

void pt_slides_add_chart(PtSlideSheet *sheet, PtSlideHead head, const PtChart *chart);
void pt_slides_add_tiles(PtSlideSheet *sheet, PtSlideHead head, const PtBlock *tiles);
/* Takes a table, or a list of names or changes. Of a long one it shows the start, and says so. */
void pt_slides_add_table(PtSlideSheet *sheet, PtSlideHead head, const PtBlock *block);

/* Numbers the items of @findings. */
void pt_slides_add_findings(PtSlideSheet *sheet, PtSlideHead head, const PtBlock *findings);
/* Makes one list of @tables (PtBlock), each a thing to do and its pull requests. */
void pt_slides_add_actions(PtSlideSheet *sheet, PtSlideHead head, const GPtrArray *tables);
void pt_slides_add_text(PtSlideSheet *sheet, PtSlideHead head, const char *text);

/* Takes as many slides as it needs to show every word. A rule starts a new one. */
void pt_slides_add_commentary(PtSlideSheet *sheet, PtSlideHead head, const PtProse *body);
