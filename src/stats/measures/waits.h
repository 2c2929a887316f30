/* Single waits and merges, picked from a scope's figures. Lists hold PtReplayedPull and belong to the arena.
 */
#pragma once

#include "stats/measures/scope-figures.h"

/* For g_ptr_array_sort() on such a list. */
gint pt_waits_order_longest_first(gconstpointer a, gconstpointer b);

/* The pull requests behind the summary's `wait`, the longest wait first. */
GPtrArray *pt_waits_list(PtArena *arena, const PtScopeFigures *figures);

/* Those behind `merged_unreviewed`, the largest change first. */
GPtrArray *pt_waits_list_unreviewed(PtArena *arena, const PtScopeFigures *figures);

/* Those in the queue at the scope's as-of time, whenever their wait began, the longest wait first. */
GPtrArray *pt_waits_list_queued(PtArena *arena, const PtScopeFigures *figures);

/* Tells whether @replayed is a person's pull request that was open, ready and without a first review just
 * before @time. */
gboolean pt_waits_is_queued(const PtReplayedPull *replayed, PtTime time);

/* Counts the observations that lasted longer than @seconds, however they ended. */
guint pt_waits_count_over(const PtDistribution *distribution, gint64 seconds);
