/* Loops over GLib's arrays. `break` and `continue` work; the array must not grow or shrink meanwhile. */
#pragma once

#include <glib.h>

/* Runs the body with `Type *item` set to each pointer of the GPtrArray @array, up to any NULL. */
#define PT_EACH(Type, item, array)                                                                           \
    for (Type **item##_at = (Type **)(array)->pdata, *item = NULL;                                           \
         item##_at && item##_at < (Type **)(array)->pdata + (array)->len && (item = *item##_at);             \
         item##_at++)

/* Runs the body with `Type *item` pointing at each element of the GArray @array. */
#define PT_EACH_VALUE(Type, item, array)                                                                     \
    for (Type *item = (Type *)(void *)(array)->data;                                                         \
         item && item < (Type *)(void *)(array)->data + (array)->len; item++)

/* -1, 0 or 1, for comparison functions. */
#define PT_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))
