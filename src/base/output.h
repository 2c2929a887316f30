#pragma once

#include <glib.h>

/* Writes a whole file or none: a failure leaves what was at @path. The path "-" is standard output. */
gboolean pt_output_write(const char *path, GBytes *content, GError **error);
