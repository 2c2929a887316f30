#include "base/arena.h"

typedef struct {
    gpointer data;
    GDestroyNotify destroy;
} Kept;

struct PtArena {
    GArray *kept;
};

PtArena *pt_arena_new(void)
{
    PtArena *arena = g_new(PtArena, 1);

    arena->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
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
