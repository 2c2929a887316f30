#include "forge/github/reply.h"

#include "forge/rest/body.h"

#define SAML_ADVICE "Authorize the token for the organization (Configure SSO, in the token's settings)"

static const char *const limit_types[] = {"RATE_LIMITED", "RATE_LIMIT", NULL};
static const char *const heavy_types[] = {"RESOURCE_LIMITS_EXCEEDED", "TIMEOUT", NULL};
static const char *const outage_types[] = {"INTERNAL", "SERVICE_UNAVAILABLE", NULL};
static const char *const scope_types[] = {"INSUFFICIENT_SCOPES", NULL};

static gboolean has_type(const PtGithubReply *reply, const char *const *types)
{
    for (size_t i = 0; i < json_array_size(reply->errors); i++) {
        const char *type = pt_node_text(json_array_get(reply->errors, i), "type");

        if (type && g_strv_contains(types, type))
            return TRUE;
    }
    return FALSE;
}

static gboolean matches(const json_t *holder, const char *pattern)
{
    const char *message = pt_node_text(holder, "message");

    return message && g_regex_match_simple(pattern, message, G_REGEX_CASELESS, 0);
}

/* Searches the messages, except those of NOT_FOUND, which quote what was asked for. */
static gboolean says(const PtGithubReply *reply, const char *pattern)
{
    for (size_t i = 0; i < json_array_size(reply->errors); i++) {
        const json_t *failure = json_array_get(reply->errors, i);

        if (!pt_node_is(failure, "type", "NOT_FOUND") && matches(failure, pattern))
            return TRUE;
    }
    return matches(reply->root, pattern);
}

static const char *get_message(const PtGithubReply *reply)
{
    const char *message = pt_node_text(json_array_get(reply->errors, 0), "message");

    if (!message)
        message = pt_node_text(reply->root, "message");
    return message ? message : "no reason given";
}

static gint64 read_wait(const PtGithubReply *reply, const PtHttpReply *http)
{
    gint64 seconds = pt_http_reply_get_wait(http);
    PtTime reset = pt_http_reply_get_number(http, "x-ratelimit-reset");

    if (seconds != PT_UNKNOWN)
        return seconds;
    if (reset != PT_UNKNOWN &&
        (pt_http_reply_get_number(http, "x-ratelimit-remaining") == 0 || has_type(reply, limit_types)))
        return pt_http_reply_seconds_until(http, reset);
    return PT_UNKNOWN;
}

G_GNUC_PRINTF(4, 5)
static gboolean decide(PtGithubReply *reply, PtReplyKind kind, PtError code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    reply->reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    reply->kind = kind;
    reply->code = code;
    return TRUE;
}

/* Each of the judges returns TRUE if it has decided. */

static gboolean judge_size(PtGithubReply *reply, const char *body)
{
    return pt_body_is_too_large(body) &&
           decide(reply, PT_REPLY_REFUSED, PT_ERROR_INPUT,
                  "a reply is past the limit of values, %d. Check --api-url and any proxy",
                  PT_BODY_MOST_VALUES);
}

static gboolean judge_limits(PtGithubReply *reply, const PtHttpReply *http)
{
    if (says(reply, "secondary rate limit|abuse detection"))
        return decide(reply, PT_REPLY_THROTTLED, PT_ERROR_NETWORK, "GitHub's secondary rate limit");
    if (has_type(reply, limit_types) || says(reply, "rate limit") || http->status == 429 ||
        (http->status == 403 && reply->wait_seconds != PT_UNKNOWN))
        return decide(reply, PT_REPLY_THROTTLED, PT_ERROR_NETWORK, "GitHub's rate limit");
    return FALSE;
}

static gboolean judge_status(PtGithubReply *reply, const PtHttpReply *http)
{
    long status = http->status;

    if (http->broken)
        return decide(reply, PT_REPLY_TOO_HEAVY, PT_ERROR_NETWORK, "%s", http->broken);
    if (status == 200)
        return FALSE;
    if (status >= 500 || status == 408)
        return decide(reply, PT_REPLY_TOO_HEAVY, PT_ERROR_NETWORK, "HTTP %ld", status);
    if (status == 401)
        return decide(reply, PT_REPLY_BAD_TOKEN, PT_ERROR_AUTH, "%.200s", get_message(reply));
    if (status == 403 && g_hash_table_contains(http->headers, "x-github-sso"))
        return decide(reply, PT_REPLY_REFUSED, PT_ERROR_AUTH,
                      "SAML single sign-on is required. " SAML_ADVICE);
    if (status == 403)
        return decide(reply, PT_REPLY_REFUSED, PT_ERROR_AUTH,
                      "access was refused (HTTP 403: %.300s). Check the token's permissions and any IP allow "
                      "list",
                      get_message(reply));
    return decide(reply, PT_REPLY_REFUSED, PT_ERROR_NETWORK,
                  "the API answered HTTP %ld (%.300s). Check that --api-url is a GraphQL endpoint, such as "
                  "https://HOST/api/graphql",
                  status, get_message(reply));
}

static gboolean judge_syntax(PtGithubReply *reply, const char *body, const json_error_t *syntax)
{
    if (json_is_object(reply->root))
        return FALSE;
    if (!reply->root && json_error_code(syntax) == json_error_stack_overflow)
        return decide(reply, PT_REPLY_REFUSED, PT_ERROR_INPUT,
                      "a reply is nested deeper than the limit of %d levels. Check --api-url and any proxy",
                      JSON_PARSER_MAX_DEPTH);
    if (strchr("{", body[strspn(body, " \t\r\n")]))
        return decide(reply, PT_REPLY_TOO_HEAVY, PT_ERROR_NETWORK, "a reply was cut off or damaged");
    return decide(reply, PT_REPLY_REFUSED, PT_ERROR_INPUT,
                  "the reply is not that of a GraphQL API. Check --api-url and any proxy");
}

