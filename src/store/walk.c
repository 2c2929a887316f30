#include "store/walk.h"

#define MOST_STEPS 6

void pt_walk_clear(PtWalk *walk)
{
    if (walk->rows)
        sqlite3_reset(g_steal_pointer(&walk->rows));
}

static void step(PtWalk *walk)
{
    walk->ended = !pt_sql_next(walk->store, walk->rows);
    if (!walk->ended)
        walk->at = sqlite3_column_int64(walk->rows, 1);
}

static gboolean is_short_of(const PtWalk *walk, gint64 number)
{
    return !walk->ended && walk->at < number;
}

PtStatement *pt_walk_find(PtWalk *walk, gint64 number)
{
    gboolean onward = walk->rows && number >= walk->asked;

    for (guint steps = 0; onward && steps < MOST_STEPS && is_short_of(walk, number); steps++)
        step(walk);
    if (!onward || is_short_of(walk, number)) {
        pt_walk_clear(walk);
        walk->rows = pt_sql_query(walk->store, walk->sql, "ii", walk->repo, number);
        step(walk);
    }
    walk->asked = number;
    return !walk->ended && walk->at == number ? walk->rows : NULL;
}
