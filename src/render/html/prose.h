/* An author's words as HTML, for the page and for mail. */
#pragma once

#include "document/prose.h"

/* Attributes for each element, with a space before them, or NULL. */
typedef struct {
    const char *nodes[PT_PROSE_BODY];
    const char *header_cell, *link, *code;
    const char *table_frame; /* Of the element round a table, in which it scrolls. */
    guint heading_level;     /* Of the highest headings. */
} PtProseLook;

void pt_html_append_prose(GString *out, const PtProse *body, const PtProseLook *look);
