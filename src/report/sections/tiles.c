#include "report/blocks.h"

static void add_count(const PtStory *story, PtBlock *block, const char *title, gint64 now, gint64 before)
{
    const PtWords *words = story->words;
    PtItem *tile = pt_block_add_item(block, title, NULL);

    tile->value = pt_say_number(words, now);
    tile->tone = PT_TONE_STRONG;
    if (now < 0) {
        tile->change = "Not known";
        return;
    }
    if (before < 0)
        return;
    tile->change = story->unfinished || story->cut_short
                       ? "So far"
                       : pt_say_capital(words, pt_story_difference(story, now, before));
    tile->text = pt_say(words, "%s %s", pt_say_number(words, before), pt_story_in_before(story));
}

static void tell_change(PtItem *tile, PtDirection direction)
{
    static const struct {
        const char *text;
        PtTone tone;
    } changes[] = {
        [PT_CHANGE_UNCLEAR] = {"No clear change", PT_TONE_STRONG},
        [PT_CHANGE_FASTER] = {"Better: faster", PT_TONE_FOCUS},
        [PT_CHANGE_SLOWER] = {"Worse: slower", PT_TONE_ATTENTION},
    };

    tile->change = changes[direction].text;
    tile->tone = changes[direction].tone;
}

/* Too few for a median: shows the longest. */
static void add_few(const PtStory *story, PtBlock *block, const char *measure, const PtDistribution *now)
{
    const PtWords *words = story->words;
    const PtObservation *longest = &g_array_index(now->observations, PtObservation, now->n - 1);
    PtItem *tile = pt_block_add_item(
        block, now->n == 1 ? pt_say_capital(words, measure) : pt_say(words, "Longest %s", measure), NULL);

    tile->value = pt_say_duration(words, longest->seconds);
    tile->change =
        longest->censored ? "Without a review" : pt_say(words, "Only %s", pt_say_small(words, now->n));
    tile->tone = PT_TONE_STRONG;
    tile->text = "too few for a median";
}

static void add_median(const PtStory *story, PtBlock *block, const char *measure, const PtDistribution *now,
                       const PtDistribution *before, PtChange change)
{
    const PtWords *words = story->words;

    if (now->n == 0)
        return;
    if (now->n < PT_FEWEST) {
        add_few(story, block, measure, now);
        return;
    }
    PtItem *tile = pt_block_add_item(block, pt_say(words, "Median %s", measure), NULL);
    tile->value = pt_say_duration(words, now->p50);
    tile->tone = PT_TONE_STRONG;
    if (now->p50 == PT_UNKNOWN) {
        tile->change = "Not reached";
        tile->text = "under half reviewed";
    } else if (before && pt_story_can_compare(now, before, change)) {
        tell_change(tile, change.direction);
        tile->text = pt_say(words, "%s %s",
                            before->p50 == PT_UNKNOWN ? "no median" : pt_say_duration(words, before->p50),
                            pt_story_in_before(story));
    } else if (before) {
        tile->change = "Not compared";
        tile->text = pt_say(words, "too few %s", pt_story_in_before(story));
    }
}

static const char *title_contributors(const PtStory *story)
{
    const PtSummary *summary = &story->now->summary;

    if (summary->newcomers <= 0 || story->now->scope.kind == PT_SCOPE_ALL)
        return "Contributors with a merge";
    return pt_say(story->words, "Contributors, %s of them new",
                  pt_say_number(story->words, summary->newcomers));
}

void pt_add_tiles(const PtStory *story, PtSection *section)
{
    const PtSummary *now = &story->now->summary, *before = story->before ? &story->before->summary : NULL;
    PtBlock *block = pt_section_add_block(section, PT_BLOCK_TILES);

    add_count(story, block, "Pull requests merged", now->merged,
              before ? (gint64)before->merged : PT_UNKNOWN);
    add_count(story, block, title_contributors(story), now->authors,
              before ? (gint64)before->authors : PT_UNKNOWN);
    add_count(story, block, "People who reviewed", now->reviewers, before ? before->reviewers : PT_UNKNOWN);
    add_median(story, block, "wait for a first review", &now->wait, before ? &before->wait : NULL,
               story->analysis->wait_change);
    add_median(story, block, "time to merge", &now->to_merge, before ? &before->to_merge : NULL,
               story->analysis->to_merge_change);
}
