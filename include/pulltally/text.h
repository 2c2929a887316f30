/* For showing text that people typed. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns @text as valid UTF-8 on one line: controls, line breaks and direction overrides become spaces. */
char *pt_text_one_line(const char *text);

/* Returns up to @most of the NULL-terminated @names, the nearest to @typed first, joined by ", ". */
char *pt_text_nearest(const char *typed, const char *const *names, guint most);

/* How text meant for a terminal is marked up. */
typedef enum {
    PT_COLOURING_NONE,
    PT_COLOURING_ANSI, /* With ANSI escapes. */
} PtColouring;

G_END_DECLS
