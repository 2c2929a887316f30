/* Follows what a forge deletes or renames. Call these inside a transaction. What is absent is no error. */
#pragma once

#include "store/store.h"

gboolean pt_store_remove_pull(PtStore *store, const char *repo, gint64 number, GError **error);
gboolean pt_store_remove_commit(PtStore *store, const char *repo, const PtOid *oid, GError **error);
/* Removes it with all that belongs to it, notes included. */
gboolean pt_store_remove_repo(PtStore *store, const char *repo, GError **error);
/* Its notes go with it. The store must hold no repository @to. */
gboolean pt_store_rename_repo(PtStore *store, const char *from, const char *to, GError **error);
