/* A page of a site. None depends on which others there are, so a new one changes none of them. */
#pragma once

#include "document/site.h"
#include "render/render.h"

typedef struct {
    const char *path; /* Of this page. */
    gboolean has_queue;
    const GArray *badges; /* PtBadge, for the index to show; else NULL. */
} PtSitePlace;

/* An HTML report, with the site's links round it. */
GBytes *pt_render_site_page(const PtDocument *document, const PtSitePlace *place,
                            const PtRenderOptions *options, GError **error);
