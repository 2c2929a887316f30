/* GitLab keeps the history of a review only as English sentences among the comments. They are no stable
 * interface, so what is not understood is kept as such, to be counted. */
#pragma once

#include "dialect/gitlab/item.h"

/* Appends to @items at least one copy of @note, each with a kind and subject that @text tells of.
 * Thread-safe, and linear in the length of @text, which must be UTF-8. */
void pt_gitlab_read_system_note(const char *text, PtGitlabItem note, GArray *items);
