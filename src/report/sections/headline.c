#include "report/blocks.h"
#include "report/claims.h"
#include "report/trend.h"
#include "stats/load.h"

/* A record needs this many releases behind it to be worth a headline. */
#define LEAST_RUN 3
/* More reviewers than this carrying half is no headline. */
#define MOST_TO_HEADLINE 3

/* @sign is 1 for the most, and -1 for the fewest. */
static const char *tell_record(const PtStory *story, gint sign)
{
    const char *extreme = sign > 0 ? "most" : "fewest";
    guint earlier = story->trend->len - 1, run = 0;

    while (run < earlier && PT_COMPARE(story->now->summary.merged,
                                       pt_trend_get(story, earlier - 1 - run)->summary.merged) == sign)
        run++;
    if (run < LEAST_RUN)
        return NULL;
    if (run == earlier)
        return pt_say(story->words, "the %s of the last %s", extreme,
                      pt_say_count(story->words, run + 1, "release"));
    return pt_say(story->words, "the %s since %s", extreme,
                  pt_story_name(story, pt_trend_get(story, earlier - 1 - run)));
}

static const char *tell_volume(const PtStory *story)
{
    const PtWords *words = story->words;
    guint merged = story->now->summary.merged;
    const char *text = pt_say(words, "%s merged", pt_say_capital(words, pt_say_pulls(words, merged)));
    const char *record = NULL;

    if (story->now->scope.kind == PT_SCOPE_UNRELEASED)
        return pt_say(words, "%s and not yet released.", text);
    guint open = story->now->pulls->len - merged - story->now->summary.closed;
    if (story->now->scope.kind == PT_SCOPE_MILESTONE && open > 0)
        return pt_say(words, "%s, and %s still open.", text, pt_say_small(words, open));
    if (story->cut_short)
        return pt_say(words, "%s before the data ends.", text);
    if (story->unfinished)
        return pt_say(words, "%s so far.", text);
    if (pt_trend_ends_now(story) && !(record = tell_record(story, 1)))
        record = tell_record(story, -1);
    if (record)
        return pt_say(words, "%s, %s.", text, record);
    if (!story->before)
        return pt_say(words, "%s.", text);
    guint before = story->before->summary.merged;
    if (before == 0)
        return pt_say(words, "%s, against none %s.", text, pt_story_in(story, story->before));
    return pt_say(words, "%s, %s %s %s.", text, pt_story_difference(story, merged, before),
                  merged == before ? "as" : "than", pt_story_in(story, story->before));
}

static const char *tell_speed(const PtStory *story)
{
    static const char *const verdicts[] = {
        [PT_CHANGE_UNCLEAR] = "review speed shows no clear change",
        [PT_CHANGE_FASTER] = "first reviews came sooner",
        [PT_CHANGE_SLOWER] = "first reviews took longer",
    };
    const PtDistribution *wait = &story->now->summary.wait;
    PtChange change = story->analysis->wait_change;

    if (story->before && pt_story_can_compare(wait, &story->before->summary.wait, change)) {
        PtChange merging = story->analysis->to_merge_change;

        if (change.direction == PT_CHANGE_UNCLEAR && merging.direction != PT_CHANGE_UNCLEAR &&
            pt_story_can_compare(&story->now->summary.to_merge, &story->before->summary.to_merge, merging))
            return merging.direction == PT_CHANGE_FASTER
                       ? "merges came sooner, with no clear change in the wait for review"
                       : "merging took longer, with no clear change in the wait for review";
        return verdicts[change.direction];
    }
    if (pt_story_median(wait) == PT_UNKNOWN)
        return NULL;
    return pt_say(story->words, "the median wait for review was about %s",
                  pt_say_unbroken(story->words, pt_say_rough(story->words, wait->p50)));
}

static const char *tell_load(const PtStory *story)
{
    const PtSummary *summary = &story->now->summary;

    if (!pt_claim_has_load(story) || summary->reviewers_for_half > MOST_TO_HEADLINE ||
        summary->reviewers_for_half * 4 > summary->reviewers)
        return NULL;
    return pt_say(story->words, "%s did %s of the reviewing",
                  pt_say_count(story->words, summary->reviewers_for_half, "person"),
                  pt_say_share(story->words, pt_load_core_share(story->now)));
}

static const char *tell_nothing_merged(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtFigures *now = story->now;
    const PtQuestion *question = story->analysis->question;

    if (now->pulls->len == 0 &&
        (question->labels || question->excluded_labels || question->teams || question->bases))
        return pt_say(words, "No pull request %s passes the filters.", pt_story_in(story, now));
    if (now->scope.kind == PT_SCOPE_UNRELEASED)
        return "No merged pull request is waiting for a release.";
    if (story->cut_short)
        return "The data holds no pull request of this release.";
    if (now->scope.kind == PT_SCOPE_RELEASE)
        return pt_say(words, "No pull request was first shipped %s.", pt_story_in(story, now));
    if (now->pulls->len == 0)
        return pt_say(words, "There were no pull requests %s.", pt_story_in(story, now));
    return pt_say(words, "Nothing was merged %s. %s %s opened.", pt_story_in(story, now),
                  pt_say_capital(words, pt_say_pulls(words, now->summary.opened)),
                  now->summary.opened == 1 ? "was" : "were");
}

/* Says where to look instead. */
static const char *tell_extent(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtExtent *extent = &story->analysis->extent;
    PtTime first = extent->first_created_at, last = extent->last_created_at;
    guint count = extent->pulls;

    if (count == 0)
        return "The data holds no pull requests at all.";
    if (count == 1)
        return pt_say(words, "In all, the data holds one pull request, opened on %s.",
                      pt_say_date(words, first, PT_DATE_FULL));
    return pt_say(words, "In all, the data holds %s, opened between %s and %s.", pt_say_pulls(words, count),
                  pt_say_date(words, first, PT_DATE_FULL), pt_say_date(words, last, PT_DATE_FULL));
}

void pt_add_headline(const PtStory *story, PtSection *section)
{
    const PtWords *words = story->words;
    const char *speed = tell_speed(story), *load = tell_load(story);
    const char *review = speed && load ? pt_say(words, "%s, and %s", speed, load) : speed ? speed : load;

    pt_section_add_block(section, PT_BLOCK_LEAD)->text =
        pt_say_also(words, story->now->summary.merged > 0 ? tell_volume(story) : tell_nothing_merged(story),
                    review ? pt_say(words, "%s.", pt_say_capital(words, review)) : NULL);
    if (story->now->pulls->len == 0)
        pt_section_add_block(section, PT_BLOCK_TEXT)->text = tell_extent(story);
}
