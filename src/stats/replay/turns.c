#include "stats/replay/turns.h"

#include "base/each.h"
#include "stats/replay/scratch.h"
#include "stats/replay/standing.h"

#define QUICK_LINES 100
#define QUICK_SECONDS (5 * PT_MINUTE)

typedef struct {
    PtReplayedPull *replayed;
    GArray *re_reviews;
    /* Sets of PtPerson, in which NULL is all deleted accounts. The dismissed approve until the next push. */
    GHashTable *approvers, *dismissed, *objectors;
    gboolean with_author, fresh;
    const PtMoment *last_approval;
    PtTime handed_back_at; /* The start of the running re-review wait, or PT_TIME_NONE. */
} Replay;

static gint64 ready_time(const PtReplayedPull *replayed, PtTime from, PtTime to)
{
    return pt_replayed_ready_time(replayed, replayed->clock, from, to);
}

static void end_re_review(Replay *replay, PtTime at, gboolean unfinished)
{
    if (replay->handed_back_at == PT_TIME_NONE)
        return;
    PtReReview wait = {replay->handed_back_at, ready_time(replay->replayed, replay->handed_back_at, at),
                       unfinished};
    g_array_append_val(replay->re_reviews, wait);
    replay->handed_back_at = PT_TIME_NONE;
}

static void hand_back(Replay *replay, PtTime at)
{
    if (replay->with_author && replay->handed_back_at == PT_TIME_NONE)
        replay->handed_back_at = at;
    replay->with_author = FALSE;
}

static void set_member(GHashTable *set, const PtPerson *person, gboolean member)
{
    if (member)
        g_hash_table_add(set, (gpointer)person);
    else
        g_hash_table_remove(set, person);
}

static void take_review(Replay *replay, const PtMoment *review)
{
    const PtEvent *event = review->event;

    end_re_review(replay, review->at, FALSE);
    if (review->role == PT_ROLE_APPROVAL) {
        set_member(replay->approvers, review->actor, TRUE);
        set_member(replay->dismissed, review->actor, event->dismissed);
        set_member(replay->objectors, review->actor, FALSE);
        replay->fresh = TRUE;
        replay->with_author = replay->with_author && g_hash_table_size(replay->objectors);
        return;
    }
    if (event->verdict == PT_VERDICT_CHANGES_REQUESTED) {
        set_member(replay->approvers, review->actor, FALSE);
        set_member(replay->objectors, review->actor, !event->dismissed);
    }
    if (!g_hash_table_contains(replay->approvers, review->actor)) {
        replay->with_author = TRUE;
        replay->fresh = FALSE;
    }
}

static gboolean lose_approval(gpointer person, G_GNUC_UNUSED gpointer value, gpointer approvers)
{
    g_hash_table_remove(approvers, person);
    return TRUE;
}

static void take_push(Replay *replay, const PtMoment *push)
{
    if (g_hash_table_size(replay->dismissed))
        g_hash_table_foreach_remove(replay->dismissed, lose_approval, replay->approvers);
    replay->fresh = FALSE;
    hand_back(replay, push->at);
}

static void take(Replay *replay, const PtMoment *moment)
{
    PtEventKind kind = moment->event->kind;
    gboolean speech = kind == PT_EVENT_REVIEW || kind == PT_EVENT_COMMENT;

    if (pt_moment_is_review(moment))
        take_review(replay, moment);
    else if (kind == PT_EVENT_PUSH)
        take_push(replay, moment);
    else if (kind == PT_EVENT_REQUESTED || kind == PT_EVENT_READY ||
             (speech && moment->actor == replay->replayed->author))
        hand_back(replay, moment->at);
}

static PtTurn turn_after(const Replay *replay, const PtMoment *moment)
{
    if (replay->with_author)
        return PT_TURN_AUTHOR;
    gboolean approved = g_hash_table_size(replay->approvers) && moment >= replay->last_approval &&
                        !g_hash_table_size(replay->objectors);
    return approved && (replay->fresh || replay->replayed->state == PT_STATE_MERGED) ? PT_TURN_MERGE
                                                                                     : PT_TURN_REVIEWERS;
}

