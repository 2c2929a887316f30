#include "stats/replay/timeline.h"

#include "base/each.h"
#include "base/sort.h"
#include "stats/replay/scratch.h"

static gboolean is_speech(const PtEvent *event)
{
    return event->kind == PT_EVENT_REVIEW || event->kind == PT_EVENT_COMMENT;
}

static gboolean precedes(const PtMoment *first, const PtMoment *second)
{
    return first->at != second->at ? first->at < second->at
                                   : !is_speech(first->event) && is_speech(second->event);
}

PT_DEFINE_SORT(sort_moments, PtMoment, precedes)

static void order_events(PtArena *arena, PtReplayedPull *replayed, PtPeople *people)
{
    guint count = replayed->pull->events->len;
    PtMoment *moment = pt_arena_alloc0(arena, count * sizeof(PtMoment));
    gboolean in_order = TRUE;

    for (guint i = 0; i < count; i++) {
        const PtEvent *event = &g_array_index(replayed->pull->events, PtEvent, i);
        moment[i] =
            (PtMoment){MAX(event->at, replayed->pull->created_at), event,
                       pt_people_get_in(people, replayed->repo, event->actor), PT_ROLE_OTHER, PT_TURN_NONE};
        in_order = in_order && (i == 0 || !precedes(&moment[i], &moment[i - 1]));
    }
    /* The sort is stable, which keeps the source's order at equal times. */
    if (!in_order)
        sort_moments(moment, count);
    replayed->moments = pt_arena_view(arena, moment, count);
}

static gboolean began_as_draft(const PtReplayedPull *replayed)
{
    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        if (moment->event->kind == PT_EVENT_READY || moment->event->kind == PT_EVENT_DRAFT)
            return moment->event->kind == PT_EVENT_READY;
    }
    return replayed->pull->draft;
}

/* Returns the last reopening, or NULL. A closing after it starts no closed stretch. */
static const PtMoment *last_reopening(const PtReplayedPull *replayed)
{
    const PtMoment *last = NULL;

    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        if (moment->event->kind == PT_EVENT_REOPENED)
            last = moment;
    }
    return last;
}

static void find_end(PtReplayedPull *replayed, const PtMoment *reopening, PtTime as_of)
{
    const PtPull *pull = replayed->pull;
    PtTime closed_since = PT_TIME_NONE;

    if (pull->state != PT_STATE_OPEN && pull->closed_at < as_of) {
        replayed->state = pull->state;
        replayed->end_at = MAX(pull->closed_at, pull->created_at);
        return;
    }
    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        if (!reopening || moment > reopening || moment->at >= as_of)
            break;
        if (moment->event->kind == PT_EVENT_REOPENED)
            closed_since = PT_TIME_NONE;
        else if (moment->event->kind == PT_EVENT_CLOSED && closed_since == PT_TIME_NONE)
            closed_since = moment->at;
    }
    replayed->state = closed_since == PT_TIME_NONE ? PT_STATE_OPEN : PT_STATE_CLOSED;
    replayed->end_at = closed_since == PT_TIME_NONE ? as_of : closed_since;
}

static void add_pause(GArray *pauses, PtTime from, PtTime to, gboolean draft, gboolean closed)
{
    PtPause pause = {from, to, closed ? PT_STAGE_CLOSED : PT_STAGE_DRAFT, 0};

    if ((draft || closed) && to > from)
        g_array_append_val(pauses, pause);
}

static void find_pauses(PtReplayedPull *replayed, gboolean draft, const PtMoment *reopening, GArray *pauses)
{
    PtTime since = replayed->pull->created_at;
    gboolean closed = FALSE;

    replayed->ready_at = draft ? PT_TIME_NONE : since;
    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        PtEventKind kind = moment->event->kind;
        if (moment->at > replayed->end_at)
            break;
        gboolean now_draft = kind == PT_EVENT_DRAFT || (draft && kind != PT_EVENT_READY);
        gboolean now_closed =
            closed ? kind != PT_EVENT_REOPENED : kind == PT_EVENT_CLOSED && reopening && moment < reopening;
        if (now_draft == draft && now_closed == closed)
            continue;
        add_pause(pauses, since, moment->at, draft, closed);
        since = moment->at;
        draft = now_draft;
        closed = now_closed;
        if (!draft && replayed->ready_at == PT_TIME_NONE)
            replayed->ready_at = moment->at;
    }
    add_pause(pauses, since, replayed->end_at, draft, closed);
}

static PtRole role_of(const PtReplayedPull *replayed, const PtMoment *moment, gboolean approval_comments)
{
    const PtEvent *event = moment->event;

    if (moment->at > replayed->end_at)
        return PT_ROLE_AFTER_END;
    if (!is_speech(event))
        return PT_ROLE_OTHER;
    if (pt_person_is_bot(moment->actor))
        return PT_ROLE_BY_BOT;
    if (moment->actor == replayed->author)
        return PT_ROLE_BY_AUTHOR;

    gboolean says_yes = approval_comments && event->approves;
    if (event->kind == PT_EVENT_COMMENT)
        return says_yes ? PT_ROLE_APPROVAL : PT_ROLE_REPLY;
    if (event->verdict == PT_VERDICT_APPROVED || (event->verdict == PT_VERDICT_COMMENTED && says_yes))
        return PT_ROLE_APPROVAL;
    return PT_ROLE_REVIEW;
}

void pt_timeline_replay(PtArena *arena, PtReplayedPull *replayed, const PtRules *rules, PtTime as_of)
{
    guint happened = 0;

    order_events(arena, replayed, rules->people);
    /* These two look past as-of, to learn how things stood before it. */
    gboolean draft = began_as_draft(replayed);
    const PtMoment *reopening = last_reopening(replayed);
    find_end(replayed, reopening, as_of);

    PT_EACH_VALUE (PtMoment, moment, replayed->moments) {
        happened += moment->at < as_of;
        moment->role = role_of(replayed, moment, rules->approval_comments);
    }
    if (happened < replayed->moments->len)
        replayed->moments = pt_arena_view(arena, replayed->moments->data, happened);
    find_pauses(replayed, draft, reopening, g_array_set_size(rules->scratch->pauses, 0));
    replayed->pauses = pt_arena_freeze(arena, rules->scratch->pauses, sizeof(PtPause));
}
