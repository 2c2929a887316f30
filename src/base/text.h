/* Text that people typed. */
#pragma once

#include <glib.h>

/* Returns @text as valid UTF-8 on one line: controls, line breaks and direction overrides become spaces. */
char *pt_text_one_line(const char *text);

/* Hash and equality for tables whose keys ignore ASCII letter case. */
guint pt_text_hash_caseless(gconstpointer text);
gboolean pt_text_equal_caseless(gconstpointer a, gconstpointer b);

/* Returns up to @most of the NULL-terminated @names, the nearest to @typed first, joined by ", ". */
char *pt_text_nearest(const char *typed, const char *const *names, guint most);
