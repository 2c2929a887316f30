#include "report/pages/blocks.h"
#include "report/pages/side-by-side.h"

void pt_add_repo_table(const PtPageContext *context, PtSection *section)
{
    pt_side_by_side_add_table(context, section, pt_side_by_side_repos(context));
}

void pt_add_team_table(const PtPageContext *context, PtSection *section)
{
    const GPtrArray *teams = pt_side_by_side_teams(context);

    if (teams->len > 0)
        pt_side_by_side_add_table(context, section, teams);
}
