#pragma once

#include "document/site.h"

/* Returns an Atom feed. Its links start with @root, the site's address with a last slash; if that is NULL,
 * they are relative to the feed. Its ids do not depend on that. */
GBytes *pt_render_feed(const PtFeed *feed, const char *root);
