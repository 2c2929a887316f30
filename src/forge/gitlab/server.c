#include "forge/gitlab/server.h"

#include "base/error.h"
#include "base/text.h"

enum {
    MOST_PAGES = 10000
};

static void project_free(gpointer data)
{
    PtGitlabProject *project = data;

    g_free(project->address);
    g_hash_table_unref(project->measured);
    g_free(project);
}

PtGitlab *pt_gitlab_new(const PtAccess *access, const PtForgeOptions *options, GError **error)
{
    PtRest *rest = pt_rest_new(access, options, error);

    if (!rest)
        return NULL;
    PtGitlab *gitlab = g_new(PtGitlab, 1);
    *gitlab = (PtGitlab){
        .forge.host = g_intern_string(access->host),
        .rest = rest,
        .listener = options->listener,
        .connections = MAX(options->connections, 1),
        .limited = !access->token,
        .projects = g_hash_table_new_full(pt_text_hash_caseless, pt_text_equal_caseless, NULL, project_free),
        .bots = g_hash_table_new(NULL, NULL),
        .looked_up = g_hash_table_new(NULL, NULL),
    };
    return gitlab;
}

void pt_gitlab_free(PtGitlab *gitlab)
{
    pt_rest_free(gitlab->rest);
    g_hash_table_unref(gitlab->projects);
    g_hash_table_unref(gitlab->bots);
    g_hash_table_unref(gitlab->looked_up);
    g_free(gitlab);
}

PtGitlabProject *pt_gitlab_get_project(PtGitlab *gitlab, const char *path)
{
    PtGitlabProject *project = g_hash_table_lookup(gitlab->projects, path);

    if (project)
        return project;
    g_autofree char *escaped = g_uri_escape_string(path, NULL, FALSE);
    project = g_new(PtGitlabProject, 1);
    *project = (PtGitlabProject){
        .path = g_intern_string(path),
        .address = g_strconcat("projects/", escaped, NULL),
        .measured = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)pt_pull_free),
    };
    g_hash_table_insert(gitlab->projects, (gpointer)project->path, project);
    return project;
}

PtRepo *pt_gitlab_new_repo(const PtGitlab *gitlab, const char *path)
{
    PtRepoId id = pt_repo_id_make(gitlab->forge.host, path);

    id.forge = PT_FORGE_GITLAB;
    return pt_repo_new_for(&id);
}

guint pt_gitlab_get_optional_flags(const PtGitlab *gitlab)
{
    return gitlab->limited ? PT_REST_MAY_REFUSE : 0;
}

gboolean pt_gitlab_is_refusal(const PtRestReply *reply)
{
    return reply->status == 401 || reply->status == 403;
}

/* What the token may not see is dropped after paging, so a short page need not be the last. */
gboolean pt_gitlab_has_next_page(const PtRestReply *reply)
{
    const char *next = g_hash_table_lookup(reply->headers, "x-next-page");

    return json_is_array(reply->json) && (next ? g_ascii_isdigit(*next) : reply->more);
}

static void keep_page(GPtrArray *lists, guint index, PtRestReply **page)
{
    if (!json_is_array((*page)->json)) {
        json_decref((*page)->json);
        (*page)->json = NULL;
    }
    if (lists->pdata[index])
        pt_rest_reply_append(lists->pdata[index], *page);
    else
        lists->pdata[index] = g_steal_pointer(page);
}

/* Reads @page of the lists whose indexes are in @open, and leaves there those that go on. Links are not
 * followed: they name the server's own idea of its address, which a proxy in front of it makes wrong. */
static gboolean read_page(PtGitlab *gitlab, const GPtrArray *addresses, guint flags, guint page, GArray *open,
                          GPtrArray *lists, GError **error)
{
    g_autoptr(GPtrArray) asked = pt_addresses_new();
    guint n_open = 0;

    for (guint i = 0; i < open->len; i++)
        pt_addresses_add(asked, "%s&page=%u", (const char *)addresses->pdata[g_array_index(open, guint, i)],
                         page);
    g_autoptr(GPtrArray) replies = pt_rest_gather(gitlab->rest, asked, flags, error);
    if (!replies)
        return FALSE;
    for (guint i = 0; i < replies->len; i++) {
        guint index = g_array_index(open, guint, i);

        if (pt_gitlab_has_next_page(replies->pdata[i]))
            g_array_index(open, guint, n_open++) = index;
        keep_page(lists, index, (PtRestReply **)&replies->pdata[i]);
    }
    g_array_set_size(open, n_open);
    return TRUE;
}

GPtrArray *pt_gitlab_gather_lists(PtGitlab *gitlab, const GPtrArray *addresses, guint flags, GError **error)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)pt_rest_reply_free);
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(guint));

    g_ptr_array_set_size(lists, (gint)addresses->len);
    for (guint i = 0; i < addresses->len; i++)
        g_array_append_val(open, i);
    for (guint page = 1; open->len; page++) {
        if (page > MOST_PAGES) {
            pt_fail(error, PT_ERROR_INPUT, "a list from %s is past the limit of pages, %d. Check any proxy",
                    gitlab->forge.host, MOST_PAGES);
            return NULL;
        }
        if (!read_page(gitlab, addresses, flags, page, open, lists, error))
            return NULL;
    }
    return g_steal_pointer(&lists);
}

PtRestReply *pt_gitlab_get_list(PtGitlab *gitlab, const char *address, guint flags, GError **error)
{
    g_autoptr(GPtrArray) addresses = g_ptr_array_new();

    g_ptr_array_add(addresses, (gpointer)address);
    g_autoptr(GPtrArray) lists = pt_gitlab_gather_lists(gitlab, addresses, flags, error);
    return lists ? g_ptr_array_steal_index(lists, 0) : NULL;
}
