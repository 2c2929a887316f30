#include "report/claims.h"
#include "report/findings.h"
#include "stats/load.h"

static const char *tell_load_before(const PtStory *story)
{
    const PtWords *words = story->words;

    if (!story->before || story->before->summary.reviewers < 2)
        return NULL;
    const PtSummary *before = &story->before->summary;
    return pt_say(words, "%s, it took %s of %s to reach half.",
                  pt_say_capital(words, pt_story_in(story, story->before)),
                  pt_say_small(words, before->reviewers_for_half), pt_say_small(words, before->reviewers));
}

PtWeight pt_find_load(const PtStory *story, PtItem *finding)
{
    const PtWords *words = story->words;
    const PtSummary *summary = &story->now->summary;

    if (summary->reviewers <= 0 || pt_load_of_busiest(story->now, G_MAXUINT) < PT_FEWEST ||
        (!story->people && summary->reviewers_for_half == 1))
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
    guint by_people = summary->merged - summary->merged_by_bots;

    if (summary->merged_unreviewed != 0 || by_people == 0)
        return PT_WEIGHT_NONE;
    finding->title = summary->merged_by_bots > 0 ? "Nothing that a person wrote was merged without a review"
                                                 : "Nothing was merged without a review";
    finding->text = pt_say(words, "%s had a second reviewer.",
                           pt_say_capital(words, pt_say_part(words, pt_load_count_merged_with(story->now, 2),
                                                             by_people, "pull request")));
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
