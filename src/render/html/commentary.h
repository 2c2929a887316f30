/* The author's commentary on the web page. */
#pragma once

#include "document/document.h"

/* Appends @block with its label. Its highest headings get @heading_level. */
void pt_html_append_commentary(GString *out, const PtBlock *block, int heading_level);

/* The style rules for it. */
const char *pt_html_get_commentary_rules(void);
