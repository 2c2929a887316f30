/* Tells how far each step of a sync has come, and forecasts its end from its pace and the rate limit. */
#pragma once

#include "base/listener.h"
#include "model/allowance.h"

/* Who is told. Without a function, the listener gets the lines alone. */
typedef struct {
    PtProgressFunc func;
    void *data;
} PtWatcher;

typedef struct {
    const char *repo, *doing; /* Interned or constant: "acme/widgets", "reading reviews". */
    const char *unit;         /* What is counted, in the plural; or NULL if @doing says it. */
    gint64 done, total;       /* The total is 0 if it is not known. */
} PtSyncStep;

typedef struct PtMeter PtMeter;

/* Borrows all three. The last two may be NULL. */
PtMeter *pt_meter_new(const PtListener *listener, const PtWatcher *watcher, const PtAllowance *allowance);
void pt_meter_free(PtMeter *meter);

/* Names the run's next repository. Lines then tell its place among them, and the rate limit is held against
 * all that are left too. */
void pt_meter_expect(PtMeter *meter, const char *repo);

/* A step is measured from the first time that it is told of, so tell of it before its first request where
 * that can be. Once in each step, it also says so if the rate limit will hold it up. */
void pt_meter_tell(PtMeter *meter, const PtSyncStep *step);
