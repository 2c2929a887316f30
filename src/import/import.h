/* Reads archives, other tools' dumps and clones. After a failure, the batches already taken must be undone.
 */
#pragma once

#include "base/listener.h"
#include "model/batch.h"

typedef struct {
    /* "owner/name", or NULL. It names the repository for a source that does not, and picks one from a source
     * with several. */
    const char *repo;
    const char *host;  /* For a source that names none, or NULL. */
    gboolean complete; /* Another tool's dump has every pull request, whatever its numbers suggest. */
    PtBatchFunc take;  /* Called on the caller's thread. */
    void *data;
    const PtListener *listener;
} PtImport;

/* Streams the file, folder or packed file at @path, telling its format by content. */
gboolean pt_import_read(const PtImport *import, const char *path, GError **error);
/* The same for the text of one file, which messages call @name. */
gboolean pt_import_read_text(const PtImport *import, const char *name, const char *text, gsize size,
                             GError **error);
