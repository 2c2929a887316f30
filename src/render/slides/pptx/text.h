/* Text and tables, as elements that can be edited. */
#pragma once

#include "render/slides/layouts.h"
#include "render/slides/pptx/package.h"

/* Leaves out what the text inherits from @place, which may be NULL. */
void pt_pptx_add_paragraphs(PtPart *part, const GPtrArray *paragraphs, const PtSlidePlace *place);
/* One that inherits its whole look. */
void pt_pptx_add_plain_paragraph(PtPart *part, const char *text);
/* A paragraph that gives the number of whichever slide shows it, and until then @text. */
void pt_pptx_add_slide_number(PtPart *part, const char *text);

/* @placeholder holds the attributes of the one that it fills, or is NULL. */
void pt_pptx_add_table(PtPart *part, const PtShape *shape, const char *placeholder);
