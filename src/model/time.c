#include "model/time.h"

/* GDate's number for 1 January 1970. */
#define EPOCH_JULIAN 719163

PtTime pt_time_parse(const char *text)
{
    if (!text)
        return PT_TIME_NONE;
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, utc);
    return time ? CLAMP(g_date_time_to_unix(time), PT_TIME_EARLIEST, PT_TIME_LATEST) : PT_TIME_NONE;
}

char *pt_time_format(PtTime time)
{
    if (time == PT_TIME_NONE)
        return NULL;
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(CLAMP(time, PT_TIME_EARLIEST, PT_TIME_LATEST));
    gint year = 0, month = 0, day = 0;
    g_date_time_get_ymd(utc, &year, &month, &day);
    return g_strdup_printf("%04d-%02d-%02dT%02d:%02d:%02dZ", year, month, day, g_date_time_get_hour(utc),
                           g_date_time_get_minute(utc), g_date_time_get_second(utc));
}

GDateTime *pt_time_in_zone(PtTime time, GTimeZone *zone)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(CLAMP(time, PT_TIME_EARLIEST, PT_TIME_LATEST));
    return g_date_time_to_timezone(utc, zone);
}

PtTime pt_time_on_date(const GDate *date, gint64 seconds, GTimeZone *zone)
{
    gint64 wall = ((gint64)g_date_get_julian(date) - EPOCH_JULIAN) * PT_DAY + seconds;
    /* This moves a time that the clocks skip, as they do midnight in some zones, to the end of the gap. */
    gint interval = g_time_zone_adjust_time(zone, G_TIME_TYPE_DAYLIGHT, &wall);
    return wall - g_time_zone_get_offset(zone, interval);
}

GDate pt_time_get_date(PtTime time, GTimeZone *zone)
{
    GDate date = {0};

    time = CLAMP(time, PT_TIME_EARLIEST, PT_TIME_LATEST);
    gint64 wall =
        time + g_time_zone_get_offset(zone, g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, time));
    g_date_set_julian(&date, (guint32)((wall + EPOCH_JULIAN * PT_DAY) / PT_DAY));
    return date;
}

guint pt_time_count_begun(const GArray *stretches, gsize size, PtTime time)
{
    guint low = 0;
    guint high = stretches->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (G_STRUCT_MEMBER(PtTime, stretches->data, middle * size) <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
