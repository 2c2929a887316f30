#include "forge/github/client.h"

#include "base/error.h"

/* Rate limits are hourly, so a longer wait is a mistake. */
#define LONGEST_WAIT (2 * PT_HOUR)
enum {
    MOST_DOUBLINGS = 4,
    MOST_SKIPS = 10, /* In a row. More are the server's fault, not the items'. */
};

/* How the present request has fared. */
typedef struct {
    PtPace pace;
    guint failures, skips; /* In a row. */
    guint unexplained_limits;
} Tries;

static gboolean wait_until_ready(PtGithub *github, GError **error)
{
    gint64 left_us = github->ready_at_us - g_get_monotonic_time();
    g_autofree char *reason = g_steal_pointer(&github->wait_reason);

    if (left_us <= 0)
        return TRUE;
    gint64 seconds = (left_us + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC;
    if (seconds > LONGEST_WAIT)
        return pt_fail(error, PT_ERROR_NETWORK,
                       "%s asks for a wait of more than %d hours (%s). Run the command again later",
                       github->host, (int)(LONGEST_WAIT / PT_HOUR), reason);
    if (reason && seconds < 2 * PT_MINUTE)
        pt_notify(github->listener, PT_NOTICE_INFO, "Waiting %d s: %s", (int)seconds, reason);
    else if (reason)
        pt_notify(github->listener, PT_NOTICE_INFO, "Waiting %d min: %s. What was fetched so far is saved",
                  (int)((seconds + PT_MINUTE - 1) / PT_MINUTE), reason);
    g_usleep((gulong)left_us);
    return TRUE;
}

static void plan_wait(PtGithub *github, const PtGithubReply *reply, Tries *tries)
{
    gint64 seconds = MIN(reply->wait_seconds, 2 * LONGEST_WAIT);

    if (reply->kind == PT_REPLY_THROTTLED && seconds == PT_UNKNOWN) {
        seconds = PT_MINUTE << MIN(tries->unexplained_limits, MOST_DOUBLINGS);
        tries->unexplained_limits++;
    }
    gint64 wait_ms = MAX(seconds * 1000, pt_pace_pause_ms(tries->failures));
    github->ready_at_us = g_get_monotonic_time() + wait_ms * 1000;
    if (wait_ms >= 1000)
        github->wait_reason = g_strdup(reply->reason ? reply->reason : "GitHub's rate limit");
}

static void log_request(const PtGithub *github, const char *operation, const PtPace *pace,
                        const PtHttpReply *http, const PtGithubReply *reply, gint64 took_us)
{
    gint64 cost = pt_github_count(reply->data, "rateLimit.cost");
    gint64 left = pt_http_reply_get_number(http, "x-ratelimit-remaining");
    g_autoptr(GString) line = g_string_new(NULL);

    g_string_printf(line, "request %u: %s, page size %u: HTTP %ld, %zu bytes, %d ms", github->n_requests,
                    operation, pace->count, http->status, http->body->len, (int)(took_us / 1000));
    if (cost != PT_UNKNOWN)
        g_string_append_printf(line, ", cost %" G_GINT64_FORMAT, cost);
    if (left != PT_UNKNOWN)
        g_string_append_printf(line, ", %" G_GINT64_FORMAT " points left", left);
    if (reply->reason)
        g_string_append_printf(line, "; %s", reply->reason);
    pt_notify(github->listener, PT_NOTICE_DETAIL, "%s", line->str);
}

static PtGithubReply *send_query(PtGithub *github, const PtPaging *paging, const PtGql *query,
                                 const PtPace *pace, GError **error)
{
    g_autofree char *body = pt_gql_format(query, github->with_teams);

    if (!wait_until_ready(github, error))
        return NULL;
    gint64 start_us = g_get_monotonic_time();
    g_autoptr(PtHttpReply) http = pt_http_post(github->http, body, error);
    if (!http)
        return NULL;
    PtGithubReply *reply = pt_github_reply_new(http, github->token);
    github->n_requests++;
    log_request(github, paging->operation, pace, http, reply, g_get_monotonic_time() - start_us);
    return reply;
}

/* Fails unless the request is worth another try. */
static gboolean recover(PtGithub *github, const PtGithubReply *reply, Tries *tries, GError **error)
{
    if (reply->kind == PT_REPLY_NO_SCOPE && github->with_teams) {
        github->with_teams = FALSE;
        return TRUE;
    }
    if (reply->kind == PT_REPLY_BAD_TOKEN)
        return pt_fail(error, PT_ERROR_AUTH,
                       "%s refused the token from %s (%s). It may have expired: make a new one at "
                       "https://%s/settings/tokens",
                       github->host, github->token_source, reply->reason, github->host);
    if (reply->kind != PT_REPLY_THROTTLED && reply->kind != PT_REPLY_TOO_HEAVY)
        return pt_fail(error, reply->code, "%s", reply->reason);
    if (++tries->failures > github->retries)
        return pt_fail(
            error, PT_ERROR_NETWORK,
            "gave up on %s after %u %s (%s). What was fetched is saved: run the command again later",
            github->host, tries->failures, tries->failures == 1 ? "try" : "tries", reply->reason);
    if (reply->kind == PT_REPLY_TOO_HEAVY)
        pt_pace_shrink(&tries->pace);
    return TRUE;
}

/* Tells whether the tries are used up on something that is too heavy for a server that is well, which is one
 * that answers an empty query. */
static gboolean is_stuck(PtGithub *github, const PtPaging *paging, const PtGithubReply *reply,
                         const Tries *tries)
{
    if (!paging->skip || reply->kind != PT_REPLY_TOO_HEAVY || tries->failures < github->retries ||
        tries->skips == MOST_SKIPS)
        return FALSE;
    g_autoptr(PtGql) empty = pt_gql_new(paging->operation);
    plan_wait(github, reply, &(Tries){0});
    g_autoptr(PtGithubReply) answer = send_query(github, paging, empty, &tries->pace, NULL);
    return answer && answer->kind == PT_REPLY_DATA;
}

/* Asks for less or, where that cannot be, goes on without the item. */
static gboolean get_unstuck(const PtPaging *paging, void *work, Tries *tries, GError **error)
{
    tries->failures = 0;
    if (!pt_pace_is_least(&tries->pace)) {
        pt_pace_shrink(&tries->pace);
        return TRUE;
    }
    tries->skips++;
    return paging->skip(work, error);
}

gboolean pt_github_page(PtGithub *github, const PtPaging *paging, void *work, GError **error)
{
    Tries tries = {.pace = pt_pace_start(paging->most)};

    while (github->with_teams || !paging->needs_teams) {
        g_autoptr(PtGql) query = pt_gql_new(paging->operation);

        if (!paging->ask(work, &tries.pace, query))
            break;
        g_autoptr(PtGithubReply) reply = send_query(github, paging, query, &tries.pace, error);
        if (!reply)
            return FALSE;
        if (reply->kind == PT_REPLY_DATA) {
            tries = (Tries){.pace = tries.pace};
            pt_pace_grow(&tries.pace);
        } else if (is_stuck(github, paging, reply, &tries)) {
            if (!get_unstuck(paging, work, &tries, error))
                return FALSE;
        } else if (!recover(github, reply, &tries, error)) {
            return FALSE;
        }
        plan_wait(github, reply, &tries);
        if (reply->kind == PT_REPLY_DATA && !paging->take(work, reply, error))
            return FALSE;
    }
    return TRUE;
}
