/* Requests to many people or teams, with those of bots and the fleeting ones apart. */
#pragma once

#include "stats/measures/scope-figures.h"

/* Adds the counts of @more to @sum, which gets no response times. */
void pt_asked_add(PtRequestKinds *sum, const PtRequestKinds *more);

/* The same for all of a reviewer's counts but `requests`. */
void pt_reviewer_add(PtReviewer *sum, const PtReviewer *more);

/* The sum of the PtReviewer rows from @first on. */
PtRequestKinds pt_asked_sum(const GPtrArray *reviewers, guint first);

/* The PtReviewer rows of those who were asked, the most asked by people first. It belongs to @arena. */
GPtrArray *pt_asked_list(PtArena *arena, const PtScopeFigures *figures);
