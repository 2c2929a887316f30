#include "report/claims.h"
#include "report/findings.h"
#include "report/trend.h"
#include "stats/load.h"

#define LEAST_RUN 4

/* Counts the releases, back from this one, in which no more people than now carried half. */
static guint count_run(const PtStory *story)
{
    guint run = 0;

    for (guint i = story->trend->len; pt_trend_ends_now(story) && i-- > 0; run++) {
        gint for_half = pt_trend_get(story, i)->summary.reviewers_for_half;
        if (for_half <= 0 || for_half > story->now->summary.reviewers_for_half)
            break;
    }
    return run;
}

static const char *tell_load_before(const PtStory *story)
{
    const PtWords *words = story->words;
    gint for_half = story->now->summary.reviewers_for_half;
    guint run = count_run(story);

    if (run >= LEAST_RUN && !story->unfinished)
        return pt_say(words, "For %s running, it has taken %s%s to reach half of the load.",
                      pt_say_count(words, run, "release"), for_half > 1 ? "at most " : "",
                      pt_say_count(words, for_half, "reviewer"));
    if (!story->before || story->before->summary.reviewers < 2)
        return NULL;
    const PtSummary *before = &story->before->summary;
    return pt_say(
        words, "%s, it took %s to reach half of the load.",
        pt_say_capital(words, pt_story_in(story, story->before)),
        pt_say_part(words, (guint)before->reviewers_for_half, (guint)before->reviewers, "reviewer"));
}

PtWeight pt_find_load(const PtStory *story, PtItem *finding)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;

    if (!pt_claim_has_load(story))
        return PT_WEIGHT_NONE;
    finding->title = pt_claim_load(story);
    finding->text = pt_say_also(words, story->people ? pt_say(words, "%s.", pt_claim_busiest(story)) : NULL,
                                tell_load_before(story));

    gboolean narrow = summary->reviewers == 1 || summary->reviewers_for_half * 4 <= summary->reviewers;
    return narrow || story->period ? PT_WEIGHT_NOTABLE : PT_WEIGHT_ROUTINE;
}

PtWeight pt_find_unreviewed(const PtStory *story, PtItem *finding)
{
    const PtSummary *summary = &story->now->summary;
    guint by_people = summary->merged - summary->merged_by_bots;

    if (summary->merged_unreviewed <= 0)
        return PT_WEIGHT_NONE;
    finding->title = pt_claim_unreviewed(story);
    if (by_people >= PT_FEWEST)
        finding->text = pt_say(story->words, "That is %s of the %s that people wrote.",
                               pt_say_ratio(story->words, (guint)summary->merged_unreviewed, by_people),
                               pt_say_small(story->words, by_people));
    if (story->before && story->before->summary.merged_unreviewed >= 0) {
        gint before = story->before->summary.merged_unreviewed;
        finding->text = pt_say_also(story->words, finding->text,
                                    pt_say(story->words, "There %s %s %s.", before == 1 ? "was" : "were",
                                           before == 0 ? "none" : pt_say_small(story->words, before),
                                           pt_story_in(story, story->before)));
    }
    return (guint)summary->merged_unreviewed * 10 >= by_people ? PT_WEIGHT_CORE : PT_WEIGHT_ROUTINE;
}

PtWeight pt_find_all_reviewed(const PtStory *story, PtItem *finding)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;

    if (!pt_claim_all_reviewed(story))
        return PT_WEIGHT_NONE;
    finding->title = pt_claim_all_reviewed(story);
    if (summary->merged > 1)
        finding->text =
            pt_say(words, "%s had two or more reviewers.",
                   pt_say_capital(words, pt_say_part(words, pt_load_count_merged_with(story->now, 2),
                                                     summary->merged, "merge")));
    return PT_WEIGHT_ROUTINE;
}

PtWeight pt_find_newcomers(const PtStory *story, PtItem *finding)
{
    const PtWords *words = story->words;
    const GPtrArray *newcomers = pt_load_list_newcomers(story->arena, story->now);

    if (newcomers->len == 0 || story->now->scope.kind == PT_SCOPE_ALL)
        return PT_WEIGHT_NONE;
    finding->title = pt_claim_newcomers(story);
    if (newcomers->len > 1 || story->people)
        finding->text =
            pt_say(words, "%s wrote %s.",
                   newcomers->len > 1 ? "Between them they" : ((PtAuthor *)newcomers->pdata[0])->person->name,
                   pt_say_part(words, pt_load_sum_merged(newcomers, 0, newcomers->len),
                               story->now->summary.merged, "merged pull request"));
    return PT_WEIGHT_ROUTINE;
}

PtWeight pt_find_bots(const PtStory *story, PtItem *finding)
{
    const PtSummary *summary = &story->now->summary;

    if (summary->merged_by_bots == 0 || summary->merged_by_bots * 4 < summary->merged)
        return PT_WEIGHT_NONE;
    finding->title =
        pt_say(story->words, "Bots wrote %s",
               pt_say_part(story->words, summary->merged_by_bots, summary->merged, "merged pull request"));
    finding->text = "They count as merges and as review load, but not in waits or times to merge.";
    return PT_WEIGHT_ROUTINE;
}
