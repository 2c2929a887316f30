/* What GitLab's own command-line client has been told. */
#pragma once

#include <glib.h>

/* Returns the token that glab keeps for @host ("host[:port][/folder]"), or NULL. A token that its settings
 * tie to no host is given only if @is_usual. */
char *pt_glab_find_token(const char *host, gboolean is_usual, GStrv environment);
