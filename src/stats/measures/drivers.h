/* Where a change between two scopes came from. Medians do not add up, so it is taken apart on the share of
 * observations that were slow: longer than the earlier scope's median. */
#pragma once

#include "stats/measures/dimensions.h"
#include "stats/measures/pace.h"

typedef struct {
    guint n, slow;
} PtSlowCount;

typedef enum {
    PT_DRIVER_NONE,
    PT_DRIVER_SLOWER, /* Its own pace changed, and more than the rest's. */
    PT_DRIVER_FASTER,
    PT_DRIVER_MORE, /* It is slower than the rest, and its share of the work changed. */
    PT_DRIVER_FEWER,
} PtDriverVerdict;

/* The JSON report's words for these: NULL for the first. */
extern const char *const pt_driver_verdict_names[];

typedef struct PtDriver {
    const PtDimension *dimension;
    const char *group; /* "acme/core" */
    const char *name;  /* "team: acme/core" */
    PtSlowCount before, now;
    /* Its part in the change of the overall slow share, through its share of the work and through its own
     * pace. Positive is slower. Over one dimension they all add up to that change. */
    double mix, rate;
    PtDriverVerdict verdict;
    /* The dimension's group that holds what the source cannot place, if there is any such. It may be this. */
    const struct PtDriver *unknown;
    GPtrArray *slow_pulls; /* PtReplayedPull: those behind now.slow, in the scope's order. */
} PtDriver;

typedef struct {
    gint64 threshold_seconds; /* Rounded in an anonymous report, and then counted against as rounded. */
    PtSlowCount before, now;
    /* PtDriver, dimension by dimension, and in each the largest mix + rate first. A dimension with one group
     * is left out. */
    GPtrArray *groups;
    GPtrArray *named; /* Those with a verdict, the largest effect in either direction first. */
} PtDrivers;

/* Returns NULL if @before has no median, or either scope keeps fewer than 20 observations. @dimensions holds
 * PtDimension. The result belongs to @arena. */
const PtDrivers *pt_drivers_new(PtArena *arena, const GPtrArray *dimensions, PtPace pace,
                                const PtScopeFigures *now, const PtScopeFigures *before);
