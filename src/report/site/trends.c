#include "report/site/trends.h"

#include <math.h>

#include "report/pages/charts.h"

#define FEWEST_QUARTERS 2
/* With more quarters, the intervals would bury the lines. */
#define MOST_WITH_INTERVALS 16

typedef gint64 (*Measure)(const PtSitePage *quarter);

static gint64 get_merged(const PtSitePage *quarter)
{
    return quarter->merged;
}

static gint64 get_authors(const PtSitePage *quarter)
{
    return quarter->authors;
}

static gint64 get_reviewers(const PtSitePage *quarter)
{
    return quarter->reviewers;
}

static gint64 get_wait(const PtSitePage *quarter)
{
    return pt_context_trend_median(&quarter->wait);
}

static gint64 get_merge(const PtSitePage *quarter)
{
    return pt_context_trend_median(&quarter->merge);
}

static guint count_from(const PtSitePages *pages, Measure measure, gint64 least)
{
    guint count = 0;

    PT_EACH (const PtSitePage, quarter, pages->quarters)
        count += measure(quarter) >= least;
    return count;
}

static const PtSitePage *find_peak(const PtSitePages *pages, Measure measure)
{
    const PtSitePage *peak = pages->quarters->pdata[0];

    PT_EACH (const PtSitePage, quarter, pages->quarters)
        peak = measure(quarter) >= measure(peak) ? quarter : peak;
    return peak;
}

static PtChart *start_chart(const PtSitePages *pages, const char *name, PtChartKind kind)
{
    const PtSitePage *main = pt_site_pages_get_main_quarter(pages);
    PtChart *chart = pt_chart_new(pages->words->arena, name, kind);

    chart->category_title = "Quarter";
    PT_EACH (const PtSitePage, quarter, pages->quarters) {
        pt_chart_add_category(chart, quarter->name, quarter == main ? PT_TONE_FOCUS : PT_TONE_NORMAL)
            ->unfinished = quarter->unfinished;
        if (quarter->unfinished)
            chart->footnote = pt_say(pages->words, "%s has not ended.", quarter->name);
    }
    return chart;
}

/* "61 merges in 2026-Q2", or the peak if that quarter's count is not known. */
static const char *tell_count(const PtSitePages *pages, Measure measure, const char *noun)
{
    const PtWords *words = pages->words;
    const PtSitePage *told = pt_site_pages_get_main_quarter(pages);

    if (measure(told) == PT_UNKNOWN)
        told = find_peak(pages, measure);
    return pt_say(words, "%s in %s%s", pt_say_capital(words, pt_say_count(words, measure(told), noun)),
                  told->name, told->unfinished ? " so far" : "");
}

static const char *tell_merges(const PtSitePages *pages)
{
    const PtWords *words = pages->words;
    const PtSitePage *main = pt_site_pages_get_main_quarter(pages), *peak = find_peak(pages, get_merged);
    const char *now = tell_count(pages, get_merged, "merge");

    if (peak->merged > main->merged)
        return pt_say(words, "%s, against a peak of %s in %s", now, pt_say_number(words, peak->merged),
                      peak->name);
    return count_from(pages, get_merged, main->merged) > 1
               ? now
               : pt_say(words, "%s, the most of these quarters", now);
}

static PtBlock *add_counts(const PtSitePages *pages, PtSection *section, const char *name, Measure measure,
                           const char *noun, const char *subtitle)
{
    const PtWords *words = pages->words;

    if (count_from(pages, measure, 1) < FEWEST_QUARTERS)
        return NULL;
    PtChart *chart = start_chart(pages, name, PT_CHART_COLUMNS);
    PtSeries *series =
        pt_chart_add_series(chart, pt_say(words, "%ss", pt_say_capital(words, noun)), PT_TONE_NORMAL);

    chart->title = measure == get_merged ? tell_merges(pages) : tell_count(pages, measure, noun);
    chart->subtitle = subtitle;
    PT_EACH (const PtSitePage, quarter, pages->quarters) {
        gint64 count = measure(quarter);

        pt_series_add_point(series, count == PT_UNKNOWN ? NAN : (double)count, pt_say_number(words, count));
    }
    if (count_from(pages, measure, 0) < pages->quarters->len)
        chart->footnote = pt_say_also(words, chart->footnote, "A gap: the source cannot tell.");
    return pt_section_add_chart(section, chart);
}

static void add_medians(const PtSitePages *pages, PtChart *chart, Measure measure)
{
    gboolean waits = measure == get_wait;

    if (count_from(pages, measure, 0) < FEWEST_QUARTERS)
        return;
    PtSeries *series = pt_chart_add_series(chart, waits ? "First review" : "Until merge",
                                           waits ? PT_TONE_FOCUS : PT_TONE_NORMAL);

    PT_EACH (const PtSitePage, quarter, pages->quarters)
        pt_charts_add_median(pages->words, chart, series, waits ? &quarter->wait : &quarter->merge);
    if (pages->quarters->len > MOST_WITH_INTERVALS)
        PT_EACH_VALUE (PtPoint, point, series->points)
            point->low = point->high = NAN;
}

static const char *tell_speed(const PtSitePages *pages)
{
    const PtWords *words = pages->words;
    const PtSitePage *main = pt_site_pages_get_main_quarter(pages);

    if (get_wait(main) != PT_UNKNOWN)
        return pt_say(words, "The median wait for a first review was %s in %s",
                      pt_say_unbroken(words, pt_say_duration(words, get_wait(main))), main->name);
    return "Review speed, quarter by quarter";
}

static void add_speed(const PtSitePages *pages, PtSection *section)
{
    const PtWords *words = pages->words;
    PtChart *chart = start_chart(pages, "speed", PT_CHART_LINES);

    pt_words_set_duration_axis(words, chart);
    add_medians(pages, chart, get_merge);
    add_medians(pages, chart, get_wait);
    if (!chart->series->len)
        return;
    chart->title = tell_speed(pages);
    chart->subtitle =
        pt_say(words, "Medians for the work that became ready in each quarter%s%s, on a log scale",
               words->calendar->has_hours ? ", in working time" : "",
               pages->quarters->len > MOST_WITH_INTERVALS ? "" : ", with 95% intervals");
    if (MIN(count_from(pages, get_wait, 0), count_from(pages, get_merge, 0)) < pages->quarters->len)
        chart->footnote =
            pt_say_also(words, chart->footnote,
                        "A gap: fewer than " G_STRINGIFY(
                            PT_FEWEST_FOR_TREND) " are known, or "
                                                 "under half had got that far by the quarter’s end.");
    if (pt_site_pages_get_main_quarter(pages)->anonymous)
        chart->footnote = pt_say_also(words, chart->footnote, "Durations are rounded.");
    pt_section_add_chart(section, chart);
}

void pt_site_add_trends(const PtSitePages *pages, PtSection *section)
{
    const PtWords *words = pages->words;

    add_counts(pages, section, "merges", get_merged, "merge",
               pt_say(words, "%s merged in each quarter", words->nouns->capital_pulls));
    add_speed(pages, section);
    PtBlock *authors = add_counts(pages, section, "contributors", get_authors, "contributor",
                                  "People with a merge in each quarter");
    PtBlock *reviewers = add_counts(pages, section, "reviewers", get_reviewers, "reviewer",
                                    "People who reviewed in each quarter");

    if (authors && reviewers)
        authors->half = reviewers->half = TRUE;
}
