#pragma once

#include "command.h"

/* Fills @run from the NULL-terminated @arguments, which it borrows. Flags may stand anywhere before "--".
 * Without a command, or where the run asks for help, its command may stay NULL. */
gboolean parse_arguments(Run *run, char **arguments, GError **error);
