/* Loading all that the store has of some repositories, which is quicker than planning for many queries. */
#pragma once

#include "app/sources.h"

/* Tells whether no query on @sources, which have their pull requests, could have to fetch any details. */
gboolean pt_whole_is_stored(const PtSources *sources);

/* Goes inside pt_store_read(), and loads all else that any query on them can need. */
gboolean pt_whole_load(PtSources *sources, GError **error);
