#include "net/http.h"

#include "base/error.h"
#include "net/transfer.h"
#include "net/url.h"

#define MOST_REDIRECTS 5

struct PtHttp {
    GUri *api;
    char *proxy, *ca_file;
    guint timeout_seconds;
    struct curl_slist *get_headers, *post_headers;
    CURLM *multi;   /* It keeps the connections open between requests. */
    GQueue running; /* Exchange */
    GQueue ended;   /* Exchange */
    gboolean has_answered;
};

/* One request, with its redirects. */
typedef struct {
    void *tag;
    char *json;
    gint64 started_us;
    int redirects;
    CURL *curl;
    PtHttpReply *reply;
    GError *error;
} Exchange;

static void free_exchange(gpointer data)
{
    Exchange *exchange = data;

    curl_easy_cleanup(exchange->curl);
    pt_http_reply_free(exchange->reply);
    g_clear_error(&exchange->error);
    g_free(exchange->json);
    g_free(exchange);
}

static struct curl_slist *list_headers(const char *token)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Accept: application/json");
    g_autofree char *authorization = token ? g_strconcat("Authorization: Bearer ", token, NULL) : NULL;

    return authorization ? curl_slist_append(headers, authorization) : headers;
}

PtHttp *pt_http_new(GUri *api, const char *token, const PtHttpOptions *options, GError **error)
{
    if (options->proxy && g_str_equal(g_uri_get_scheme(api), "http")) {
        pt_fail(error, PT_ERROR_USAGE,
                "a proxy would see the token in plain HTTP. Use an https:// address, or no --proxy");
        return NULL;
    }
    PtHttp *http = g_new(PtHttp, 1);
    *http = (PtHttp){
        .api = g_uri_ref(api),
        .proxy = g_strdup(options->proxy),
        .ca_file = g_strdup(options->ca_file),
        .timeout_seconds = options->timeout_seconds,
        .get_headers = list_headers(token),
        .post_headers = curl_slist_append(list_headers(token), "Content-Type: application/json"),
    };
    http->post_headers = curl_slist_append(http->post_headers, "Expect:");
    /* Unlike curl_easy_init(), curl_multi_init() does not set the library up. */
    curl_global_init(CURL_GLOBAL_DEFAULT);
    http->multi = curl_multi_init();
    return http;
}

void pt_http_cancel(PtHttp *http)
{
    for (const GList *at = http->running.head; at; at = at->next)
        curl_multi_remove_handle(http->multi, ((Exchange *)at->data)->curl);
    g_queue_clear_full(&http->running, free_exchange);
    g_queue_clear_full(&http->ended, free_exchange);
}

void pt_http_free(PtHttp *http)
{
    if (!http)
        return;
    pt_http_cancel(http);
    curl_multi_cleanup(http->multi);
    curl_slist_free_all(http->get_headers);
    curl_slist_free_all(http->post_headers);
    g_uri_unref(http->api);
    g_free(http->proxy);
    g_free(http->ca_file);
    g_free(http);
}

static size_t take_bytes(char *bytes, size_t size, size_t count, void *data)
{
    GString *body = data;

    if (body->len + size * count > (gsize)PT_HTTP_MOST_MIB << 20)
        return 0;
    g_string_append_len(body, bytes, (gssize)(size * count));
    return size * count;
}

/* Returns what @address means on the page @base, or NULL unless the token may go there. */
static GUri *resolve(const PtHttp *http, GUri *base, const char *address)
{
    g_autoptr(GUri) url = g_uri_parse_relative(base, address, PT_URL_FLAGS, NULL);

    return url && pt_url_same_origin(url, http->api) && !g_uri_get_userinfo(url) ? g_steal_pointer(&url)
                                                                                 : NULL;
}

static void launch(PtHttp *http, Exchange *exchange, GUri *url)
{
    g_autofree char *address = g_uri_to_string(url);
    PtRoute route = pt_route_for_api(g_uri_get_host(url), http->proxy, http->ca_file, http->timeout_seconds);
    CURL *curl = pt_transfer_new(address, &route);

    curl_easy_cleanup(exchange->curl);
    pt_http_reply_free(exchange->reply);
    exchange->curl = curl;
    exchange->reply = pt_http_reply_new();
    exchange->reply->url = g_uri_ref(url);
    curl_easy_setopt(curl, CURLOPT_PRIVATE, exchange);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, exchange->json ? http->post_headers : http->get_headers);
    if (exchange->json)
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, exchange->json);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, exchange->reply->body);
    pt_transfer_start(http->multi, curl);
    g_queue_push_tail(&http->running, exchange);
}

