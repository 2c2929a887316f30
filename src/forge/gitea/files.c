#include "forge/gitea/files.h"

#include "model/repo-files.h"

static const char *const own_paths[] = {".gitea/CODEOWNERS", ".forgejo/CODEOWNERS", NULL};

/* Most repositories have few of the files, which the top of the tree tells in one request. */
static gboolean rules_out(const json_t *top, const char *path)
{
    g_autofree char *first = g_strndup(path, strcspn(path, "/"));
    const json_t *entries = json_object_get(top, "tree");

    PT_EACH_JSON (entry, entries) {
        if (pt_node_is(entry, "path", first))
            return FALSE;
    }
    return json_is_array(entries) && !pt_node_flag(top, "truncated");
}

static void choose_paths(const json_t *top, const char *const *paths, PtRepo *repo, GPtrArray *chosen)
{
    for (; *paths; paths++) {
        if (rules_out(top, *paths))
            pt_repo_set_file(repo, *paths, NULL);
        else
            g_ptr_array_add(chosen, (gpointer)*paths);
    }
}

gboolean pt_gitea_read_files(PtGitea *gitea, PtRepo *repo, GError **error)
{
    g_autofree char *head = pt_oid_format(&repo->history->default_head);

    if (!head)
        return TRUE;
    g_autofree char *address = g_strdup_printf("repos/%s/git/trees/%s", repo->path, head);
    g_autoptr(PtRestReply) top = pt_rest_get(gitea->rest, address, PT_REST_MAY_FAIL, error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GPtrArray) addresses = pt_addresses_new();

    if (!top)
        return FALSE;
    choose_paths(top->json, pt_repo_file_paths, repo, paths);
    choose_paths(top->json, own_paths, repo, paths);
    for (guint i = 0; i < paths->len; i++)
        pt_addresses_add(addresses, "repos/%s/raw/%s?ref=%s", repo->path, (const char *)paths->pdata[i],
                         head);
    g_autoptr(GPtrArray) replies =
        pt_rest_gather(gitea->rest, addresses, PT_REST_TEXT | PT_REST_MAY_FAIL, error);
    for (guint i = 0; replies && i < replies->len; i++) {
        const PtRestReply *reply = replies->pdata[i];

        if (reply->json || reply->status == 404)
            pt_repo_set_file(repo, paths->pdata[i], json_string_value(reply->json));
    }
    return replies != NULL;
}
