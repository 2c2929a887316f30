/* A report as plain data, which every writer turns into its format. Text is plain UTF-8 that may hold
 * anything a user typed: each writer escapes it. Any text may be NULL. */
#pragma once

#include "document/chart.h"
#include "document/prose.h"

typedef enum {
    PT_BLOCK_LEAD,     /* text: the headline sentence. */
    PT_BLOCK_TEXT,     /* text: a paragraph. */
    PT_BLOCK_TILES,    /* items: key figures. */
    PT_BLOCK_FINDINGS, /* items: numbered sentences. */
    PT_BLOCK_LIST,     /* items: a name, a link and a line below them. */
    PT_BLOCK_NOTES,    /* items: short titled paragraphs, in a panel. */
    PT_BLOCK_TABLE,
    PT_BLOCK_CHART,
    PT_BLOCK_CHANGES, /* items: a title, in which `this` is code; its number as value; its authors as text. */
    PT_BLOCK_HIGHLIGHTS, /* The same, set larger. */
    /* prose: the author's own words. Its subtitle says so, and every writer shows that. It has no title. */
    PT_BLOCK_COMMENTARY,
} PtBlockKind;

typedef struct {
    const char *title; /* A tile's label, a finding's claim, a name, a note's heading. */
    const char *text;  /* What stands last, in quieter type. */
    /* A tile's figure, such as "5 h 29 min", whose words are set smaller than its numbers; a list's link
     * text. */
    const char *value;
    const char *change; /* Of a tile: "22 more". */
    PtTone tone;        /* Of that change. */
    const char *url;
    const char *section_id; /* Where a finding's evidence is. */
    const char *chart_name; /* More exactly, if that chart is in the document. */
    const PtTrail *trail;   /* Of a tile. */
} PtItem;

typedef struct {
    const char *title;
    gboolean numeric;  /* Aligned right. */
    gboolean flexible; /* Takes the width that is left, and is shortened to fit. */
} PtColumn;

typedef struct {
    const char *text;
    const char *url;
    PtTone tone;
    double value; /* For sorting, and the length of a bar; NAN if there is none. */
    gboolean bar; /* Drawn as a bar before the text, against the column's largest. */
    const PtTrail *trail;
} PtCell;

typedef struct {
    GArray *cells;      /* PtCell, one for each column. */
    gboolean continues; /* It belongs with the row above: no rule or page break parts them. */
} PtRow;

typedef struct {
    PtArena *arena;
    PtBlockKind kind;
    const char *part; /* The name in the layout that it stands for, or NULL. */
    gboolean half;    /* It fits half the width. Two such in a row stand side by side. */
    const char *title, *subtitle, *footnote; /* A chart has its own. */
    const char *text;
    const PtProse *prose;
    GPtrArray *items; /* PtItem */
    GArray *columns;  /* PtColumn */
    GPtrArray *rows;  /* PtRow */
    const PtChart *chart;
    const PtTrail *trail; /* To the whole of a list that it shows the start of. */
} PtBlock;

typedef struct {
    PtArena *arena;
    const char *id;    /* Stable, such as "speed". */
    const char *title; /* The first section's is a bookmark only: the document's title heads it. */
    const char *aside; /* A few words beside the title. */
    GPtrArray *blocks; /* PtBlock */
    gboolean appendix; /* It holds only long tables, for looking things up. */
} PtSection;

typedef struct PtEvidence PtEvidence; /* See evidence.h. */

typedef struct {
    PtArena *arena;
    const char *kicker;         /* "Release report" */
    const char *source;         /* "acme/widgets" */
    const char *title;          /* "widgets v1.2.0" */
    const char *subtitle;       /* "Tagged 3 August 2026 · Compared with v1.1.0" */
    const char *footer;         /* "Release report · Data as of ..." */
    GPtrArray *sections;        /* PtSection */
    const PtEvidence *evidence; /* Where its trails lead, or NULL. */

    const char *organisation; /* Whose report it is. */
    GBytes *logo;             /* A PNG file, or NULL. */
    gboolean has_accent;
    guint32 accent; /* 0xRRGGBB, in place of the theme's blue. */
} PtDocument;

/* All of these belong to the arena, and keep the text that they are given without copying it. */
PtDocument *pt_document_new(PtArena *arena);
PtSection *pt_document_add_section(PtDocument *document, const char *id, const char *title);
PtBlock *pt_section_add_block(PtSection *section, PtBlockKind kind);
PtBlock *pt_section_add_chart(PtSection *section, const PtChart *chart);
PtItem *pt_block_add_item(PtBlock *block, const char *title, const char *text);
void pt_block_add_column(PtBlock *block, PtColumn column);
PtRow *pt_block_add_row(PtBlock *block);
/* The result is valid until the next cell is added. */
PtCell *pt_row_add_cell(PtRow *row, const char *text, PtTone tone);
