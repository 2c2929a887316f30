#include "base/file-names.h"

#include <string.h>

/* This leaves room for a hash and any ending within the 255 that file systems take. */
#define MOST_BYTES 120
#define HASH_LENGTH 8

struct PtFileNames {
    PtArena *arena;
    GHashTable *taken;
};

PtFileNames *pt_file_names_new(PtArena *arena)
{
    PtFileNames *names = pt_arena_new0(arena, PtFileNames);

    names->arena = arena;
    names->taken = pt_arena_keep(arena, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                 (GDestroyNotify)g_hash_table_unref);
    return names;
}

static gboolean is_word_character(gunichar character)
{
    return g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_';
}

/* A dot stays only between two words, as in a version. */
static GString *join_words(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *name = g_string_new(NULL);
    char joint = '\0';

    for (const char *at = composed; *at && name->len < MOST_BYTES; at = g_utf8_next_char(at)) {
        if (!is_word_character(g_utf8_get_char(at))) {
            joint = !joint && *at == '.' ? '.' : '-';
            continue;
        }
        if (joint && name->len)
            g_string_append_c(name, joint);
        joint = '\0';
        g_string_append_unichar(name, g_utf8_get_char(at));
    }
    return name;
}

/* Windows takes these for devices, whatever their extension. */
static gboolean is_device(const char *name)
{
    return g_regex_match_simple("^(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$)", name, G_REGEX_CASELESS, 0);
}

static gboolean take(PtFileNames *names, const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);

    return g_hash_table_add(names->taken, g_utf8_normalize(folded, -1, G_NORMALIZE_NFD));
}

const char *pt_file_names_add(PtFileNames *names, const char *text)
{
    g_autoptr(GString) name = join_words(text);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    if (is_device(name->str))
        g_string_prepend(name, "x-");
    while (!name->len || !take(names, name->str))
        g_string_append_printf(name, "%s%.*s", name->len ? "-" : "", HASH_LENGTH, hash);
    return pt_arena_printf(names->arena, "%s", name->str);
}

gboolean pt_file_name_is_plain(const char *name)
{
    if (!g_utf8_validate(name, -1, NULL) || !is_word_character(g_utf8_get_char(name)))
        return FALSE;
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (!is_word_character(g_utf8_get_char(at)) && !strchr(".-", *at))
            return FALSE;
    return TRUE;
}
