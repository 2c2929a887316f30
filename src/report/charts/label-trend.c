#include <math.h>

#include "report/charts.h"
#include "report/trend.h"
#include "stats/facets.h"

#define MOST_FACET_LABELS 5
#define MOST_LINES 3
#define MOST_FOUND_FACETS 3

static void add_share(const PtStory *story, PtSeries *series, guint count, const PtFigures *figures)
{
    guint merged = figures->summary.merged;

    pt_series_add_point(series, merged >= PT_FEWEST ? (double)count / merged : NAN,
                        count > 0 && merged >= PT_FEWEST ? pt_say_ratio(story->words, count, merged) : NULL);
}

static const char *tell_share(const PtStory *story, const char *label)
{
    const PtWords *words = story->words;
    const PtFigures *now = story->now, *before = story->before;
    const char *title = pt_say(words, "“%s” is on %s of merges", label,
                               pt_say_ratio(words, pt_labels_count(now, label), now->summary.merged));

    if (!before || before->summary.merged < PT_FEWEST)
        return pt_say(words, "%s %s", title, pt_story_in(story, now));
    return pt_say(words, "%s; it was %s %s", title,
                  pt_say_ratio(words, pt_labels_count(before, label), before->summary.merged),
                  pt_story_in(story, before));
}

/* Shares of a handful of merges only jump about. */
static gboolean trend_carries_shares(const PtStory *story)
{
    guint enough = 0;

    PT_EACH (PtFigures, step, story->trend)
        enough += step->summary.merged >= PT_FEWEST;
    return enough >= 3 && enough * 2 >= story->trend->len;
}

static void add_trend_categories(const PtStory *story, PtChart *chart)
{
    pt_trend_add_categories(story, chart);
    g_ptr_array_add(chart->note_titles, "Merged");
    gboolean thin = FALSE;
    for (guint i = 0; i < story->trend->len; i++) {
        guint merged = pt_trend_get(story, i)->summary.merged;

        pt_trend_add_note(chart, i, pt_say_number(story->words, merged));
        thin |= merged < PT_FEWEST;
    }
    if (thin)
        chart->footnote =
            pt_say_also(story->words, chart->footnote, "Shares of under five merges are not drawn.");
}

/* Returns the figures behind the categories: the trend, or else this scope and the one before. */
static const GPtrArray *add_facet_categories(const PtStory *story, PtChart *chart)
{
    GPtrArray *scopes = pt_arena_list(story->arena);

    if (trend_carries_shares(story)) {
        add_trend_categories(story, chart);
        return story->trend;
    }
    chart->kind = PT_CHART_SHARES;
    g_ptr_array_add(scopes, (gpointer)story->now);
    if (story->before && story->before->summary.merged >= PT_FEWEST)
        g_ptr_array_add(scopes, (gpointer)story->before);
    PT_EACH (PtFigures, figures, scopes)
        pt_chart_add_category(chart, pt_story_name(story, figures), pt_story_tone(story, figures));
    return scopes;
}

static gint by_falling_count(gconstpointer a, gconstpointer b, gpointer figures)
{
    return PT_COMPARE(pt_labels_count(figures, *(char *const *)b),
                      pt_labels_count(figures, *(char *const *)a));
}

/* Returns those of the facet's labels that get a series of their own, commonest first. */
static GPtrArray *list_commonest(const PtStory *story, const PtFacet *facet)
{
    GPtrArray *labels = pt_arena_list(story->arena);

    g_ptr_array_extend(labels, facet->labels, NULL, NULL);
    g_ptr_array_sort_with_data(labels, by_falling_count, (gpointer)story->now);
    g_ptr_array_set_size(labels, (gint)MIN(labels->len, MOST_FACET_LABELS));
    return labels;
}

static void drop_blank_series(PtChart *chart)
{
    for (guint i = chart->series->len; i-- > 0;) {
        gboolean blank = TRUE;

        PT_EACH_VALUE (PtPoint, point, ((PtSeries *)chart->series->pdata[i])->points)
            blank &= !point->text;
        if (blank)
            g_ptr_array_remove_index(chart->series, i);
    }
}

