#include "net/client.h"

#include "base/error.h"
#include "net/limits.h"
#include "net/url.h"

/* Rate limits are hourly, so a longer wait is a mistake. */
#define LONGEST_WAIT (2 * PT_HOUR)
enum {
    FIRST_PAUSE_MS = 250,
    MOST_PAUSE_DOUBLINGS = 8,
    MOST_LIMIT_DOUBLINGS = 4,
};

/* What became of a request that had to make way for others. */
typedef struct {
    void *tag;
    PtHttpReply *reply;
    GError *error;
} Kept;

struct PtClient {
    PtHttp *http;
    char *name;
    guint retries;
    guint most_in_flight, in_flight;
    GQueue kept; /* Kept */
    const PtListener *listener;
    PtAllowance *allowance;
    gint64 ready_at_us; /* On the monotonic clock: nothing is sent before it. */
    char *wait_reason;  /* To tell the user, or NULL for a short pause. */
};

PtClient *pt_client_new(GUri *api, const char *token, const PtClientOptions *options, GError **error)
{
    PtHttp *http = pt_http_new(api, token, &options->http, error);

    if (!http)
        return NULL;
    PtClient *client = g_new(PtClient, 1);
    *client = (PtClient){
        .http = http,
        .name = g_strdup(options->name),
        .retries = options->retries,
        .most_in_flight = MAX(options->most_in_flight, 1),
        .listener = options->listener,
        .allowance = options->allowance,
    };
    return client;
}

void pt_client_free(PtClient *client)
{
    if (!client)
        return;
    pt_client_cancel(client);
    pt_http_free(client->http);
    g_free(client->name);
    g_free(client->wait_reason);
    g_free(client);
}

