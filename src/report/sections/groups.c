#include "report/blocks.h"
#include "report/side-by-side.h"

void pt_add_repo_table(const PtStory *story, PtSection *section)
{
    pt_side_by_side_add_table(story, section,
                              pt_groups_by_repo(story->arena, story->analysis->repos, story->now));
}

void pt_add_team_table(const PtStory *story, PtSection *section)
{
    const GPtrArray *teams = pt_side_by_side_teams(story);

    if (teams->len > 0)
        pt_side_by_side_add_table(story, section, teams);
}
