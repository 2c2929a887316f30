#include "forge/gitea/server.h"

#include "base/error.h"
#include "forge/gitea/paging.h"
#include "forge/rest/lists.h"

/* A server may allow more, but its list of commits has a limit of its own, which is this by default. */
#define MOST_PAGE_SIZE 50

static void repo_free(gpointer data)
{
    PtGiteaRepo *repo = data;

    g_hash_table_unref(repo->entries);
    g_free(repo);
}

PtGitea *pt_gitea_new(const PtAccess *access, const PtForgeOptions *options, GError **error)
{
    PtRest *rest = pt_rest_new(access, options, error);

    if (!rest)
        return NULL;
    PtGitea *gitea = g_new(PtGitea, 1);
    *gitea = (PtGitea){
        .forge.host = g_intern_string(access->host),
        .rest = rest,
        .has_token = access->token != NULL,
        .connections = MAX(options->connections, 1),
        .repos = g_hash_table_new_full(NULL, NULL, NULL, repo_free),
    };
    return gitea;
}

void pt_gitea_free(PtGitea *gitea)
{
    pt_rest_free(gitea->rest);
    g_hash_table_unref(gitea->repos);
    g_free(gitea);
}

gboolean pt_gitea_greet(PtGitea *gitea, GError **error)
{
    if (gitea->page_size)
        return TRUE;
    g_autoptr(PtRestReply) reply = pt_rest_get(gitea->rest, "settings/api", 0, error);

    if (!reply || (reply->status == 403 && !pt_rest_check(gitea->rest, reply, "its API", error)))
        return FALSE;
    gint64 most = pt_node_count(reply->json, "max_response_items");
    if (most < 1)
        return pt_fail(error, PT_ERROR_NETWORK,
                       "%s does not answer as Gitea or Forgejo does (HTTP %ld). Check --forge, and that any "
                       "--api-url ends in /api/v1",
                       gitea->forge.host, reply->status);
    gitea->page_size = (guint)MIN(most, MOST_PAGE_SIZE);
    return TRUE;
}

PtGiteaRepo *pt_gitea_get_repo(PtGitea *gitea, const char *path)
{
    PtRepoId id = pt_repo_id_make(gitea->forge.host, path);
    PtGiteaRepo *repo = g_hash_table_lookup(gitea->repos, id.path);

    if (repo)
        return repo;
    repo = g_new(PtGiteaRepo, 1);
    *repo = (PtGiteaRepo){
        .id = {PT_FORGE_GITEA, id.host, id.path},
        .offers_pulls = TRUE,
        .moved_at = PT_TIME_NONE,
        .entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)pt_pull_free),
    };
    g_hash_table_insert(gitea->repos, (gpointer)id.path, repo);
    return repo;
}

void pt_gitea_add_page(const PtGitea *gitea, GPtrArray *addresses, const char *address, gint64 page)
{
    pt_addresses_add(addresses, "%s%climit=%u&page=%" G_GINT64_FORMAT, address,
                     strchr(address, '?') ? '&' : '?', gitea->page_size, page);
}

static void add_page(const void *gitea, GPtrArray *addresses, const char *address, guint number)
{
    pt_gitea_add_page(gitea, addresses, address, number);
}

static gboolean take_page(const void *forge, PtRestReply **list, PtRestReply **reply, guint number)
{
    const PtGitea *gitea = forge;
    PtRestReply *held = *list, *page = *reply;
    size_t n_before = held ? json_array_size(held->json) : 0;

    pt_gitea_expect_list(page);
    if (!held)
        *list = g_steal_pointer(reply);
    else if (pt_gitea_repeats_page(held->json, page->json))
        return FALSE;
    else
        pt_rest_reply_append(held, page);
    return page->json && pt_gitea_list_goes_on(page, number, gitea->page_size, n_before);
}

GPtrArray *pt_gitea_read_lists(PtGitea *gitea, const GPtrArray *addresses, guint flags, guint most_pages,
                               GError **error)
{
    const PtRestPaging paging = {add_page, take_page, gitea, most_pages};

    return pt_gitea_greet(gitea, error) ? pt_rest_gather_lists(gitea->rest, addresses, flags, &paging, error)
                                        : NULL;
}

PtRestReply *pt_gitea_read_list(PtGitea *gitea, const char *address, GError **error)
{
    g_autoptr(GPtrArray) addresses = g_ptr_array_new();

    g_ptr_array_add(addresses, (gpointer)address);
    g_autoptr(GPtrArray) lists = pt_gitea_read_lists(gitea, addresses, 0, 0, error);
    return lists ? g_ptr_array_steal_index(lists, 0) : NULL;
}
