/* Remembers how accounts' profiles were pruned. Most of a dump is the same few of them, each a kilobyte long,
 * over and over. */
#pragma once

#include <glib.h>

typedef struct {
    const char *whole, *kept;
    gsize whole_size, kept_size;
    guint depth;         /* At which it lay. */
    guint values, lines; /* What its scan added to those counts. */
} PtProfile;

typedef struct PtProfiles PtProfiles;

PtProfiles *pt_profiles_new(void);
void pt_profiles_free(PtProfiles *profiles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtProfiles, pt_profiles_free)

/* Lends the profile with which the text from @at to @end starts, byte for byte; or NULL. */
const PtProfile *pt_profiles_find(const PtProfiles *profiles, const char *at, const char *end, guint depth);
/* Copies @profile, unless it is very short or very long. It may push out another. */
void pt_profiles_add(PtProfiles *profiles, const PtProfile *profile);
