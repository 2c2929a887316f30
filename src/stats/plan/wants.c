#include "stats/plan/wants.h"

#include "base/each.h"
#include "stats/plan/inside.h"

typedef struct {
    const PtPlanRepo *part;
    guint8 *listed; /* By commit. */
} Listing;

static void want_marks(const Listing *listing, GArray *wanted, guint index)
{
    const PtCommit *commit =
        index == PT_NO_COMMIT ? NULL : pt_history_get(listing->part->repo->history, index);

    if (!commit || !commit->known || commit->asked & PT_ASKED_MARKS || listing->listed[index])
        return;
    listing->listed[index] = TRUE;
    g_array_append_val(wanted, index);
}

static void want_by_date(const Listing *listing, GArray *wanted, const PtScope *scope)
{
    const PtHistory *history = listing->part->repo->history;

    for (guint index = 0; index < history->commits->len; index++) {
        PtTime at = pt_history_get(history, index)->at;
        if (!pt_scope_is_period(scope) ||
            (at >= scope->from - PT_BY_HAND_SECONDS && at <= scope->to + PT_BY_HAND_SECONDS))
            want_marks(listing, wanted, index);
    }
}

static void want_scope(const Listing *listing, GArray *wanted, const PtScope *scope)
{
    PtTrain *train = scope->release ? scope->release->train : listing->part->train;
    g_autoptr(GArray) commits = g_array_new(FALSE, FALSE, sizeof(guint));

    if (pt_scope_has_changes(scope))
        pt_contents_list_commits(listing->part->releases, train,
                                 pt_train_find_position(train, scope->release), commits);
    else
        want_by_date(listing, wanted, scope);
    PT_EACH_VALUE (const guint, commit, commits)
        want_marks(listing, wanted, *commit);
}

static void want_originals(const Listing *listing, GArray *wanted)
{
    const PtPlanRepo *part = listing->part;

    PT_EACH (const PtContent, content, part->contents->changes) {
        want_marks(listing, wanted, pt_history_find_merge(part->repo->history, content->pull));
        PT_EACH_VALUE (const guint, commit, content->commits)
            want_marks(listing, wanted, *commit);
    }
}

static void want_paths(const PtPlan *plan, const PtPlanRepo *part, GPtrArray *wanted)
{
    g_autoptr(GHashTable) pulls = g_hash_table_new(NULL, NULL);

    PT_EACH (const PtSelection, selection, plan->selections) {
        PT_EACH_VALUE (const PtCandidate, candidate, selection->candidates) {
            if (pt_scope_has_changes(&selection->scope) || candidate->release)
                g_hash_table_add(pulls, (gpointer)candidate->pull);
        }
    }
    PT_EACH (PtPull, pull, part->repo->pulls) {
        if ((g_hash_table_contains(pulls, pull) || g_hash_table_contains(part->besides, pull)) &&
            pt_folders_lack_paths(part->repo->history, pull))
            g_ptr_array_add(wanted, pull);
    }
}

PtWants pt_plan_list_wants(PtPlan *plan, guint index)
{
    const PtPlanRepo *part = plan->repos->pdata[index];
    g_autofree guint8 *listed = g_new0(guint8, part->repo->history->commits->len + 1);
    Listing listing = {part, listed};
    PtWants wants = {pt_arena_list(plan->arena), pt_arena_array(plan->arena, sizeof(guint)),
                     pt_arena_array(plan->arena, sizeof(guint))};

    if (plan->analysis.question->open_only)
        return wants;
    want_scope(&listing, wants.marks, &plan->current->scope);
    if (part->contents)
        want_originals(&listing, wants.marks);
    PT_EACH (const PtSelection, selection, plan->selections)
        want_scope(&listing, wants.earlier_marks, &selection->scope);
    if (pt_folders_may_apply(pt_releases_get_trains(part->releases)))
        want_paths(plan, part, wants.paths);
    return wants;
}
