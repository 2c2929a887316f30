/* Finds where a JSON value ends, and copies the part of it that the readers use.
 *
 * Nine tenths of a dump are addresses and profiles that nobody reads. Dropping them here spares Jansson,
 * which is many times slower, from building them. */
#pragma once

#include <glib.h>

typedef struct {
    const char *at;      /* In: the value's start. Out: after the value, or where it went wrong. */
    const char *end;     /* Of the text. A NUL must stand here. */
    GString *out;        /* What is kept is appended, on one line, with broken characters replaced. */
    guint64 lines;       /* Goes up for each line end that is passed. */
    gboolean repaired;   /* Set if a character was replaced. */
    const char *fault;   /* After a failure, what is wrong; NULL if the text only ended too soon. */
    gboolean past_limit; /* The fault is no damage, but one of bounds.h. */

    guint values; /* Private. */
} PtPrune;

gboolean pt_prune_value(PtPrune *prune);
