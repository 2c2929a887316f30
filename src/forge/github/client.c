#include "forge/github/client.h"

#include "base/error.h"

/* In a row. More are the server's fault, not the items'. */
#define MOST_SKIPS 10
/* GitHub now and then refuses a good token. One that has not worked yet is tried again so often. */
#define MOST_TOKEN_RETRIES 3

/* How the present request has fared. */
typedef struct {
    PtPace pace;
    PtTries sent;
    guint skips;       /* In a row. */
    gboolean got_past; /* The last item was rescued or skipped. */
    PtTeamReach teams; /* What it asked for. */
} Tries;

static gboolean settle(PtGithub *github, const PtGithubReply *reply, PtJudgementKind kind, PtTries *sent,
                       GError **error)
{
    PtJudgement judgement = pt_github_reply_judge(reply, kind);

    return pt_client_settle(github->client, sent, &judgement, error);
}

void pt_github_log_request(PtGithub *github, const char *operation, guint page_size, const PtHttpReply *http,
                           const PtGithubReply *reply)
{
    gint64 cost = pt_node_count(reply->data, "rateLimit.cost");
    gint64 left = pt_http_reply_get_number(http, "x-ratelimit-remaining");
    g_autoptr(GString) line = g_string_new(NULL);

    g_string_printf(line, "request %u: %s, page size %u: HTTP %ld, %zu bytes, %d ms", ++github->n_requests,
                    operation, page_size, http->status, http->body->len, (int)(http->took_us / 1000));
    if (cost != PT_UNKNOWN)
        g_string_append_printf(line, ", cost %" G_GINT64_FORMAT, cost);
    if (left != PT_UNKNOWN)
        g_string_append_printf(line, ", %" G_GINT64_FORMAT " points left", left);
    if (reply->reason)
        g_string_append_printf(line, "; %s", reply->reason);
    pt_notify(github->listener, PT_NOTICE_DETAIL, "%s", line->str);
}

static PtGithubReply *read_reply(PtGithub *github, const PtPaging *paging, const PtPace *pace,
                                 const PtHttpReply *http)
{
    PtGithubReply *reply = pt_github_reply_new(http, github->token);

    pt_github_log_request(github, paging->operation, pace->count, http, reply);
    return reply;
}

static gboolean token_is_worth_a_try(const PtGithub *github, const PtTries *sent)
{
    return !pt_client_is_last_try(github->client, sent) &&
           (github->token_worked || sent->failures < MOST_TOKEN_RETRIES);
}

/* Fails unless the request is worth another try. */
static gboolean recover(PtGithub *github, const PtGithubReply *reply, Tries *tries, GError **error)
{
    if (reply->kind == PT_REPLY_NO_SCOPE && tries->teams != PT_TEAMS_NONE) {
        github->most_teams = MIN(github->most_teams, tries->teams - 1);
        github->teams = MIN(github->teams, github->most_teams);
        return settle(github, reply, PT_JUDGED_ANSWERED, &tries->sent, error);
    }
    if (reply->kind == PT_REPLY_BAD_TOKEN && token_is_worth_a_try(github, &tries->sent))
        return settle(github, reply, PT_JUDGED_FAULT, &tries->sent, error);
    if (reply->kind == PT_REPLY_BAD_TOKEN)
        return pt_fail(error, PT_ERROR_AUTH,
                       "%s refused the token from %s (%s). It may have expired: make a new one at "
                       "https://%s/settings/tokens",
                       github->host, github->token_source, reply->reason, github->host);
    if (reply->kind == PT_REPLY_THROTTLED)
        return settle(github, reply, PT_JUDGED_THROTTLED, &tries->sent, error);
    if (reply->kind != PT_REPLY_TOO_HEAVY)
        return pt_fail(error, reply->code, "%s", reply->reason);
    pt_pace_shrink(&tries->pace);
    return settle(github, reply, PT_JUDGED_FAULT, &tries->sent, error);
}

/* Tells whether the tries are used up on something that is too heavy for a server that is well, which is one
 * that answers an empty query. */
static gboolean is_stuck(PtGithub *github, const PtPaging *paging, const PtGithubReply *reply,
                         const Tries *tries)
{
    if (!paging->skip || reply->kind != PT_REPLY_TOO_HEAVY ||
        !pt_client_is_last_try(github->client, &tries->sent) || tries->skips == MOST_SKIPS)
        return FALSE;
    g_autoptr(PtGql) empty = pt_gql_new(paging->operation);
    g_autofree char *body = pt_gql_format(empty, github->teams);
    settle(github, reply, PT_JUDGED_ANSWERED, &(PtTries){0}, NULL);
    g_autoptr(PtHttpReply) http = pt_client_send(github->client, &(PtHttpRequest){.json = body}, NULL);
    g_autoptr(PtGithubReply) answer = http ? read_reply(github, paging, &tries->pace, http) : NULL;
    return answer && answer->kind == PT_REPLY_DATA;
}

