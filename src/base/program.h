#pragma once

#include <glib.h>

/* Runs @command, which is looked for in the PATH of @environment, in @folder or else the current one. Returns
 * what it prints, without spaces round it; NULL if it is missing, fails or prints nothing. */
char *pt_program_ask(const char *const *command, const char *folder, GStrv environment);
