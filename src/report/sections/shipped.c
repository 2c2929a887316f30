#include "report/blocks.h"
#include "report/charts.h"

const char *pt_aside_shipped(const PtStory *story)
{
    return pt_say(story->words, "%s merged",
                  pt_say_capital(story->words, pt_say_pulls(story->words, story->now->summary.merged)));
}

void pt_add_other_facets(const PtStory *story, PtSection *section)
{
    const GPtrArray *charts = pt_charts_compose_other_facets(story);

    PT_EACH (PtChart, chart, charts)
        pt_section_add_chart(section, chart);
}
