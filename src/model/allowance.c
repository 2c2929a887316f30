#include "model/allowance.h"

#include <math.h>

#include "model/time.h"

/* Servers round a window's end, and replies take their time. */
#define SAME_WINDOW_US ((gint64)20 * G_USEC_PER_SEC)

void pt_allowance_note(PtAllowance *allowance, gint64 remaining, gint64 renewal_us)
{
    if (allowance->spent && ABS(renewal_us - allowance->renewal_us) < SAME_WINDOW_US) {
        remaining = MIN(remaining, allowance->remaining);
        allowance->spent += allowance->remaining - remaining;
    } else {
        /* What else the new window lacks may be other programs' doing. */
        allowance->spent++;
    }
    allowance->remaining = remaining;
    allowance->renewal_us = renewal_us;
}

double pt_allowance_forecast(const PtAllowance *allowance, double cost, double work_seconds, gint64 now_us)
{
    double excess = cost - (double)allowance->remaining, limit = (double)allowance->limit;

    if (!allowance->limit || excess <= 0)
        return work_seconds;
    double until_renewal = (double)MAX(allowance->renewal_us - now_us, 0) / G_USEC_PER_SEC;
    double whole_windows = ceil(excess / limit) - 1;
    double in_last_window = work_seconds * (excess - whole_windows * limit) / cost;
    return MAX(work_seconds,
               until_renewal + whole_windows * (double)allowance->window_seconds + in_last_window);
}

char *pt_wait_format(double seconds)
{
    double minutes = ceil(seconds / PT_MINUTE);

    if (seconds <= PT_MINUTE)
        return g_strdup_printf("%.0f s", MAX(ceil(seconds), 1));
    if (minutes < 60)
        return g_strdup_printf("%.0f min", minutes);
    if (fmod(minutes, 60) == 0)
        return g_strdup_printf("%.0f h", minutes / 60);
    return g_strdup_printf("%.0f h %.0f min", floor(minutes / 60), fmod(minutes, 60));
}
