/* An author's words as lines, for plain text and chat, which cannot nest. */
#pragma once

#include "document/prose.h"

typedef struct {
    const char *prefix; /* Quotation marks, indentation and any list marker. */
    const char *hang;   /* The same without the marker, for where the line is wrapped. */
    GArray *runs;       /* PtRun, of which none starts a line. Headings are strong. */
    gboolean spaced;    /* A gap stands above it. */
    gboolean verbatim;  /* Its spaces count. */
} PtProseLine;

/* Returns PtProseLine, which belong to @arena. A table has a line for each row. */
GArray *pt_prose_list_lines(PtArena *arena, const PtProse *body);
/* Returns those as plain text, wrapped at @line_chars, with each link's address after it. */
const char *pt_prose_to_text(PtArena *arena, const PtProse *body, glong line_chars);
