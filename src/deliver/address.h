/* Mail addresses as people type them. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name;    /* UTF-8 without controls; "" if there is none. */
    const char *mailbox; /* "ann@example.org": ASCII, and safe in a header, a command and an argument. */
} PtAddress;

/* Reads a list such as `ann@example.org, "Doe, Jo" <jo@example.org>`, or NULL, into PtAddress that belong to
 * @arena. Unlike a parser of received mail, it drops nothing: any fault is a PT_ERROR_USAGE. */
GPtrArray *pt_address_parse_list(PtArena *arena, const char *text, GError **error);