/* Fails unless @code is a fault that may pass. */
static gboolean check_transfer(const PtHttp *http, CURL *curl, CURLcode code, GError **error)
{
    const char *host = g_uri_get_host(http->api);
    long proxy_status = 0;
    curl_off_t connected_after = 0;

    curl_easy_getinfo(curl, CURLINFO_HTTP_CONNECTCODE, &proxy_status);
    curl_easy_getinfo(curl, CURLINFO_PRETRANSFER_TIME_T, &connected_after);
    if (proxy_status >= 400 && proxy_status < 500)
        return pt_fail(error, PT_ERROR_NETWORK,
                       "the proxy refused to connect to %s (HTTP %ld). Check its address and password in "
                       "--proxy or https_proxy",
                       host, proxy_status);
    switch (code) {
    case CURLE_OK:
        return TRUE;
    case CURLE_WRITE_ERROR:
        return pt_fail(error, PT_ERROR_INPUT,
                       "a reply from %s is longer than the limit of %d MiB. Check --api-url and any proxy",
                       host, PT_HTTP_MOST_MIB);
    case CURLE_PEER_FAILED_VERIFICATION:
        return pt_fail(error, PT_ERROR_NETWORK,
                       "the certificate of %s is not trusted. If a private authority signed it, name that "
                       "authority's certificate with --ca-file",
                       host);
    case CURLE_SSL_CACERT_BADFILE:
        return pt_fail(error, PT_ERROR_USAGE,
                       "cannot read the certificates to trust. Give --ca-file or SSL_CERT_FILE a PEM file");
    default:
        /* A server that was never reached is more likely mistyped than busy. */
        return http->has_answered || connected_after > 0 ||
               pt_fail(error, PT_ERROR_NETWORK,
                       "cannot reach %s: %s. Check the address, the network and any proxy, or use --offline",
                       host, curl_easy_strerror(code));
    }
}

static void complete_reply(PtHttp *http, const Exchange *exchange, CURLcode code)
{
    PtHttpReply *reply = exchange->reply;

    curl_easy_getinfo(exchange->curl, CURLINFO_RESPONSE_CODE, &reply->status);
    http->has_answered |= reply->status != 0;
    reply->broken = code == CURLE_OK ? NULL : curl_easy_strerror(code);
    reply->took_us = g_get_monotonic_time() - exchange->started_us;
    for (struct curl_header *at = NULL; (at = curl_easy_nextheader(exchange->curl, CURLH_HEADER, -1, at));)
        pt_http_reply_set_header(reply, at->name, at->value);
}

/* Tells whether the exchange goes on. A redirect that may not be followed becomes its error. */
static gboolean follow_redirect(PtHttp *http, Exchange *exchange)
{
    const char *location = g_hash_table_lookup(exchange->reply->headers, "location");
    const char *host = g_uri_get_host(http->api);

    if (!location || exchange->reply->status / 100 != 3)
        return FALSE;
    g_autoptr(GUri) url = resolve(http, exchange->reply->url, location);
    if (!url)
        return pt_fail(
            &exchange->error, PT_ERROR_NETWORK,
            "%s redirects to another server, where the token may not go. If the API has moved, give "
            "its new address with --api-url",
            host);
    if (++exchange->redirects > MOST_REDIRECTS)
        return pt_fail(&exchange->error, PT_ERROR_NETWORK, "%s redirects more than %d times. Check --api-url",
                       host, MOST_REDIRECTS);
    launch(http, exchange, url);
    return TRUE;
}

/* Moves the requests on until one has ended or, without @block, as far as they go at once. */
static void advance(PtHttp *http, gboolean block)
{
    CURLcode code = CURLE_OK;

    for (CURL *curl; !http->ended.length && (curl = pt_transfer_next(http->multi, block, &code));) {
        char *private = NULL;

        curl_easy_getinfo(curl, CURLINFO_PRIVATE, &private);
        Exchange *exchange = (void *)private;
        g_queue_remove(&http->running, exchange);
        if (check_transfer(http, curl, code, &exchange->error))
            complete_reply(http, exchange, code);
        if (exchange->error || !follow_redirect(http, exchange))
            g_queue_push_tail(&http->ended, exchange);
    }
}

gboolean pt_http_start(PtHttp *http, const PtHttpRequest *request, void *tag, GError **error)
{
    g_autoptr(GUri) url =
        request->address ? resolve(http, http->api, request->address) : g_uri_ref(http->api);

    if (!url)
        return pt_fail(error, PT_ERROR_NETWORK,
                       "%s links to another server, where the token may not go. If that is the API's own "
                       "address, give it with --api-url",
                       g_uri_get_host(http->api));
    Exchange *exchange = g_new(Exchange, 1);
    *exchange = (Exchange){tag, g_strdup(request->json), .started_us = g_get_monotonic_time()};
    launch(http, exchange, url);
    advance(http, FALSE);
    return TRUE;
}

gboolean pt_http_has_reply(PtHttp *http)
{
    advance(http, FALSE);
    return http->ended.length > 0;
}

PtHttpReply *pt_http_finish(PtHttp *http, void **tag, GError **error)
{
    advance(http, TRUE);
    Exchange *exchange = g_queue_pop_head(&http->ended);
    g_assert(exchange);
    PtHttpReply *reply = exchange->error ? NULL : g_steal_pointer(&exchange->reply);

    *tag = exchange->tag;
    if (exchange->error)
        g_propagate_error(error, g_steal_pointer(&exchange->error));
    free_exchange(exchange);
    return reply;
}
