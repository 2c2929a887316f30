/* Commits' messages, which go no further than here: what is passed on is their marks. */
#pragma once

#include "forge/github/json.h"
#include "model/history.h"

/* Gives the commit @node its marks in @history, unless it came without a message. A co-author's account costs
 * points, so a commit that needs one and came without `authors` is left for pt_github_read_marks() too. */
void pt_github_parse_marks(const json_t *node, const PtRepoId *repo, PtHistory *history);

/* Tells whether those would have to wait for the commit's authors. */
gboolean pt_github_lacks_authors(const json_t *node, const PtRepoId *repo);
