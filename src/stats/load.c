#include "stats/load.h"

#include <math.h>

#include "base/each.h"

guint pt_load_of_busiest(const PtFigures *figures, guint count)
{
    guint load = 0;

    for (guint i = 0; i < MIN(count, figures->reviewers->len); i++)
        load += ((const PtReviewer *)figures->reviewers->pdata[i])->pulls_reviewed;
    return load;
}

double pt_load_core_share(const PtFigures *figures)
{
    if (figures->summary.reviewers_for_half <= 0)
        return NAN;
    return (double)pt_load_of_busiest(figures, (guint)figures->summary.reviewers_for_half) /
           pt_load_of_busiest(figures, G_MAXUINT);
}

const PtReviewer *pt_load_find(const PtFigures *figures, const PtPerson *person)
{
    PT_EACH (PtReviewer, reviewer, figures->reviewers)
        if (reviewer->person == person)
            return reviewer;
    return NULL;
}

static gint by_falling_requests(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtReviewer *const *)b)->requests.opened, (*(PtReviewer *const *)a)->requests.opened);
}

GPtrArray *pt_load_list_asked(PtArena *arena, const PtFigures *figures)
{
    GPtrArray *asked = pt_arena_list(arena);

    PT_EACH (PtReviewer, reviewer, figures->reviewers)
        if (reviewer->requests.opened > 0)
            g_ptr_array_add(asked, reviewer);
    g_ptr_array_sort(asked, by_falling_requests);
    return asked;
}

PtRequestFigures pt_load_sum_requests(const GPtrArray *reviewers, guint first)
{
    PtRequestFigures sum = {0};

    for (guint i = first; i < reviewers->len; i++) {
        const PtReviewer *reviewer = reviewers->pdata[i];

        sum.opened += reviewer->requests.opened;
        sum.covered += reviewer->requests.covered;
        for (guint end = 0; end < PT_N_REQUEST_ENDS; end++)
            sum.ended[end] += reviewer->requests.ended[end];
    }
    return sum;
}

guint pt_load_count_foreign(const PtFigures *figures, const PtPerson *person)
{
    guint count = 0;

    PT_EACH (PtFacts, facts, figures->pulls)
        count += facts->author != person;
    return count;
}

guint pt_load_count_merged_with(const PtFigures *figures, guint reviewers)
{
    guint count = 0;

    PT_EACH (PtFacts, facts, figures->pulls)
        count += pt_figures_counts_merge(figures, facts) && facts->reviewers >= reviewers;
    return count;
}

GPtrArray *pt_load_list_writers(PtArena *arena, const PtFigures *figures)
{
    GPtrArray *writers = pt_arena_list(arena);

    PT_EACH (PtAuthor, author, figures->authors)
        if (author->person && !author->person->bot)
            g_ptr_array_add(writers, author);
    return writers;
}

static gint by_first_merge(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtAuthor *const *)a)->first_merge->end_at,
                      (*(PtAuthor *const *)b)->first_merge->end_at);
}

GPtrArray *pt_load_list_newcomers(PtArena *arena, const PtFigures *figures)
{
    GPtrArray *newcomers = pt_arena_list(arena);
    const GPtrArray *writers = pt_load_list_writers(arena, figures);

    PT_EACH (PtAuthor, author, writers)
        if (author->first_merge && figures->summary.newcomers > 0)
            g_ptr_array_add(newcomers, author);
    g_ptr_array_sort(newcomers, by_first_merge);
    return newcomers;
}

guint pt_load_sum_merged(const GPtrArray *authors, guint first, guint end)
{
    guint merged = 0;

    for (guint i = first; i < MIN(end, authors->len); i++)
        merged += ((const PtAuthor *)authors->pdata[i])->merged;
    return merged;
}
