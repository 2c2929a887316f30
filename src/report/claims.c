#include "report/claims.h"

#include "stats/load.h"
#include "stats/target.h"

gboolean pt_claim_has_load(const PtStory *story)
{
    const PtFigures *now = story->now;

    return now->summary.reviewers > 0 && now->pulls->len >= PT_FEWEST &&
           pt_load_of_busiest(now, G_MAXUINT) >= PT_FEWEST &&
           (story->people || now->summary.reviewers_for_half > 1);
}

const char *pt_claim_load(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;

    if (summary->reviewers == 1)
        return "One reviewer carried the whole review load";
    const char *core =
        pt_say_part(words, (guint)summary->reviewers_for_half, (guint)summary->reviewers, "reviewer");
    return pt_say(words, "%s carried %s of the review load", pt_say_capital(words, core),
                  pt_say_share(words, pt_load_core_share(story->now)));
}

const char *pt_claim_busiest(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtReviewer *busiest = story->now->reviewers->pdata[0];
    g_autoptr(GPtrArray) tied = g_ptr_array_new();

    PT_EACH (PtReviewer, reviewer, story->now->reviewers)
        if (reviewer->pulls_reviewed == busiest->pulls_reviewed)
            g_ptr_array_add(tied, (gpointer)reviewer->person->name);
    if (tied->len > 1)
        return pt_say(words, "%s reviewed %s each", pt_say_list(words, tied, 3),
                      pt_say_pulls(words, busiest->pulls_reviewed));
    if (story->period)
        return pt_say(words, "%s reviewed %s%s", busiest->person->name,
                      story->now->summary.reviewers > 1 ? "the most: " : "",
                      pt_say_pulls(words, busiest->pulls_reviewed));
    guint foreign = pt_load_count_foreign(story->now, busiest->person);
    return pt_say(words, "%s reviewed %s%s", busiest->person->name,
                  pt_say_part(words, busiest->pulls_reviewed, foreign, "pull request"),
                  foreign < story->now->pulls->len ? " by others" : "");
}

const char *pt_claim_stages(const PtStageShares *stages)
{
    const double *shares = stages->shares, most = 0.505; /* So that the rounded share is over 50% too. */

    if (shares[PT_STAGE_WAIT] >= most)
        return "Most of the time to merge went on waiting for a first review";
    if (shares[PT_STAGE_MERGE] >= most)
        return "Most of the time to merge came after the last approval";
    if (shares[PT_STAGE_REVIEW] + shares[PT_STAGE_MERGE] >= most)
        return "Most of the time to merge came after review had begun";
    if (shares[PT_STAGE_DRAFT] >= most)
        return "Pull requests were drafts for most of their time";
    if (shares[PT_STAGE_DRAFT] + shares[PT_STAGE_WAIT] >= most)
        return "Most of the time from opening to merge passed before review began";
    return "Neither the time before review began nor the time after it dominated";
}

const char *pt_claim_unreviewed(const PtStory *story)
{
    const PtWords *words = story->words;
    gint count = story->now->summary.merged_unreviewed;

    return pt_say(words, "%s %s merged without a %s", pt_say_capital(words, pt_say_pulls(words, count)),
                  count == 1 ? "was" : "were", pt_story_review_noun(story));
}

const char *pt_claim_all_reviewed(const PtStory *story)
{
    const PtSummary *summary = &story->now->summary;

    if (summary->merged_unreviewed != 0 || summary->merged == summary->merged_by_bots)
        return NULL;
    if (summary->merged_by_bots > 0 && pt_load_count_merged_with(story->now, 1) < summary->merged)
        return "Nothing that a person wrote was merged without a review";
    return "Nothing was merged without a review";
}

const char *pt_claim_newcomers(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;
    const char *part = pt_say_part(words, (guint)summary->newcomers, summary->authors, "contributor");

    return pt_say(words, "%s %s new", pt_say_capital(words, part), summary->newcomers == 1 ? "was" : "were");
}

const char *pt_claim_queued(const PtStory *story, guint queued)
{
    const PtWords *words = story->words;

    return pt_say(words, "%s %s waiting for a first review %s",
                  pt_say_capital(words, pt_say_pulls(words, queued)), queued == 1 ? "was" : "were",
                  pt_story_at_end(story));
}

const char *pt_claim_target(const PtStory *story)
{
    const PtWords *words = story->words;
    gint64 target = story->analysis->settings->first_review_seconds;

    if (target == PT_UNKNOWN)
        return NULL;
    PtTargetResult result = pt_target_measure(&story->now->summary.wait, target);
    if (result.met + result.missed < PT_FEWEST)
        return NULL;
    return pt_say(words, "%s met the target of a first review within %s%s", pt_say_share(words, result.share),
                  pt_say_duration(words, target), words->calendar->has_hours ? " of working time" : "");
}
