#include "stats/timeline.h"

#include "base/each.h"

static gboolean is_speech(const PtEvent *event)
{
    return event->kind == PT_EVENT_REVIEW || event->kind == PT_EVENT_COMMENT;
}

static gint compare_moments(gconstpointer a, gconstpointer b)
{
    const PtMoment *first = a;
    const PtMoment *second = b;

    if (first->at != second->at)
        return PT_COMPARE(first->at, second->at);
    return is_speech(first->event) - is_speech(second->event);
}

static void order_events(PtFacts *facts, PtPeople *people)
{
    g_array_set_size(facts->moments, facts->pull->events->len);
    PtMoment *moment = (PtMoment *)(void *)facts->moments->data;
    gboolean in_order = TRUE;

    for (guint i = 0; i < facts->moments->len; i++) {
        const PtEvent *event = &g_array_index(facts->pull->events, PtEvent, i);
        moment[i] = (PtMoment){MAX(event->at, facts->pull->created_at), event,
                               pt_people_get(people, event->actor), PT_ROLE_OTHER};
        in_order = in_order && (i == 0 || compare_moments(&moment[i - 1], &moment[i]) <= 0);
    }
    /* The sort is stable, which keeps the source's order at equal times. */
    if (!in_order)
        g_array_sort(facts->moments, compare_moments);
}

static gboolean began_as_draft(const PtFacts *facts)
{
    PT_EACH_VALUE (const PtMoment, moment, facts->moments) {
        if (moment->event->kind == PT_EVENT_READY || moment->event->kind == PT_EVENT_DRAFT)
            return moment->event->kind == PT_EVENT_READY;
    }
    return facts->pull->draft;
}

/* Returns the last reopening, or NULL. A closing after it starts no closed stretch. */
static const PtMoment *last_reopening(const PtFacts *facts)
{
    const PtMoment *last = NULL;

    PT_EACH_VALUE (const PtMoment, moment, facts->moments) {
        if (moment->event->kind == PT_EVENT_REOPENED)
            last = moment;
    }
    return last;
}

static void find_end(PtFacts *facts, const PtMoment *reopening, PtTime as_of)
{
    const PtPull *pull = facts->pull;
    PtTime closed_since = PT_TIME_NONE;

    if (pull->state != PT_STATE_OPEN && pull->closed_at < as_of) {
        facts->state = pull->state;
        facts->end_at = MAX(pull->closed_at, pull->created_at);
        return;
    }
    PT_EACH_VALUE (const PtMoment, moment, facts->moments) {
        if (!reopening || moment > reopening || moment->at >= as_of)
            break;
        if (moment->event->kind == PT_EVENT_REOPENED)
            closed_since = PT_TIME_NONE;
        else if (moment->event->kind == PT_EVENT_CLOSED && closed_since == PT_TIME_NONE)
            closed_since = moment->at;
    }
    facts->state = closed_since == PT_TIME_NONE ? PT_STATE_OPEN : PT_STATE_CLOSED;
    facts->end_at = closed_since == PT_TIME_NONE ? as_of : closed_since;
}

static void add_pause(PtFacts *facts, PtTime from, PtTime to, gboolean draft, gboolean closed)
{
    PtPause pause = {from, to, closed ? PT_STAGE_CLOSED : PT_STAGE_DRAFT, 0};

    if ((draft || closed) && to > from)
        g_array_append_val(facts->pauses, pause);
}

static void find_pauses(PtFacts *facts, gboolean draft, const PtMoment *reopening)
{
    PtTime since = facts->pull->created_at;
    gboolean closed = FALSE;

    facts->ready_at = draft ? PT_TIME_NONE : since;
    PT_EACH_VALUE (const PtMoment, moment, facts->moments) {
        PtEventKind kind = moment->event->kind;
        if (moment->at > facts->end_at)
            break;
        gboolean now_draft = kind == PT_EVENT_DRAFT || (draft && kind != PT_EVENT_READY);
        gboolean now_closed =
            closed ? kind != PT_EVENT_REOPENED : kind == PT_EVENT_CLOSED && reopening && moment < reopening;
        if (now_draft == draft && now_closed == closed)
            continue;
        add_pause(facts, since, moment->at, draft, closed);
        since = moment->at;
        draft = now_draft;
        closed = now_closed;
        if (!draft && facts->ready_at == PT_TIME_NONE)
            facts->ready_at = moment->at;
    }
    add_pause(facts, since, facts->end_at, draft, closed);
}

static PtRole role_of(const PtFacts *facts, const PtMoment *moment, gboolean approval_comments)
{
    const PtEvent *event = moment->event;

    if (moment->at > facts->end_at)
        return PT_ROLE_AFTER_END;
    if (!is_speech(event))
        return PT_ROLE_OTHER;
    if (pt_person_is_bot(moment->actor))
        return PT_ROLE_BY_BOT;
    if (moment->actor == facts->author)
        return PT_ROLE_BY_AUTHOR;

    gboolean says_yes = approval_comments && event->approves;
    if (event->kind == PT_EVENT_COMMENT)
        return says_yes ? PT_ROLE_APPROVAL : PT_ROLE_REPLY;
    if (event->verdict == PT_VERDICT_APPROVED || (event->verdict == PT_VERDICT_COMMENTED && says_yes))
        return PT_ROLE_APPROVAL;
    return PT_ROLE_REVIEW;
}

void pt_timeline_replay(PtFacts *facts, const PtRules *rules, PtTime as_of)
{
    guint happened = 0;

    order_events(facts, rules->people);
    /* These two look past as-of, to learn how things stood before it. */
    gboolean draft = began_as_draft(facts);
    const PtMoment *reopening = last_reopening(facts);
    find_end(facts, reopening, as_of);

    PT_EACH_VALUE (PtMoment, moment, facts->moments) {
        happened += moment->at < as_of;
        moment->role = role_of(facts, moment, rules->approval_comments);
    }
    g_array_set_size(facts->moments, happened);
    find_pauses(facts, draft, reopening);
}
