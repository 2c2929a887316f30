#pragma once

#include <glib.h>

/* A commit's id. */
typedef struct {
    guint8 length; /* 20 or 32; 0 for none. */
    guint8 bytes[32];
} PtOid;

/* Reads 40 or 64 hex digits. For anything else, NULL included, clears @oid and returns FALSE. */
gboolean pt_oid_parse(PtOid *oid, const char *hex);

/* Returns lower-case hex digits, or NULL for none. */
char *pt_oid_format(const PtOid *oid);

guint pt_oid_hash(gconstpointer oid);
gboolean pt_oid_equal(gconstpointer a, gconstpointer b);
