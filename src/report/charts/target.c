#include <math.h>

#include "report/charts.h"
#include "report/claims.h"
#include "report/trend.h"
#include "stats/target.h"

const char *pt_describe_target(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;
    gint64 target = story->analysis->settings->first_review_seconds;
    const char *claim = pt_claim_target(story);

    if (target == PT_UNKNOWN)
        return "No target is set: add first_review under [targets] in the settings.";
    if (!claim)
        return "Fewer than five waits have met or missed the target.";
    if (pt_trend_why_none(story))
        return pt_trend_why_none(story);

    guint undecided = pt_target_measure(&story->now->summary.wait, target).undecided;
    chart->title = claim;
    chart->subtitle =
        pt_say(words, "Waits that met and missed the target, by %s",
               story->period ? pt_say(words, "the %s in which they began", story->step) : story->step);
    chart->footnote = "A wait that outlasted the target is a miss, however it ended.";
    if (undecided > 0)
        chart->footnote =
            pt_say(words, "%s Not counted: %s that had neither a review nor the time to miss it.",
                   chart->footnote, pt_say_small(words, undecided));
    pt_trend_add_categories(story, chart);
    g_ptr_array_add(chart->note_titles, "Met");

    PtSeries *met = pt_chart_add_series(chart, "Met", PT_TONE_FOCUS);
    PtSeries *missed = pt_chart_add_series(chart, "Missed", PT_TONE_ATTENTION);
    for (guint i = 0; i < story->trend->len; i++) {
        PtTargetResult result = pt_target_measure(&pt_trend_get(story, i)->summary.wait, target);

        pt_series_add_point(met, result.met, pt_say_number(words, result.met));
        pt_series_add_point(missed, result.missed, pt_say_number(words, result.missed));
        pt_trend_add_note(chart, i,
                          pt_say_share(words, result.met + result.missed >= PT_FEWEST ? result.share : NAN));
    }
    return NULL;
}
