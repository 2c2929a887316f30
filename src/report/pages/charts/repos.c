#include "report/pages/charts.h"
#include "report/pages/side-by-side.h"

const char *pt_describe_repos(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;

    if (context->analysis->repos->len < 2)
        return "This chart needs several repositories.";
    if (context->now->summary.merged == 0)
        return pt_say(words, "Nothing was merged %s.", pt_context_in(context, context->now));

    const GPtrArray *groups = pt_side_by_side_repos(context);
    chart->title = pt_side_by_side_claim(context, groups);
    chart->subtitle = pt_say(words, "Merged %s and median durations in each repository%s",
                             words->nouns->pulls, pt_context_clock(context));
    chart->category_title = "Repository";
    chart->footnote = "Someone who reviews in several counts in each, and once in the report’s totals.";
    pt_side_by_side_fill(context, chart, groups);
    return NULL;
}
