#pragma once

#include <glib.h>

/* Returns the secret behind pseudonyms: the environment's, or else the user's own, made when first needed. */
char *pt_pseudonym_key_load(GError **error);
