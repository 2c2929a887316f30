/* A pull request's timeline and reviews as our events. Nothing here does I/O. */
#pragma once

#include <jansson.h>

#include "model/pull.h"

typedef struct {
    json_t *timeline, *reviews; /* Arrays; NULL for one that could not be read. */
    json_t *threads; /* By a review's id: its inline comments, or null if they could not be read. */
    json_t *commits; /* By id: those that pt_gitea_list_erased_pushes() names, if still there. */
} PtGiteaDetails;

gboolean pt_gitea_tells_of_reviews(const json_t *timeline);

/* Tells whether the inline comments of @review may hold replies, which no timeline shows. */
gboolean pt_gitea_may_have_replies(const json_t *review);

/* A force push erases the pushes before it. Returns the ids, borrowed from @details, of the commits that such
 * pushes must have brought, since a review saw another commit than the review before. */
GPtrArray *pt_gitea_list_erased_pushes(const PtGiteaDetails *details);

/* Gives @pull, of the repository @path, its events and what it lacks. */
void pt_gitea_parse_events(PtPull *pull, const char *path, const PtGiteaDetails *details);
