#include "stats/measures/reviewers.h"

#include "base/each.h"
#include "base/lookaside.h"
#include "base/text.h"
#include "stats/measures/blur.h"

typedef struct {
    PtReviewer reviewer;
    const PtReplayedPull *last_reviewed, *last_approved;
    guint pushes_seen; /* On the last one reviewed, at their last review. */
} Row;

typedef struct {
    PtArena *arena;
    PtScopeFigures *figures;
    GHashTable *rows;  /* Row, by person. */
    GHashTable *teams; /* PtTeamFigures, by name. */
    PtLookaside met;   /* Of the rows. */
} Tally;

static void start_requests(PtArena *arena, PtRequestFigures *requests, PtRequestKinds *kinds)
{
    requests->response.observations = pt_arena_array(arena, sizeof(PtObservation));
    kinds->direct.response.observations = pt_arena_array(arena, sizeof(PtObservation));
}

static Row *row_of(Tally *tally, const PtPerson *person)
{
    Row *row = pt_lookaside_find(&tally->met, tally->rows, person);

    if (row)
        return row;
    row = pt_arena_new0(tally->arena, Row);
    row->reviewer.person = person;
    start_requests(tally->arena, &row->reviewer.requests, &row->reviewer.kinds);
    pt_lookaside_add(&tally->met, tally->rows, person, row);
    g_ptr_array_add(tally->figures->reviewers, &row->reviewer);
    return row;
}

static PtTeamFigures *team_of(Tally *tally, const char *name)
{
    PtTeamFigures *team = g_hash_table_lookup(tally->teams, name);

    if (team)
        return team;
    team = pt_arena_new0(tally->arena, PtTeamFigures);
    team->name = name;
    start_requests(tally->arena, &team->requests, &team->kinds);
    g_hash_table_insert(tally->teams, (gpointer)name, team);
    g_ptr_array_add(tally->figures->teams, team);
    return team;
}

static void credit_review(Row *row, const PtReplayedPull *replayed, const PtMoment *review, guint pushes)
{
    PtReviewer *reviewer = &row->reviewer;

    reviewer->rounds += row->last_reviewed != replayed || row->pushes_seen != pushes;
    reviewer->first_to_review += review == replayed->first_review;
    if (row->last_reviewed != replayed) {
        reviewer->pulls_reviewed++;
        reviewer->bot_pulls_reviewed += pt_person_is_bot(replayed->author) != 0;
    }
    if (review->role == PT_ROLE_APPROVAL && row->last_approved != replayed) {
        reviewer->pulls_approved++;
        row->last_approved = replayed;
    }
    row->last_reviewed = replayed;
    row->pushes_seen = pushes;
}

static void count_reviews(Tally *tally, const PtReplayedPull *replayed)
{
    PtSummary *summary = &tally->figures->summary;
    guint pushes = 0;

    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        pushes += moment->event->kind == PT_EVENT_PUSH;
        if (!pt_moment_is_review(moment) || !pt_scope_counts(&tally->figures->scope, moment->at))
            continue;
        if (moment->role == PT_ROLE_APPROVAL) {
            summary->approvals++;
            summary->approvals_by_text +=
                moment->event->kind == PT_EVENT_COMMENT || moment->event->verdict != PT_VERDICT_APPROVED;
        }
        if (moment->actor)
            credit_review(row_of(tally, moment->actor), replayed, moment, pushes);
    }
}

static void add_request(PtRequestFigures *requests, const PtRequest *request)
{
    requests->opened++;
    requests->ended[request->end]++;
    requests->covered += request->covered != 0;
    pt_observe((GArray *)requests->response.observations, request->seconds,
               request->end != PT_REQUEST_ANSWERED);
}

static void count_request(PtRequestFigures *requests, PtRequestKinds *kinds, const PtRequest *request)
{
    add_request(requests, request);
    if (pt_request_is_fleeting(request)) {
        kinds->fleeting++;
    } else if (pt_request_is_by_bot(request)) {
        kinds->by_bots++;
        kinds->by_bots_answered += request->end == PT_REQUEST_ANSWERED;
    } else {
        add_request(&kinds->direct, request);
    }
}

static void count_requests(Tally *tally, const PtReplayedPull *replayed)
{
    PT_EACH_VALUE (const PtRequest, request, replayed->requests) {
        if (!pt_scope_counts(&tally->figures->scope, request->opened_at))
            continue;
        if (request->person) {
            PtReviewer *reviewer = &row_of(tally, request->person)->reviewer;
            count_request(&reviewer->requests, &reviewer->kinds, request);
        } else {
            PtTeamFigures *team = team_of(tally, request->team);
            count_request(&team->requests, &team->kinds, request);
        }
        tally->figures->summary.requests++;
    }
}

static void summarise_response(const PtScopeFigures *figures, PtRequestFigures *requests, gboolean of_person)
{
    requests->response = pt_scope_figures_summarise(figures, (GArray *)requests->response.observations);
    if (of_person && figures->scope.anonymous)
        pt_blur_withhold(&requests->response);
}

static gint compare_reviewers(gconstpointer a, gconstpointer b)
{
    const PtReviewer *first = *(PtReviewer *const *)a;
    const PtReviewer *second = *(PtReviewer *const *)b;
    gint order = PT_COMPARE(second->pulls_reviewed, first->pulls_reviewed);

    return order ? order : pt_person_compare(first->person, second->person);
}

static gint compare_teams(gconstpointer a, gconstpointer b)
{
    const PtTeamFigures *first = *(PtTeamFigures *const *)a;
    const PtTeamFigures *second = *(PtTeamFigures *const *)b;
    gint order = PT_COMPARE(second->requests.opened, first->requests.opened);

    return order ? order : g_ascii_strcasecmp(first->name, second->name);
}

static void summarise_workload(PtScopeFigures *figures)
{
    PtSummary *summary = &figures->summary;
    guint64 total = 0;
    guint64 so_far = 0;

    PT_EACH (const PtReviewer, reviewer, figures->reviewers) {
        total += reviewer->pulls_reviewed;
        summary->reviewers += reviewer->pulls_reviewed > 0;
    }
    PT_EACH (const PtReviewer, reviewer, figures->reviewers) {
        summary->reviewers_for_half += so_far * 2 < total;
        so_far += reviewer->pulls_reviewed;
    }
    if (!total && figures->lacking.reviews)
        summary->reviewers = summary->reviewers_for_half = PT_UNKNOWN;
}

void pt_reviewers_count(PtArena *arena, PtScopeFigures *figures)
{
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) teams = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    Tally tally = {arena, figures, rows, .teams = teams};

    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        count_reviews(&tally, replayed);
        if (!pt_person_is_bot(replayed->author))
            count_requests(&tally, replayed);
    }
    PT_EACH (PtReviewer, reviewer, figures->reviewers) {
        summarise_response(figures, &reviewer->requests, TRUE);
        summarise_response(figures, &reviewer->kinds.direct, TRUE);
    }
    PT_EACH (PtTeamFigures, team, figures->teams) {
        summarise_response(figures, &team->requests, FALSE);
        summarise_response(figures, &team->kinds.direct, FALSE);
    }
    g_ptr_array_sort(figures->reviewers, compare_reviewers);
    g_ptr_array_sort(figures->teams, compare_teams);
    summarise_workload(figures);
}
