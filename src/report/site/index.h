/* A site's first page. */
#pragma once

#include "report/site/page.h"

/* The result belongs to the arena of the pages' words. It always has the sections "releases" and "quarters",
 * to which other pages link. */
PtDocument *pt_site_compose_index(const PtSitePages *pages);
