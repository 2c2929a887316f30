/* The author's commentary in the two bodies of a mail. Each appends the block's label and its prose. */
#pragma once

#include "chart/theme.h"
#include "document/document.h"

void pt_mail_append_commentary_html(GString *html, PtArena *arena, const PtBlock *block,
                                    const PtTheme *theme);
/* Lines are wrapped at @line_chars. */
void pt_mail_append_commentary_text(GString *text, PtArena *arena, const PtBlock *block, glong line_chars);
