#include "forge/gitlab/server.h"

#include "base/text.h"
#include "forge/rest/lists.h"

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

static void add_page(G_GNUC_UNUSED const void *forge, GPtrArray *addresses, const char *address, guint number)
{
    pt_addresses_add(addresses, "%s&page=%u", address, number);
}

static gboolean take_page(G_GNUC_UNUSED const void *forge, PtRestReply **list, PtRestReply **page,
                          G_GNUC_UNUSED guint number)
{
    gboolean goes_on = pt_gitlab_has_next_page(*page);

    if (!json_is_array((*page)->json))
        g_clear_pointer(&(*page)->json, json_decref);
    if (*list)
        pt_rest_reply_append(*list, *page);
    else
        *list = g_steal_pointer(page);
    return goes_on;
}

GPtrArray *pt_gitlab_gather_lists(PtGitlab *gitlab, const GPtrArray *addresses, guint flags, GError **error)
{
    static const PtRestPaging paging = {.add_page = add_page, .take_page = take_page};

    return pt_rest_gather_lists(gitlab->rest, addresses, flags, &paging, error);
}

PtRestReply *pt_gitlab_get_list(PtGitlab *gitlab, const char *address, guint flags, GError **error)
{
    g_autoptr(GPtrArray) addresses = g_ptr_array_new();

    g_ptr_array_add(addresses, (gpointer)address);
    g_autoptr(GPtrArray) lists = pt_gitlab_gather_lists(gitlab, addresses, flags, error);
    return lists ? g_ptr_array_steal_index(lists, 0) : NULL;
}
