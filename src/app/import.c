#include "import/import.h"

#include "app/session.h"
#include "base/each.h"
#include "base/error.h"
#include "base/text.h"

/* What was read of one repository. */
typedef struct {
    char *name;
    guint64 pulls, commits, tags;
    guint lacks; /* PtLacks that any pull request has. */
    gboolean partial;
} Tally;

typedef struct {
    PtStore *store;
    const PtListener *listener;
    GPtrArray *tallies; /* Tally, in the order met. */
    GHashTable *by_name;
} Importing;

static void tally_free(gpointer data)
{
    Tally *tally = data;

    g_free(tally->name);
    g_free(tally);
}

static gboolean save_batch(const PtBatch *batch, void *data, GError **error)
{
    Importing *importing = data;
    const PtRepo *repo = batch->repo;
    Tally *tally = g_hash_table_lookup(importing->by_name, repo->name);

    if (!tally) {
        tally = g_new0(Tally, 1);
        tally->name = g_strdup(repo->name);
        g_ptr_array_add(importing->tallies, tally);
        g_hash_table_insert(importing->by_name, tally->name, tally);
    }
    tally->pulls += repo->pulls->len;
    tally->tags += repo->history->tags->len;
    PT_EACH_VALUE (const PtCommit, commit, repo->history->commits)
        tally->commits += commit->known != FALSE;
    pt_notify(importing->listener, PT_NOTICE_PROGRESS,
              "Reading %s: %" G_GUINT64_FORMAT " pull requests, %" G_GUINT64_FORMAT " commits", tally->name,
              tally->pulls, tally->commits);
    return pt_store_save(importing->store, batch, error);
}

static gboolean read_all(PtSession *session, const char *const *paths, Importing *importing, GError **error)
{
    const PtOptions *options = session->options;
    g_autofree char *name = NULL;
    g_autofree char *host = NULL;

    if (options->repos && options->repos[1])
        return pt_fail(error, PT_ERROR_USAGE,
                       "import takes one --repo. Leave it out to import every repository");
    if (options->repos && !pt_repo_name_parse(options->repos[0], &name, &host, error))
        return FALSE;
    PtImport import = {name, host, FALSE, save_batch, importing, &session->listener};
    for (; *paths; paths++) {
        if (!pt_import_read(&import, *paths, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_session_import(PtSession *session, const char *const *paths, GError **error)
{
    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(tally_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    Importing importing = {pt_session_get_store(session, TRUE, error), &session->listener, tallies, by_name};

    if (!importing.store || !pt_store_begin(importing.store, error))
        return FALSE;
    if (!read_all(session, paths, &importing, error)) {
        pt_store_rollback(importing.store);
        return FALSE;
    }
    if (!pt_store_commit(importing.store, error))
        return FALSE;
    PT_EACH (const Tally, tally, tallies)
        pt_notify(&session->listener, PT_NOTICE_INFO, "Imported %s: %" G_GUINT64_FORMAT " pull requests",
                  tally->name, tally->pulls);
    return TRUE;
}
