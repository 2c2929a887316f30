#include "stats/waits.h"

#include "base/each.h"

static gint by_falling_wait(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtFacts *const *)b)->wait_seconds, (*(PtFacts *const *)a)->wait_seconds);
}

static gint by_falling_size(gconstpointer a, gconstpointer b)
{
    gint64 first = pt_pull_get_lines((*(PtFacts *const *)a)->pull);
    gint64 second = pt_pull_get_lines((*(PtFacts *const *)b)->pull);

    return PT_COMPARE(second, first);
}

static GPtrArray *pick(PtArena *arena, const PtFigures *figures,
                       gboolean (*wanted)(const PtFigures *, const PtFacts *), GCompareFunc order)
{
    GPtrArray *list = pt_arena_list(arena);

    PT_EACH (PtFacts, facts, figures->pulls)
        if (wanted(figures, facts))
            g_ptr_array_add(list, facts);
    g_ptr_array_sort(list, order);
    return list;
}

GPtrArray *pt_waits_list(PtArena *arena, const PtFigures *figures)
{
    return pick(arena, figures, pt_figures_counts_wait, by_falling_wait);
}

static gboolean merged_unreviewed(const PtFigures *figures, const PtFacts *facts)
{
    return pt_figures_counts_merge(figures, facts) && !pt_person_is_bot(facts->author) &&
           facts->outcome != PT_OUTCOME_UNKNOWN && facts->reviews == 0;
}

GPtrArray *pt_waits_list_unreviewed(PtArena *arena, const PtFigures *figures)
{
    return pick(arena, figures, merged_unreviewed, by_falling_size);
}

gboolean pt_waits_is_queued(const PtFacts *facts, PtTime time)
{
    if (facts->wait_seconds == PT_UNKNOWN || pt_person_is_bot(facts->author) || facts->ready_at >= time)
        return FALSE;
    if ((facts->first_review ? facts->first_review->at : facts->end_at) < time)
        return FALSE;
    return !pt_facts_find_pause(facts, time - 1);
}

static gboolean queued_at_end(const PtFigures *figures, const PtFacts *facts)
{
    return facts->outcome == PT_OUTCOME_WAITING && pt_waits_is_queued(facts, facts->end_at) &&
           facts->ready_at < figures->scope.as_of;
}

GPtrArray *pt_waits_list_queued(PtArena *arena, const PtFigures *figures)
{
    return pick(arena, figures, queued_at_end, by_falling_wait);
}

guint pt_waits_count_over(const PtDistribution *distribution, gint64 seconds)
{
    guint count = 0;

    PT_EACH_VALUE (PtObservation, observation, distribution->observations)
        count += observation->seconds > seconds;
    return count;
}
