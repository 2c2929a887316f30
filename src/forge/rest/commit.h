#pragma once

#include "forge/rest/json.h"
#include "model/repo.h"

/* Where a forge's JSON has the parts of a commit, as paths. */
typedef struct {
    const char *oid, *date, *parents;
    const char *parent_oid; /* Within a parent; NULL if that is only its id. */
} PtCommitShape;

/* Adds the commit @node to @history. FALSE if it is known already, or unreadable. */
gboolean pt_node_add_commit(const json_t *node, const PtCommitShape *shape, PtHistory *history);
