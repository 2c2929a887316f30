/* What the charts and tables of repositories and of teams share. @groups holds PtGroup, and is not empty. */
#pragma once

#include "report/pages/context.h"
#include "stats/measures/groups.h"

/* These lend the teams that the report may show, which may be none, and its repositories. They add them up at
 * the first call. */
const GPtrArray *pt_side_by_side_teams(const PtPageContext *context);
const GPtrArray *pt_side_by_side_repos(const PtPageContext *context);

/* Which waited far longer than the whole scope or, failing that, which merged the most. */
const char *pt_side_by_side_claim(const PtPageContext *context, const GPtrArray *groups);

/* Adds a bar of merges, and notes, for each group or, of many, for those that stand out. */
void pt_side_by_side_fill(const PtPageContext *context, PtChart *chart, const GPtrArray *groups);

/* Adds a table of all the groups, if the chart has no room for some. */
void pt_side_by_side_add_table(const PtPageContext *context, PtSection *section, const GPtrArray *groups);
