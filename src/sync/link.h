/* A sync's connection to its forge, which the files of this folder share. */
#pragma once

#include "forge/forge.h"
#include "model/clone-reader.h"
#include "store/store.h"
#include "sync/progress.h"

typedef struct PtSync {
    PtStore *store;
    PtForgeOptions options;
    gboolean full;
    PtForge *forge;             /* NULL until pt_sync_connect(). */
    const PtCloneReader *clone; /* Or NULL. */
    const PtListener *listener;
    PtMeter *meter;
    GHashTable *refetched;  /* The set of "name#number" whose details this run has read. */
    GHashTable *side_wants; /* PtSideWants, by the interned path of their repository. */
    GPtrArray *coming;      /* Interned paths, of which the forge has yet to hear. */
} PtSync;

gboolean pt_sync_connect(PtSync *sync, GError **error);
