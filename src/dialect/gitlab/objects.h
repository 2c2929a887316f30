/* GitLab's JSON objects, as REST or GraphQL spells them. A value of the wrong type counts as absent.
 * Thread-safe. An import keeps only the keys in the table of import/text/prune.c. */
#pragma once

#include <jansson.h>

#include "dialect/gitlab/item.h"

/* Reads a number, its digits, or a global id that ends in them. PT_UNKNOWN for anything else. */
gint64 pt_gitlab_read_number(const json_t *value);

PtGitlabUser pt_gitlab_read_user(const json_t *user);

/* Returns a merge request with no events or size, and fills @facts. If it lacks what every one has, returns
 * NULL and sets @lacking to the name of that. */
PtPull *pt_gitlab_read_merge_request(const json_t *json, PtGitlabFacts *facts, const char **lacking);

/* Appends to @items what @json, an element of @list, tells. FALSE if it is no such thing. */
gboolean pt_gitlab_read_item(PtGitlabList list, const json_t *json, GArray *items);
/* The same for the notes of a merge request in GraphQL. FALSE, adding nothing, unless they are all there. */
gboolean pt_gitlab_read_notes(const json_t *merge_request, GArray *items);

/* These take a merge request in GraphQL, and leave unknown what it does not tell. */
void pt_gitlab_read_size(const json_t *merge_request, PtPull *pull);
void pt_gitlab_read_paths(const json_t *merge_request, PtPull *pull);

/* Returns the midnight, in UTC, that begins the due date of @milestone; or PT_TIME_NONE. */
PtTime pt_gitlab_read_due_date(const json_t *milestone);
