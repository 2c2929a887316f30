#pragma once

#include <glib.h>

/* Up to this level zlib skips over long matches. Higher ones take much longer, for a little less size. */
#define PT_DEFLATE_LEVEL 3

/* Returns @data in the zlib format. Thread-safe. */
GBytes *pt_deflate(const void *data, gsize size);
