/* Small files that a user names. Errors are PT_ERROR_USAGE, call the file "the @what", and end in @advice. */
#pragma once

#include <glib.h>

/* Reads a whole file of up to @most_mib MiB. */
GBytes *pt_input_read(const char *path, guint most_mib, const char *what, const char *advice, GError **error);

/* Reads up to 1 MiB without NUL bytes. */
char *pt_input_read_text(const char *path, const char *what, const char *advice, GError **error);
