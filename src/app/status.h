#pragma once

#include "model/repo.h"

/* Returns a sentence for each thing that the store lacks of @repo. The caller owns the array. */
GPtrArray *pt_status_list_gaps(const PtRepo *repo);

/* Returns "407 pull requests, 812 commits and 1 tag". */
char *pt_status_format_counts(guint64 pulls, guint64 commits, guint64 tags);
