/* Decides when a request to an API is sent: how many at once, after what wait, and how often. What a reply
 * means is for the forge to say. */
#pragma once

#include "base/listener.h"
#include "model/allowance.h"
#include "net/http.h"

typedef struct {
    PtHttpOptions http;
    const char *name;           /* Of the server, for messages. */
    guint retries;              /* How often one request is tried again. */
    guint most_in_flight;       /* At least 1. */
    const PtListener *listener; /* It hears of waits, and must outlive the client. */
    PtAllowance *allowance;     /* It is kept up to date, and must outlive the client. May be NULL. */
} PtClientOptions;

typedef struct PtClient PtClient;

/* @token may be NULL. Nothing is sent yet. */
PtClient *pt_client_new(GUri *api, const char *token, const PtClientOptions *options, GError **error);
void pt_client_free(PtClient *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtClient, pt_client_free)

typedef enum {
    PT_JUDGED_ANSWERED,  /* For better or worse: asking again would change nothing. */
    PT_JUDGED_THROTTLED, /* Refused for now. With no wait named: a minute, then doubling. */
    PT_JUDGED_FAULT,     /* It may pass. The pauses start short. */
} PtJudgementKind;

typedef struct {
    PtJudgementKind kind;
    gint64 wait_seconds; /* What the server asks for, even after an answer; or PT_UNKNOWN. */
    const char *reason;  /* For the user: why there is a wait or another try. */
} PtJudgement;

/* How one request has fared. Start from zeros. */
typedef struct {
    guint failures; /* In a row. */
    guint unexplained_limits;
} PtTries;

/* For a caller that rewrites its request between tries. None may be called during pt_client_fetch(). */

/* Tells whether a request would go out at once. A reply that is in may be a refusal, so it comes first. */
gboolean pt_client_has_room(const PtClient *client);
/* Sends @request once, after any wait that is due. There must be room, or no unfinished request. */
gboolean pt_client_start(PtClient *client, const PtHttpRequest *request, void *tag, GError **error);
/* Waits for the end of any that was started, and sets @tag to its tag. Fails only where trying again cannot
 * help. */
PtHttpReply *pt_client_finish(PtClient *client, void **tag, GError **error);
/* Drops all that were started and not finished. */
void pt_client_cancel(PtClient *client);
/* Starts and finishes one. Like pt_client_fetch(), it first lets those in flight end, and keeps their replies
 * for pt_client_finish(). */
PtHttpReply *pt_client_send(PtClient *client, const PtHttpRequest *request, GError **error);
/* Counts @judgement in @tries, and holds every request back for as long as it calls for. Fails if the tries
 * are used up. */
gboolean pt_client_settle(PtClient *client, PtTries *tries, const PtJudgement *judgement, GError **error);
/* Tells whether one more failure would use them up. */
gboolean pt_client_is_last_try(const PtClient *client, const PtTries *tries);

/* Returning FALSE from either function ends all the work. */
typedef struct {
    /* Corrects @judgement, which comes filled in from the status and Retry-After. May be NULL. The reason
     * must outlive the call. */
    gboolean (*judge)(const PtHttpReply *reply, PtJudgement *judgement, void *data, GError **error);
    /* Takes an answer, of any status, to the address at @index. Clearing @follow drops its further pages. */
    gboolean (*take)(guint index, const PtHttpReply *reply, gboolean *follow, void *data, GError **error);
} PtFetcher;

/* GETs each of @addresses (as in PtHttpRequest, and ending in NULL) and the pages that its Link headers lead
 * to, trying again as the judgements say. One address's pages come in order; those of several are mixed. */
gboolean pt_client_fetch(PtClient *client, const char *const *addresses, const PtFetcher *fetcher, void *data,
                         GError **error);
