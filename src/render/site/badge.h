#pragma once

#include "document/site.h"

/* Returns an SVG file, in the accent colour of @document. */
GBytes *pt_render_badge(const PtBadge *badge, const PtDocument *document, GError **error);