static gboolean wait_until_ready(PtClient *client, GError **error)
{
    gint64 left_us = client->ready_at_us - g_get_monotonic_time();
    gint64 seconds = (left_us + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC;
    const char *reason = client->wait_reason;

    if (left_us <= 0)
        return TRUE;
    if (seconds > LONGEST_WAIT)
        return pt_fail(error, PT_ERROR_NETWORK,
                       "%s asks for a wait of more than %d hours (%s). Run the command again later",
                       client->name, (int)(LONGEST_WAIT / PT_HOUR), reason);
    if (reason && !pt_limits_grant_wait(client->allowance, left_us, client->name, reason, error))
        return FALSE;
    if (reason && seconds < 2 * PT_MINUTE)
        pt_notify(client->listener, PT_NOTICE_INFO, "Waiting %d s: %s", (int)seconds, reason);
    else if (reason)
        pt_notify(client->listener, PT_NOTICE_INFO, "Waiting %d min: %s. What was fetched so far is saved",
                  (int)((seconds + PT_MINUTE - 1) / PT_MINUTE), reason);
    g_usleep((gulong)left_us);
    client->ready_at_us = 0;
    return TRUE;
}

static gint64 choose_wait_ms(PtTries *tries, const PtJudgement *judgement)
{
    gint64 seconds = MIN(judgement->wait_seconds, 2 * LONGEST_WAIT);
    gint64 pause_ms =
        tries->failures < 2 ? 0 : (gint64)FIRST_PAUSE_MS << MIN(tries->failures - 2, MOST_PAUSE_DOUBLINGS);

    if (judgement->kind == PT_JUDGED_THROTTLED && seconds == PT_UNKNOWN) {
        seconds = PT_MINUTE << MIN(tries->unexplained_limits, MOST_LIMIT_DOUBLINGS);
        tries->unexplained_limits++;
    }
    return MAX(seconds * 1000, pause_ms);
}

gboolean pt_client_is_last_try(const PtClient *client, const PtTries *tries)
{
    return tries->failures >= client->retries;
}

gboolean pt_client_settle(PtClient *client, PtTries *tries, const PtJudgement *judgement, GError **error)
{
    if (judgement->kind == PT_JUDGED_ANSWERED)
        *tries = (PtTries){0};
    else if (++tries->failures > client->retries)
        return pt_fail(
            error, PT_ERROR_NETWORK,
            "gave up on %s after %u %s (%s). What was fetched is saved: run the command again later",
            client->name, tries->failures, tries->failures == 1 ? "try" : "tries", judgement->reason);
    gint64 wait_ms = choose_wait_ms(tries, judgement);
    gint64 ready_at_us = g_get_monotonic_time() + wait_ms * 1000;

    /* The reply to another request in flight may have asked for longer. */
    if (ready_at_us > client->ready_at_us) {
        client->ready_at_us = ready_at_us;
        g_free(client->wait_reason);
        client->wait_reason = wait_ms >= 1000 ? g_strdup(judgement->reason) : NULL;
    }
    return TRUE;
}

static gboolean has_room(const PtClient *client)
{
    return client->in_flight < client->most_in_flight && client->ready_at_us <= g_get_monotonic_time() &&
           (client->in_flight == 0 || !pt_http_has_reply(client->http));
}

gboolean pt_client_has_room(const PtClient *client)
{
    return !client->kept.length && has_room(client);
}

gboolean pt_client_start(PtClient *client, const PtHttpRequest *request, void *tag, GError **error)
{
    if (!wait_until_ready(client, error) || !pt_http_start(client->http, request, tag, error))
        return FALSE;
    client->in_flight++;
    return TRUE;
}

static PtHttpReply *finish(PtClient *client, void **tag, GError **error)
{
    PtHttpReply *reply = pt_http_finish(client->http, tag, error);

    client->in_flight--;
    if (reply)
        pt_limits_read(client->allowance, reply);
    return reply;
}

PtHttpReply *pt_client_finish(PtClient *client, void **tag, GError **error)
{
    g_autofree Kept *kept = g_queue_pop_head(&client->kept);

    if (!kept)
        return finish(client, tag, error);
    *tag = kept->tag;
    if (kept->error)
        g_propagate_error(error, kept->error);
    return kept->reply;
}

static void drop_those_in_flight(PtClient *client)
{
    pt_http_cancel(client->http);
    client->in_flight = 0;
}

void pt_client_cancel(PtClient *client)
{
    for (void *tag = NULL; client->kept.length;)
        pt_http_reply_free(pt_client_finish(client, &tag, NULL));
    drop_those_in_flight(client);
}

static void make_way(PtClient *client)
{
    while (client->in_flight) {
        Kept *kept = g_new0(Kept, 1);

        kept->reply = finish(client, &kept->tag, &kept->error);
        g_queue_push_tail(&client->kept, kept);
    }
}

PtHttpReply *pt_client_send(PtClient *client, const PtHttpRequest *request, GError **error)
{
    void *tag = NULL;

    make_way(client);
    return pt_client_start(client, request, NULL, error) ? finish(client, &tag, error) : NULL;
}

/* The pages of one address. */
typedef struct {
    const char *address; /* Of the page to ask for. */
    PtTries tries;
} Walk;

typedef struct {
    PtClient *client;
    const PtFetcher *fetcher;
    void *data;
    Walk *walks;
    GQueue due;       /* Walk: those that have a page to ask for. */
    GHashTable *seen; /* The pages that links have led to, each as "INDEX ADDRESS". */
} Fetch;

static PtJudgement judge_status(const PtHttpReply *reply)
{
    gint64 wait_seconds = pt_http_reply_get_wait(reply);

    if (reply->status == 429)
        return (PtJudgement){PT_JUDGED_THROTTLED, wait_seconds, "the server's rate limit"};
    if (reply->broken)
        return (PtJudgement){PT_JUDGED_FAULT, wait_seconds, reply->broken};
    if (reply->status >= 500 || reply->status == 408)
        return (PtJudgement){PT_JUDGED_FAULT, wait_seconds, "the server failed or timed out"};
    return (PtJudgement){PT_JUDGED_ANSWERED, wait_seconds, "the server's rate limit"};
}

static gboolean follow_link(Fetch *fetch, Walk *walk, const PtHttpReply *reply, GError **error)
{
    g_autofree char *link = pt_http_reply_find_next(reply);

    if (!link)
        return TRUE;
    g_autoptr(GUri) next = g_uri_parse_relative(reply->url, link, PT_URL_FLAGS, NULL);
    g_autofree char *address = next ? g_uri_to_string(next) : NULL;
    g_autofree char *key = next ? g_strdup_printf("%td %s", walk - fetch->walks, address) : NULL;
    if (!key || g_hash_table_contains(fetch->seen, key))
        return pt_fail(
            error, PT_ERROR_INPUT,
            "%s gives a link to the next page that is broken or leads back. Check --api-url and any "
            "proxy",
            fetch->client->name);
    walk->address = strchr(key, ' ') + 1;
    g_hash_table_add(fetch->seen, g_steal_pointer(&key));
    g_queue_push_head(&fetch->due, walk);
    return TRUE;
}

static gboolean take_reply(Fetch *fetch, GError **error)
{
    void *tag = NULL;
    g_autoptr(PtHttpReply) reply = finish(fetch->client, &tag, error);
    Walk *walk = tag;
    gboolean follow = TRUE;

    if (!reply)
        return FALSE;
    PtJudgement judgement = judge_status(reply);
    if ((fetch->fetcher->judge && !fetch->fetcher->judge(reply, &judgement, fetch->data, error)) ||
        !pt_client_settle(fetch->client, &walk->tries, &judgement, error))
        return FALSE;
    if (judgement.kind != PT_JUDGED_ANSWERED) {
        g_queue_push_head(&fetch->due, walk);
        return TRUE;
    }
    return fetch->fetcher->take((guint)(walk - fetch->walks), reply, &follow, fetch->data, error) &&
           (!follow || follow_link(fetch, walk, reply, error));
}

static gboolean ask_next(Fetch *fetch, GError **error)
{
    Walk *walk = g_queue_pop_head(&fetch->due);

    return pt_client_start(fetch->client, &(PtHttpRequest){.address = walk->address}, walk, error);
}

gboolean pt_client_fetch(PtClient *client, const char *const *addresses, const PtFetcher *fetcher, void *data,
                         GError **error)
{
    g_autofree Walk *walks = g_new0(Walk, g_strv_length((GStrv)addresses));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Fetch fetch = {client, fetcher, data, walks, G_QUEUE_INIT, seen};
    gboolean well = TRUE;

    make_way(client);
    for (gsize i = 0; addresses[i]; i++) {
        walks[i].address = addresses[i];
        g_queue_push_tail(&fetch.due, &walks[i]);
    }
    /* A wait begins once all in flight have ended. */
    while (well && (fetch.due.length || client->in_flight)) {
        gboolean may_ask = fetch.due.length && (client->in_flight == 0 || has_room(client));

        well = may_ask ? ask_next(&fetch, error) : take_reply(&fetch, error);
    }
    g_queue_clear(&fetch.due);
    drop_those_in_flight(client);
    return well;
}
