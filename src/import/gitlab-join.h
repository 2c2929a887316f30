/* Finishes a GitLab merge request whose notes and events were saved apart from it. */
#pragma once

#include "import/formats/record.h"
#include "import/skipped.h"

/* Adds to the set @bots the users whom @facts show as bots. */
void pt_gitlab_join_note_bots(const PtGitlabFacts *facts, GHashTable *bots);

/* Gives the merge request of @record its events and lacks. @loose, which may be NULL, holds more of its
 * items.
 * @complete says that all its notes were saved, if any were; @none_is_whole that it may have none. */
void pt_gitlab_join(PtRecord *record, const PtGitlabFacts *loose, gboolean complete, gboolean none_is_whole,
                    PtSkipped *skipped);
