/* The programs for which Markdown can be written. */
#pragma once

#include <glib.h>

typedef enum {
    PT_FLAVOR_NONE, /* None was chosen. */
    PT_FLAVOR_GITHUB,
    PT_FLAVOR_MKDOCS,
    PT_FLAVOR_SPHINX,
} PtFlavor;

/* Ignores letter case, and spaces round @text. */
gboolean pt_flavor_parse(const char *text, PtFlavor *flavor, GError **error);
