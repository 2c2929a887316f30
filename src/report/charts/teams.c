#include "report/charts.h"
#include "report/side-by-side.h"

const char *pt_describe_teams(const PtStory *story, PtChart *chart)
{
    const GPtrArray *groups = pt_side_by_side_teams(story);

    if (groups->len == 0)
        return "No team with known members took part. List them under [team NAME] in the settings.";
    if (((const PtGroup *)groups->pdata[0])->figures->summary.merged == 0)
        return "No team’s member had a pull request merged.";

    chart->title = pt_side_by_side_claim(story, groups);
    chart->subtitle = pt_say(story->words, "Merges and median durations of what each team’s members wrote%s",
                             pt_story_clock(story));
    chart->category_title = "Team";
    chart->footnote = "Reviews given: pull requests that each member reviewed, whoever wrote them, added up. "
                      "A member of several teams counts in each.";
    pt_side_by_side_fill(story, chart, groups);
    return NULL;
}
