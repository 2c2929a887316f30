/* Requests in flight to one origin, with a token that goes nowhere else. Each is sent once: net/client.h
 * decides when, and whether again. */
#pragma once

#include "net/reply.h"

/* A longer reply is refused. It counts after decompression. */
#define PT_HTTP_MOST_MIB 64

typedef struct {
    const char *proxy, *ca_file; /* Or NULL. */
    guint timeout_seconds;
} PtHttpOptions;

typedef struct {
    const char *address; /* Whole, or relative to the API's; NULL for the API's own. */
    const char *json;    /* What to POST; NULL for a GET. */
} PtHttpRequest;

typedef struct PtHttp PtHttp;

/* @token may be NULL. Nothing is sent yet. */
PtHttp *pt_http_new(GUri *api, const char *token, const PtHttpOptions *options, GError **error);
void pt_http_free(PtHttp *http);

/* Sends a copy of @request. Over an open connection it leaves now, so the server works on it while the caller
 * does something else. Fails if its address is of another origin. */
gboolean pt_http_start(PtHttp *http, const PtHttpRequest *request, void *tag, GError **error);

/* Tells whether pt_http_finish() would return at once. */
gboolean pt_http_has_reply(PtHttp *http);

/* Waits for the end of any request that was started, following redirects within the origin, and sets @tag
 * to its tag. Fails only where trying again cannot help. */
PtHttpReply *pt_http_finish(PtHttp *http, void **tag, GError **error);

/* Drops all requests that were started and not finished. */
void pt_http_cancel(PtHttp *http);
