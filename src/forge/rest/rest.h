/* A connection to a REST API that speaks JSON. It outlasts passing faults and rate limits, and logs each
 * request. A refused token ends the work; any other refusal is an answer, for the caller to judge. */
#pragma once

#include "forge/access.h"
#include "forge/rest/reply.h"

typedef struct PtRest PtRest;

/* Copies what it needs of @access. Nothing is sent yet. Addresses are relative to the API's root:
 * "repos/a/b". */
PtRest *pt_rest_new(const PtAccess *access, const PtForgeOptions *options, GError **error);
void pt_rest_free(PtRest *rest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRest, pt_rest_free)

typedef enum {
    PT_REST_TEXT = 1 << 0, /* The bodies are files. */
    /* An HTTP 500 that does not pass is an answer: the server cannot show that one thing. */
    PT_REST_MAY_FAIL = 1 << 1,
    PT_REST_MAY_REFUSE = 1 << 2, /* So is an HTTP 401: the token may be good for other addresses. */
} PtRestFlags;

/* GETs @addresses (char *), a few at once, and returns a PtRestReply for each. @flags are PtRestFlags. */
GPtrArray *pt_rest_gather(PtRest *rest, const GPtrArray *addresses, guint flags, GError **error);
/* The same for one address. */
PtRestReply *pt_rest_get(PtRest *rest, const char *address, guint flags, GError **error);

/* As pt_rest_reply_check(), but where no token was sent, the error says how to give one. */
gboolean pt_rest_check(const PtRest *rest, const PtRestReply *reply, const char *subject, GError **error);

/* Sends @request once. For a caller that rewrites it between tries, and so settles each reply's judgement
 * with the client itself. */
PtRestReply *pt_rest_send(PtRest *rest, const PtHttpRequest *request, GError **error);
PtClient *pt_rest_get_client(const PtRest *rest);
const char *pt_rest_get_host(const PtRest *rest);

/* Returns an empty array that owns its addresses. */
GPtrArray *pt_addresses_new(void);
void pt_addresses_add(GPtrArray *addresses, const char *format, ...) G_GNUC_PRINTF(2, 3);
