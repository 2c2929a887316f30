#include "model/oid.h"

#include <string.h>

gboolean pt_oid_parse(PtOid *oid, const char *hex)
{
    gsize digits = hex ? strlen(hex) : 0;
    PtOid parsed = {.length = (guint8)(digits / 2)};

    *oid = (PtOid){0};
    if (digits != 40 && digits != 64)
        return FALSE;
    for (gsize i = 0; i < digits; i++) {
        gint value = g_ascii_xdigit_value(hex[i]);
        if (value < 0)
            return FALSE;
        parsed.bytes[i / 2] = (guint8)(parsed.bytes[i / 2] << 4 | value);
    }
    *oid = parsed;
    return TRUE;
}

char *pt_oid_format(const PtOid *oid)
{
    static const char digits[] = "0123456789abcdef";

    if (!oid->length)
        return NULL;
    char *hex = g_malloc0((gsize)oid->length * 2 + 1);
    for (gsize i = 0; i < oid->length; i++) {
        hex[2 * i] = digits[oid->bytes[i] >> 4];
        hex[2 * i + 1] = digits[oid->bytes[i] & 15];
    }
    return hex;
}

guint pt_oid_hash(gconstpointer oid)
{
    /* Ids that a script made up may differ only at one end, so all of the first 20 bytes count. */
    guint32 words[5];
    guint hash = 0;

    memcpy(words, ((const PtOid *)oid)->bytes, sizeof words);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        hash = hash * 31 + GUINT32_FROM_BE(words[i]);
    return hash;
}

gboolean pt_oid_equal(gconstpointer a, gconstpointer b)
{
    const PtOid *first = a;
    const PtOid *second = b;

    return first->length == second->length && memcmp(first->bytes, second->bytes, first->length) == 0;
}
