#include "stats/measures/asked.h"

#include "base/each.h"
#include "stats/measures/workload.h"

void pt_asked_add(PtRequestKinds *sum, const PtRequestKinds *more)
{
    sum->direct.opened += more->direct.opened;
    for (PtRequestEnd end = 0; end < PT_N_REQUEST_ENDS; end++)
        sum->direct.ended[end] += more->direct.ended[end];
    sum->direct.covered += more->direct.covered;
    sum->by_bots += more->by_bots;
    sum->by_bots_answered += more->by_bots_answered;
    sum->fleeting += more->fleeting;
}

void pt_reviewer_add(PtReviewer *sum, const PtReviewer *more)
{
    sum->pulls_reviewed += more->pulls_reviewed;
    sum->bot_pulls_reviewed += more->bot_pulls_reviewed;
    sum->pulls_approved += more->pulls_approved;
    sum->first_to_review += more->first_to_review;
    sum->rounds += more->rounds;
    pt_asked_add(&sum->kinds, &more->kinds);
}

PtRequestKinds pt_asked_sum(const GPtrArray *reviewers, guint first)
{
    PtRequestKinds sum = {0};

    for (guint i = first; i < reviewers->len; i++)
        pt_asked_add(&sum, &((const PtReviewer *)reviewers->pdata[i])->kinds);
    return sum;
}

static gint by_falling_direct(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtReviewer *const *)b)->kinds.direct.opened,
                      (*(PtReviewer *const *)a)->kinds.direct.opened);
}

GPtrArray *pt_asked_list(PtArena *arena, const PtScopeFigures *figures)
{
    GPtrArray *asked = pt_workload_list_asked(arena, figures);

    g_ptr_array_sort(asked, by_falling_direct);
    return asked;
}
