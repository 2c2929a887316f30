#include "report/pages/blocks.h"
#include "report/pages/trail.h"

static PtItem *add_count(const PtPageContext *context, PtBlock *block, const char *title, gint64 now,
                         gint64 before)
{
    const PtWords *words = context->words;
    PtItem *tile = pt_block_add_item(block, title, NULL);

    tile->value = pt_say_number(words, now);
    tile->tone = PT_TONE_STRONG;
    if (now < 0) {
        tile->change = "Not known";
        return tile;
    }
    if (before < 0)
        return tile;
    tile->change = context->unfinished || context->outruns_data
                       ? "So far"
                       : pt_say_capital(words, pt_context_difference(context, now, before));
    tile->text = pt_say(words, "%s %s", pt_say_number(words, before), pt_context_in_peer(context));
    return tile;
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
static void add_few(const PtPageContext *context, PtBlock *block, const char *measure,
                    const PtDistribution *now)
{
    const PtWords *words = context->words;
    const PtObservation *longest = &g_array_index(now->observations, PtObservation, now->n - 1);
    PtItem *tile = pt_block_add_item(
        block, now->n == 1 ? pt_say_capital(words, measure) : pt_say(words, "Longest %s", measure), NULL);

    tile->value = pt_say_duration(words, longest->seconds);
    tile->change =
        longest->censored ? "Without a review" : pt_say(words, "Only %s", pt_say_small(words, now->n));
    tile->tone = PT_TONE_STRONG;
    tile->text = "too few for a median";
}

/* @unreached says why there is no median, where half have not ended. */
static void add_median(const PtPageContext *context, PtBlock *block, const char *measure,
                       const char *unreached, const PtDistribution *now, const PtDistribution *before,
                       PtChange change, PtTrailKind kind)
{
    const PtWords *words = context->words;

    if (now->n == 0 || (now->n < PT_FEWEST && context->anonymous))
        return;
    if (now->n < PT_FEWEST) {
        add_few(context, block, measure, now);
        return;
    }
    PtItem *tile = pt_block_add_item(block, pt_say(words, "Median %s", measure), NULL);
    tile->value = pt_say_duration(words, now->p50);
    tile->trail = pt_trail_new(context, kind, (PtWhose){0});
    tile->tone = PT_TONE_STRONG;
    if (now->p50 == PT_UNKNOWN) {
        tile->change = "Not reached";
        tile->text = unreached;
    } else if (before && pt_context_can_compare(now, before, change)) {
        tell_change(tile, change.direction);
        tile->text = pt_say(words, "%s %s",
                            before->p50 == PT_UNKNOWN ? "no median" : pt_say_duration(words, before->p50),
                            pt_context_in_before(context));
    } else if (before) {
        tile->change = "Not compared";
        tile->text = pt_say(words, "too few %s", pt_context_in_before(context));
    }
}

static const char *title_contributors(const PtPageContext *context)
{
    const PtSummary *summary = &context->now->summary;

    if (pt_context_count_new(context, context->now) <= 0)
        return "Contributors with a merge";
    return pt_say(context->words, "Contributors, %s of them new",
                  pt_say_number(context->words, summary->newcomers));
}

void pt_add_tiles(const PtPageContext *context, PtSection *section)
{
    const PtSummary *now = &context->now->summary,
                    *before = context->before ? &context->before->summary : NULL;
    const PtSummary *peer = context->peer ? &context->peer->summary : NULL;
    PtBlock *block = pt_section_add_block(section, PT_BLOCK_TILES);

    add_count(context, block, pt_say(context->words, "%s merged", context->words->nouns->capital_pulls),
              now->merged, peer ? (gint64)peer->merged : PT_UNKNOWN)
        ->trail = pt_trail_new(context, PT_TRAIL_MERGED, (PtWhose){0});
    add_count(context, block, title_contributors(context), now->authors,
              peer ? (gint64)peer->authors : PT_UNKNOWN);
    add_count(context, block, "People who reviewed", now->reviewers, peer ? peer->reviewers : PT_UNKNOWN);
    add_median(context, block, "wait for a first review", "under half reviewed", &now->wait,
               before ? &before->wait : NULL, context->analysis->wait_change, PT_TRAIL_WAIT);
    if (!pt_context_knows_openings(context->now)) {
        add_count(context, block, "Median time to merge", PT_UNKNOWN, PT_UNKNOWN);
        return;
    }
    if (before && !pt_context_knows_openings(context->before))
        before = NULL;
    /* What merged in a period makes a team that clears its backlog look slow. */
    if (context->period && now->until_merge.n >= PT_FEWEST)
        add_median(context, block, "time for new work to merge", "under half merged", &now->until_merge,
                   before ? &before->until_merge : NULL, context->analysis->until_merge_change,
                   PT_TRAIL_UNTIL_MERGE);
    else
        add_median(context, block, "time to merge", NULL, &now->to_merge, before ? &before->to_merge : NULL,
                   context->analysis->to_merge_change, PT_TRAIL_TO_MERGE);
}
