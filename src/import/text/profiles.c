#include "import/text/profiles.h"

#include <string.h>

#define SLOT_BITS 10
/* So much of a profile reaches past its login, even if it is indented. */
#define HASHED_WORDS 6
#define LEAST_BYTES (HASHED_WORDS * sizeof(guint64))
#define MOST_BYTES 4096

struct PtProfiles {
    PtProfile *slots[1 << SLOT_BITS]; /* Each is followed by its texts. */
};

PtProfiles *pt_profiles_new(void)
{
    return g_new0(PtProfiles, 1);
}

void pt_profiles_free(PtProfiles *profiles)
{
    for (gsize i = 0; i < G_N_ELEMENTS(profiles->slots); i++)
        g_free(profiles->slots[i]);
    g_free(profiles);
}

static gsize find_slot(const char *text, guint depth)
{
    guint64 words[HASHED_WORDS], hash = depth;

    memcpy(words, text, sizeof words);
    for (gsize i = 0; i < HASHED_WORDS; i++)
        hash = (hash ^ hash >> 32 ^ words[i]) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return (gsize)(hash >> (64 - SLOT_BITS));
}

const PtProfile *pt_profiles_find(const PtProfiles *profiles, const char *at, const char *end, guint depth)
{
    gsize left = (gsize)(end - at);
    const PtProfile *known = left >= LEAST_BYTES ? profiles->slots[find_slot(at, depth)] : NULL;

    if (!known || known->depth != depth || known->whole_size > left)
        return NULL;
    return memcmp(known->whole, at, known->whole_size) == 0 ? known : NULL;
}

void pt_profiles_add(PtProfiles *profiles, const PtProfile *profile)
{
    if (profile->whole_size < LEAST_BYTES || profile->whole_size > MOST_BYTES)
        return;
    PtProfile **slot = &profiles->slots[find_slot(profile->whole, profile->depth)];
    PtProfile *copy = g_realloc(*slot, sizeof *copy + profile->whole_size + profile->kept_size);
    char *texts = (char *)(copy + 1);

    *copy = *profile;
    copy->whole = memcpy(texts, profile->whole, profile->whole_size);
    copy->kept = memcpy(texts + profile->whole_size, profile->kept, profile->kept_size);
    *slot = copy;
}
