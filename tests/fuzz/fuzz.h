/* What the harnesses share. They run from the top of the source tree, and abort when a rule is broken. */
#pragma once

#include "report/pages/layout.h"
#include "settings/settings.h"
#include "store/store.h"

/* Each harness defines this. It tells whether its reader accepted @data. */
gboolean fuzz_read(const char *data, gsize size);

/* Tells whether the present input goes on from its reader to a store and a report, which take far longer.
 * entry.c says so of a share of them, and replay.c of all. */
gboolean fuzz_is_thorough(void);

/* Returns the text of the file at @path, which must exist. */
char *fuzz_read_file(const char *path);

/* Returns an empty store that lives in memory. */
PtStore *fuzz_store_new(void);
/* Lends such a store that holds a small made-up repository. */
PtStore *fuzz_get_sample(void);

/* Imports all of @text or nothing. */
gboolean fuzz_import(PtStore *store, const char *text, gsize size);

/* Returns every repository (PtRepo) whole, or NULL if the store is found damaged. */
GPtrArray *fuzz_load(PtStore *store);

/* Returns every repository as an archive, or NULL if the store is found damaged. */
char *fuzz_export(PtStore *store);

/* Carries what @store holds through the statistics to JSON, CSV and documents. @variant picks the question
 * and, where @settings is NULL, the settings. @layout may be NULL too. */
void fuzz_report(PtStore *store, const PtSettings *settings, const PtLayout *layout, gsize variant);
/* Reports on a release of the sample, once @change has put @text into it. */
void fuzz_report_changed(void (*change)(PtRepo *repo, const char *text), const char *text);

/* Checks that a reader which failed has said why, and one which succeeded has not. Returns @accepted. */
gboolean fuzz_check_outcome(gboolean accepted, const GError *error);
