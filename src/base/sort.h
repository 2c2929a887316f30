/* A stable merge sort for one type. g_array_sort() takes four times as long, since it calls a function for
 * each comparison and each move. */
#pragma once

#include <glib.h>
#include <string.h>

/* Defines `static void name(Type *items, gsize count)`. @precedes is a function of two `const Type *`. */
#define PT_DEFINE_SORT(name, Type, precedes)                                                                 \
    static void name##_with(Type *items, gsize count, Type *spare)                                           \
    {                                                                                                        \
        gsize half = count / 2, left = 0, right = half;                                                      \
                                                                                                             \
        if (count < 2)                                                                                       \
            return;                                                                                          \
        name##_with(items, half, spare);                                                                     \
        name##_with(items + half, count - half, spare);                                                      \
        if (!precedes(&items[half], &items[half - 1]))                                                       \
            return;                                                                                          \
        memcpy(spare, items, half * sizeof(Type));                                                           \
        for (gsize out = 0; left < half; out++)                                                              \
            items[out] =                                                                                     \
                right < count && precedes(&items[right], &spare[left]) ? items[right++] : spare[left++];     \
    }                                                                                                        \
                                                                                                             \
    static void name(Type *items, gsize count)                                                               \
    {                                                                                                        \
        g_autofree Type *spare = g_new(Type, count / 2);                                                     \
                                                                                                             \
        name##_with(items, count, spare);                                                                    \
    }
