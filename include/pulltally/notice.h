/* What the library has to say while it works. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum {
    PT_NOTICE_PROGRESS, /* Replaces the progress line before it. */
    PT_NOTICE_INFO,     /* Something was done, or is being waited for. */
    PT_NOTICE_WARNING,
    PT_NOTICE_DETAIL, /* For a verbose log. */
} PtNotice;

/* Called on the caller's thread, with one line of UTF-8 that holds no control characters. */
typedef void (*PtNoticeFunc)(PtNotice kind, const char *line, void *data);

G_END_DECLS
