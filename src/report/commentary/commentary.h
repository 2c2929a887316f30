/* A file of the author's own words, as it was read. */
#pragma once

#include "base/listener.h"
#include "document/prose.h"

typedef struct {
    const char *path;
    const char *markdown; /* As it was typed, with "\n" for every line end. */
    const char *source;   /* The same as md4c is given it. */
    const PtProse *body;  /* Its headings have the levels that they were typed with. */
    const PtListener *listener;
    GHashTable *warned; /* Private. */
} PtCommentary;

/* The result belongs to @arena, and has no body yet. @listener, which may be NULL, must outlive it. */
PtCommentary *pt_commentary_new(PtArena *arena, const char *path, const PtListener *listener);

/* Warns after the file's name and, unless it is NULL, the line of @at. The same is said once, however many
 * reports have the commentary, and after twenty warnings nothing is. */
void pt_commentary_warn(const PtCommentary *commentary, const char *at, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Returns the number of the line that holds @at, which points into its source. */
guint pt_commentary_find_line(const PtCommentary *commentary, const char *at);