static gboolean judge_errors(PtGithubReply *reply)
{
    if (has_type(reply, scope_types))
        return decide(reply, PT_REPLY_NO_SCOPE, PT_ERROR_AUTH,
                      "the token lacks a scope (%.300s). Give it read access to the repository",
                      get_message(reply));
    if (has_type(reply, heavy_types) || says(reply, "something went wrong|your request in time|timed? ?out"))
        return decide(reply, PT_REPLY_TOO_HEAVY, PT_ERROR_NETWORK, "the query timed out");
    if (!json_is_object(reply->data) && has_type(reply, outage_types))
        return decide(reply, PT_REPLY_TOO_HEAVY, PT_ERROR_NETWORK, "the service is unavailable");
    if (!json_is_object(reply->data))
        return decide(reply, PT_REPLY_REFUSED, PT_ERROR_FAILED,
                      "GitHub did not accept a query (%.300s). The server may be too old; if not, please "
                      "report this as a bug",
                      get_message(reply));
    return FALSE;
}

/* A server's messages are shown to the user, and some servers quote the request in them. */
static void hide_token(json_t *holder, const char *token)
{
    const char *message = pt_node_text(holder, "message");

    if (!message)
        return;
    g_autoptr(GString) refused = g_string_new(message);
    g_string_replace(refused, token, "***", 0);
    json_object_set_new(holder, "message", json_string(refused->str));
}

/* Reads and judges what both APIs have in common. Returns TRUE if that has decided. */
static gboolean read_reply(PtGithubReply *reply, const PtHttpReply *http, const char *body, const char *token,
                           json_error_t *syntax)
{
    if (judge_size(reply, body))
        return TRUE;
    reply->root = json_loads(body, 0, syntax);
    reply->data = json_object_get(reply->root, "data");
    reply->errors = json_object_get(reply->root, "errors");
    hide_token(reply->root, token);
    hide_token(json_array_get(reply->errors, 0), token);
    reply->date = pt_http_reply_get_time(http, "date");
    if (reply->date == PT_TIME_NONE)
        reply->date = g_get_real_time() / G_USEC_PER_SEC;
    reply->wait_seconds = read_wait(reply, http);
    return judge_limits(reply, http) || judge_status(reply, http);
}

PtGithubReply *pt_github_reply_new(const PtHttpReply *http, const char *token)
{
    PtGithubReply *reply = g_new0(PtGithubReply, 1);
    g_autofree char *body = pt_body_repair(http->body);
    json_error_t syntax;

    if (!read_reply(reply, http, body, token, &syntax) && !judge_syntax(reply, body, &syntax))
        judge_errors(reply);
    return reply;
}

PtGithubReply *pt_github_reply_new_rest(const PtHttpReply *http, const char *token)
{
    PtGithubReply *reply = g_new0(PtGithubReply, 1);
    g_autofree char *body = pt_body_repair(http->body);

    if (!read_reply(reply, http, body, token, NULL) && !reply->root)
        decide(reply, PT_REPLY_TOO_HEAVY, PT_ERROR_NETWORK, "a reply was cut off or damaged");
    return reply;
}

PtJudgement pt_github_reply_judge(const PtGithubReply *reply, PtJudgementKind kind)
{
    return (PtJudgement){kind, reply->wait_seconds, reply->reason ? reply->reason : "GitHub's rate limit"};
}

void pt_github_reply_free(PtGithubReply *reply)
{
    if (!reply)
        return;
    g_free(reply->reason);
    json_decref(reply->root);
    g_free(reply);
}

const json_t *pt_github_reply_find_error(const PtGithubReply *reply, const char *parent, const char *name)
{
    for (size_t i = 0; i < json_array_size(reply->errors); i++) {
        const json_t *failure = json_array_get(reply->errors, i);
        const json_t *path = json_object_get(failure, "path");

        if (g_strcmp0(json_string_value(json_array_get(path, 0)), parent) == 0 &&
            (!name || g_strcmp0(json_string_value(json_array_get(path, 1)), name) == 0))
            return failure;
    }
    return NULL;
}

gboolean pt_github_check_saml(const json_t *failure, const char *subject, GError **error)
{
    return !json_is_true(pt_node_get(failure, "extensions.saml_failure")) ||
           pt_fail(error, PT_ERROR_AUTH, "%s is behind SAML single sign-on. " SAML_ADVICE, subject);
}

const json_t *pt_github_reply_get(const PtGithubReply *reply, const char *field, const char *name,
                                  GError **error)
{
    const json_t *value = json_object_get(reply->data, field);

    if (json_is_object(value))
        return value;
    const json_t *failure = pt_github_reply_find_error(reply, field, NULL);
    if (!failure)
        failure = json_array_get(reply->errors, 0);
    if (!pt_github_check_saml(failure, name, error))
        return NULL;
    if (!failure || pt_node_is(failure, "type", "NOT_FOUND"))
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "%s does not exist, or is private and the token may not see it. Check the spelling and the "
                "token's access",
                name);
    else
        pt_fail(error, PT_ERROR_AUTH, "GitHub refused to show %s (%.300s). Check the token's permissions",
                name, get_message(reply));
    return NULL;
}
