#include "stats/people/clock.h"

#include "base/each.h"

/* The years 1970 to 2199 are laid out day by day. Outside them, where only stray dates fall, all weeks are
 * alike. */
#define TABLE_START G_GINT64_CONSTANT(0)
#define TABLE_END G_GINT64_CONSTANT(7258118400)
/* A Monday before the year 1. */
#define FIRST_MONDAY (4 * PT_DAY - 110000 * PT_WEEK)

typedef struct {
    PtTime start, end;
    gint64 seconds_before; /* In the table's earlier shifts. */
} Shift;
G_STATIC_ASSERT(G_STRUCT_OFFSET(Shift, start) == 0);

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
        clock->from = MAX(from - margin, TABLE_START);
    if (to > clock->to)
        clock->to = MIN(to + margin, TABLE_END);
    list_shifts(clock);
}

static gint64 seconds_until(const PtClock *clock, PtTime time)
{
    guint begun = pt_time_count_begun(clock->shifts, sizeof(Shift), time);

    if (!begun)
        return 0;
    const Shift *shift = &g_array_index(clock->shifts, Shift, begun - 1);
    return shift->seconds_before + MIN(time, shift->end) - shift->start;
}

static gint64 plain_seconds_until(const PtCalendarSettings *calendar, gint64 wall)
{
    gint64 length = calendar->end_seconds - calendar->start_seconds;
    gint64 seconds = 0;

    for (guint day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++) {
        gint64 since = wall - FIRST_MONDAY - (day - G_DATE_MONDAY) * PT_DAY - calendar->start_seconds;
        if (calendar->days & 1U << day)
            seconds += since / PT_WEEK * length + MIN(since % PT_WEEK, length);
    }
    return seconds;
}

/* Keeps the zone's offset at @edge, and knows no holidays. */
static gint64 between_plain_weeks(const PtCalendarSettings *calendar, PtTime from, PtTime to, PtTime edge)
{
    if (to <= from)
        return 0;
    gint32 offset = g_time_zone_get_offset(
        calendar->zone, g_time_zone_find_interval(calendar->zone, G_TIME_TYPE_UNIVERSAL, edge));
    return plain_seconds_until(calendar, to + offset) - plain_seconds_until(calendar, from + offset);
}

static gint64 between_shifts(PtClock *clock, PtTime from, PtTime to)
{
    if (to <= from)
        return 0;
    cover(clock, from, to);
    return seconds_until(clock, to) - seconds_until(clock, from);
}

gint64 pt_clock_between(PtClock *clock, PtTime from, PtTime to)
{
    if (!clock->calendar->has_hours)
        return to > from ? to - from : 0;
    return between_plain_weeks(clock->calendar, from, MIN(to, TABLE_START), TABLE_START) +
           between_shifts(clock, MAX(from, TABLE_START), MIN(to, TABLE_END)) +
           between_plain_weeks(clock->calendar, MAX(from, TABLE_END), to, TABLE_END);
}
