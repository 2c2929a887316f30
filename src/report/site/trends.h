/* The charts of a site's index, which go by quarter. */
#pragma once

#include "report/site/page.h"

/* Adds those that the quarters can carry. */
void pt_site_add_trends(const PtSitePages *pages, PtSection *section);
