/* The sync command: everything, so that any scope works offline. */
#include "app/choice.h"
#include "base/each.h"
#include "base/error.h"
#include "report/words/storing.h"
#include "store/load.h"

static gboolean sync_sides(PtSync *sync, const PtRepo *repo, GError **error)
{
    PT_EACH (const PtPull, pull, repo->pulls)
        pt_sync_want_paths(sync, repo, pull);
    PT_EACH_VALUE (const PtCommit, commit, repo->history->commits)
        pt_sync_want_marks(sync, repo, commit);
    return pt_sync_wanted(sync, repo, error);
}

static gboolean sync_repo(PtSession *session, const PtRepoId *named, GError **error)
{
    PtRepoId id;
    PtSync *sync = pt_session_sync_index(session, named, session->options->query->question.teams, &id, error);
    PtStore *store = sync ? pt_session_get_store(session, TRUE, error) : NULL;
    g_autoptr(PtRepo) repo = store ? pt_store_load(store, &id, error) : NULL;

    if (!repo || !pt_sync_details(sync, repo, repo->pulls, error))
        return FALSE;
    g_autoptr(PtRepo) after = pt_store_load(store, &id, error);
    if (!after || !sync_sides(sync, after, error))
        return FALSE;
    pt_storing_tell_synced(&session->listener, after);
    return TRUE;
}

gboolean pt_session_sync(PtSession *session, GError **error)
{
    g_autoptr(GArray) names = pt_choice_list_named(session, session->options->query, error);
    guint n_absent = 0;

    if (!names)
        return FALSE;
    PT_EACH_VALUE (const PtRepoId, name, names)
        pt_session_expect(session, name);
    PT_EACH_VALUE (const PtRepoId, name, names) {
        g_autoptr(GError) cause = NULL;

        if (sync_repo(session, name, &cause))
            continue;
        /* One that has gone must not keep the others stale. Other faults would strike them all. */
        if (names->len == 1 || !g_error_matches(cause, PT_ERROR, PT_ERROR_NOT_FOUND)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return FALSE;
        }
        pt_notify(&session->listener, PT_NOTICE_WARNING, "%s", cause->message);
        n_absent++;
    }
    return !n_absent || pt_fail(error, PT_ERROR_NOT_FOUND,
                                "%u of %u repositories could not be found. Correct or remove their names",
                                n_absent, names->len);
}
