/* Spares the requests whose answers a clone at hand has. Without one, these do nothing. */
#pragma once

#include "sync/link.h"

/* Adds to @known and to the store what the clone has of the ancestry of the outline's tips. */
gboolean pt_sync_copy_history(PtSync *sync, const PtOutline *outline, PtHistory *known, GError **error);
/* The same for the parents of @fetched, which is how a clone that is behind the forge is reached. */
gboolean pt_sync_copy_ancestors(PtSync *sync, const PtRepoId *id, const PtHistory *fetched, PtHistory *known,
                                GError **error);

/* Saves the paths of those of @numbers (gint64, of @repo) that the clone can tell, and removes those. */
gboolean pt_sync_copy_paths(PtSync *sync, const PtRepo *repo, GArray *numbers, GError **error);
