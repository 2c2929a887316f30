#include "report/charts.h"
#include "report/claims.h"

static const char *const stage_titles[PT_N_STAGES] = {"Draft", "Awaiting a first review", "In review",
                                                      "Approved", "Closed"};

const char *pt_describe_stages(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;
    PtStageShares rows[2] = {pt_stage_shares_of(story->now)};

    if (!pt_story_knows_reviews(story))
        return "The source lacks reviews, so the stages are not known.";
    if (rows[0].pulls < PT_FEWEST)
        return "Fewer than five merged pull requests have time to divide into stages.";
    if (story->before)
        rows[1] = pt_stage_shares_of(story->before);

    chart->axis = PT_AXIS_SHARE;
    chart->palette = PT_PALETTE_STEPS;
    chart->title = pt_claim_stages(&rows[0]);
    chart->subtitle = pt_say(words, "Each stage’s share of the time from opening to merge%s; mean of %s",
                             pt_story_clock(story), pt_say_pulls(words, rows[0].pulls));
    chart->footnote =
        "Review lasts from the first review until the last approval, or until the merge if "
        "nobody approved. Every pull request weighs the same, however long it took. Shares are rounded.";
    if (story->now->lacking.timeline > 0)
        chart->footnote = pt_say_also(words, chart->footnote,
                                      "Where the source lacks drafts, their time counts as waiting.");
    pt_chart_add_category(chart, pt_story_name(story, story->now), PT_TONE_FOCUS);
    if (rows[1].pulls >= PT_FEWEST)
        pt_chart_add_category(chart, pt_story_name(story, story->before), PT_TONE_NORMAL);

    guint last = chart->categories->len - 1;
    for (guint stage = 0; stage < PT_N_STAGES; stage++) {
        gboolean paused = stage == PT_STAGE_DRAFT || stage == PT_STAGE_CLOSED;

        if (paused && MAX(rows[0].shares[stage], rows[last].shares[stage]) < 0.01)
            continue;
        PtSeries *series =
            pt_chart_add_series(chart, stage_titles[stage], paused ? PT_TONE_MUTED : PT_TONE_NORMAL);
        for (guint row = 0; row <= last; row++)
            pt_series_add_point(series, rows[row].shares[stage],
                                pt_say_share(words, rows[row].shares[stage]));
    }
    return NULL;
}
