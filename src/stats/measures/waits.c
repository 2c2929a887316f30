#include "stats/measures/waits.h"

#include "base/each.h"

gint pt_waits_order_longest_first(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtReplayedPull *const *)b)->wait_seconds,
                      (*(PtReplayedPull *const *)a)->wait_seconds);
}

static gint by_falling_size(gconstpointer a, gconstpointer b)
{
    gint64 first = pt_pull_get_lines((*(PtReplayedPull *const *)a)->pull);
    gint64 second = pt_pull_get_lines((*(PtReplayedPull *const *)b)->pull);

    return PT_COMPARE(second, first);
}

static GPtrArray *pick(PtArena *arena, const PtScopeFigures *figures,
                       gboolean (*wanted)(const PtScopeFigures *, const PtReplayedPull *), GCompareFunc order)
{
    GPtrArray *list = pt_arena_list(arena);

    PT_EACH (PtReplayedPull, replayed, figures->pulls)
        if (wanted(figures, replayed))
            g_ptr_array_add(list, replayed);
    g_ptr_array_sort(list, order);
    return list;
}

GPtrArray *pt_waits_list(PtArena *arena, const PtScopeFigures *figures)
{
    return pick(arena, figures, pt_scope_figures_counts_wait, pt_waits_order_longest_first);
}

static gboolean merged_unreviewed(const PtScopeFigures *figures, const PtReplayedPull *replayed)
{
    return pt_scope_figures_counts_merge(figures, replayed) && !pt_person_is_bot(replayed->author) &&
           replayed->outcome != PT_OUTCOME_UNKNOWN && replayed->reviews == 0;
}

GPtrArray *pt_waits_list_unreviewed(PtArena *arena, const PtScopeFigures *figures)
{
    return pick(arena, figures, merged_unreviewed, by_falling_size);
}

gboolean pt_waits_is_queued(const PtReplayedPull *replayed, PtTime time)
{
    if (replayed->wait_seconds == PT_UNKNOWN || pt_person_is_bot(replayed->author) ||
        replayed->ready_at >= time)
        return FALSE;
    if ((replayed->first_review ? replayed->first_review->at : replayed->end_at) < time)
        return FALSE;
    return !pt_replayed_find_pause(replayed, time - 1);
}

static gboolean queued_at_end(const PtScopeFigures *figures, const PtReplayedPull *replayed)
{
    return replayed->outcome == PT_OUTCOME_WAITING && pt_waits_is_queued(replayed, replayed->end_at) &&
           replayed->ready_at < figures->scope.as_of;
}

GPtrArray *pt_waits_list_queued(PtArena *arena, const PtScopeFigures *figures)
{
    return pick(arena, figures, queued_at_end, pt_waits_order_longest_first);
}

guint pt_waits_count_over(const PtDistribution *distribution, gint64 seconds)
{
    guint count = 0;

    PT_EACH_VALUE (PtObservation, observation, distribution->observations)
        count += observation->seconds > seconds;
    return count;
}
