#include "stats/measures/tally.h"

#include "base/each.h"
#include "base/lookaside.h"
#include "base/text.h"
#include "stats/measures/pace.h"
#include "stats/measures/reviewers.h"
#include "stats/measures/turn-figures.h"

static void count_states(PtScopeFigures *figures)
{
    PtSummary *summary = &figures->summary;
    guint unknown = 0;

    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        summary->opened += pt_scope_counts(&figures->scope, replayed->pull->created_at) != 0;
        summary->closed +=
            replayed->state == PT_STATE_CLOSED && pt_scope_counts(&figures->scope, replayed->end_at);
        if (!pt_scope_figures_counts_merge(figures, replayed))
            continue;
        summary->merged++;
        if (pt_person_is_bot(replayed->author))
            summary->merged_by_bots++;
        else if (replayed->outcome == PT_OUTCOME_UNKNOWN)
            unknown++;
        else
            summary->merged_unreviewed += !replayed->reviews;
    }
    /* Finding none among a part of the merges does not show that there were none. */
    if (unknown && !summary->merged_unreviewed)
        summary->merged_unreviewed = PT_UNKNOWN;
}

static void count_lacking(PtScopeFigures *figures)
{
    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        figures->summary.unfetched |= (replayed->pull->lacks & PT_LACKS_DETAILS) != 0;
        figures->lacking.timeline += (replayed->pull->lacks & PT_LACKS_TIMELINE) != 0;
        figures->lacking.reviews += replayed->outcome == PT_OUTCOME_UNKNOWN;
        figures->lacking.comments += (replayed->pull->lacks & PT_LACKS_COMMENTS) != 0;
        figures->lacking.tail += (replayed->pull->lacks & PT_LACKS_TAIL) != 0;
    }
}

static void measure_durations(PtArena *arena, PtScopeFigures *figures)
{
    GArray *waits = pt_arena_array(arena, sizeof(PtObservation));
    GArray *merges = pt_arena_array(arena, sizeof(PtObservation));
    GArray *begun = pt_arena_array(arena, sizeof(PtObservation));

    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        PtObservation seen = {0};

        if (replayed->pull->lacks & PT_LACKS_DETAILS)
            continue;
        if (pt_pace_observe(figures, PT_PACE_UNTIL_MERGE, replayed, &seen))
            g_array_append_val(begun, seen);
        if (pt_pace_observe(figures, PT_PACE_WAIT, replayed, &seen)) {
            g_array_append_val(waits, seen);
            figures->summary.still_waiting += replayed->outcome == PT_OUTCOME_WAITING;
        }
        if (pt_pace_observe_merge(figures, replayed, &seen))
            g_array_append_val(merges, seen);
    }
    figures->summary.wait = pt_scope_figures_summarise(figures, waits);
    figures->summary.to_merge = pt_scope_figures_summarise(figures, merges);
    figures->summary.until_merge = pt_scope_figures_summarise(figures, begun);
}

static gint compare_authors(gconstpointer a, gconstpointer b)
{
    const PtAuthor *first = *(PtAuthor *const *)a;
    const PtAuthor *second = *(PtAuthor *const *)b;

    return first->merged != second->merged ? PT_COMPARE(second->merged, first->merged)
                                           : pt_person_compare(first->person, second->person);
}

static void count_authors(PtArena *arena, PtScopeFigures *figures)
{
    g_autoptr(GHashTable) by_person = g_hash_table_new(NULL, NULL);
    gboolean history_known = TRUE;

    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        if (!pt_scope_figures_counts_merge(figures, replayed))
            continue;
        PtAuthor *author = g_hash_table_lookup(by_person, replayed->author);
        if (!author) {
            author = pt_arena_new0(arena, PtAuthor);
            author->person = replayed->author;
            g_hash_table_insert(by_person, (gpointer)replayed->author, author);
            g_ptr_array_add(figures->authors, author);
        }
        author->merged++;
        if (replayed->first_merge)
            author->first_merge = replayed;
        history_known = history_known && !replayed->repo->lacks_pulls;
    }
    g_ptr_array_sort(figures->authors, compare_authors);

    PT_EACH (PtAuthor, author, figures->authors) {
        if (!history_known)
            author->first_merge = NULL;
        figures->summary.authors += author->person && !author->person->bot;
        figures->summary.newcomers += author->first_merge != NULL;
    }
    if (!history_known)
        figures->summary.newcomers = PT_UNKNOWN;
}

static gint compare_labels(gconstpointer a, gconstpointer b)
{
    const PtLabel *first = *(PtLabel *const *)a;
    const PtLabel *second = *(PtLabel *const *)b;

    return first->pulls != second->pulls ? PT_COMPARE(second->pulls, first->pulls)
                                         : g_ascii_strcasecmp(first->name, second->name);
}

static void count_labels(PtArena *arena, PtScopeFigures *figures)
{
    /* One repository's "Bug" is another's "bug". */
    GHashTable *by_name = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    PtLookaside met = {0};

    figures->by_label = pt_arena_keep(arena, by_name, (GDestroyNotify)g_hash_table_unref);
    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        if (!pt_scope_figures_counts_merge(figures, replayed))
            continue;
        PT_EACH (char, name, replayed->pull->labels) {
            PtLabel *label = pt_lookaside_find(&met, by_name, name);
            if (!label) {
                label = pt_arena_new0(arena, PtLabel);
                label->name = name;
                pt_lookaside_add(&met, by_name, name, label);
                g_ptr_array_add(figures->labels, label);
            }
            label->pulls++;
        }
    }
    g_ptr_array_sort(figures->labels, compare_labels);
}

static void list_bots(PtScopeFigures *figures)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        if (pt_person_is_bot(replayed->author) && g_hash_table_add(seen, (gpointer)replayed->author))
            g_ptr_array_add(figures->bots, (gpointer)replayed->author);
        PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
            if (moment->role == PT_ROLE_BY_BOT && g_hash_table_add(seen, (gpointer)moment->actor))
                g_ptr_array_add(figures->bots, (gpointer)moment->actor);
        }
    }
    g_ptr_array_sort(figures->bots, pt_person_order);
}

PtScopeFigures *pt_tally_scope(PtArena *arena, const PtScope *scope, GPtrArray *pulls)
{
    PtScopeFigures *figures = pt_arena_new0(arena, PtScopeFigures);

    figures->scope = *scope;
    figures->pulls = pulls;
    figures->reviewers = pt_arena_list(arena);
    figures->teams = pt_arena_list(arena);
    figures->authors = pt_arena_list(arena);
    figures->labels = pt_arena_list(arena);
    figures->bots = pt_arena_list(arena);

    count_states(figures);
    count_lacking(figures);
    measure_durations(arena, figures);
    count_authors(arena, figures);
    count_labels(arena, figures);
    list_bots(figures);
    pt_reviewers_count(arena, figures);
    pt_turn_figures_count(arena, figures);
    return figures;
}
