/* Finds where a JSON value ends, and copies the part of it that the readers use.
 *
 * Nine tenths of a dump are addresses and profiles that nobody reads. Dropping them here spares Jansson,
 * which is many times slower, from building them. */
#pragma once

#include "import/text/profiles.h"

/* Half of a timeline is about who follows or mentions the pull request. Such events are only counted. */
#define PT_N_DROPPED_EVENTS 5
extern const char *const pt_prune_dropped_events[PT_N_DROPPED_EVENTS];

typedef struct {
    const char *at;  /* In: the value's start. Out: after the value, or where it went wrong. */
    const char *end; /* Of the text. A NUL must stand here. */
    gboolean
        wrapped; /* In: it lies in a wrapper. The scan then gives up as soon as it proves to be one too. */
    PtProfiles *profiles; /* In: outlives the scan. */
    GString *out;         /* What is kept is appended, on one line, with broken characters replaced. */
    guint64 lines;        /* Goes up for each line end that is passed. */
    gboolean repaired;    /* Set if a character was replaced. */
    const char *fault;    /* After a failure, what is wrong; NULL if the text only ended too soon. */
    gboolean past_limit;  /* The fault is no damage, but one of bounds.h. */
    gboolean has_fields;  /* It has keys of the kind that records have. */
    guint dropped_events[PT_N_DROPPED_EVENTS];

    /* Private. */
    guint values, inline_comment_depth;
    guint64 lists; /* A bit for each depth at which the scan is in a list. */
    gboolean typed, has_containers, has_wrapping;
} PtPrune;

gboolean pt_prune_value(PtPrune *prune);
/* Tells whether as much as was scanned looks like an object that is no record, but may have records in it. */
gboolean pt_prune_found_wrapper(const PtPrune *prune);
