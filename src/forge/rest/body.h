/* Makes a reply's bytes fit to parse. */
#pragma once

#include <glib.h>

/* Parsed, one takes up to 250 bytes. */
#define PT_BODY_MOST_VALUES 1000000

/* Jansson would refuse a whole reply for one NUL, lone surrogate or invalid byte in a comment. Returns @body
 * with those replaced. */
char *pt_body_repair(const GString *body);

/* Tells whether the JSON text @body holds more than PT_BODY_MOST_VALUES. */
gboolean pt_body_is_too_large(const char *body);
