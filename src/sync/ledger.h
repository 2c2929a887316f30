/* How far the sync of a repository has come, and what it could not read. It is a note in the store, written
 * in one transaction with the data that it speaks of. */
#pragma once

#include <jansson.h>

#include "store/store.h"

typedef struct {
    PtRepoId repo;
    char *id; /* The forge's own for the repository, or NULL. */
    gboolean archived, fork;
    /* The store's index holds every change made before this time; PT_TIME_NONE until it is first whole. */
    PtTime watermark;
    /* A walk of the whole index that is under way: when it began, and where to go on from, or NULL. */
    PtTime walk_began;
    char *walk_cursor;
    gint64 surplus; /* By how many the forge's count of pull requests exceeded its list at the last walk. */
    gboolean has_origins; /* A walk has asked for head branches and prompters, as earlier versions did not. */
    gint64 n_entries, n_open; /* As in PtComingRepo. */
    json_t *teams; /* By name: null if not yet looked up, else whether the members could be read. */
    json_t *lacks; /* By pull request's number: PtFetchLacks. */
    json_t *gaps;  /* The last index's sentences; null if there has been none. */

    PtStore *store; /* Private. */
    gboolean in_transaction;
} PtLedger;

/* Reads the ledger of the repository @repo, which is blank if there is none. */
PtLedger *pt_ledger_load(PtStore *store, const PtRepoId *repo, GError **error);
/* The same, inside a new transaction, which pt_ledger_free() undoes unless it was committed. */
PtLedger *pt_ledger_begin(PtStore *store, const PtRepoId *repo, GError **error);
/* Saves the ledger and @batch, whose gaps become those that follow from the ledger. @whole is PtWhole. */
gboolean pt_ledger_commit(PtLedger *ledger, PtRepo *batch, guint whole, GError **error);
void pt_ledger_free(PtLedger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtLedger, pt_ledger_free)

/* These read and write PtFetchLacks. */
guint pt_ledger_get_lacks(const PtLedger *ledger, gint64 number);
void pt_ledger_set_lacks(PtLedger *ledger, gint64 number, guint lacks);
