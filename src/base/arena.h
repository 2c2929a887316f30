/* Owns many small things that all end together. */
#pragma once

#include <glib.h>

typedef struct PtArena PtArena;

PtArena *pt_arena_new(void);
void pt_arena_free(PtArena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtArena, pt_arena_free)

/* Takes over @data, to be freed with @destroy, and returns it. */
gpointer pt_arena_keep(PtArena *arena, gpointer data, GDestroyNotify destroy);

/* The results of these belong to the arena. */
gpointer pt_arena_alloc0(PtArena *arena, gsize size);
#define pt_arena_new0(arena, Type) ((Type *)pt_arena_alloc0(arena, sizeof(Type)))
const char *pt_arena_printf(PtArena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
GPtrArray *pt_arena_list(PtArena *arena);
GArray *pt_arena_array(PtArena *arena, guint element_size);

/* A *view* has an array's two public fields and nothing else, in a fraction of its memory. It serves
 * PT_EACH_VALUE and g_array_index(), and none of GLib's functions. The first borrows @elements; the second
 * copies them. */
const GArray *pt_arena_view(PtArena *arena, gpointer elements, guint count);
const GArray *pt_arena_freeze(PtArena *arena, const GArray *array, gsize element_size);
