#include "forge/rest/reply.h"

#include "base/error.h"
#include "forge/rest/body.h"

#define MOST_MESSAGE_CHARACTERS 300
/* A reset later than this is a time, and an earlier one a number of seconds to wait. */
#define LEAST_RESET_TIME 1000000000

static gboolean is_success(long status)
{
    return status >= 200 && status < 300;
}

static gint64 get_either_number(const PtHttpReply *http, const char *name, const char *other_name)
{
    gint64 number = pt_http_reply_get_number(http, name);

    return number != PT_UNKNOWN ? number : pt_http_reply_get_number(http, other_name);
}

/* Reads the form `RateLimit: "policy";r=0;t=30`. */
static gint64 read_spent_policy(const PtHttpReply *http)
{
    const char *policies = g_hash_table_lookup(http->headers, "ratelimit");
    g_autoptr(GRegex) spent = policies ? g_regex_new("; *r=0; *t=([0-9]{1,9})", G_REGEX_RAW, 0, NULL) : NULL;
    g_autoptr(GMatchInfo) match = NULL;

    if (!spent || !g_regex_match(spent, policies, 0, &match))
        return PT_UNKNOWN;
    g_autofree char *seconds = g_match_info_fetch(match, 1);
    return g_ascii_strtoll(seconds, NULL, 10);
}

static gint64 read_wait(const PtHttpReply *http)
{
    gint64 seconds = pt_http_reply_get_wait(http);
    gint64 reset = get_either_number(http, "ratelimit-reset", "x-ratelimit-reset");
    gint64 left = get_either_number(http, "ratelimit-remaining", "x-ratelimit-remaining");

    if (seconds != PT_UNKNOWN)
        return seconds;
    if (reset == PT_UNKNOWN || (left != 0 && http->status != 429))
        return read_spent_policy(http);
    return reset >= LEAST_RESET_TIME ? pt_http_reply_seconds_until(http, reset) : reset;
}

static char *read_message(const json_t *root, const char *token)
{
    static const char *const keys[] = {"message", "error_description", "error"};
    const char *found = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(keys) && !(found && *found); i++)
        found = pt_node_text(root, keys[i]);
    g_autoptr(GString) message = g_string_new(found && *found ? found : "no reason given");
    /* Some servers quote the request. */
    if (token && *token)
        g_string_replace(message, token, "***", 0);
    g_autofree char *valid = g_utf8_make_valid(message->str, -1);
    return g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), MOST_MESSAGE_CHARACTERS));
}

/* Leaves @root NULL for a body that is not JSON, and fails if asking again cannot mend that. */
static gboolean parse(const PtHttpReply *http, json_t **root, GError **error)
{
    g_autofree char *body = pt_body_repair(http->body);
    json_error_t syntax = {0};

    if (pt_body_is_too_large(body))
        return pt_fail(error, PT_ERROR_INPUT,
                       "a reply is past the limit of values, %d. Check --api-url and any proxy",
                       PT_BODY_MOST_VALUES);
    *root = http->status == 204 ? json_null() : json_loads(body, JSON_DECODE_ANY, &syntax);
    if (*root || !is_success(http->status))
        return TRUE;
    if (json_error_code(&syntax) == json_error_stack_overflow)
        return pt_fail(error, PT_ERROR_INPUT,
                       "a reply is nested deeper than the limit of %d levels. Check --api-url and any proxy",
                       JSON_PARSER_MAX_DEPTH);
    return strchr("{[n", body[strspn(body, " \t\r\n")]) ||
           pt_fail(error, PT_ERROR_INPUT,
                   "the reply is not that of an API. Check --forge, --api-url and any proxy");
}

static void judge(PtRestReply *reply, const PtHttpReply *http)
{
    gint64 wait_seconds = read_wait(http);
    PtJudgementKind kind = PT_JUDGED_FAULT;

    if (http->status == 429 || (http->status == 403 && wait_seconds != PT_UNKNOWN))
        kind = PT_JUDGED_THROTTLED;
    else if (http->broken)
        reply->reason = g_strdup(http->broken);
    else if (http->status >= 500 || http->status == 408)
        reply->reason = g_strdup_printf("HTTP %ld", http->status);
    else if (is_success(http->status) && !reply->json)
        reply->reason = g_strdup("a reply was cut off or damaged");
    else
        kind = PT_JUDGED_ANSWERED;
    reply->judgement =
        (PtJudgement){kind, wait_seconds, reply->reason ? reply->reason : "the server's rate limit"};
}

PtRestReply *pt_rest_reply_new(const PtHttpReply *http, const char *token, gboolean as_text, GError **error)
{
    gboolean succeeded = is_success(http->status) && !http->broken;
    g_autofree char *next = pt_http_reply_find_next(http);
    g_autofree char *text =
        as_text && succeeded ? g_utf8_make_valid(http->body->str, (gssize)http->body->len) : NULL;
    json_auto_t *root = text ? json_string(text) : NULL;
    PtTime date = pt_http_reply_get_time(http, "date");

    if (!root && !http->broken && !parse(http, &root, error))
        return NULL;
    PtRestReply *reply = g_new(PtRestReply, 1);
    *reply = (PtRestReply){
        .status = http->status,
        .json = succeeded ? json_incref(root) : NULL,
        .message = read_message(succeeded ? NULL : root, token),
        .date = date != PT_TIME_NONE ? date : g_get_real_time() / G_USEC_PER_SEC,
        .total = get_either_number(http, "x-total-count", "x-total"),
        .more = next != NULL,
        .headers = g_hash_table_ref(http->headers),
    };
    judge(reply, http);
    return reply;
}

void pt_rest_reply_free(PtRestReply *reply)
{
    if (!reply)
        return;
    json_decref(reply->json);
    g_free(reply->message);
    g_hash_table_unref(reply->headers);
    g_free(reply->reason);
    g_free(reply);
}

void pt_rest_reply_append(PtRestReply *reply, const PtRestReply *page)
{
    reply->more = page->more;
    if (json_array_extend(reply->json, page->json) == 0)
        return;
    json_decref(reply->json);
    reply->json = NULL;
    reply->status = page->status;
    g_free(reply->message);
    reply->message = g_strdup(page->message);
}

gboolean pt_rest_reply_check(const PtRestReply *reply, const char *subject, GError **error)
{
    if (reply->json)
        return TRUE;
    if (reply->status == 404)
        return pt_fail(
            error, PT_ERROR_NOT_FOUND,
            "%s does not exist, or is private and the token may not see it. Check the spelling and "
            "the token's access",
            subject);
    if (reply->status == 403)
        return pt_fail(error, PT_ERROR_AUTH,
                       "the server refused to show %s (%s). Check the token's permissions", subject,
                       reply->message);
    return pt_fail(error, PT_ERROR_NETWORK,
                   "asked for %s, the API answered HTTP %ld (%s). Check --forge and --api-url", subject,
                   reply->status, reply->message);
}
