/* Passwords, which never come from a flag's value, where other users could see them. */
#pragma once

#include <glib.h>

/* Returns the first line that the shell command @command prints or, if that is NULL, the value of the
 * environment's @variable. An empty or missing one is an error. No message holds the command or its output;
 * @what, such as "password", stands for it. */
char *pt_secret_read(const char *what, const char *variable, const char *command, GError **error);
