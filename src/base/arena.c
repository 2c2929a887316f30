#include "base/arena.h"

#include <string.h>

#define ALIGNMENT 8
#define FIRST_BLOCK_BYTES 1024
/* AddressSanitizer sees only the ends of blocks, so under it each thing has its own. */
#ifdef __SANITIZE_ADDRESS__
#define MOST_SHARED_BYTES 0
#else
#define MOST_SHARED_BYTES 4096
#endif
#define LARGEST_BLOCK_BYTES 65536

typedef struct {
    gpointer data;
    GDestroyNotify destroy;
} Kept;

struct PtArena {
    GArray *kept;
    char *room; /* What is left of the last block. */
    gsize room_bytes, block_bytes;
};

PtArena *pt_arena_new(void)
{
    PtArena *arena = g_new(PtArena, 1);

    *arena = (PtArena){.kept = g_array_new(FALSE, FALSE, sizeof(Kept))};
    return arena;
}

void pt_arena_free(PtArena *arena)
{
    if (!arena)
        return;
    for (guint i = arena->kept->len; i-- > 0;) {
        const Kept *kept = &g_array_index(arena->kept, Kept, i);
        kept->destroy(kept->data);
    }
    g_array_unref(arena->kept);
    g_free(arena);
}

gpointer pt_arena_keep(PtArena *arena, gpointer data, GDestroyNotify destroy)
{
    Kept kept = {data, destroy};

    if (data)
        g_array_append_val(arena->kept, kept);
    return data;
}

gpointer pt_arena_alloc0(PtArena *arena, gsize size)
{
    if (size > MOST_SHARED_BYTES || !size)
        return pt_arena_keep(arena, g_malloc0(size), g_free);
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->room_bytes) {
        arena->block_bytes = CLAMP(arena->block_bytes * 2, FIRST_BLOCK_BYTES, LARGEST_BLOCK_BYTES);
        arena->room_bytes = MAX(arena->block_bytes, size);
        arena->room = pt_arena_keep(arena, g_malloc0(arena->room_bytes), g_free);
    }
    arena->room += size;
    arena->room_bytes -= size;
    return arena->room - size;
}

const GArray *pt_arena_view(PtArena *arena, gpointer elements, guint count)
{
    static const GArray empty = {NULL, 0};

    if (!count)
        return &empty;
    GArray *view = pt_arena_new0(arena, GArray);
    *view = (GArray){elements, count};
    return view;
}

const GArray *pt_arena_freeze(PtArena *arena, const GArray *array, gsize element_size)
{
    gpointer elements = pt_arena_alloc0(arena, array->len * element_size);

    if (array->len)
        memcpy(elements, array->data, array->len * element_size);
    return pt_arena_view(arena, elements, array->len);
}

const char *pt_arena_printf(PtArena *arena, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pt_arena_keep(arena, text, g_free);
}

GPtrArray *pt_arena_list(PtArena *arena)
{
    return pt_arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GArray *pt_arena_array(PtArena *arena, guint element_size)
{
    return pt_arena_keep(arena, g_array_new(FALSE, TRUE, element_size), (GDestroyNotify)g_array_unref);
}
