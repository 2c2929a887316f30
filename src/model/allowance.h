/* What a forge's rate limit still allows, as its replies tell. net/ keeps it, and sync/ forecasts from it. */
#pragma once

#include <glib.h>

/* Amounts are in the forge's own unit: points on GitHub, and requests elsewhere. Start from zeros. */
typedef struct {
    gint64 limit; /* For each window; 0 until a reply has told of one. */
    gint64 remaining;
    gint64 spent; /* Since the first such reply. */
    gint64 window_seconds;
    gint64 renewal_us; /* The end of this window, on the monotonic clock. */
    gint64 waited_us;  /* Spent waiting for this server. */
    /* How much longer the user lets the run wait, for all its servers together. NULL for no end. */
    gint64 *patience_us;
} PtAllowance;

/* Notes what a reply says. Those of one window may come in any order. */
void pt_allowance_note(PtAllowance *allowance, gint64 remaining, gint64 renewal_us);

/* Returns how long work takes that costs @cost and would take @work_seconds without a limit, if it starts at
 * @now_us. */
double pt_allowance_forecast(const PtAllowance *allowance, double cost, double work_seconds, gint64 now_us);

/* Returns "40 s", "12 min" or "2 h 5 min", rounded up. */
char *pt_wait_format(double seconds);
