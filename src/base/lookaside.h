/* Remembers the latest answers of a hash table by the address of their keys, for loops that ask about the
 * same few people or interned names a million times. */
#pragma once

#include <glib.h>

#define PT_LOOKASIDE_BITS 9

/* Start it zeroed. */
typedef struct {
    gconstpointer keys[1 << PT_LOOKASIDE_BITS];
    gpointer values[1 << PT_LOOKASIDE_BITS];
} PtLookaside;

static inline guint pt_lookaside_place(gconstpointer key)
{
    return (guint)GPOINTER_TO_SIZE(key) * 2654435769U >> (32 - PT_LOOKASIDE_BITS);
}

/* As g_hash_table_lookup(), for a @key that is not NULL. */
static inline gpointer pt_lookaside_find(PtLookaside *aside, GHashTable *table, gconstpointer key)
{
    guint place = pt_lookaside_place(key);

    if (aside->keys[place] != key) {
        aside->keys[place] = key;
        aside->values[place] = g_hash_table_lookup(table, key);
    }
    return aside->values[place];
}

/* Adds the @key that was last not found. Once @aside is in use, @table may change in no other way. */
static inline void pt_lookaside_add(PtLookaside *aside, GHashTable *table, gconstpointer key, gpointer value)
{
    g_hash_table_insert(table, (gpointer)key, value);
    aside->values[pt_lookaside_place(key)] = value;
}
