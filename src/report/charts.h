/* The charts. To add one, write its function in a file of charts/ and give it a line here. */
#pragma once

#include "report/story.h"

/* The function's suffix, the stable name, the kind, whether it names people, and what it shows. */
#define PT_CHARTS(X)                                                                                         \
    X(pulls_per_release, "pulls-per-release", COLUMNS, FALSE, "Merged pull requests in each release")        \
    X(wait_curve, "wait-curve", CURVE, FALSE, "Share with a first review, by time waited")                   \
    X(wait_trend, "wait-trend", LINES, FALSE, "Median wait for a first review, over time")                   \
    X(stages, "stages", SHARES, FALSE, "Where the time from opening to merge goes")                          \
    X(reviewer_load, "reviewer-load", STRIP, TRUE, "Each reviewer's share of the review load")               \
    X(reviewer_response, "reviewer-response", DOTS, TRUE, "Time from a review request to its answer")        \
    X(review_pairs, "review-pairs", HEATMAP, TRUE, "Who reviews whom")                                       \
    X(labels, "labels", BARS, FALSE, "Merged pull requests by label")                                        \
    X(label_trend, "label-trend", COLUMNS, FALSE, "Shares of a facet's labels, over time")                   \
    X(size_wait, "size-wait", DOTS, FALSE, "Wait for a first review, by size of change")                     \
    X(contributors, "contributors", BARS, TRUE, "Merged pull requests by author")                            \
    X(contributor_trend, "contributor-trend", COLUMNS, FALSE, "New and returning contributors, over time")   \
    X(throughput, "throughput", LINES, FALSE, "Pull requests opened, merged and closed in a period")         \
    X(queue, "queue", LINES, FALSE, "How many were waiting for a first review, day by day")                  \
    X(target, "target", COLUMNS, FALSE, "Waits that met the target for a first review")                      \
    X(activity, "activity", HEATMAP, FALSE, "Reviews by weekday and hour")                                   \
    X(repos, "repos", BARS, FALSE, "Repositories side by side")                                              \
    X(teams, "teams", BARS, FALSE, "Teams side by side")

/* Each fills @chart, and returns NULL or the reason why the data cannot carry it. The chart starts with a
 * neutral title. */
#define PT_DECLARE_CHART(id, ...) const char *pt_describe_##id(const PtStory *story, PtChart *chart);
PT_CHARTS(PT_DECLARE_CHART)

/* Returns the chart @name, or NULL if there is none of that name. */
PtChart *pt_charts_compose(const PtStory *story, const char *name);

/* Sets the alt text of a filled chart: its finding, its measure and its values. */
void pt_charts_set_alt(const PtStory *story, PtChart *chart);

/* Adds a dot for each observation, hollow where it is censored, and marks the median. */
PtSeries *pt_charts_add_dots(PtChart *chart, const PtDistribution *distribution);

/* Returns the charts (PtChart) of the facets after the one that label-trend shows. */
GPtrArray *pt_charts_compose_other_facets(const PtStory *story);
