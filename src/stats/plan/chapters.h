/* The scopes into which the history of some repositories falls. All of it belongs to the arena. */
#pragma once

#include "stats/plan/analysis.h"

typedef struct {
    guint repo;      /* Its place among the repositories. */
    const char *tag; /* NULL for the unreleased work of the main train. */
    gboolean latest; /* Of the main train. */
} PtReleaseChapter;

typedef struct {
    GPtrArray *quarters; /* Their names, the oldest first. The last one holds the time of the data. */
    GArray *releases;    /* PtReleaseChapter: by repository and train, the oldest first. */
} PtChapters;

/* Takes what @repos (PtRepo, with their pull requests) hold from the question's `since` to its as-of. */
const PtChapters *pt_chapters_new(PtArena *arena, const GPtrArray *repos, const PtSettings *settings,
                                  const PtQuestion *question, GError **error);