static void play(Replay *replay)
{
    PtReplayedPull *replayed = replay->replayed;
    PtTurn turn = PT_TURN_REVIEWERS;
    PtTime since = replayed->pull->created_at;

    PT_EACH_VALUE (PtMoment, moment, replayed->moments) {
        if (moment->role == PT_ROLE_AFTER_END)
            break;
        take(replay, moment);
        moment->turn = turn_after(replay, moment);
        if (moment->turn == turn)
            continue;
        replayed->turns.seconds[turn] += ready_time(replayed, since, moment->at);
        turn = moment->turn;
        since = moment->at;
    }
    replayed->turns.seconds[turn] += ready_time(replayed, since, replayed->end_at);
    if (turn == PT_TURN_REVIEWERS)
        end_re_review(replay, replayed->end_at, TRUE);
}

static gboolean is_quick(const PtReplayedPull *replayed, const PtMoment *first)
{
    return first && first->role == PT_ROLE_APPROVAL && pt_pull_get_lines(replayed->pull) >= QUICK_LINES &&
           replayed->ready_at != PT_TIME_NONE && first->at >= replayed->ready_at &&
           first->at - replayed->ready_at < QUICK_SECONDS;
}

static void judge_depth(const Replay *replay)
{
    PtReplayedPull *replayed = replay->replayed;
    const PtMoment *first = NULL;
    gboolean changed = FALSE;

    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        if (!first && pt_moment_is_review(moment))
            first = moment;
        changed = changed || (moment->event->kind == PT_EVENT_PUSH && moment->role != PT_ROLE_AFTER_END &&
                              replay->last_approval && moment->at > replay->last_approval->at);
    }
    gboolean timeline = !(replayed->pull->lacks & PT_LACKS_TIMELINE);
    gboolean sized = pt_pull_get_lines(replayed->pull) != PT_UNKNOWN;

    replayed->depth[PT_DEPTH_UNAPPROVED] = (gint8)(first && !replay->last_approval);
    replayed->depth[PT_DEPTH_OVER_OBJECTION] = (gint8)(g_hash_table_size(replay->objectors) > 0);
    replayed->depth[PT_DEPTH_CHANGED_AFTER_APPROVAL] = (gint8)(timeline ? changed : PT_UNKNOWN);
    replayed->depth[PT_DEPTH_QUICK] = (gint8)(sized ? is_quick(replayed, first) : PT_UNKNOWN);
}

static void forget_turns(PtReplayedPull *replayed)
{
    replayed->turns = (PtTurns){.seconds = {PT_UNKNOWN, PT_UNKNOWN, PT_UNKNOWN}};
    PT_EACH_VALUE (PtMoment, moment, replayed->moments)
        moment->turn = PT_TURN_NONE;
}

void pt_turns_replay(PtArena *arena, PtReplayedPull *replayed, const PtRules *rules)
{
    const PtScratch *scratch = rules->scratch;
    Replay replay = {replayed,           g_array_set_size(scratch->re_reviews, 0),
                     scratch->approvers, scratch->dismissed,
                     scratch->objectors, .handed_back_at = PT_TIME_NONE};
    gboolean reviews_known =
        replayed->outcome != PT_OUTCOME_UNKNOWN && !(replayed->pull->lacks & PT_LACKS_TAIL);

    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        if (moment->role == PT_ROLE_APPROVAL)
            replay.last_approval = moment;
    }
    g_hash_table_remove_all(replay.approvers);
    g_hash_table_remove_all(replay.dismissed);
    g_hash_table_remove_all(replay.objectors);
    play(&replay);
    if (replay.re_reviews->len)
        replayed->turns.re_reviews = pt_arena_freeze(arena, replay.re_reviews, sizeof(PtReReview));

    for (PtDepth depth = 0; depth < PT_N_DEPTHS; depth++)
        replayed->depth[depth] = reviews_known ? FALSE : PT_UNKNOWN;
    if (reviews_known && replayed->state == PT_STATE_MERGED)
        judge_depth(&replay);
    replayed->turns.known = reviews_known && !(replayed->pull->lacks & PT_LACKS_TIMELINE);
    if (!replayed->turns.known)
        forget_turns(replayed);
    if (replayed->state == PT_STATE_OPEN)
        replayed->standing = pt_standing_new(arena, replayed, rules, replay.approvers, replay.objectors);
}
