/* Turns GitHub's nodes into the model. Any JSON is safe to pass, and nothing here does I/O. */
#pragma once

#include "forge/github/json.h"
#include "forge/ops.h"

/* The timeline's item types that the fragment Event selects. */
#define PT_GITHUB_ITEM_TYPES                                                                                 \
    "ISSUE_COMMENT PULL_REQUEST_COMMIT MERGED_EVENT REVIEW_DISMISSED_EVENT REVIEW_REQUESTED_EVENT "          \
    "REVIEW_REQUEST_REMOVED_EVENT LABELED_EVENT UNLABELED_EVENT READY_FOR_REVIEW_EVENT "                     \
    "CONVERT_TO_DRAFT_EVENT HEAD_REF_FORCE_PUSHED_EVENT CLOSED_EVENT REOPENED_EVENT"

/* What is selected of a commit; and for the accounts of its co-authors, which cost as much again. */
#define PT_GITHUB_COMMIT "oid committedDate parents(first:100){nodes{oid}} message"
#define PT_GITHUB_AUTHORS "authors(first:20){nodes{name user{login}}}"

/* Reads an index entry, as PtIndexPage describes them. Returns NULL if @node is none. */
PtPull *pt_github_parse_entry(const json_t *node);

/* Reads a pull request of the repository @name whose lists hold the nodes of all their pages, and sets @lacks
 * (PtFetchLacks). Returns NULL if @node is none. */
PtPull *pt_github_parse_pull(const json_t *node, const char *name, guint *lacks);
gboolean pt_github_has_nameless_enterprise_team(const json_t *node);

/* Returns "owner/slug", interned, for the repository "owner/name". */
const char *pt_github_name_team(const char *name, const char *slug);

/* Follows the branch or tag @ref, through any annotated tags, to the object that it stands for. */
const json_t *pt_github_peel(const json_t *ref);

/* Adds a commit to @history and tells whether it was new there. */
gboolean pt_github_parse_commit(const json_t *node, PtHistory *history);
