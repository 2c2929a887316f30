/* The bytes in which the store keeps a pull request's details and events. They are part of its format.
 *
 * Numbers are LEB128, signed ones after zigzag coding. An account, label, branch or milestone is its number
 * in the repository's table of names. */
#pragma once

#include "model/pull.h"

/* A repository's names. Number 0 stands for NULL. */
typedef struct {
    GPtrArray *texts;    /* Interned, by number. */
    GHashTable *numbers; /* Private. */
} PtNames;

PtNames *pt_names_new(void);
void pt_names_free(PtNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtNames, pt_names_free)

/* Returns the number of the interned @text, adding it if it is new. */
guint pt_names_number(PtNames *names, const char *text);

/* These append to @out. The details are what has no column of its own. */
void pt_pack_details(const PtPull *pull, PtNames *names, GByteArray *out);
void pt_pack_events(const GArray *events, PtNames *names, GByteArray *out);

/* These take any bytes, and return FALSE or NULL for those that the functions above do not write. */
gboolean pt_unpack_details(const guint8 *data, gsize size, const PtNames *names, PtPull *pull);
GArray *pt_unpack_events(const guint8 *data, gsize size, const PtNames *names);

/* Tells whether @time is within the years that the model allows. */
gboolean pt_packed_time_is_valid(PtTime time);
