/* Takes from a clone what a sync would otherwise ask for. A commit is asked for by the id that the forge
 * gave, which fixes its content and ancestry, so the clone's own branches, tags and remotes play no part. */
#pragma once

#include "model/clone-reader.h"

/* Fills in @reader, which borrows @folder. Returns FALSE unless that is in a clone with its whole history. */
gboolean pt_git_open_reader(const char *folder, PtCloneReader *reader);
