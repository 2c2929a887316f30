/* What a release holds for its users: its pull requests less the backports, and the originals of those. */
#pragma once

#include "base/arena.h"
#include "stats/select/belonging.h"
#include "stats/select/releases.h"

typedef struct {
    PtPull *pull;
    gboolean backported, cancelled;
    PtPull *via;     /* Or NULL. */
    GArray *commits; /* guint: those that belong to it. Empty if the history has no marks. */
} PtContent;

typedef struct {
    GPtrArray *changes;   /* PtContent, by number. */
    GPtrArray *backports; /* PtPull, by number. */
    GPtrArray *left_out;  /* PtPull: refused for their paths. */
    GPtrArray *unseen;    /* PtPull: taken with paths that are unknown, or not yet loaded. */
    GArray *commits;      /* guint: those that the release is the first of its train to reach. */
} PtContents;

/* For the release at @position in @train or, with the position after its last, for the unreleased work; as
 * of @as_of. @train may be NULL. It needs all the repository's pull requests. The result belongs to @arena.
 */
PtContents *pt_contents_find(PtArena *arena, PtReleases *releases, PtBelonging *belonging, PtTrain *train,
                             guint position, PtTime as_of);

/* Appends to @commits (guint) those that the release at @position is the first of @train to reach. */
void pt_contents_list_commits(PtReleases *releases, PtTrain *train, guint position, GArray *commits);

/* Returns the merged pull request of @repo that @mark names, or NULL. */
PtPull *pt_contents_find_named(const PtRepo *repo, PtBelonging *belonging, const PtMark *mark);
