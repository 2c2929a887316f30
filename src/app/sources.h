/* The repositories that a command reads, brought up to date where they came from a forge. */
#pragma once

#include "app/session.h"

typedef struct {
    PtSession *session;
    GPtrArray *repos; /* PtRepo, each once. */
    GPtrArray *syncs; /* For each: its PtSync, or NULL if it is not synced. */
} PtSources;

/* Syncs the index of each of the session's repositories, unless the session is offline or the repository came
 * by import, and loads them without pull requests. */
PtSources *pt_sources_load(PtSession *session, GError **error);
void pt_sources_free(PtSources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSources, pt_sources_free)

/* Adds every pull request, without its events. */
gboolean pt_sources_load_all_pulls(PtSources *sources, GError **error);

/* Fetches the details of @pulls (PtPull), of repository number @index, into the store. Fails, naming the next
 * step, if that repository is not being synced. */
gboolean pt_sources_fetch_details(PtSources *sources, guint index, GPtrArray *pulls, GError **error);

/* Loads the repositories again, without pull requests, which ends all that was borrowed from them. */
gboolean pt_sources_reload(PtSources *sources, GError **error);
