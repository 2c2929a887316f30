#include "import/import.h"

#include "app/hosts.h"
#include "app/repo-renames.h"
#include "app/session.h"
#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "import/clone.h"
#include "report/words/storing.h"
#include "store/find.h"
#include "store/load.h"
#include "store/remove.h"
#include "store/save.h"

/* What was read of one repository. */
typedef struct {
    PtRepoId id; /* In the store. */
    PtHoldings read;
    const char *joined; /* The other name that has last been settled, or NULL. */
} Tally;

typedef struct {
    PtSession *session;
    PtStore *store;
    GPtrArray *tallies;  /* Tally, in the order met. */
    GHashTable *by_name; /* The same, by the full names that sources gave them. */
} Importing;

/* History that came first, and named no host, belongs to the pull requests that do. */
static gboolean adopt_history(Importing *importing, const PtRepoId *id, GError **error)
{
    PtRepoId assumed = pt_repo_id_make(PT_DEFAULT_HOST, id->path);
    g_autoptr(PtRepo) held = pt_store_load(importing->store, &assumed, NULL);

    if (!held || held->as_of != PT_TIME_NONE || held->synced || held->pulls->len)
        return TRUE;
    PT_EACH (Tally, tally, importing->tallies) {
        if (pt_repo_id_equal(&tally->id, &assumed))
            tally->id = *id;
    }
    return pt_store_rename_repo(importing->store, &assumed, id, error);
}

/* Sets @id to where the source of @batch goes. One that names no host is the default host's, unless it is
 * only history or --repo names it: then it joins the stored repository with its path. */
static gboolean choose_place(Importing *importing, const PtRepo *batch, PtRepoId *id, GError **error)
{
    PtRepoId named = *id = pt_repo_get_id(batch), found;

    if (batch->host_assumed && (batch->as_of == PT_TIME_NONE || importing->session->options->query->repos))
        named.host = NULL;
    if (!pt_store_find_present(importing->store, &named, &found, error))
        return FALSE;
    if (!found.path && batch->forge_id) {
        if (!pt_store_find_by_forge_id(importing->store, batch->host, batch->forge_id, &found, error))
            return FALSE;
        id->path = found.path ? found.path : id->path;
    }
    if (!found.path)
        return adopt_history(importing, id, error);
    id->host = found.host;
    if (id->forge == PT_FORGE_GITHUB)
        id->forge = found.forge;
    return TRUE;
}

static Tally *get_tally(Importing *importing, const PtRepo *batch, GError **error)
{
    PtRepoId id = pt_repo_get_id(batch);
    const char *name = batch->host_assumed ? batch->path : pt_repo_id_get_full_name(&id);
    Tally *tally = g_hash_table_lookup(importing->by_name, name);

    /* Earlier history that named no host may have gone elsewhere than these pull requests do. */
    if (batch->host_assumed && batch->as_of != PT_TIME_NONE)
        tally = NULL;
    if (tally)
        return tally;
    if (!choose_place(importing, batch, &id, error))
        return NULL;
    PT_EACH (Tally, earlier, importing->tallies) {
        if (pt_repo_id_equal(&earlier->id, &id))
            tally = earlier;
    }
    if (!tally) {
        tally = g_memdup2(&(Tally){.id = id}, sizeof *tally);
        g_ptr_array_add(importing->tallies, tally);
    }
    g_hash_table_insert(importing->by_name, (gpointer)name, tally);
    return tally;
}

/* Which of two names is the newer shows only in a batch that has a time. */
static gboolean settle_name(const Importing *importing, Tally *tally, const PtRepo *batch, GError **error)
{
    if (batch->as_of == PT_TIME_NONE || batch->path == tally->joined ||
        pt_text_equal_caseless(batch->path, tally->id.path))
        return TRUE;
    tally->joined = batch->path;
    return pt_repo_renames_join(importing->store, batch, importing->session->options->query->repos != NULL,
                                &tally->id, &importing->session->listener, error);
}

static gboolean check_renaming(const PtRepo *repo, const PtRepoId *old, void *data, GError **error)
{
    return pt_repo_renames_check(((const Importing *)data)->store, repo, old, error);
}

