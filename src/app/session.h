/* What the public functions share. */
#pragma once

#include "app/options.h"
#include "base/arena.h"
#include "settings/settings.h"
#include "sync/sync.h"

struct PtSession {
    const PtOptions *options;
    PtSettings *settings;
    PtListener listener;
    PtWatcher watcher;
    PtTime created_at; /* The date written into files. */
    char *store_path;
    const char *pdf_password; /* Once pt_session_keep_pdf_password() has read one. */

    PtStore *store; /* Private: see pt_session_get_store(). */
    gboolean store_made;
    PtArena *arena;     /* Private. */
    gint64 patience_us; /* Private: what is left of --max-wait; negative without it. */
    GHashTable *syncs;  /* Private: PtSync, by host. */
};

/* Lends the store, which it opens at the first call. With @create, a missing file is made, and a store lent
 * earlier without @create is no longer valid. */
PtStore *pt_session_get_store(PtSession *session, gboolean create, GError **error);

/* pt_store_read() on the session's store. */
gboolean pt_session_read(PtSession *session, PtReadFunc read, void *data, GError **error);

/* Lends the connection to the host of @id or, if it has none, to the one that the environment chooses. Makes
 * the store if need be. Fails if the session is offline. */
PtSync *pt_session_connect(PtSession *session, const PtRepoId *id, GError **error);

/* pt_sync_expect() for the repository that a user means by @named. */
void pt_session_expect(PtSession *session, const PtRepoId *named);
/* pt_sync_index() for the repository that a user means by @named. Lends the connection that it used. */
PtSync *pt_session_sync_index(PtSession *session, const PtRepoId *named, const char *const *teams,
                              PtRepoId *present, GError **error);

/* Finds what would stop a file from being written at @path, and refuses the store and the settings. */
gboolean pt_session_check_path(const PtSession *session, const char *path, GError **error);
