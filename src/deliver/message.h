/* A mail, as MIME. */
#pragma once

#include "deliver/address.h"
#include "render/render.h"

/* It has no Bcc: those addresses belong to the envelope alone. */
typedef struct {
    const PtAddress *from;
    const GPtrArray *to, *cc, *reply_to; /* PtAddress */
    const char *subject;                 /* One line. */
    gint64 date;                         /* In seconds since 1970. */
    const char *text, *html;
    const GArray *images; /* PtAttachment, each with the content ID "NAME@id_domain". */
    const char *id_domain;
    PtAttachment attachment;
} PtMessage;

/* Returns 7-bit bytes that depend on nothing else. Lines end in CRLF or, for a local program, in LF. */
GBytes *pt_message_encode(const PtMessage *message, gboolean crlf);
