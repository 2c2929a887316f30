#include "stats/replay/replay.h"

#include "base/each.h"
#include "stats/replay/requests.h"
#include "stats/replay/scratch.h"
#include "stats/replay/timeline.h"
#include "stats/replay/turns.h"

PtRules pt_rules_new(PtArena *arena, const PtSettings *settings)
{
    return (PtRules){
        .people = pt_arena_keep(arena, pt_people_new(settings), (GDestroyNotify)pt_people_free),
        .clock = pt_arena_keep(arena, pt_clock_new(settings->calendar), (GDestroyNotify)pt_clock_free),
        .approval_comments = settings->approval_comments,
        .approvals = settings->approvals,
        .author_labels = (const char *const *)settings->author_labels,
        .scratch = pt_scratch_new(arena),
    };
}

static void sum_pauses(PtReplayedPull *replayed)
{
    gint64 total = 0;

    PT_EACH_VALUE (PtPause, pause, replayed->pauses) {
        gint64 seconds = pt_clock_between(replayed->clock, pause->from, pause->to);
        pause->seconds_before = total;
        total += seconds;
        replayed->stages[pause->stage] += seconds;
    }
}

/* When these first or last happened, or PT_TIME_NONE. */
typedef struct {
    PtTime first_response, first_approval, last_approval;
} Landmarks;

static Landmarks read_reviews(PtReplayedPull *replayed, GHashTable *reviewers)
{
    Landmarks marks = {PT_TIME_NONE, PT_TIME_NONE, PT_TIME_NONE};
    gboolean new_round = TRUE;

    g_hash_table_remove_all(reviewers);
    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        gboolean ready = replayed->ready_at != PT_TIME_NONE && moment->at >= replayed->ready_at;
        gboolean review = pt_moment_is_review(moment);
        new_round = new_round || moment->event->kind == PT_EVENT_PUSH;
        if (ready && marks.first_response == PT_TIME_NONE && (review || moment->role == PT_ROLE_REPLY))
            marks.first_response = moment->at;
        if (!review)
            continue;

        replayed->reviews++;
        replayed->rounds += new_round != 0;
        new_round = FALSE;
        if (moment->actor)
            g_hash_table_add(reviewers, (gpointer)moment->actor);
        if (ready && !replayed->first_review)
            replayed->first_review = moment;
        if (moment->role == PT_ROLE_APPROVAL) {
            marks.last_approval = moment->at;
            if (marks.first_approval == PT_TIME_NONE)
                marks.first_approval = moment->at;
        }
    }
    replayed->reviewers = g_hash_table_size(reviewers);
    return marks;
}

static PtOutcome outcome_of(const PtReplayedPull *replayed)
{
    guint lacks = replayed->pull->lacks;

    if (lacks & (PT_LACKS_REVIEWS | PT_LACKS_DETAILS) || (lacks & PT_LACKS_TAIL && !replayed->first_review))
        return PT_OUTCOME_UNKNOWN;
    if (replayed->ready_at == PT_TIME_NONE)
        return PT_OUTCOME_DRAFT;
    if (replayed->first_review)
        return PT_OUTCOME_REVIEWED;
    if (replayed->state == PT_STATE_OPEN)
        return PT_OUTCOME_WAITING;
    return replayed->reviews ? PT_OUTCOME_EARLY : PT_OUTCOME_UNREVIEWED;
}

static gint64 ready_time_until(const PtReplayedPull *replayed, PtClock *clock, PtTime time)
{
    return time == PT_TIME_NONE ? PT_UNKNOWN
                                : pt_replayed_ready_time(replayed, clock, replayed->pull->created_at, time);
}

static void measure(PtReplayedPull *replayed, PtClock *clock, const Landmarks *marks)
{
    PtTime first_cut = replayed->first_review ? replayed->first_review->at : replayed->end_at;
    if (replayed->outcome == PT_OUTCOME_EARLY)
        first_cut = replayed->pull->created_at;
    PtTime second_cut =
        marks->last_approval == PT_TIME_NONE ? replayed->end_at : MAX(first_cut, marks->last_approval);

    replayed->stages[PT_STAGE_WAIT] = ready_time_until(replayed, clock, first_cut);
    replayed->stages[PT_STAGE_REVIEW] = pt_replayed_ready_time(replayed, clock, first_cut, second_cut);
    replayed->stages[PT_STAGE_MERGE] = pt_replayed_ready_time(replayed, clock, second_cut, replayed->end_at);

    gboolean waited = replayed->outcome != PT_OUTCOME_DRAFT && replayed->outcome != PT_OUTCOME_EARLY;
    replayed->wait_seconds = waited ? replayed->stages[PT_STAGE_WAIT] : PT_UNKNOWN;
    replayed->first_response_seconds = ready_time_until(replayed, clock, marks->first_response);
    replayed->to_approval_seconds = ready_time_until(replayed, clock, marks->first_approval);
    replayed->ready_seconds = ready_time_until(replayed, clock, replayed->end_at);
    replayed->to_merge_seconds = replayed->state == PT_STATE_MERGED ? replayed->ready_seconds : PT_UNKNOWN;
}

/* Takes back what was worked out from a part of the events. */
static void forget_unknown(PtArena *arena, PtReplayedPull *replayed)
{
    if (replayed->pull->lacks & PT_LACKS_COMMENTS)
        replayed->first_response_seconds = PT_UNKNOWN;
    if (replayed->outcome != PT_OUTCOME_UNKNOWN)
        return;
    replayed->first_review = NULL;
    replayed->reviews = replayed->reviewers = replayed->rounds = 0;
    replayed->wait_seconds = replayed->first_response_seconds = replayed->to_approval_seconds = PT_UNKNOWN;
    replayed->stages[PT_STAGE_WAIT] = replayed->stages[PT_STAGE_REVIEW] = replayed->stages[PT_STAGE_MERGE] =
        PT_UNKNOWN;
    replayed->requests = pt_arena_view(arena, NULL, 0);
    PT_EACH_VALUE (PtMoment, moment, replayed->moments) {
        if (pt_moment_is_review(moment))
            moment->role = PT_ROLE_REPLY;
    }
}

PtReplayedPull *pt_replay_pull(PtArena *arena, const PtRules *rules, const PtRepo *repo, const PtPull *pull,
                               PtTime as_of)
{
    PtReplayedPull *replayed = pt_arena_new0(arena, PtReplayedPull);

    replayed->repo = repo;
    replayed->pull = pull;
    replayed->clock = rules->clock;
    replayed->author = pt_people_get_in(rules->people, repo, pull->author);

    pt_timeline_replay(arena, replayed, rules, as_of);
    sum_pauses(replayed);
    pt_requests_replay(arena, replayed, rules);
    Landmarks marks = read_reviews(replayed, rules->scratch->reviewers);
    replayed->outcome = outcome_of(replayed);
    measure(replayed, rules->clock, &marks);
    forget_unknown(arena, replayed);
    pt_turns_replay(arena, replayed, rules);
    return replayed;
}
