/* The charts. To add one, write its function in a file of charts/ and give it a line here. */
#pragma once

#include "report/pages/trail.h"

/* The function's suffix, the stable name, the kind, the subject, and what it shows. The subject is SCOPE;
 * PEOPLE, whom it names; TREND, which a report on only a few pull requests does without; or CHANGE, which a
 * report does without if speed did not change anywhere. */
#define PT_CHARTS(X)                                                                                         \
    X(pulls_per_release, "pulls-per-release", COLUMNS, SCOPE, "Merged pull requests in each release")        \
    X(wait_curve, "wait-curve", CURVE, SCOPE, "Share with a first review, by time waited")                   \
    X(wait_trend, "wait-trend", LINES, TREND, "Median wait for a first review, over time")                   \
    X(stages, "stages", SHARES, SCOPE, "Where the time from opening to merge goes")                          \
    X(reviewer_load, "reviewer-load", STRIP, PEOPLE, "Each reviewer's share of the review load")             \
    X(reviewer_response, "reviewer-response", DOTS, PEOPLE, "Time from a review request to its answer")      \
    X(review_pairs, "review-pairs", HEATMAP, PEOPLE, "Who reviews whom")                                     \
    X(labels, "labels", BARS, SCOPE, "Merged pull requests by label")                                        \
    X(label_trend, "label-trend", COLUMNS, SCOPE, "Shares of a facet's labels, over time")                   \
    X(size_wait, "size-wait", DOTS, SCOPE, "Wait for a first review, by size of change")                     \
    X(contributors, "contributors", BARS, PEOPLE, "Merged pull requests by author")                          \
    X(contributor_trend, "contributor-trend", COLUMNS, TREND, "New and returning contributors, over time")   \
    X(throughput, "throughput", LINES, SCOPE, "Pull requests opened, merged and closed in a period")         \
    X(queue, "queue", LINES, SCOPE, "How many were waiting for a first review, day by day")                  \
    X(target, "target", GAUGES, SCOPE, "Targets met and missed, overall and for each team")                  \
    X(history, "history", LINES, SCOPE, "Median waits and times until merge, period by period")              \
    X(drivers, "drivers", SIDES, CHANGE, "Where a change in speed came from")                                \
    X(turns, "turns", SHARES, SCOPE, "Time until merge, by whose turn it was")                               \
    X(areas, "areas", GAUGES, SCOPE, "How much of each area one person reviewed")                            \
    X(balance, "balance", SIDES, SCOPE, "Review given against review received")                              \
    X(retention, "retention", BARS, SCOPE, "Newcomers who came back")                                        \
    X(activity, "activity", HEATMAP, SCOPE, "Reviews by weekday and hour")                                   \
    X(repos, "repos", BARS, SCOPE, "Repositories side by side")                                              \
    X(teams, "teams", BARS, SCOPE, "Teams side by side")

/* Each fills @chart, and returns NULL or the reason why the data cannot carry it. The chart starts with a
 * neutral title. */
#define PT_DECLARE_CHART(id, ...) const char *pt_describe_##id(const PtPageContext *context, PtChart *chart);
PT_CHARTS(PT_DECLARE_CHART)

typedef struct {
    const char *name;
    const char *about; /* One line, for a listing. */
} PtChartInfo;

/* Returns chart number @index of all that there are, or NULL past the last. */
const PtChartInfo *pt_report_get_chart_info(guint index);

/* Returns the chart @name, with an empty_reason if the data cannot carry it; NULL if there is no such chart.
 */
PtChart *pt_report_compose_chart(PtArena *arena, const PtAnalysis *analysis, const char *name);

/* Returns the chart @name if a document should hold it, else NULL. */
const PtChart *pt_charts_compose_for_document(const PtPageContext *context, const char *name);

/* Sets the alt text of a filled chart: its finding, its measure and its values. */
void pt_charts_set_alt(const PtPageContext *context, PtChart *chart);

/* Adds a dot for each observation, hollow where it is censored, and marks the median. An anonymous
 * report gets only the mark. Its category gets the exact median, which leads to @trail, and, where single
 * pull requests may be shown, the range. */
PtSeries *pt_charts_add_dots(const PtPageContext *context, PtChart *chart, const PtDistribution *distribution,
                             const PtTrail *trail);

/* Adds the median with its interval, or a gap if there are too few observations for a point of a trend. Its
 * category gets both as exact values. */
void pt_charts_add_median(const PtWords *words, PtChart *chart, PtSeries *series,
                          const PtDistribution *distribution);

/* Returns the charts (PtChart) of the facets after the one that label-trend shows. */
GPtrArray *pt_charts_compose_other_facets(const PtPageContext *context);
