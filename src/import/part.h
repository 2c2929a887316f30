/* What one archive, backup or list has told of one repository so far. */
#pragma once

#include "import/import.h"
#include "import/record.h"

typedef struct PtPart PtPart;

/* Starts the part for the repository @name, of which @first is the first record. @import must outlive it. */
PtPart *pt_part_new(const PtImport *import, const char *name, const PtRecord *first);
void pt_part_free(PtPart *part);

/* Steals what @record holds. Fails if a batch is due and is not taken. */
gboolean pt_part_add(PtPart *part, PtRecord *record, GError **error);
/* Passes on what it holds, to keep memory low while other parts are read. */
gboolean pt_part_flush(PtPart *part, GError **error);
/* Passes on the last batch. @state is the backup's state record, or NULL. */
gboolean pt_part_finish(PtPart *part, const PtRecord *state, GError **error);
