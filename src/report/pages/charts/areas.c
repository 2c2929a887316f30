#include "report/pages/charts.h"
#include "report/pages/thin-claims.h"

#define MOST_ROWS 6

static void add_row(const PtPageContext *context, PtChart *chart, const PtArea *area)
{
    const PtWords *words = context->words;
    PtCategory *category = pt_chart_add_category(chart, area->name, PT_TONE_NORMAL);
    double share = (double)area->top_reviewer_pulls / area->pulls->len;
    PtPoint *point = pt_series_add_point(chart->series->pdata[0], share, pt_say_share(words, share));

    pt_chart_add_detail(
        chart, category,
        (PtDetail){"Merges", pt_say_number(words, area->pulls->len),
                   pt_trail_to_list(context, pt_arena_printf(context->arena, "area/%s", area->name),
                                    pt_say(words, "Merges that changed %s", area->name), area->pulls)});
    point->x = PT_THIN_PERCENT / 100.0;
    point->tone = pt_area_is_thin(area) ? PT_TONE_ATTENTION : PT_TONE_NORMAL;
    if (context->people)
        g_ptr_array_add(category->notes, (gpointer)(area->top_reviewer ? area->top_reviewer->name : PT_DASH));
    g_ptr_array_add(category->notes, (gpointer)pt_say_number(words, area->pulls->len));
    g_ptr_array_add(category->notes, (gpointer)pt_say_number(words, area->reviewers));
}

const char *pt_describe_areas(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    const PtAreas *all = pt_areas_new(context->arena, context->analysis->settings, context->now);
    const GPtrArray *areas = pt_thin_list_areas(context);
    guint shown = pt_context_fold(areas->len, MOST_ROWS);

    if (!context->pulls && context->analysis->settings->areas->len == 0)
        return "A report without names shows only the areas of the settings: add [area NAME].";
    if (!all)
        return "The source lacks the changed paths, so the areas are not known.";
    if (shown == 0)
        return "No area has eight merges whose reviews are known.";

    chart->axis = PT_AXIS_SHARE;
    chart->title =
        pt_area_is_thin(areas->pdata[0]) ? pt_thin_claim_area(context, areas->pdata[0]) : PT_NO_THIN_AREA;
    chart->subtitle = pt_say(
        words,
        "Share of each area’s merges that its busiest reviewer saw. From the line at %d%%, it leans on them",
        PT_THIN_PERCENT);
    chart->footnote = "Areas with eight merges or more. A merge counts in every area that it changed.";
    if (shown < areas->len)
        chart->footnote = pt_say(words, "%s Not drawn: %s.", chart->footnote,
                                 pt_say_count(words, areas->len - shown, "more area"));
    if (all->unknown > 0)
        chart->footnote = pt_say(words, "%s The paths of %s are not known.", chart->footnote,
                                 pt_say_count(words, all->unknown, "merge"));
    chart->category_title = "Area";
    if (context->people)
        g_ptr_array_add(chart->note_titles, "Busiest");
    g_ptr_array_add(chart->note_titles, "Merges");
    g_ptr_array_add(chart->note_titles, "Reviewers");
    pt_chart_add_series(chart, "Busiest reviewer’s share", PT_TONE_NORMAL);
    for (guint i = 0; i < shown; i++)
        add_row(context, chart, areas->pdata[i]);
    return NULL;
}
