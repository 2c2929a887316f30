/* What the commands that make many reports say as they work. */
#pragma once

#include "base/listener.h"

void pt_many_tell_progress(const PtListener *listener, guint done, guint count);
/* That @count warnings were not passed on. */
void pt_many_warn_of_more(const PtListener *listener, guint count);
/* That a pack without names leaves @team out. */
void pt_many_warn_of_small_team(const PtListener *listener, const char *team, guint fewest);
/* That @count lines of a site's @manifest are not acted on. */
void pt_many_warn_of_unsound_lines(const PtListener *listener, const char *manifest, guint count);
/* That the file at @path is no longer part of a site, but stays. */
void pt_many_warn_of_kept_file(const PtListener *listener, const char *path);
