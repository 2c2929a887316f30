/* Whether one scope's newcomers came back in a later one. */
#pragma once

#include "stats/measures/scope-figures.h"

typedef struct {
    guint opened, merged; /* In the later scope. A release holds merges only. */
} PtReturn;

typedef struct {
    GPtrArray *newcomers; /* PtReturn, in the order of their first merges. */
    guint returned;       /* Those who opened or merged anything. */
    guint merged_again;   /* Among those. */
} PtRetention;

/* Any two neighbours of a history will do. Returns NULL if @before is NULL, does not come before @now, or has
 * unknown newcomers. While @now is unfinished, more may yet return. The result belongs to @arena. */
const PtRetention *pt_retention_new(PtArena *arena, const PtScopeFigures *before, const PtScopeFigures *now);
