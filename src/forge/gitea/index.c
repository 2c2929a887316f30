/* The list of all pull requests. A cursor is the number of entries that have been read. */
#include "base/error.h"
#include "forge/gitea/paging.h"
#include "forge/gitea/parse.h"
#include "forge/gitea/reads.h"
#include "forge/gitea/server.h"

typedef struct {
    PtGitea *gitea;
    PtGiteaRepo *repo;
    PtIndexFunc func;
    void *data;
    json_t *last_page;
    gint64 total; /* Or PT_UNKNOWN. */
    gboolean done;
} Work;

/* Forgejo's list has sizes, which are all that a pull request's own address would add. */
static void keep_if_whole(PtGiteaRepo *repo, const PtPull *pull, const json_t *node)
{
    if (pull->lacks)
        repo->last_moved = MAX(repo->last_moved, pull->number);
    if (!pull->lacks && pull->changed_files == PT_UNKNOWN)
        return;
    PtPull *copy = pt_gitea_parse_pull(node, repo->moved_at);
    g_hash_table_replace(repo->entries, &copy->number, copy);
}

static void read_entries(const Work *work, const PtRestReply *reply, PtIndexPage *page)
{
    PT_EACH_JSON (node, reply->json) {
        PtPull *pull = pt_gitea_parse_pull(node, work->repo->moved_at);

        if (!pull) {
            page->refused++;
            continue;
        }
        keep_if_whole(work->repo, pull, node);
        if (!pull->lacks)
            pt_gitea_list_accounts(node, work->repo->id.host, reply->date, page->accounts);
        pull->lacks = PT_LACKS_DETAILS;
        g_ptr_array_add(page->pulls, pull);
    }
}

static gboolean take_page(Work *work, PtRestReply *reply, gint64 number, GError **error)
{
    guint page_size = work->gitea->page_size;
    gint64 n_before = (number - 1) * page_size, n_read = n_before + (gint64)json_array_size(reply->json);
    g_autofree char *subject = g_strdup_printf("the list of pull requests of %s", work->repo->id.path);
    g_autofree char *cursor = g_strdup_printf("%" G_GINT64_FORMAT, n_read);
    g_autoptr(GPtrArray) pulls = g_ptr_array_new_with_free_func((GDestroyNotify)pt_pull_free);
    g_autoptr(GArray) accounts = g_array_new(FALSE, FALSE, sizeof(PtAccountLogin));
    PtIndexPage page = {.pulls = pulls,
                        .accounts = accounts,
                        .total = reply->total != PT_UNKNOWN ? reply->total : n_read,
                        .cursor = cursor};

    pt_gitea_expect_list(reply);
    if (!pt_rest_check(work->gitea->rest, reply, subject, error))
        return FALSE;
    if (pt_gitea_repeats_page(work->last_page, reply->json))
        return pt_fail(error, PT_ERROR_INPUT, "%s repeats a page of %s. Check --api-url and any proxy",
                       work->repo->id.host, subject);
    json_array_clear(work->last_page);
    json_array_extend(work->last_page, reply->json);
    read_entries(work, reply, &page);
    if (!work->func(&page, work->data, error))
        return FALSE;
    work->total = reply->total;
    work->done = page.enough || n_read == n_before ||
                 !pt_gitea_list_goes_on(reply, number, page_size, (size_t)n_before);
    return TRUE;
}

/* Deletions since @cursor was made have moved entries forward, so it starts a page early. */
static gint64 find_first_page(const PtGitea *gitea, const char *cursor)
{
    gint64 n_read = 0;

    if (!cursor || !g_ascii_string_to_signed(cursor, 10, 0, G_MAXINT32, &n_read, NULL))
        return 1;
    return MAX(n_read / gitea->page_size, 1);
}

/* Only a walk of the whole list knows that it needs the pages ahead. */
static gint64 count_pages_to_ask(const Work *work, PtIndexOrder order, gint64 next)
{
    gint64 last = (work->total - 1) / work->gitea->page_size + 1;

    return order == PT_OLDEST_FIRST ? CLAMP(last - next + 1, 1, work->gitea->connections) : 1;
}

gboolean pt_gitea_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                             PtIndexFunc func, void *data, GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    json_auto_t *last_page = json_array();
    Work work = {gitea, pt_gitea_get_repo(gitea, name), func, data, last_page, PT_UNKNOWN, FALSE};
    g_autofree char *address = g_strdup_printf("repos/%s/pulls?state=all&sort=%s", name,
                                               order == PT_OLDEST_FIRST ? "oldest" : "recentupdate");

    if (!work.repo->offers_pulls)
        return take_page(&work, &(PtRestReply){.json = last_page}, 1, error);
    if (!pt_gitea_greet(gitea, error))
        return FALSE;
    for (gint64 next = find_first_page(gitea, cursor); !work.done;) {
        g_autoptr(GPtrArray) addresses = pt_addresses_new();

        for (gint64 i = 0; i < count_pages_to_ask(&work, order, next); i++)
            pt_gitea_add_page(gitea, addresses, address, next + i);
        g_autoptr(GPtrArray) replies = pt_rest_gather(gitea->rest, addresses, 0, error);
        if (!replies)
            return FALSE;
        for (guint i = 0; i < replies->len && !work.done; i++) {
            if (!take_page(&work, replies->pdata[i], next++, error))
                return FALSE;
        }
    }
    work.repo->walked |= order == PT_OLDEST_FIRST && !cursor;
    return TRUE;
}
