/* The input is an iCalendar file. */
#include "fuzz.h"

#include "base/each.h"
#include "settings/days-off.h"
#include "settings/icalendar.h"

gboolean fuzz_read(const char *data, gsize size)
{
    static GTimeZone *zone;
    g_autofree char *text = g_utf8_make_valid(data, (gssize)size);
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GError) error = NULL;

    if (!zone)
        zone = g_time_zone_new_identifier("Europe/Berlin");
    gboolean accepted = pt_icalendar_read(text, zone, days, &error);
    pt_days_off_sort(days);
    PT_EACH_VALUE (const guint32, day, days)
        g_assert(g_date_valid_julian(*day));
    g_assert(!accepted || days->len);
    return fuzz_check_outcome(accepted, error);
}
