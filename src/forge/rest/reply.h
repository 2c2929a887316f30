/* What a reply from a REST API means. Nothing here does I/O. */
#pragma once

#include "forge/rest/json.h"
#include "net/client.h"

typedef struct {
    long status;
    json_t *json;  /* The body, if the status is one of success; else NULL. */
    char *message; /* Why the server refused, cut short and without the token. Never NULL. */
    PtTime date;   /* The server's time; ours if it gave none. */
    gint64 total;  /* The length of the whole list, by X-Total-Count or X-Total; or PT_UNKNOWN. */
    gboolean more; /* Its Link header names a next page. */
    GHashTable *headers;
    PtJudgement judgement; /* The reply owns its reason. */
    char *reason;          /* Private. */
} PtRestReply;

/* Takes any bytes, and fails for those that no API sends or that are past a limit. @token, which may be NULL,
 * is kept out of the message. With @as_text, the body is not parsed, and becomes a JSON string. */
PtRestReply *pt_rest_reply_new(const PtHttpReply *http, const char *token, gboolean as_text, GError **error);
void pt_rest_reply_free(PtRestReply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRestReply, pt_rest_reply_free)

/* Adds the next page of a list to @reply. If @page is no list, @reply becomes that refusal. */
void pt_rest_reply_append(PtRestReply *reply, const PtRestReply *page);

/* Fails unless @reply is a success, with why the server would not show @subject. */
gboolean pt_rest_reply_check(const PtRestReply *reply, const char *subject, GError **error);
