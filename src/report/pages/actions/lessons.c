/* What to do about how the scope's work went. */
#include "report/pages/actions.h"
#include "report/pages/claims.h"
#include "report/pages/pace-claims.h"
#include "report/pages/target-claims.h"
#include "report/pages/thin-claims.h"
#include "stats/measures/stuck.h"
#include "stats/measures/turn-figures.h"
#include "stats/measures/waits.h"

static const char *describe_review(const PtPageContext *context, const PtReplayedPull *replayed)
{
    return pt_say(context->words, replayed->first_review ? "First reviewed after %s" : "No review in %s",
                  pt_say_duration(context->words, replayed->wait_seconds));
}

static const char *describe_end(const PtPageContext *context, const PtReplayedPull *replayed)
{
    static const char *const ends[] = {
        [PT_STATE_OPEN] = "Still open", [PT_STATE_MERGED] = "Merged", [PT_STATE_CLOSED] = "Closed"};
    const PtWords *words = context->words;

    return pt_say(words, "%s after %s", ends[replayed->state],
                  pt_say_duration(words, replayed->ready_seconds));
}

static gint by_falling_age(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtReplayedPull *const *)b)->ready_seconds,
                      (*(PtReplayedPull *const *)a)->ready_seconds);
}

gboolean pt_advise_driver(const PtPageContext *context, PtAction *action)
{
    const PtWords *words = context->words;
    PtPace pace = PT_PACE_WAIT;
    const PtDriver *driver =
        pt_driver_choose_pace(context, &pace) ? pt_driver_find(context, pace, PT_CHANGE_SLOWER) : NULL;

    if (!driver)
        return FALSE;
    GPtrArray *slow = pt_stuck_list_awake(context->arena, driver->slow_pulls);
    g_ptr_array_sort(slow, pace == PT_PACE_WAIT ? pt_waits_order_longest_first : by_falling_age);
    *action = (PtAction){pt_say(words, "Look at what held up %s", pt_driver_name(context, driver)),
                         pt_say(words, "%s: %s", pt_driver_claim(context, pace, driver),
                                pt_driver_tell_figures(context, pace, driver)),
                         slow, pace == PT_PACE_WAIT ? describe_review : describe_end};
    return slow->len > 0;
}

gboolean pt_advise_area(const PtPageContext *context, PtAction *action)
{
    const GPtrArray *areas = pt_thin_list_areas(context);
    const PtArea *area = areas->len > 0 ? areas->pdata[0] : NULL;

    if (!area || !pt_area_is_thin(area))
        return FALSE;
    *action = (PtAction){pt_say(context->words, "Share out the reviewing of %s", area->name),
                         pt_thin_claim_area(context, area), area->pulls, describe_end};
    return TRUE;
}

gboolean pt_advise_unreviewed(const PtPageContext *context, PtAction *action)
{
    if (context->now->summary.merged_unreviewed <= 0)
        return FALSE;
    *action = (PtAction){"Look over what was merged without a review", pt_claim_unreviewed(context),
                         pt_waits_list_unreviewed(context->arena, context->now), describe_end};
    return TRUE;
}

gboolean pt_advise_objection(const PtPageContext *context, PtAction *action)
{
    const PtWords *words = context->words;
    const GPtrArray *merges = pt_depth_list(context->arena, context->now, PT_DEPTH_OVER_OBJECTION);

    *action = (PtAction){"Check that requested changes were made",
                         pt_say(words, "On %s, a request for changes was never lifted",
                                pt_say_count(words, merges->len, "merge")),
                         merges, describe_end};
    return merges->len > 0;
}

gboolean pt_advise_target(const PtPageContext *context, PtAction *action)
{
    const PtTarget *target = pt_target_find_foremost(pt_target_list_decided(context));

    if (!target || target->verdict != PT_TARGET_MISSED)
        return FALSE;
    *action = (PtAction){"Go through the longest misses of the target", pt_target_claim(context, target),
                         pt_stuck_list_awake(context->arena, pt_target_list_misses(context->arena, target)),
                         target->kind == PT_TARGET_FIRST_REVIEW ? describe_review : describe_end};
    return action->pulls->len > 0;
}
