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
#define pt_arena_new0(arena, Type) ((Type *)pt_arena_keep(arena, g_new0(Type, 1), g_free))
const char *pt_arena_printf(PtArena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
GPtrArray *pt_arena_list(PtArena *arena);
GArray *pt_arena_array(PtArena *arena, guint element_size);
