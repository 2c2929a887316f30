#include <string.h>

#include "base/each.h"
#include "stats/replay/requests.h"
#include "stats/replay/scratch.h"

const char *const pt_request_end_names[] = {"answered", "withdrawn", "lapsed", "pending", NULL};

/* The tables hold the open requests, as their indexes in the list. */
typedef struct {
    PtReplayedPull *replayed;
    const PtRules *rules;
    GArray *requests;
    GHashTable *of_people; /* By PtPerson. */
    GHashTable *of_teams;  /* By name. */
    const PtMoment *last_review;
} Replay;

static void finish(const Replay *replay, gpointer index, PtRequestEnd end, PtTime at)
{
    PtRequest *request = &g_array_index(replay->requests, PtRequest, GPOINTER_TO_UINT(index));
    PtClock *clock =
        request->person && request->person->clock ? request->person->clock : replay->rules->clock;

    request->end = end;
    request->ended_at = at;
    request->covered =
        end == PT_REQUEST_LAPSED && replay->last_review && replay->last_review > request->opening;
    request->seconds = pt_replayed_ready_time(replay->replayed, clock, request->opened_at, at);
}

static void finish_if_open(const Replay *replay, GHashTable *open, gconstpointer asked, PtRequestEnd end,
                           PtTime at)
{
    gpointer index = NULL;

    if (g_hash_table_steal_extended(open, asked, NULL, &index))
        finish(replay, index, end, at);
}

static void ask_or_withdraw(Replay *replay, const PtMoment *moment)
{
    const char *subject = moment->event->subject;
    GArray *requests = replay->requests;
    PtRequest request = {.opening = moment, .opened_at = moment->at};

    if (strchr(subject, '/'))
        request.team = subject;
    else
        request.person = pt_people_get_in(replay->rules->people, replay->replayed->repo, subject);
    if (request.person && (request.person->bot || request.person == replay->replayed->author))
        return;

    GHashTable *open = request.team ? replay->of_teams : replay->of_people;
    gpointer asked = request.team ? (gpointer)request.team : (gpointer)request.person;
    if (moment->event->kind == PT_EVENT_UNREQUESTED) {
        finish_if_open(replay, open, asked, PT_REQUEST_WITHDRAWN, moment->at);
    } else if (!g_hash_table_contains(open, asked)) {
        g_hash_table_insert(open, asked, GUINT_TO_POINTER(requests->len));
        g_array_append_val(requests, request);
    }
}

static gboolean answer_for_team(gpointer team, gpointer index, gpointer data)
{
    const Replay *replay = data;
    GHashTable *members = pt_people_get_members(replay->rules->people, team);

    if (members && !g_hash_table_contains(members, replay->last_review->actor))
        return FALSE;
    finish(replay, index, PT_REQUEST_ANSWERED, replay->last_review->at);
    return TRUE;
}

static void answer(Replay *replay, const PtMoment *review)
{
    replay->last_review = review;
    finish_if_open(replay, replay->of_people, review->actor, PT_REQUEST_ANSWERED, review->at);
    if (g_hash_table_size(replay->of_teams))
        g_hash_table_foreach_remove(replay->of_teams, answer_for_team, replay);
}

static void leave_unanswered(G_GNUC_UNUSED gpointer asked, gpointer index, gpointer data)
{
    const Replay *replay = data;

    finish(replay, index, replay->replayed->state == PT_STATE_OPEN ? PT_REQUEST_PENDING : PT_REQUEST_LAPSED,
           replay->replayed->end_at);
}

void pt_requests_replay(PtArena *arena, PtReplayedPull *replayed, const PtRules *rules)
{
    const PtScratch *scratch = rules->scratch;
    Replay replay = {
        replayed, rules, g_array_set_size(scratch->requests, 0), scratch->asked_people, scratch->asked_teams,
        NULL};

    g_hash_table_remove_all(replay.of_people);
    g_hash_table_remove_all(replay.of_teams);
    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        const PtEvent *event = moment->event;
        if (replay.requests->len && pt_moment_is_review(moment))
            answer(&replay, moment);
        else if (moment->role == PT_ROLE_OTHER && event->subject &&
                 (event->kind == PT_EVENT_REQUESTED || event->kind == PT_EVENT_UNREQUESTED))
            ask_or_withdraw(&replay, moment);
    }
    g_hash_table_foreach(replay.of_people, leave_unanswered, &replay);
    g_hash_table_foreach(replay.of_teams, leave_unanswered, &replay);
    replayed->requests = pt_arena_freeze(arena, replay.requests, sizeof(PtRequest));
}
