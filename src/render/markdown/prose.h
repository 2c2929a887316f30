/* An author's words as Markdown that GitHub, MkDocs and MyST all read alike. */
#pragma once

#include "document/prose.h"
#include "render/markdown/escape.h"

/* Returns one quotation, which @label opens. Its highest headings get @heading_level; with 0, headings and
 * rules become paragraphs, since Sphinx allows neither in a quotation. The result belongs to @arena. */
const char *pt_markdown_quote_prose(PtArena *arena, const PtMarkdownEscaper *escaper, const char *label,
                                    const PtProse *body, guint heading_level);
