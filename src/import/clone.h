/* Takes history and tags from a clone, by running git. No file content is read, so a blobless clone will do.
 */
#pragma once

#include "import/import.h"

/* Passes on the history of the clone at @folder as that of the repository @name. Refuses a shallow one. */
gboolean pt_clone_read(const PtImport *import, const char *folder, const char *name, GError **error);

/* Sets @name and @host from the address of the clone's remote, or leaves them NULL if it has none. */
gboolean pt_clone_find_repo(const char *folder, char **name, char **host, GError **error);
