/* The errors of libpulltally. Each message is one line: the cause, then the next step. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PT_ERROR (pt_error_quark())
GQuark pt_error_quark(void);

typedef enum {
    PT_ERROR_FAILED,    /* Anything not named below. */
    PT_ERROR_USAGE,     /* A wrong option, value or setting. */
    PT_ERROR_NOT_FOUND, /* No such repository, tag, milestone or pull request. */
    PT_ERROR_INPUT,     /* A damaged, foreign or oversized file or reply. */
    PT_ERROR_STORE,
    PT_ERROR_AUTH, /* No token, or one that was refused. */
    PT_ERROR_NETWORK,
    PT_ERROR_OUTPUT,
} PtError;

G_END_DECLS
