/* A document's blocks as HTML. */
#pragma once

#include "document/document.h"
#include "render/html/plots.h"

typedef struct {
    GString *out;
    PtArena *arena;
    const PtDocument *document;
    PtPlots *plots;
    int heading_level; /* Of the blocks' titles. */
} PtHtml;

/* Appends <@tag class="@name">@text</@tag>, unless there is no text. @name may be NULL. */
void pt_html_add_element(const PtHtml *html, const char *tag, const char *name, const char *text);

gboolean pt_html_add_block(const PtHtml *html, const PtBlock *block, GError **error);
/* A table that opens on demand, and can be sorted. */
void pt_html_add_full_table(const PtHtml *html, const PtBlock *table);
