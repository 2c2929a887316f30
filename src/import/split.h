/* Cuts a stream of JSON into records: the values at its top level, or the elements of the lists there. Line
 * ends do not matter, so JSON Lines, one long list and pretty-printed text all work, in UTF-8 or UTF-16. */
#pragma once

#include "import/source.h"

typedef struct PtSplitter PtSplitter;

PtSplitter *pt_splitter_new(void);
void pt_splitter_free(PtSplitter *splitter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSplitter, pt_splitter_free)

/* Where a record starts. Lines count from 1; `index` counts the stream's records from 1. */
typedef struct {
    guint64 line, index;
} PtPlace;

/* Takes a record, pruned as prune.h tells. @repaired says that it held broken characters. */
typedef gboolean (*PtTextFunc)(const GString *text, PtPlace place, gboolean repaired, void *data,
                               GError **error);

gboolean pt_splitter_run(PtSplitter *splitter, PtStream *stream, PtTextFunc take, void *data, GError **error);
