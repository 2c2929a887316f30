#include "chart/swarm.h"

#include "base/each.h"

static gint compare_dots(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const PtDot *)a)->x, ((const PtDot *)b)->x);
}

void pt_swarm_sample(GArray *dots, guint most)
{
    guint64 count = dots->len;
    guint kept = 0;

    g_array_sort(dots, compare_dots);
    for (guint64 i = 0; i < count; i++) {
        PtDot dot = g_array_index(dots, PtDot, i);
        gboolean due = i == 0 || i + 1 == count || i * most / count != (i - 1) * most / count;

        if (due || dot.point->text || dot.point->tone != PT_TONE_NORMAL)
            g_array_index(dots, PtDot, kept++) = dot;
    }
    g_array_set_size(dots, kept);
}

/* The square of the distance from dot @index, if it stood at @y, to the nearest before it. Only so many are
 * looked at, which keeps a heap of equal values from taking quadratic time. */
static double clearance(const GArray *dots, guint index, double y, double diameter)
{
    double x = g_array_index(dots, PtDot, index).x, nearest = diameter * diameter;

    for (guint i = index; i-- > 0 && index - i <= 64;) {
        const PtDot *other = &g_array_index(dots, PtDot, i);

        if (x - other->x >= diameter)
            break;
        nearest = MIN(nearest, (x - other->x) * (x - other->x) + (y - other->y) * (y - other->y));
    }
    return nearest;
}

void pt_swarm_spread(GArray *dots, double diameter, double reach)
{
    double step = diameter / 4;
    int places = 2 * (int)(reach / step) + 1;

    for (guint i = 0; i < dots->len; i++) {
        double best = -1;

        for (int place = 0; place < places && best < diameter * diameter * 0.999; place++) {
            double y = step * (place % 2 ? -(place + 1) : place) / 2 * (i % 2 ? -1 : 1);
            double room = clearance(dots, i, y, diameter);

            if (room > best) {
                best = room;
                g_array_index(dots, PtDot, i).y = y;
            }
        }
    }
}
