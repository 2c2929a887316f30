#include "stats/facts.h"

#include "base/each.h"
#include "stats/timeline.h"

const char *const pt_outcome_names[] = {"draft",      "reviewed", "early", "waiting",
                                        "unreviewed", "unknown",  NULL};
const char *const pt_stage_names[] = {"draft", "wait", "review", "merge", "closed", NULL};

G_STATIC_ASSERT(G_STRUCT_OFFSET(PtPause, from) == 0);

const PtPause *pt_facts_find_pause(const PtFacts *facts, PtTime time)
{
    guint begun = pt_time_count_begun(facts->pauses, time);
    const PtPause *last = begun ? &g_array_index(facts->pauses, PtPause, begun - 1) : NULL;

    return last && time < last->to ? last : NULL;
}

static gint64 paused_until(const PtFacts *facts, PtTime time)
{
    guint begun = pt_time_count_begun(facts->pauses, time);

    if (!begun)
        return 0;
    const PtPause *last = &g_array_index(facts->pauses, PtPause, begun - 1);
    return last->seconds_before + pt_clock_between(facts->clock, last->from, MIN(time, last->to));
}

gint64 pt_facts_ready_time(const PtFacts *facts, PtClock *clock, PtTime from, PtTime to)
{
    gint64 seconds = pt_clock_between(clock, from, to);

    if (!seconds)
        return 0;
    if (clock == facts->clock)
        return seconds - (paused_until(facts, to) - paused_until(facts, from));
    guint first = pt_time_count_begun(facts->pauses, from);
    for (guint i = first ? first - 1 : 0, end = pt_time_count_begun(facts->pauses, to); i < end; i++) {
        const PtPause *pause = &g_array_index(facts->pauses, PtPause, i);
        seconds -= pt_clock_between(clock, MAX(from, pause->from), MIN(to, pause->to));
    }
    return seconds;
}

static void sum_pauses(PtFacts *facts)
{
    gint64 total = 0;

    PT_EACH_VALUE (PtPause, pause, facts->pauses) {
        gint64 seconds = pt_clock_between(facts->clock, pause->from, pause->to);
        pause->seconds_before = total;
        total += seconds;
        facts->stages[pause->stage] += seconds;
    }
}

/* When these first or last happened, or PT_TIME_NONE. */
typedef struct {
    PtTime first_response, first_approval, last_approval;
} Landmarks;

static Landmarks read_reviews(PtFacts *facts)
{
    Landmarks marks = {PT_TIME_NONE, PT_TIME_NONE, PT_TIME_NONE};
    g_autoptr(GHashTable) reviewers = g_hash_table_new(NULL, NULL);
    gboolean new_round = TRUE;

    PT_EACH_VALUE (const PtMoment, moment, facts->moments) {
        gboolean ready = facts->ready_at != PT_TIME_NONE && moment->at >= facts->ready_at;
        gboolean review = pt_moment_is_review(moment);
        new_round = new_round || moment->event->kind == PT_EVENT_PUSH;
        if (ready && marks.first_response == PT_TIME_NONE && (review || moment->role == PT_ROLE_REPLY))
            marks.first_response = moment->at;
        if (!review)
            continue;

        facts->reviews++;
        facts->rounds += new_round != 0;
        new_round = FALSE;
        if (moment->actor)
            g_hash_table_add(reviewers, (gpointer)moment->actor);
        if (ready && !facts->first_review)
            facts->first_review = moment;
        if (moment->role == PT_ROLE_APPROVAL) {
            marks.last_approval = moment->at;
            if (marks.first_approval == PT_TIME_NONE)
                marks.first_approval = moment->at;
        }
    }
    facts->reviewers = g_hash_table_size(reviewers);
    return marks;
}

