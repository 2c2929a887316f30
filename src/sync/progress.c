#include "sync/progress.h"

#include "base/text.h"
#include "model/time.h"

/* A pace measured over less is too unsteady to show. */
#define LEAST_MEASURE_SECONDS 1.0
/* A shorter hold-up is told of when it comes. */
#define LEAST_DELAY_SECONDS (2 * PT_MINUTE)
/* Fewer repositories say too little about the others, and may not have paid for a shared request yet. */
#define LEAST_MEASURE_REPOS 10

typedef struct {
    gint64 done, spent;
    gint64 work_us; /* The monotonic clock, less all waits. */
} Point;

typedef struct {
    PtSyncStep last;
    Point start;
    gboolean warned;
} Track;

struct PtMeter {
    const PtListener *listener;
    const PtWatcher *watcher;
    const PtAllowance *allowance;
    GHashTable *tracks; /* Track, by what is being done, as steps may share their requests. */
    GHashTable *places; /* Of the expected repositories, from 1, by path. */
    Track round;        /* One pass over those. A report makes one for their indexes, and one for reviews. */
};

PtMeter *pt_meter_new(const PtListener *listener, const PtWatcher *watcher, const PtAllowance *allowance)
{
    static const PtAllowance unlimited;
    PtMeter *meter = g_new(PtMeter, 1);

    *meter = (PtMeter){
        .listener = listener,
        .watcher = watcher,
        .allowance = allowance ? allowance : &unlimited,
        .tracks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .places = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless),
    };
    return meter;
}

void pt_meter_free(PtMeter *meter)
{
    if (!meter)
        return;
    g_hash_table_unref(meter->tracks);
    g_hash_table_unref(meter->places);
    g_free(meter);
}

void pt_meter_expect(PtMeter *meter, const char *repo)
{
    guint place = g_hash_table_size(meter->places) + 1;

    if (!g_hash_table_contains(meter->places, repo))
        g_hash_table_insert(meter->places, (gpointer)g_intern_string(repo), GUINT_TO_POINTER(place));
}

static Track *follow(PtMeter *meter, const PtSyncStep *step, const Point *now)
{
    Track *track = g_hash_table_lookup(meter->tracks, step->doing);

    if (!track || track->last.repo != step->repo || !step->done || step->done < track->last.done) {
        track = g_memdup2(&(Track){.start = *now}, sizeof *track);
        g_hash_table_insert(meter->tracks, g_strdup(step->doing), track);
    }
    track->last = *step;
    return track;
}

static void warn_of_limit(const PtMeter *meter, const PtSyncStep *step, double cost, double seconds)
{
    g_autofree char *time = pt_wait_format(seconds);
    g_autofree char *work = step->repo ? g_strdup_printf("%s: %s", step->repo, step->doing)
                                       : g_strdup_printf("At this pace, reading the last %" G_GINT64_FORMAT
                                                         " of %" G_GINT64_FORMAT " repositories",
                                                         step->total - step->done, step->total);

    pt_notify(meter->listener, PT_NOTICE_INFO,
              "%s will take about %s with waits: it needs about %.0f more of the rate limit's %s, and "
              "%" G_GINT64_FORMAT " of %" G_GINT64_FORMAT
              " are left. You can stop at any time, and the next run "
              "goes on from there",
              work, time, cost, meter->allowance->window_seconds == PT_HOUR ? "points" : "requests",
              meter->allowance->remaining, meter->allowance->limit);
}

/* Returns the seconds left, or 0 if that cannot be told yet. */
static double forecast(const PtMeter *meter, Track *track, const Point *now)
{
    const PtSyncStep *step = &track->last;

    if (step->total <= step->done || now->done == track->start.done)
        return 0;
    double times = (double)(step->total - step->done) / (double)(now->done - track->start.done);
    double measured = (double)(now->work_us - track->start.work_us) / G_USEC_PER_SEC;
    double cost = times * (double)(now->spent - track->start.spent);
    double seconds = pt_allowance_forecast(meter->allowance, cost, times * measured, g_get_monotonic_time());
    gboolean held_up = seconds - times * measured >= LEAST_DELAY_SECONDS;

    if (held_up && !track->warned)
        warn_of_limit(meter, step, cost, seconds);
    track->warned |= held_up;
    return held_up || measured >= LEAST_MEASURE_SECONDS ? seconds : 0;
}

/* A round is measured from the first step of a repository to that of a later one, so that a request which
 * several of them share is spread over them all. */
static void follow_round(PtMeter *meter, guint place, Point now)
{
    Track *round = &meter->round;

    now.done = place - 1;
    if (!round->last.total || now.done < round->last.done)
        *round = (Track){.start = now};
    gboolean moved_on = now.done > round->last.done;

    round->last = (PtSyncStep){.done = now.done, .total = g_hash_table_size(meter->places)};
    if (moved_on && now.done - round->start.done >= LEAST_MEASURE_REPOS)
        forecast(meter, round, &now);
}

static char *describe(const PtSyncStep *step, guint place, guint n_places)
{
    g_autoptr(GString) line = g_string_new(step->repo);

    if (place && n_places > 1)
        g_string_append_printf(line, " (%u of %u)", place, n_places);
    g_string_append_printf(line, ": %s, %" G_GINT64_FORMAT, step->doing, step->done);
    if (step->total)
        g_string_append_printf(line, " of %" G_GINT64_FORMAT, step->total);
    if (step->unit)
        g_string_append_printf(line, " %s", step->unit);
    return pt_text_one_line(line->str);
}

void pt_meter_tell(PtMeter *meter, const PtSyncStep *step)
{
    Point now = {step->done, meter->allowance->spent, g_get_monotonic_time() - meter->allowance->waited_us};
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(meter->places, step->repo));

    if (place)
        follow_round(meter, place, now);
    double seconds = forecast(meter, follow(meter, step, &now), &now);
    g_autofree char *line = describe(step, place, g_hash_table_size(meter->places));
    g_autofree char *time_left = seconds > 0 ? pt_wait_format(seconds) : NULL;
    PtProgress progress = {line, step->total ? MIN((double)step->done / (double)step->total, 1) : -1,
                           time_left};

    if (meter->watcher && meter->watcher->func)
        meter->watcher->func(&progress, meter->watcher->data);
    else
        pt_notify(meter->listener, PT_NOTICE_PROGRESS, "%s", line);
}
