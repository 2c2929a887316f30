/* The files of data that go with a document. */
#pragma once

#include "base/listener.h"
#include "stats/plan/analysis.h"

typedef struct {
    const char *name, *media_type, *description;
    GBytes *(*make)(const PtAnalysis *analysis);
    const PtAnalysis *analysis;
    /* Makes the rest of the file, or is NULL. It only reads, so it can run while pages are composed. */
    GBytes *(*make_rest)(const PtAnalysis *analysis);
} PtDataFile;

/* Returns PtDataFile in the order of their names, and tells @listener what had to be left out. The result
 * belongs to @arena. */
const GArray *pt_attachments_list(PtArena *arena, const PtAnalysis *analysis, const PtListener *listener);
