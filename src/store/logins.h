/* Follows accounts that have changed their logins, by the forge's ids for them. */
#pragma once

#include "store/rows.h"

/* Notes the accounts of @batch, for the repository number @repo. */
void pt_logins_save(PtStore *store, gint64 repo, const PtRepo *batch);
/* Fills the accounts of @loaded: each once, under its latest login. */
void pt_logins_load(PtStore *store, gint64 repo, PtRepo *loaded);

/* Returns the latest login for each outdated one in the repository, both interned. A login that two accounts
 * have had there is not among them, since nothing tells which of them did what. The table lasts as
 * long as the reading in which this is called. */
GHashTable *pt_logins_get_renames(PtStore *store, gint64 repo);

/* These put the latest logins in place of outdated ones. */
const char *pt_logins_follow(GHashTable *renames, const char *login);
void pt_logins_update_pull(GHashTable *renames, PtPull *pull);
void pt_logins_update_events(GHashTable *renames, GArray *events);