static void describe_facet(const PtStory *story, PtChart *chart, const PtFacet *facet)
{
    g_autoptr(GPtrArray) own_series = g_ptr_array_new(); /* For each label; NULL if it has none. */
    GPtrArray *commonest = list_commonest(story, facet);

    chart->axis = PT_AXIS_SHARE;
    chart->palette = PT_PALETTE_DISTINCT;
    chart->subtitle = pt_say(story->words, "Share of merged pull requests, by %s label", facet->name);
    const GPtrArray *scopes = add_facet_categories(story, chart);

    chart->title = tell_share(story, commonest->pdata[0]);
    PT_EACH (const char, label, facet->labels) {
        gboolean shown = g_ptr_array_find(commonest, label, NULL);

        g_ptr_array_add(own_series, shown ? pt_chart_add_series(chart, label, PT_TONE_NORMAL) : NULL);
    }
    PtSeries *rest = pt_chart_add_series(
        chart, facet->labels->len > MOST_FACET_LABELS ? "Other or several" : "Several", PT_TONE_NORMAL);
    PtSeries *none = pt_chart_add_series(chart, "None", PT_TONE_MUTED);

    PT_EACH (PtFigures, figures, scopes) {
        PtFacetCounts counts = pt_facet_count(story->arena, facet, figures);
        guint others = counts.several;

        for (guint i = 0; i < own_series->len; i++) {
            if (own_series->pdata[i])
                add_share(story, own_series->pdata[i], counts.only[i], figures);
            else
                others += counts.only[i];
        }
        add_share(story, rest, others, figures);
        add_share(story, none, counts.none, figures);
    }
    if (pt_facet_count(story->arena, facet, story->now).several > 0)
        chart->footnote =
            pt_say_also(story->words, "A merge with several of these labels is drawn once, apart from each.",
                        chart->footnote);
    drop_blank_series(chart);
}

static const char *describe_commonest(const PtStory *story, PtChart *chart)
{
    const GPtrArray *labels = story->now->labels;

    if (!trend_carries_shares(story))
        return pt_say(story->words, "Too few %ss have five merges to follow labels over time.", story->step);
    chart->kind = PT_CHART_LINES;
    chart->axis = PT_AXIS_SHARE;
    chart->palette = PT_PALETTE_DISTINCT;
    chart->title = tell_share(story, ((const PtLabel *)labels->pdata[0])->name);
    chart->subtitle = pt_say(story->words, "Share of merged pull requests with the commonest labels %s",
                             pt_story_in(story, story->now));
    add_trend_categories(story, chart);
    for (guint i = 0; i < MIN(labels->len, MOST_LINES); i++) {
        const char *label = ((const PtLabel *)labels->pdata[i])->name;
        PtSeries *series = pt_chart_add_series(chart, label, PT_TONE_NORMAL);

        PT_EACH (PtFigures, step, story->trend) {
            guint merged = step->summary.merged;
            pt_series_add_point(
                series, merged >= PT_FEWEST ? (double)pt_labels_count(step, label) / merged : NAN, NULL);
        }
    }
    return NULL;
}

const char *pt_describe_label_trend(const PtStory *story, PtChart *chart)
{
    const GPtrArray *facets = pt_facets_choose(story->arena, story->analysis->settings, story->now);

    if (story->now->labels->len == 0 || story->now->summary.merged < PT_FEWEST)
        return "It takes five merges, and labels on them, to chart the shares of labels.";
    if (facets->len == 0)
        return describe_commonest(story, chart);
    describe_facet(story, chart, facets->pdata[0]);
    return NULL;
}

GPtrArray *pt_charts_compose_other_facets(const PtStory *story)
{
    const PtSettings *settings = story->analysis->settings;
    const GPtrArray *facets = pt_facets_choose(story->arena, settings, story->now);
    guint shown = settings->facets->len > 0 ? facets->len : MIN(facets->len, MOST_FOUND_FACETS);
    GPtrArray *charts = pt_arena_list(story->arena);

    for (guint i = 1; i < shown && story->now->summary.merged >= PT_FEWEST; i++) {
        PtChart *chart =
            pt_chart_new(story->arena, pt_say(story->words, "label-trend-%u", i + 1), PT_CHART_COLUMNS);

        describe_facet(story, chart, facets->pdata[i]);
        pt_charts_set_alt(story, chart);
        g_ptr_array_add(charts, chart);
    }
    return charts;
}
