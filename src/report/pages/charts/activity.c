#include "report/pages/charts.h"
#include "stats/measures/flow.h"

/* Fewer are mere specks in 168 cells. */
#define FEWEST_REVIEWS 20

static const char *tell_title(const PtWords *words, const PtActivity *activity)
{
    g_autoptr(GPtrArray) busiest = g_ptr_array_new();
    guint most = 0, off = 0;

    for (guint day = 0; day < 7; day++) {
        most = MAX(most, activity->by_day[day]);
        off += words->calendar->days & (1U << (day + G_DATE_MONDAY)) ? 0 : activity->by_day[day];
    }
    for (guint day = 0; day < 7; day++)
        if (activity->by_day[day] == most)
            g_ptr_array_add(busiest, (gpointer)pt_say_weekday(day + G_DATE_MONDAY));
    return pt_say(words, "%s had the most reviews; %s came %s", pt_say_list(words, busiest, 3),
                  off == 0 ? "none" : pt_say_ratio(words, off, activity->total),
                  words->calendar->days == PT_WEEKDAYS ? "at weekends" : "on days off");
}

const char *pt_describe_activity(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    PtActivity activity = pt_flow_activity(context->now, words->calendar->zone);

    if (!pt_context_knows_reviews(context))
        return "The source lacks reviews, so their times are not known.";
    if (activity.total < FEWEST_REVIEWS)
        return "It takes twenty reviews to chart their times.";
    if (pt_flow_activity_is_private(context->analysis->question, context->now))
        return "With so few reviewers, this would show one person’s hours.";

    chart->title = tell_title(words, &activity);
    chart->subtitle = pt_say(words, "Reviews by weekday and hour in %s, including repeat reviews",
                             g_time_zone_get_identifier(words->calendar->zone));
    chart->footnote =
        pt_say(words, "A person counts once for each %s and hour. Reviewers’ own clocks may differ.",
               words->nouns->pull);
    chart->series_title = "Day";
    chart->across_title = "Hour";
    chart->value_title = "Reviews";
    for (guint hour = 0; hour < 24; hour++)
        pt_chart_add_category(chart, pt_say(words, "%02u", hour), PT_TONE_NORMAL);
    for (guint day = 0; day < 7; day++) {
        PtSeries *series = pt_chart_add_series(
            chart, pt_say(words, "%.3s", pt_say_weekday(day + G_DATE_MONDAY)), PT_TONE_NORMAL);

        for (guint hour = 0; hour < 24; hour++) {
            guint count = activity.reviews[day][hour];
            pt_series_add_point(series, count, count > 0 ? pt_say_number(words, count) : NULL);
        }
    }
    return NULL;
}