static PtOutcome outcome_of(const PtFacts *facts)
{
    guint lacks = facts->pull->lacks;

    if (lacks & (PT_LACKS_REVIEWS | PT_LACKS_DETAILS) || (lacks & PT_LACKS_TAIL && !facts->first_review))
        return PT_OUTCOME_UNKNOWN;
    if (facts->ready_at == PT_TIME_NONE)
        return PT_OUTCOME_DRAFT;
    if (facts->first_review)
        return PT_OUTCOME_REVIEWED;
    if (facts->state == PT_STATE_OPEN)
        return PT_OUTCOME_WAITING;
    return facts->reviews ? PT_OUTCOME_EARLY : PT_OUTCOME_UNREVIEWED;
}

static gint64 ready_time_until(const PtFacts *facts, PtClock *clock, PtTime time)
{
    return time == PT_TIME_NONE ? PT_UNKNOWN
                                : pt_facts_ready_time(facts, clock, facts->pull->created_at, time);
}

static void measure(PtFacts *facts, PtClock *clock, const Landmarks *marks)
{
    PtTime first_cut = facts->first_review ? facts->first_review->at : facts->end_at;
    if (facts->outcome == PT_OUTCOME_EARLY)
        first_cut = facts->pull->created_at;
    PtTime second_cut =
        marks->last_approval == PT_TIME_NONE ? facts->end_at : MAX(first_cut, marks->last_approval);

    facts->stages[PT_STAGE_WAIT] = ready_time_until(facts, clock, first_cut);
    facts->stages[PT_STAGE_REVIEW] = pt_facts_ready_time(facts, clock, first_cut, second_cut);
    facts->stages[PT_STAGE_MERGE] = pt_facts_ready_time(facts, clock, second_cut, facts->end_at);

    gboolean waited = facts->outcome != PT_OUTCOME_DRAFT && facts->outcome != PT_OUTCOME_EARLY;
    facts->wait_seconds = waited ? facts->stages[PT_STAGE_WAIT] : PT_UNKNOWN;
    facts->first_response_seconds = ready_time_until(facts, clock, marks->first_response);
    facts->to_approval_seconds = ready_time_until(facts, clock, marks->first_approval);
    facts->to_merge_seconds =
        ready_time_until(facts, clock, facts->state == PT_STATE_MERGED ? facts->end_at : PT_TIME_NONE);
}

/* Takes back what was worked out from a part of the events. */
static void forget_unknown(PtFacts *facts)
{
    if (facts->pull->lacks & PT_LACKS_COMMENTS)
        facts->first_response_seconds = PT_UNKNOWN;
    if (facts->outcome != PT_OUTCOME_UNKNOWN)
        return;
    facts->first_review = NULL;
    facts->reviews = facts->reviewers = facts->rounds = 0;
    facts->wait_seconds = facts->first_response_seconds = facts->to_approval_seconds = PT_UNKNOWN;
    facts->stages[PT_STAGE_WAIT] = facts->stages[PT_STAGE_REVIEW] = facts->stages[PT_STAGE_MERGE] =
        PT_UNKNOWN;
    g_array_set_size(facts->requests, 0);
    PT_EACH_VALUE (PtMoment, moment, facts->moments) {
        if (pt_moment_is_review(moment))
            moment->role = PT_ROLE_REPLY;
    }
}

PtFacts *pt_facts_new(PtArena *arena, const PtRules *rules, const PtRepo *repo, const PtPull *pull,
                      PtTime as_of)
{
    PtFacts *facts = pt_arena_new0(arena, PtFacts);

    facts->repo = repo;
    facts->pull = pull;
    facts->clock = rules->clock;
    facts->author = pt_people_get(rules->people, pull->author);
    facts->moments = pt_arena_array(arena, sizeof(PtMoment));
    facts->pauses = pt_arena_array(arena, sizeof(PtPause));
    facts->requests = pt_arena_array(arena, sizeof(PtRequest));

    pt_timeline_replay(facts, rules, as_of);
    sum_pauses(facts);
    pt_requests_replay(facts, rules);
    Landmarks marks = read_reviews(facts);
    facts->outcome = outcome_of(facts);
    measure(facts, rules->clock, &marks);
    forget_unknown(facts);
    return facts;
}
