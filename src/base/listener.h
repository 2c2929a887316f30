/* How long work tells its caller what is going on, since only the command line prints. */
#pragma once

#include <pulltally/notice.h>

typedef struct {
    PtNoticeFunc func; /* May be NULL. */
    void *data;
} PtListener;

/* Passes one line, made safe for a terminal, to @listener, which may be NULL. */
void pt_notify(const PtListener *listener, PtNotice kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
