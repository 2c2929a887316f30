/* Fetches what only some reports need: pull requests' paths, and the marks of commits that were stored
 * without them. */
#pragma once

#include "sync/link.h"

/* What one run wants, and has wanted, of one repository. */
typedef struct PtSideWants PtSideWants;

PtSideWants *pt_side_wants_new(void);
void pt_side_wants_free(PtSideWants *wants);

/* These return FALSE, and do nothing, if it has been wanted before. */
gboolean pt_side_wants_add_paths(PtSideWants *wants, gint64 number);
gboolean pt_side_wants_add_marks(PtSideWants *wants, const PtOid *oid);

/* Fetches into the store what has been added since the last call. */
gboolean pt_side_wants_fetch(PtSideWants *wants, PtSync *sync, const PtRepo *repo, GError **error);
