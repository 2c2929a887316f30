/* Reads the first pages of several repositories in one request, when the first of them is asked for. Each is
 * then read as it would be alone, but from those pages on. So a survey trusts no sign that nothing has
 * changed, and one that fails only costs time. */
#pragma once

#include "forge/ops.h"

typedef struct PtSurvey PtSurvey;

/* @repos holds PtComingRepo. */
PtSurvey *pt_survey_new(const GArray *repos);
void pt_survey_free(PtSurvey *survey);

/* Entries of the forge table. They need no survey. */
PtOutline *pt_survey_read_outline(PtForge *forge, const char *name, GError **error);
gboolean pt_survey_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                              PtIndexFunc func, void *data, GError **error);
gboolean pt_survey_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known,
                                PtCommitsFunc func, void *data, GError **error);
