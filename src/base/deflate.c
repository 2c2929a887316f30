#include "base/deflate.h"

#include <zlib.h>

GBytes *pt_deflate(const void *data, gsize size)
{
    uLongf length = compressBound(size);
    void *packed = g_malloc(length);

    if (compress2(packed, &length, data, size, PT_DEFLATE_LEVEL) != Z_OK)
        g_error("out of memory");
    return g_bytes_new_take(g_realloc(packed, length), length);
}
