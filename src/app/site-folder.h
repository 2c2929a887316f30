/* The folder of a site, which other files may share. A manifest in it lists ours, with their checksums. */
#pragma once

#include "app/session.h"

/* Finds, before any long work, what would stop a site from being written into @folder. */
gboolean pt_site_folder_check(const char *folder, GError **error);

/* Makes @folder hold @files (PtFile, with paths from there), and removes those that an earlier call wrote and
 * that are no longer among them. Fails, before it changes anything, where someone else's file is in the way.
 */
gboolean pt_site_folder_update(const PtSession *session, const char *folder, const GPtrArray *files,
                               PtSiteChanges *changes, GError **error);
