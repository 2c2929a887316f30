/* Brings the store up to date with the forge. */
#pragma once

#include "base/listener.h"
#include "store/store.h"

typedef struct {
    const char *host;    /* The one in the repository's address, or NULL. */
    const char *api_url; /* The GraphQL endpoint, or NULL to derive it from the host. */
    gboolean full;       /* Fetch everything again. */
    const PtListener *listener;
} PtSyncOptions;

/* One connection to a forge. It looks for a token, and connects, only when first used. */
typedef struct PtSync PtSync;

PtSync *pt_sync_new(PtStore *store, const PtSyncOptions *options);
void pt_sync_free(PtSync *sync);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSync, pt_sync_free)

/* Updates the tags, history, milestones and index of pull requests of the repository @name. Pull requests
 * that are new or have changed may be left as PT_LACKS_DETAILS. */
gboolean pt_sync_index(PtSync *sync, const char *name, GError **error);

/* Fetches into the store the details of those of @pulls (PtPull, of @repo) that lack them. Load the
 * repository again to see them. */
gboolean pt_sync_details(PtSync *sync, const PtRepo *repo, GPtrArray *pulls, GError **error);
