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

/* How far the present step of a sync has come. */
typedef struct {
    const char *line;      /* As a PT_NOTICE_PROGRESS: the repository, the step and its count. */
    double fraction;       /* From 0 to 1; negative if the total is not known. */
    const char *time_left; /* Such as "12 min", with the waits for a rate limit; NULL until it can be told. */
} PtProgress;

typedef void (*PtProgressFunc)(const PtProgress *progress, void *data);

G_END_DECLS
