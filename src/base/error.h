#pragma once

#include <pulltally/error.h>

/* Sets @error in the domain PT_ERROR and returns FALSE, for `return pt_fail(...)`. */
gboolean pt_fail(GError **error, PtError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
