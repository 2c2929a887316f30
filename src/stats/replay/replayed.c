#include "stats/replay/replayed.h"

const char *const pt_outcome_names[] = {"draft",      "reviewed", "early", "waiting",
                                        "unreviewed", "unknown",  NULL};
const char *const pt_stage_names[] = {"draft", "wait", "review", "merge", "closed", NULL};
const char *const pt_turn_names[] = {"reviewers", "author", "merge", "draft", NULL};
const char *const pt_depth_names[] = {"unapproved", "over_objection", "changed_after_approval", "quick",
                                      NULL};

G_STATIC_ASSERT(G_STRUCT_OFFSET(PtPause, from) == 0);

static guint count_pauses_begun(const PtReplayedPull *replayed, PtTime time)
{
    return replayed->pauses->len ? pt_time_count_begun(replayed->pauses, sizeof(PtPause), time) : 0;
}

const PtPause *pt_replayed_find_pause(const PtReplayedPull *replayed, PtTime time)
{
    guint begun = count_pauses_begun(replayed, time);
    const PtPause *last = begun ? &g_array_index(replayed->pauses, PtPause, begun - 1) : NULL;

    return last && time < last->to ? last : NULL;
}

static gint64 paused_until(const PtReplayedPull *replayed, PtTime time)
{
    guint begun = count_pauses_begun(replayed, time);

    if (!begun)
        return 0;
    const PtPause *last = &g_array_index(replayed->pauses, PtPause, begun - 1);
    return last->seconds_before + pt_clock_between(replayed->clock, last->from, MIN(time, last->to));
}

gint64 pt_replayed_ready_time(const PtReplayedPull *replayed, PtClock *clock, PtTime from, PtTime to)
{
    gint64 seconds = pt_clock_between(clock, from, to);

    if (!seconds)
        return 0;
    if (clock == replayed->clock)
        return seconds - (paused_until(replayed, to) - paused_until(replayed, from));
    guint first = count_pauses_begun(replayed, from);
    for (guint i = first ? first - 1 : 0, end = count_pauses_begun(replayed, to); i < end; i++) {
        const PtPause *pause = &g_array_index(replayed->pauses, PtPause, i);
        seconds -= pt_clock_between(clock, MAX(from, pause->from), MIN(to, pause->to));
    }
    return seconds;
}
