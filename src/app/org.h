/* All the repositories of one owner. */
#pragma once

#include "app/session.h"

/* Tells whether @org says anything of which repositories to take. */
gboolean pt_org_has_filters(const PtOrgSettings *org);

/* Returns what --org and [org] come to, borrowed from both. Its name is NULL if neither applies. */
PtOrgSettings pt_session_choose_org(const PtSession *session);

/* Returns the names that --org, or else [org] in the settings, stands for: none if neither applies, and never
 * none otherwise. With @from_store they come from the store, not the forge. */
GStrv pt_session_list_org(PtSession *session, gboolean from_store, GError **error);
