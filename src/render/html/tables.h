/* Tables as HTML. */
#pragma once

#include "render/html/writer.h"

/* The class that gives text @tone, which is empty for the normal one. */
const char *pt_html_get_tone_class(PtTone tone);

/* A table of the report, in the form that suits a phone. */
void pt_html_add_table(const PtHtml *html, const PtBlock *table);
/* The values of the chart called @name. */
void pt_html_add_values(const PtHtml *html, const PtBlock *table, const char *name);
/* A table that opens on demand, and can be sorted and filtered. */
void pt_html_add_full_table(const PtHtml *html, const PtBlock *table);
