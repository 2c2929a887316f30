/* What the files of the sync share. */
#pragma once

#include "sync/ledger.h"
#include "sync/sync.h"

struct PtSync {
    PtStore *store;
    PtSyncOptions options;
    char *host;
    PtForge *forge; /* NULL until pt_sync_connect(). */
    const PtListener *listener;
    GHashTable *refetched; /* The set of "name#number" whose details this run has read. */
};

gboolean pt_sync_connect(PtSync *sync, GError **error);

/* Makes the store's name for the repository the forge's, where @asked is the one that the user gave. Fails if
 * the store holds another repository under that name, unless the sync is full. */
gboolean pt_sync_settle_name(PtSync *sync, const char *asked, const PtOutline *outline, GError **error);

/* Fetches the pull requests @numbers (gint64) in full, and removes those that are gone. @stored is what the
 * store held of them. */
gboolean pt_sync_fetch_pulls(PtSync *sync, const PtRepo *stored, const GArray *numbers, GError **error);

/* Reads the members of the teams that were asked for reviews: with @again of all, else of the new ones. */
gboolean pt_sync_fetch_teams(PtSync *sync, const char *name, gboolean again, GError **error);

/* Fetches the commits that the outline's tags and branch reach and @history lacks. Appends any gap to the
 * outline's. */
gboolean pt_sync_fetch_history(PtSync *sync, PtOutline *outline, PtHistory *history, GError **error);
/* Removes, inside a transaction, those of the commits @stored that they do not reach in @history. */
gboolean pt_sync_prune_history(PtSync *sync, const PtOutline *outline, const PtHistory *history,
                               const PtHistory *stored, GError **error);