/* The timeouts were one item's fault, and say nothing of the size of a page; unless the next fails too. */
static void get_past_item(Tries *tries)
{
    if (!tries->got_past)
        tries->pace = pt_pace_start(tries->pace.most);
    tries->got_past = TRUE;
}

/* Asks for less or, where that cannot be, goes on without the item. */
static gboolean get_unstuck(const PtPaging *paging, void *work, Tries *tries, GError **error)
{
    if (!pt_pace_is_least(&tries->pace)) {
        pt_pace_shrink(&tries->pace);
        return TRUE;
    }
    tries->skips++;
    get_past_item(tries);
    return paging->skip(work, error);
}

static gboolean go_on(PtGithub *github, const PtPaging *paging, void *work, const PtGithubReply *reply,
                      Tries *tries, GError **error)
{
    gboolean rescued = FALSE;

    if (reply->kind == PT_REPLY_DATA) {
        github->token_worked = TRUE;
        tries->skips = 0;
        tries->got_past = FALSE;
        pt_pace_grow(&tries->pace);
        return settle(github, reply, PT_JUDGED_ANSWERED, &tries->sent, error) &&
               paging->take(work, reply, error);
    }
    if (reply->kind == PT_REPLY_TOO_HEAVY && paging->rescue && !paging->rescue(work, &rescued, error))
        return FALSE;
    if (rescued) {
        get_past_item(tries);
        return settle(github, reply, PT_JUDGED_ANSWERED, &tries->sent, error);
    }
    if (is_stuck(github, paging, reply, tries))
        return settle(github, reply, PT_JUDGED_ANSWERED, &tries->sent, error) &&
               get_unstuck(paging, work, tries, error);
    return recover(github, reply, tries, error);
}

/* One connection. */
typedef struct {
    void *work;
    Tries tries;
    gboolean busy;
} Lane;

typedef struct {
    PtGithub *github;
    const PtPaging *paging;
    Lane *lanes;
    guint n_lanes, n_busy;
} Traffic;

static gboolean send_next(Traffic *traffic, Lane *lane, GError **error)
{
    PtGithub *github = traffic->github;
    const PtPaging *paging = traffic->paging;
    g_autoptr(PtGql) query = pt_gql_new(paging->operation);

    if ((paging->needs_teams && github->teams == PT_TEAMS_NONE) ||
        !paging->ask(lane->work, &lane->tries.pace, query))
        return TRUE;
    g_autofree char *body = pt_gql_format(query, github->teams);
    lane->tries.teams = github->teams;
    lane->busy = TRUE;
    traffic->n_busy++;
    return pt_client_start(github->client, &(PtHttpRequest){.json = body}, lane, error);
}

/* A wait begins only if it @may_wait, and once all in flight have ended. */
static gboolean send_all(Traffic *traffic, gboolean may_wait, GError **error)
{
    for (guint i = 0; i < traffic->n_lanes; i++) {
        Lane *lane = &traffic->lanes[i];

        if (!lane->busy && ((may_wait && !traffic->n_busy) || pt_client_has_room(traffic->github->client)) &&
            !send_next(traffic, lane, error))
            return FALSE;
    }
    return TRUE;
}

/* Any reply may be a refusal, so it is read before the next request leaves, and stored after that. */
static gboolean receive(Traffic *traffic, GError **error)
{
    const PtPaging *paging = traffic->paging;
    void *tag = NULL;
    g_autoptr(PtHttpReply) http = pt_client_finish(traffic->github->client, &tag, error);
    Lane *lane = tag;

    if (!http)
        return FALSE;
    lane->busy = FALSE;
    traffic->n_busy--;
    g_autoptr(PtGithubReply) reply = read_reply(traffic->github, paging, &lane->tries.pace, http);
    return go_on(traffic->github, paging, lane->work, reply, &lane->tries, error) &&
           send_all(traffic, FALSE, error) &&
           (reply->kind != PT_REPLY_DATA || !paging->store || paging->store(lane->work, error));
}

static gboolean page(PtGithub *github, const PtPaging *paging, char *works, gsize work_size, guint n_lanes,
                     GError **error)
{
    g_autofree Lane *lanes = g_new(Lane, n_lanes);
    Traffic traffic = {github, paging, lanes, n_lanes, 0};

    for (guint i = 0; i < n_lanes; i++)
        lanes[i] = (Lane){.work = works + i * work_size, .tries.pace = pt_pace_start(paging->most)};
    gboolean well = send_all(&traffic, TRUE, error);
    while (well && traffic.n_busy)
        well = receive(&traffic, error) && send_all(&traffic, TRUE, error);
    pt_client_cancel(github->client);
    return well;
}

gboolean pt_github_page(PtGithub *github, const PtPaging *paging, void *work, GError **error)
{
    return page(github, paging, work, 0, 1, error);
}

gboolean pt_github_page_in_lanes(PtGithub *github, const PtPaging *paging, void *lanes, gsize lane_size,
                                 GError **error)
{
    return page(github, paging, lanes, lane_size, github->n_connections, error);
}
