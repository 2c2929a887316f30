/* Finds the packed rows of many pull requests. Stepping to a near one takes a fifth of the time of a query.
 */
#pragma once

#include "store/sql.h"

/* Set the first three, and leave the rest zeroed. */
typedef struct {
    PtStore *store;
    const char *sql; /* Selects `packed` and `number` of a repository, from a number on, in order. */
    gint64 repo;
    PtStatement *rows;
    gint64 asked, at; /* No row lies between the number last asked for and the row that it stands on. */
    gboolean ended;
} PtWalk;

void pt_walk_clear(PtWalk *walk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtWalk, pt_walk_clear)

/* Lends a statement that stands on the row of @number, or returns NULL if there is none. Any order will do; a
 * rising one is fastest. */
PtStatement *pt_walk_find(PtWalk *walk, gint64 number);
