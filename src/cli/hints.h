/* Advice on words that people bring from other tools, where the nearest spelling would mislead. */
#pragma once

#include "command.h"

/* Returns what to do in place of the unknown command @name, or NULL. */
const char *hint_for_command(const char *name);

/* The same for the flag @name, without its dashes, which @command does not take. @command may be NULL. */
const char *hint_for_flag(const Command *command, const char *name);
