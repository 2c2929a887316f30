/* What the charts and tables of repositories and of teams share. @groups holds PtGroup, and is not empty. */
#pragma once

#include "report/story.h"
#include "stats/groups.h"

/* The teams that the report may show, which may be none. */
const GPtrArray *pt_side_by_side_teams(const PtStory *story);

/* How far apart their median waits are or, failing that, which merged the most. */
const char *pt_side_by_side_claim(const PtStory *story, const GPtrArray *groups);

/* Adds a bar of merges, and notes, for each of the first groups. */
void pt_side_by_side_fill(const PtStory *story, PtChart *chart, const GPtrArray *groups);

/* Adds a table of all the groups, if the chart has no room for some. */
void pt_side_by_side_add_table(const PtStory *story, PtSection *section, const GPtrArray *groups);
