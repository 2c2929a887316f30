/* Releases, and the trains that they form. */
#pragma once

#include "settings/settings.h"
#include "stats/select/version.h"

typedef struct PtTrain PtTrain;

typedef struct {
    const PtTag *tag;
    PtTrain *train;
    PtTime at;           /* When it was published or tagged, else committed; or PT_TIME_NONE. */
    PtTime committed_at; /* Or else the same as at. Later, if a release before it has a later one. */
    guint commit;        /* Its index in the history. */
    PtVersion version;
    gboolean by_request; /* It is a release only because the question names it. */
} PtRelease;

struct PtTrain {
    const char *name;                /* "" for tags with no prefix. */
    GPtrArray *former_names;         /* Of a renamed train, the oldest first. */
    const PtTrainSettings *settings; /* Or NULL. */
    GPtrArray *releases;             /* PtRelease, in the order of pt_release_order(). */
    GPtrArray *folders; /* char: its folders or patterns, once the pull requests have been read. */
    /* Of the train that stands for a range "A..B", and has only those two releases: the train of B. */
    PtTrain *whole;
    struct PtHolding *holding; /* Private to placing. */
};

/* For g_ptr_array_sort() on PtRelease: by the time of the commit and then by version, or by version alone. */
gint pt_release_order(gconstpointer a, gconstpointer b);
gint pt_release_order_by_version(gconstpointer a, gconstpointer b);

/* Tells whether @release was committed no more than a year before @newest. */
gboolean pt_release_is_recent(const PtRelease *release, const PtRelease *newest);

/* Returns the commit (guint) of each of @releases (PtRelease). The caller owns the array. */
GArray *pt_release_list_commits(const GPtrArray *releases);

/* Returns the place of @release in @train or, for NULL, the one after the last. @train may then be NULL. */
guint pt_train_find_position(const PtTrain *train, const PtRelease *release);

/* Tells whether @name is its own, or a former one. Letter case does not matter. */
gboolean pt_train_goes_by(const PtTrain *train, const char *name);

static inline const PtTrain *pt_train_get_whole(const PtTrain *train)
{
    return train->whole ? train->whole : train;
}

static inline const PtRelease *pt_train_get_newest(const PtTrain *train)
{
    return train->releases->pdata[train->releases->len - 1];
}

/* Tells whether the settings choose the tags of @train. */
static inline gboolean pt_train_has_patterns(const PtTrain *train)
{
    return train->settings && *train->settings->tags;
}

/* Tells whether the settings narrow @train to some labels. */
static inline gboolean pt_train_has_labels(const PtTrain *train)
{
    return train->settings && *train->settings->labels;
}
