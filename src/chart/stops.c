#include "chart/stops.h"

#include <math.h>

#include "base/each.h"
#include "base/shown.h"

static gint by_value(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const PtTick *)a)->value, ((const PtTick *)b)->value);
}

GArray *pt_stops_list(PtArena *arena, const PtChart *chart)
{
    GArray *stops = pt_arena_array(arena, sizeof(PtTick));
    double least = INFINITY, most = -INFINITY;

    PT_EACH (const PtSeries, series, chart->series) {
        PT_EACH_VALUE (const PtPoint, point, series->points) {
            PtTick stop = {point->x, point->text, TRUE};

            least = fmin(least, point->x);
            most = fmax(most, point->x);
            if (!point->text || !isfinite(point->x))
                continue;
            if (series->name && chart->series->len > 1 && point->tone != PT_TONE_ATTENTION)
                stop.label = pt_shown_printf(arena, "%s (%s)", point->text, series->name);
            g_array_append_val(stops, stop);
        }
    }
    PT_EACH_VALUE (const PtTick, tick, chart->ticks)
        if (tick->value >= least && tick->value <= most)
            g_array_append_val(stops, *tick);
    g_array_sort(stops, by_value);
    return stops;
}

double pt_stops_read(const PtSeries *series, double x)
{
    double share = 0, end = -INFINITY;

    PT_EACH_VALUE (const PtPoint, point, series->points) {
        end = fmax(end, point->x);
        if (point->x <= x)
            share = fmax(share, point->value);
    }
    return x > end && share < 1 ? NAN : share;
}