static gboolean save_batch(const PtBatch *batch, void *data, GError **error)
{
    Importing *importing = data;
    Tally *tally = get_tally(importing, batch->repo, error);
    PtRepo placed = *batch->repo;

    if (!tally || !settle_name(importing, tally, batch->repo, error))
        return FALSE;
    placed.host = tally->id.host;
    placed.path = tally->id.path;
    pt_holdings_add(&tally->read, &placed);
    pt_storing_tell_reading(&importing->session->listener, &tally->id, &tally->read);
    return pt_store_save(importing->store, &(PtBatch){&placed, batch->whole}, error);
}

/* A clone belongs to the repository of --repo, else to the only one just imported, else to its remote. */
static gboolean choose_clone_repo(const Importing *importing, PtRepoId *id, GError **error)
{
    const char *clone = importing->session->options->git;
    PtRepoId found;

    if (!id->path && importing->tallies->len == 1)
        *id = ((const Tally *)importing->tallies->pdata[0])->id;
    g_autofree char *address = id->path ? NULL : pt_clone_find_remote(clone);
    if (!id->path && (!address || !pt_hosts_locate_import(importing->session, address, id, NULL)))
        return pt_fail(error, PT_ERROR_USAGE,
                       "the clone %s has no remote that names its repository. Add --repo OWNER/NAME", clone);
    if (!pt_store_find_present(importing->store, id, &found, error))
        return FALSE;
    /* A remote's host may be a mirror's, or a name that only SSH knows. */
    if (address && !found.path && id->forge == PT_FORGE_GITHUB &&
        !pt_forge_kind_of_host(id->host, &id->forge)) {
        id->host = NULL;
        if (!pt_store_find_present(importing->store, id, &found, error))
            return FALSE;
    }
    /* What a message means depends on the forge. */
    if (found.path && found.forge != PT_FORGE_GITHUB)
        *id = found;
    return TRUE;
}

static gboolean read_all(Importing *importing, const char *const *paths, GError **error)
{
    const PtOptions *options = importing->session->options;
    GStrv repos = options->query->repos;
    PtImport import = {.complete = options->complete,
                       .take = save_batch,
                       .check_renaming = check_renaming,
                       .data = importing,
                       .listener = &importing->session->listener};

    if (repos && repos[1])
        return pt_fail(error, PT_ERROR_USAGE,
                       "import takes one --repo. Leave it out to import every repository");
    if (repos && !pt_hosts_locate_import(importing->session, repos[0], &import.repo, error))
        return FALSE;
    /* Before the dumps, so that a wrong folder is found at once. */
    if (options->git && !pt_clone_check(options->git, error))
        return FALSE;
    if (!pt_import_read(&import, paths, error))
        return FALSE;
    PtRepoId cloned = import.repo;
    return !options->git || (choose_clone_repo(importing, &cloned, error) &&
                             pt_clone_read(&import, options->git, &cloned, error));
}

static void tell_result(const Importing *importing, const Tally *tally)
{
    const PtListener *listener = &importing->session->listener;
    g_autoptr(PtRepo) repo = listener->func ? pt_store_load(importing->store, &tally->id, NULL) : NULL;

    pt_storing_tell_imported(listener, &tally->id, &tally->read, repo, importing->session->options->complete);
}

static void tell_results(const Importing *importing)
{
    g_autoptr(GArray) with_pulls = g_array_new(FALSE, FALSE, sizeof(PtRepoId));

    PT_EACH (const Tally, tally, importing->tallies) {
        tell_result(importing, tally);
        if (tally->read.pulls)
            g_array_append_vals(with_pulls, &tally->id, 1);
    }
    pt_repo_renames_find_overlaps(importing->store, with_pulls, &importing->session->listener);
}

gboolean pt_session_import(PtSession *session, const char *const *paths, GError **error)
{
    if (!*paths && !session->options->git)
        return pt_fail(error, PT_ERROR_USAGE,
                       "nothing to import. Name a file or a folder, as in 'pulltally import dump.jsonl'");

    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    Importing importing = {session, pt_session_get_store(session, TRUE, error), tallies, by_name};
    if (!importing.store || !pt_store_begin(importing.store, error))
        return FALSE;
    if (!read_all(&importing, paths, error)) {
        pt_store_rollback(importing.store);
        return FALSE;
    }
    if (!pt_store_commit(importing.store, error))
        return FALSE;
    tell_results(&importing);
    return TRUE;
}
