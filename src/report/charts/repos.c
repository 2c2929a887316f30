#include "report/charts.h"
#include "report/side-by-side.h"

const char *pt_describe_repos(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;

    if (story->analysis->repos->len < 2)
        return "This chart needs several repositories.";
    if (story->now->summary.merged == 0)
        return pt_say(words, "Nothing was merged %s.", pt_story_in(story, story->now));

    const GPtrArray *groups = pt_groups_by_repo(story->arena, story->analysis->repos, story->now);
    chart->title = pt_side_by_side_claim(story, groups);
    chart->subtitle = pt_say(words, "Merged pull requests and median durations in each repository%s",
                             pt_story_clock(story));
    chart->category_title = "Repository";
    chart->footnote = "Someone who reviews in several counts in each, and once in the report’s totals.";
    pt_side_by_side_fill(story, chart, groups);
    return NULL;
}
