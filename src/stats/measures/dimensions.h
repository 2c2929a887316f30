/* Ways to put every pull request into exactly one group. */
#pragma once

#include "stats/measures/facets.h"

typedef enum {
    PT_DIMENSION_REPO,
    PT_DIMENSION_TEAM,   /* The author's: the first in the settings, then the forge's by name; or "none". */
    PT_DIMENSION_SIZE,   /* "small" under 50 lines, "medium" under 250, "large", "unknown". */
    PT_DIMENSION_AUTHOR, /* "new" or "returning". */
    PT_DIMENSION_FACET,  /* A label, "several" or "none". */
    PT_DIMENSION_AREA,   /* An area, or "none", which also holds those whose paths are unknown. */
} PtDimensionKind;

typedef struct {
    PtDimensionKind kind;
    const char *name;   /* "repo", "team", "size", "author", "area", or the facet's. */
    GHashTable *groups; /* Private: names by PtPerson, or by label. */
} PtDimension;

/* Lists those (PtDimension) that can divide @now and @before. Teams of fewer than @least_members are passed
 * over. The list belongs to @arena. */
GPtrArray *pt_dimensions_list(PtArena *arena, const PtSettings *settings, const PtPeople *people,
                              guint least_members, const PtScopeFigures *now, const PtScopeFigures *before);

/* Returns the name of the group that @replayed is in, such as "acme/core" or "large". */
const char *pt_dimension_get_group(const PtDimension *dimension, const PtReplayedPull *replayed);
/* Tells whether the source says where @replayed belongs. If not, it may truly be of any group. */
gboolean pt_dimension_knows(const PtDimension *dimension, const PtReplayedPull *replayed);
