/* Pull requests in full, and the files that they change. */
#include "base/each.h"
#include "forge/gitea/details.h"
#include "forge/gitea/parse.h"
#include "forge/gitea/reads.h"

/* As on GitHub, the paths of a larger change are unknown. */
#define MOST_FILES 3000

/* A migrated one has only its entry in the index to tell, which the store holds unless this run has seen it.
 * One that a whole walk has not shown may have been deleted. */
static gboolean is_worth_asking(const PtGiteaRepo *repo, gint64 number)
{
    return number > repo->last_moved || repo->walked;
}

static void take_head(const PtGitea *gitea, PtGiteaRepo *repo, PtFetchedPull *item, const PtRestReply *reply)
{
    item->gone = reply->status == 404;
    item->pull = pt_gitea_parse_pull(reply->json, repo->moved_at);
    if (item->pull && item->pull->number != item->number)
        g_clear_pointer(&item->pull, pt_pull_free);
    else if (item->pull && item->pull->lacks)
        repo->last_moved = MAX(repo->last_moved, item->number);
    else
        pt_gitea_list_accounts(reply->json, gitea->forge.host, reply->date, item->accounts);
}

static gboolean read_heads(PtGitea *gitea, PtGiteaRepo *repo, GArray *fetched, GError **error)
{
    g_autoptr(GPtrArray) addresses = pt_addresses_new();
    g_autoptr(GPtrArray) asked = g_ptr_array_new();

    PT_EACH_VALUE (PtFetchedPull, item, fetched) {
        g_hash_table_steal_extended(repo->entries, &item->number, NULL, (gpointer *)&item->pull);
        if (item->pull || !is_worth_asking(repo, item->number))
            continue;
        pt_addresses_add(addresses, "repos/%s/pulls/%" G_GINT64_FORMAT, repo->id.path, item->number);
        g_ptr_array_add(asked, item);
    }
    g_autoptr(GPtrArray) replies = pt_rest_gather(gitea->rest, addresses, PT_REST_MAY_FAIL, error);
    for (guint i = 0; replies && i < replies->len; i++)
        take_head(gitea, repo, asked->pdata[i], replies->pdata[i]);
    return replies != NULL;
}

static void list_accounts(const PtGiteaRepo *repo, const PtGiteaDetails *details, GArray *accounts)
{
    const char *id = NULL;
    json_t *comments = NULL;

    pt_gitea_list_accounts(details->timeline, repo->id.host, repo->as_of, accounts);
    json_object_foreach (details->threads, id, comments)
        pt_gitea_list_accounts(comments, repo->id.host, repo->as_of, accounts);
}

static gboolean read_batch(PtGitea *gitea, PtGiteaRepo *repo, GArray *fetched, GError **error)
{
    g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func((GDestroyNotify)pt_gitea_job_free);
    g_autoptr(GPtrArray) items = g_ptr_array_new();

    if (!read_heads(gitea, repo, fetched, error))
        return FALSE;
    PT_EACH_VALUE (PtFetchedPull, item, fetched) {
        if (item->pull && !item->pull->lacks) {
            g_ptr_array_add(jobs, pt_gitea_job_new(repo, item->pull));
            g_ptr_array_add(items, item);
        }
    }
    if (!pt_gitea_read_details(gitea, repo, jobs, error))
        return FALSE;
    for (guint i = 0; i < jobs->len; i++) {
        const PtGiteaJob *job = jobs->pdata[i];

        pt_gitea_parse_events(job->pull, repo->id.path, &job->details);
        list_accounts(repo, &job->details, ((PtFetchedPull *)items->pdata[i])->accounts);
    }
    return TRUE;
}

static gint compare_falling(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(*(const gint64 *)b, *(const gint64 *)a);
}

/* The highest numbers come first, since all below a migrated one are migrated too. */
gboolean pt_gitea_read_pulls(PtForge *forge, const char *name, const GArray *numbers, PtPullsFunc func,
                             void *data, GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    PtGiteaRepo *repo = pt_gitea_get_repo(gitea, name);
    g_autoptr(GArray) falling = g_array_copy((GArray *)numbers);

    g_array_sort(falling, compare_falling);
    for (guint next = 0; next < falling->len;) {
        g_autoptr(GArray) fetched = pt_fetched_pulls_new();

        while (next < falling->len && fetched->len < PT_GITEA_BATCH(gitea))
            pt_fetched_pulls_add(fetched, g_array_index(falling, gint64, next++));
        if (!read_batch(gitea, repo, fetched, error) || !func(fetched, data, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_gitea_read_paths(PtForge *forge, const char *name, const GArray *numbers, PtPathsFunc func,
                             void *data, GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    const PtGiteaRepo *repo = pt_gitea_get_repo(gitea, name);

    if (!pt_gitea_greet(gitea, error))
        return FALSE;
    for (guint first = 0; first < numbers->len; first += PT_GITEA_BATCH(gitea)) {
        const gint64 *asked = &g_array_index(numbers, gint64, first);
        g_autoptr(GPtrArray) addresses = pt_addresses_new();
        g_autoptr(PtRepo) batch = pt_repo_new_for(&repo->id);

        for (guint i = 0; i < MIN(PT_GITEA_BATCH(gitea), numbers->len - first); i++)
            pt_addresses_add(addresses, "repos/%s/pulls/%" G_GINT64_FORMAT "/files", name, asked[i]);
        g_autoptr(GPtrArray) lists =
            pt_gitea_read_lists(gitea, addresses, PT_REST_MAY_FAIL, MOST_FILES / gitea->page_size, error);
        for (guint i = 0; lists && i < lists->len; i++) {
            const PtRestReply *files = lists->pdata[i];

            /* It fails for good on one whose commits it has lost. */
            if (!files->json && files->status != 500)
                continue;
            PtPull *pull = pt_pull_new(asked[i]);
            pull->paths = pt_gitea_parse_paths(files->json, files->total);
            g_ptr_array_add(batch->pulls, pull);
        }
        if (!lists || !func(batch, data, error))
            return FALSE;
    }
    return TRUE;
}
