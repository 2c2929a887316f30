/* GitLab's notes and events are records of their own that name no project, and may come before their merge
 * requests. This holds them until the end. */
#pragma once

#include "import/dumps.h"

typedef struct PtGitlabItems PtGitlabItems;

PtGitlabItems *pt_gitlab_items_new(void);
void pt_gitlab_items_free(PtGitlabItems *items);

/* Steals what @record, a PT_RECORD_GITLAB_ITEM, holds. */
void pt_gitlab_items_add(PtGitlabItems *items, PtRecord *record);
/* Notes the project and number of @record, a PT_RECORD_GITLAB_PULL. */
void pt_gitlab_items_add_owner(PtGitlabItems *items, const PtRecord *record);

/* Adds each to @dumps as an item of its merge request, or else counts it in @skipped. */
gboolean pt_gitlab_items_release(PtGitlabItems *items, PtDumps *dumps, const char *path, PtSkipped *skipped,
                                 GError **error);
