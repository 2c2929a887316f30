/* What an author wrote, as a tree of paragraphs, lists and tables. Text is plain, never NULL, and has no line
 * breaks or other controls: each writer escapes it. */
#pragma once

#include "base/arena.h"

typedef enum {
    PT_MARK_EMPHASIS = 1 << 0,
    PT_MARK_STRONG = 1 << 1,
    PT_MARK_CODE = 1 << 2,
    PT_MARK_STRUCK = 1 << 3,
} PtMarks;

/* A stretch of text in one style. The spaces at its ends count. */
typedef struct {
    const char *text;
    guint marks;          /* PtMarks */
    const char *url;      /* An http, https or mailto address, percent-encoded; or NULL. */
    gboolean starts_line; /* A line break stands before it. */
} PtRun;

typedef enum {
    PT_PROSE_PARAGRAPH, /* runs */
    PT_PROSE_HEADING,   /* runs, level. Only the body holds these. */
    PT_PROSE_CODE,      /* runs: one for each line, which may be empty. */
    PT_PROSE_RULE,
    PT_PROSE_TABLE, /* children: rows of equal length, of which the first is the header. */
    PT_PROSE_ROW,   /* children: cells. */
    PT_PROSE_CELL,  /* runs, which may be none; align. */
    PT_PROSE_QUOTE, /* children: at least one. */
    PT_PROSE_LIST,  /* children: items. numbered. */
    PT_PROSE_ITEM,  /* children: a paragraph, which may be empty, and then any others. number. */
    PT_PROSE_BODY,  /* The root. children. */
} PtProseKind;

typedef enum {
    PT_PROSE_LEFT,
    PT_PROSE_CENTRE,
    PT_PROSE_RIGHT,
} PtProseAlign;

typedef struct PtProse PtProse;

struct PtProse {
    PtProseKind kind;
    PtProse *parent;
    GPtrArray *children; /* PtProse */
    GArray *runs;        /* PtRun */
    guint level;         /* 1 for a heading right under the section's. The first is 1, and none is skipped. */
    gboolean numbered;
    guint number;
    PtProseAlign align;
};

/* A paragraph, heading, code block, rule or table, for writers that indent and do not nest. */
typedef struct {
    const PtProse *node;
    guint lists, quotes; /* How many of each stand round it. */
    const char *marker;  /* "•" or "3." if it opens an item, or else NULL. */
} PtPassage;

/* All results belong to @arena. */

/* Appends a node to @parent, which is NULL for a body. */
PtProse *pt_prose_add(PtArena *arena, PtProse *parent, PtProseKind kind);
/* Returns the bullet or number of @item. */
const char *pt_prose_mark_item(PtArena *arena, const PtProse *item);
/* Returns the passages (PtPassage) of @body, in reading order. */
GArray *pt_prose_list_passages(PtArena *arena, const PtProse *body);
/* Returns the runs of @node as one text without styles or addresses, with "\n" for its line breaks. */
const char *pt_prose_join_runs(PtArena *arena, const PtProse *node);
