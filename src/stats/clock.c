#include "stats/clock.h"

#include "base/each.h"

typedef struct {
    PtTime start, end;
    gint64 seconds_before; /* In the table's earlier shifts. */
} Shift;

struct PtClock {
    const PtCalendarSettings *calendar;
    GArray *shifts; /* Every shift that touches the time from..to. */
    PtTime from, to;
};

PtClock *pt_clock_new(const PtCalendarSettings *calendar)
{
    PtClock *clock = g_new(PtClock, 1);

    *clock = (PtClock){calendar, g_array_new(FALSE, FALSE, sizeof(Shift)), G_MAXINT64, G_MININT64};
    return clock;
}

void pt_clock_free(PtClock *clock)
{
    if (!clock)
        return;
    g_array_unref(clock->shifts);
    g_free(clock);
}

const PtCalendarSettings *pt_clock_get_calendar(const PtClock *clock)
{
    return clock->calendar;
}

static void list_shifts(PtClock *clock)
{
    const PtCalendarSettings *calendar = clock->calendar;
    g_autoptr(GHashTable) holidays = g_hash_table_new(NULL, NULL);
    /* A night shift may have begun the day before. */
    GDate day = pt_time_get_date(clock->from - 2 * PT_DAY, calendar->zone);
    GDate last = pt_time_get_date(clock->to, calendar->zone);
    gint64 total = 0;

    PT_EACH_VALUE (guint32, julian, calendar->holidays)
        g_hash_table_add(holidays, GUINT_TO_POINTER(*julian));
    g_array_set_size(clock->shifts, 0);
    for (; g_date_compare(&day, &last) <= 0; g_date_add_days(&day, 1)) {
        if (!(calendar->days & 1U << g_date_get_weekday(&day)) ||
            g_hash_table_contains(holidays, GUINT_TO_POINTER(g_date_get_julian(&day))))
            continue;
        Shift shift = {pt_time_on_date(&day, calendar->start_seconds, calendar->zone),
                       pt_time_on_date(&day, calendar->end_seconds, calendar->zone), total};
        total += shift.end - shift.start;
        g_array_append_val(clock->shifts, shift);
    }
}

static void cover(PtClock *clock, PtTime from, PtTime to)
{
    if (from >= clock->from && to <= clock->to)
        return;
    /* Growing by the whole span keeps the number of rebuilds logarithmic. */
    gint64 margin = MAX(MAX(to, clock->to) - MIN(from, clock->from), 90 * PT_DAY);
    if (from < clock->from)
        clock->from = from - margin;
    if (to > clock->to)
        clock->to = to + margin;
    list_shifts(clock);
}

static gint64 seconds_until(const PtClock *clock, PtTime time)
{
    guint low = 0;
    guint high = clock->shifts->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(clock->shifts, Shift, middle).start <= time)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        return 0;
    const Shift *shift = &g_array_index(clock->shifts, Shift, low - 1);
    return shift->seconds_before + MIN(time, shift->end) - shift->start;
}

gint64 pt_clock_between(PtClock *clock, PtTime from, PtTime to)
{
    if (to <= from)
        return 0;
    if (!clock->calendar->has_hours)
        return to - from;
    cover(clock, from, to);
    return seconds_until(clock, to) - seconds_until(clock, from);
}
