/* What GitLab's own command-line client has been told. */
#pragma once

#include <glib.h>

/* Returns the token that glab keeps for @host ("host[:port][/folder]"), or NULL. */
char *pt_glab_find_token(const char *host, GStrv environment);
