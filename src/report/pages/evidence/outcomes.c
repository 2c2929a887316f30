#include "report/pages/evidence/outcomes.h"

#include <math.h>

#include "report/pages/turn-claims.h"
#include "stats/measures/agents.h"
#include "stats/measures/pace.h"

static const struct {
    const char *key, *heading, *column;
    const char *awaited; /* What ends a duration. */
} kinds[PT_N_TRAIL_KINDS] = {
    [PT_TRAIL_OPENED] = {"opened", .heading = "Opened"},
    [PT_TRAIL_MERGED] = {"merged", .heading = "Merged work"},
    [PT_TRAIL_WAIT] = {"wait", "Waits for a first review", "Wait", "a review"},
    [PT_TRAIL_UNTIL_MERGE] = {"until-merge", "Time until merge of new work", "Until merge", "a merge"},
    [PT_TRAIL_TO_MERGE] = {"to-merge", "Time to merge of people’s work", "To merge", "a merge"},
    [PT_TRAIL_MEAN_REVIEWERS] = {"mean-reviewers", "Human reviewers of merged work", .column = "Reviewers"},
    [PT_TRAIL_MEAN_ROUNDS] = {"mean-rounds", "Rounds of review on merged work", .column = "Rounds"},
    [PT_TRAIL_AGENT_REVIEWED] = {"agent", .heading = "Reviewed by"},
    [PT_TRAIL_LISTED] = {.key = "list"},
    [PT_TRAIL_HELD] = {"open", .column = "Waiting"},
};

static gboolean observe(PtTrailKind kind, const PtScopeFigures *figures, const PtReplayedPull *replayed,
                        PtObservation *seen)
{
    if (replayed->pull->lacks & PT_LACKS_DETAILS)
        return FALSE;
    if (kind == PT_TRAIL_TO_MERGE)
        return pt_pace_observe_merge(figures, replayed, seen);
    return pt_pace_observe(figures, kind == PT_TRAIL_WAIT ? PT_PACE_WAIT : PT_PACE_UNTIL_MERGE, replayed,
                           seen);
}

static gboolean counts(const PtTrail *trail, const PtReplayedPull *replayed)
{
    const PtScopeFigures *figures = trail->whose.figures;

    switch (trail->kind) {
    case PT_TRAIL_OPENED:
        return pt_scope_counts(&figures->scope, replayed->pull->created_at);
    case PT_TRAIL_MERGED:
        return pt_scope_figures_counts_merge(figures, replayed);
    case PT_TRAIL_MEAN_REVIEWERS:
    case PT_TRAIL_MEAN_ROUNDS:
        return pt_agents_counts_effort(figures, replayed);
    case PT_TRAIL_AGENT_REVIEWED:
        return pt_agents_reviewed(figures, replayed, trail->whose.people->pdata[0]);
    default:
        return TRUE;
    }
}

static void add_held(const PtPageContext *context, const PtReplayedPull *replayed, PtFound *found)
{
    const char *awaited = pt_turn_name_awaited(context, replayed);
    const char *time = pt_say_duration(context->words, replayed->standing->seconds);

    pt_found_add(found, replayed, awaited ? pt_say(context->words, "%s, on %s", time, awaited) : time,
                 (double)replayed->standing->seconds);
}

static void add_counted(const PtPageContext *context, PtTrailKind kind, const PtReplayedPull *replayed,
                        PtFound *found)
{
    guint effort = kind == PT_TRAIL_MEAN_ROUNDS ? replayed->rounds : replayed->reviewers;

    if (kind == PT_TRAIL_HELD)
        add_held(context, replayed, found);
    else if (kinds[kind].column)
        pt_found_add(found, replayed, pt_say_number(context->words, effort), effort);
    else
        pt_found_add(found, replayed, NULL, NAN);
}

static const char *tell_heading(const PtPageContext *context, const PtTrail *trail)
{
    const PtWhose *whose = &trail->whose;

    if (!kinds[trail->kind].heading)
        return whose->name;
    return pt_say_also(context->words, pt_say_also(context->words, kinds[trail->kind].heading, whose->name),
                       pt_context_in(context, whose->figures));
}

void pt_follow_outcomes(const PtPageContext *context, const PtTrail *trail, PtFound *found)
{
    const char *awaited = kinds[trail->kind].awaited;

    found->key = kinds[trail->kind].key;
    found->heading = tell_heading(context, trail);
    found->remark_title = kinds[trail->kind].column;
    PT_EACH (const PtReplayedPull, replayed, trail->whose.pulls) {
        PtObservation seen = {0};

        if (!pt_whose_keeps(&trail->whose, replayed))
            continue;
        if (awaited && observe(trail->kind, trail->whose.figures, replayed, &seen))
            pt_found_add_duration(context, found, replayed, seen);
        else if (!awaited && counts(trail, replayed))
            add_counted(context, trail->kind, replayed, found);
    }
    if (awaited)
        found->text = pt_found_tell_median(context, found, awaited);
    else if (trail->kind == PT_TRAIL_MEAN_REVIEWERS || trail->kind == PT_TRAIL_MEAN_ROUNDS)
        found->text =
            pt_say(context->words, "The figure is the mean of the column “%s”.", found->remark_title);
}
