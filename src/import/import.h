/* Reads archives and other tools' dumps. */
#pragma once

#include "base/listener.h"
#include "model/batch.h"

/* Streams the file, folder or packed file at @path to @take, telling its format by content. @repo_name, which
 * may be NULL, names the repository for a source that does not, and picks one from a source with several.
 * After a failure, the batches already taken must be undone. */
gboolean pt_import_read(const char *path, const char *repo_name, PtBatchFunc take, void *data,
                        const PtListener *listener, GError **error);
