/* Markdown's character references, such as "&copy;". */
#pragma once

#include <glib.h>
#include <md4c.h>

/* Appends what the reference stands for or, if nothing, itself. */
void pt_entity_append(GString *out, const char *reference, gsize length);

/* Returns the address or title of a link, with its references read. */
char *pt_entity_read_attribute(const MD_ATTRIBUTE *attribute);
