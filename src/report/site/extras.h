/* A site's feed and badges. The results belong to the arena of the pages' words. */
#pragma once

#include "document/site.h"
#include "report/site/page.h"

PtFeed pt_site_compose_feed(const PtSitePages *pages);

/* Returns PtBadge: the same files whatever is known, since other sites link to them. */
GArray *pt_site_compose_badges(const PtSitePages *pages);
