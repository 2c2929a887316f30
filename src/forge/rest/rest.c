#include "forge/rest/rest.h"

#include "base/error.h"

/* Under PT_REST_MAY_FAIL. The pauses before them add up to four seconds. */
#define MOST_ERROR_RETRIES 5

struct PtRest {
    PtClient *client;
    char *host, *token, *token_source, *token_advice;
    const PtListener *listener;
    guint retries, n_requests;
};

PtRest *pt_rest_new(const PtAccess *access, const PtForgeOptions *options, GError **error)
{
    PtClientOptions chosen = {
        .http = {options->proxy, access->ca_file, options->timeout_seconds},
        .name = access->host,
        .retries = options->retries,
        .most_in_flight = options->connections,
        .listener = options->listener,
        .allowance = options->allowance,
    };
    PtClient *client = pt_client_new(access->api, access->token, &chosen, error);

    if (!client)
        return NULL;
    PtRest *rest = g_new(PtRest, 1);
    *rest = (PtRest){
        .client = client,
        .host = g_strdup(access->host),
        .token = g_strdup(access->token),
        .token_source = g_strdup(access->token_source),
        .token_advice = g_strdup(access->advice),
        .listener = options->listener,
        .retries = options->retries,
    };
    return rest;
}

void pt_rest_free(PtRest *rest)
{
    if (!rest)
        return;
    pt_client_free(rest->client);
    g_free(rest->host);
    g_free(rest->token);
    g_free(rest->token_source);
    g_free(rest->token_advice);
    g_free(rest);
}

static void log_request(PtRest *rest, const PtHttpReply *http)
{
    const char *query = http->url ? g_uri_get_query(http->url) : NULL;
    g_autoptr(GString) line = g_string_new(NULL);

    g_string_printf(line, "request %u: %s%s%s: HTTP %ld, %zu bytes, %d ms", ++rest->n_requests,
                    http->url ? g_uri_get_path(http->url) : "", query ? "?" : "", query ? query : "",
                    http->status, http->body->len, (int)(http->took_us / 1000));
    if (http->broken)
        g_string_append_printf(line, "; %s", http->broken);
    /* The server chooses the addresses of redirects. */
    if (rest->token && *rest->token)
        g_string_replace(line, rest->token, "***", 0);
    pt_notify(rest->listener, PT_NOTICE_DETAIL, "%s", line->str);
}

static PtRestReply *read_reply(PtRest *rest, const PtHttpReply *http, guint flags, GError **error)
{
    log_request(rest, http);
    g_autoptr(PtRestReply) reply = pt_rest_reply_new(http, rest->token, (flags & PT_REST_TEXT) != 0, error);

    if (!reply || reply->status != 401 || flags & PT_REST_MAY_REFUSE)
        return g_steal_pointer(&reply);
    if (rest->token)
        pt_fail(error, PT_ERROR_AUTH, "%s refused the token from %s (%s). %s", rest->host, rest->token_source,
                reply->message, rest->token_advice);
    else
        pt_fail(error, PT_ERROR_AUTH, "%s asks for a token (%s). %s", rest->host, reply->message,
                rest->token_advice);
    return NULL;
}

typedef struct {
    PtRest *rest;
    guint flags;
    GPtrArray *replies;
    PtRestReply *judged; /* The last, so that it is parsed once. */
    GHashTable *errors;  /* How often an address has brought HTTP 500. */
} Fetch;

static gboolean is_lasting_error(Fetch *fetch, const PtHttpReply *http)
{
    if (!(fetch->flags & PT_REST_MAY_FAIL) || http->status != 500 || !http->url)
        return FALSE;
    char *address = g_uri_to_string(http->url);
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(fetch->errors, address)) + 1;

    g_hash_table_replace(fetch->errors, address, GUINT_TO_POINTER(count));
    return count > MIN(fetch->rest->retries, MOST_ERROR_RETRIES);
}

static gboolean judge(const PtHttpReply *http, PtJudgement *judgement, void *data, GError **error)
{
    Fetch *fetch = data;

    pt_rest_reply_free(fetch->judged);
    fetch->judged = read_reply(fetch->rest, http, fetch->flags, error);
    if (!fetch->judged)
        return FALSE;
    *judgement = fetch->judged->judgement;
    if (is_lasting_error(fetch, http))
        judgement->kind = PT_JUDGED_ANSWERED;
    return TRUE;
}

static gboolean take(guint index, G_GNUC_UNUSED const PtHttpReply *http, gboolean *follow, void *data,
                     G_GNUC_UNUSED GError **error)
{
    Fetch *fetch = data;

    *follow = FALSE;
    fetch->replies->pdata[index] = g_steal_pointer(&fetch->judged);
    return TRUE;
}

GPtrArray *pt_rest_gather(PtRest *rest, const GPtrArray *addresses, guint flags, GError **error)
{
    static const PtFetcher fetcher = {judge, take};
    g_autoptr(GPtrArray) replies = g_ptr_array_new_with_free_func((GDestroyNotify)pt_rest_reply_free);
    g_autoptr(GHashTable) errors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree const char **ended = g_new0(const char *, addresses->len + 1);
    Fetch fetch = {rest, flags, replies, NULL, errors};

    g_ptr_array_set_size(replies, (gint)addresses->len);
    for (guint i = 0; i < addresses->len; i++)
        ended[i] = addresses->pdata[i];
    gboolean fetched = pt_client_fetch(rest->client, ended, &fetcher, &fetch, error);
    pt_rest_reply_free(fetch.judged);
    return fetched ? g_steal_pointer(&replies) : NULL;
}

PtRestReply *pt_rest_get(PtRest *rest, const char *address, guint flags, GError **error)
{
    g_autoptr(GPtrArray) addresses = g_ptr_array_new();

    g_ptr_array_add(addresses, (gpointer)address);
    g_autoptr(GPtrArray) replies = pt_rest_gather(rest, addresses, flags, error);
    return replies ? g_ptr_array_steal_index(replies, 0) : NULL;
}

gboolean pt_rest_check(const PtRest *rest, const PtRestReply *reply, const char *subject, GError **error)
{
    if (rest->token || (reply->status != 403 && reply->status != 404))
        return pt_rest_reply_check(reply, subject, error);
    if (reply->status == 403)
        return pt_fail(error, PT_ERROR_AUTH, "%s does not show %s without a token (%s). %s", rest->host,
                       subject, reply->message, rest->token_advice);
    return pt_fail(error, PT_ERROR_NOT_FOUND,
                   "%s does not exist on %s, or is private. Check the spelling. %s", subject, rest->host,
                   rest->token_advice);
}

PtRestReply *pt_rest_send(PtRest *rest, const PtHttpRequest *request, GError **error)
{
    g_autoptr(PtHttpReply) http = pt_client_send(rest->client, request, error);

    return http ? read_reply(rest, http, 0, error) : NULL;
}

PtClient *pt_rest_get_client(const PtRest *rest)
{
    return rest->client;
}

const char *pt_rest_get_host(const PtRest *rest)
{
    return rest->host;
}

GPtrArray *pt_addresses_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void pt_addresses_add(GPtrArray *addresses, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_ptr_array_add(addresses, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}
