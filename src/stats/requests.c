#include <string.h>

#include "base/each.h"
#include "base/text.h"
#include "stats/timeline.h"

const char *const pt_request_end_names[] = {"answered", "withdrawn", "lapsed", "pending", NULL};

typedef struct {
    PtFacts *facts;
    const PtRules *rules;
    GArray *open; /* guint: indexes into the facts' requests. */
} Replay;

static PtRequest *open_request(const Replay *replay, guint nth)
{
    return &g_array_index(replay->facts->requests, PtRequest, g_array_index(replay->open, guint, nth));
}

static void finish(Replay *replay, guint nth, PtRequestEnd end, PtTime at)
{
    PtRequest *request = open_request(replay, nth);
    PtClock *clock =
        request->person && request->person->clock ? request->person->clock : replay->rules->clock;

    request->end = end;
    request->ended_at = at;
    request->covered = request->covered && end == PT_REQUEST_LAPSED;
    request->seconds = pt_facts_ready_time(replay->facts, clock, request->opened_at, at);
    g_array_remove_index_fast(replay->open, nth);
}

static void ask_or_withdraw(Replay *replay, const PtMoment *moment)
{
    const char *subject = moment->event->subject;
    PtRequest request = {.opening = moment, .opened_at = moment->at};

    if (strchr(subject, '/'))
        request.team = subject;
    else
        request.person = pt_people_get(replay->rules->people, subject);
    if (request.person && (request.person->bot || request.person == replay->facts->author))
        return;

    for (guint i = 0; i < replay->open->len; i++) {
        const PtRequest *open = open_request(replay, i);
        if (open->person != request.person || (open->team && !pt_text_equal_caseless(open->team, subject)))
            continue;
        if (moment->event->kind == PT_EVENT_UNREQUESTED)
            finish(replay, i, PT_REQUEST_WITHDRAWN, moment->at);
        return;
    }
    if (moment->event->kind == PT_EVENT_REQUESTED) {
        g_array_append_val(replay->open, replay->facts->requests->len);
        g_array_append_val(replay->facts->requests, request);
    }
}

static gboolean answers(const Replay *replay, const PtRequest *request, const PtPerson *reviewer)
{
    if (request->person)
        return request->person == reviewer;
    GHashTable *members = pt_people_get_members(replay->rules->people, request->team);
    return !members || g_hash_table_contains(members, reviewer);
}

static void answer(Replay *replay, const PtMoment *review)
{
    for (guint i = replay->open->len; i-- > 0;) {
        if (answers(replay, open_request(replay, i), review->actor))
            finish(replay, i, PT_REQUEST_ANSWERED, review->at);
        else
            open_request(replay, i)->covered = TRUE;
    }
}

void pt_requests_replay(PtFacts *facts, const PtRules *rules)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(guint));
    Replay replay = {facts, rules, open};

    PT_EACH_VALUE (const PtMoment, moment, facts->moments) {
        const PtEvent *event = moment->event;
        if (pt_moment_is_review(moment))
            answer(&replay, moment);
        else if (moment->role == PT_ROLE_OTHER && event->subject &&
                 (event->kind == PT_EVENT_REQUESTED || event->kind == PT_EVENT_UNREQUESTED))
            ask_or_withdraw(&replay, moment);
    }
    while (open->len)
        finish(&replay, open->len - 1, facts->state == PT_STATE_OPEN ? PT_REQUEST_PENDING : PT_REQUEST_LAPSED,
               facts->end_at);
}
