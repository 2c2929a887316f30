/* Names for the files of one folder, made from any text. They are safe in a path and on a command line, and
 * differ even where the file system ignores letter case. */
#pragma once

#include "base/arena.h"

typedef struct PtFileNames PtFileNames;

/* The result, and the names that it gives, belong to @arena. */
PtFileNames *pt_file_names_new(PtArena *arena);

/* Returns a name for @text, without an extension: "acme-core" for "acme/core". If that is taken, it ends in a
 * hash of @text. */
const char *pt_file_names_add(PtFileNames *names, const char *text);

/* Tells whether @name holds only what such names do, and so cannot lead out of a folder. */
gboolean pt_file_name_is_plain(const char *name);
