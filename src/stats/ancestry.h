/* Walks over a commit graph. Each takes time in step with the graph's size, and survives cycles. */
#pragma once

#include "model/history.h"

/* Returns, for each commit, the position in @tips (guint) of the first that reaches it, or PT_NO_COMMIT. */
guint *pt_ancestry_first_reaching(const PtHistory *history, const GArray *tips);

/* Returns the position in @others (guint), which is not empty, of the first of those that share the most
 * commits with @commit along first parents. */
guint pt_ancestry_nearest(const PtHistory *history, guint commit, const GArray *others);
