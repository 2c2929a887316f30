#include "report/blocks.h"
#include "report/trend.h"
#include "stats/load.h"

/* A record needs this many releases behind it to be worth a headline. */
#define LEAST_RUN 3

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
    if (story->unfinished)
        return pt_say(words, "%s so far.", text);
    if (pt_trend_ends_now(story) && !(record = tell_record(story, 1)))
        record = tell_record(story, -1);
    if (record)
        return pt_say(words, "%s, %s.", text, record);
    if (!story->before)
        return pt_say(words, "%s.", text);
    guint before = story->before->summary.merged;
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
        if (change.direction == PT_CHANGE_UNCLEAR &&
            story->analysis->to_merge_change.direction != PT_CHANGE_UNCLEAR)
            return "the wait for review shows no clear change";
        return verdicts[change.direction];
    }
    if (pt_story_median(wait) == PT_UNKNOWN)
        return NULL;
    return pt_say(story->words, "the median wait for review was %s",
                  pt_say_duration(story->words, wait->p50));
}

static const char *tell_load(const PtStory *story)
{
    const PtSummary *summary = &story->now->summary;

    if (summary->reviewers < 4 || summary->reviewers_for_half * 4 > summary->reviewers ||
        pt_load_of_busiest(story->now, G_MAXUINT) < PT_FEWEST ||
        (!story->people && summary->reviewers_for_half == 1))
        return NULL;
    return pt_say(story->words, "%s did %s of the reviewing",
                  pt_say_count(story->words, summary->reviewers_for_half, "person"),
                  pt_say_share(story->words, pt_load_core_share(story->now)));
}

static const char *tell_nothing_merged(const PtStory *story)
{
    const PtWords *words = story->words;
    const PtFigures *now = story->now;

    if (now->scope.kind == PT_SCOPE_UNRELEASED)
        return "No merged pull request is waiting for a release.";
    if (now->scope.kind == PT_SCOPE_RELEASE)
        return pt_say(words, "No pull request was first shipped %s.", pt_story_in(story, now));
    if (now->pulls->len == 0)
        return pt_say(words, "There were no pull requests %s.", pt_story_in(story, now));
    return pt_say(words, "Nothing was merged %s. %s %s opened.", pt_story_in(story, now),
                  pt_say_capital(words, pt_say_pulls(words, now->summary.opened)),
                  now->summary.opened == 1 ? "was" : "were");
}

void pt_add_headline(const PtStory *story, PtSection *section)
{
    const PtWords *words = story->words;
    const char *speed = tell_speed(story), *load = tell_load(story);
    const char *review = speed && load ? pt_say(words, "%s, and %s", speed, load) : speed ? speed : load;

    pt_section_add_block(section, PT_BLOCK_LEAD)->text =
        pt_say_also(words, story->now->summary.merged > 0 ? tell_volume(story) : tell_nothing_merged(story),
                    review ? pt_say(words, "%s.", pt_say_capital(words, review)) : NULL);
}
