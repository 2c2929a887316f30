/* A merge request's size and paths from its diffs, which is all that REST has of them. */
#pragma once

#include <jansson.h>

#include "model/pull.h"

/* Sets what @diffs, a whole list or NULL, tell for certain. */
void pt_gitlab_measure_diffs(const json_t *diffs, PtPull *pull);
