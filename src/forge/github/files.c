#include "forge/github/files.h"

#include "model/repo-files.h"

void pt_github_ask_files(PtGql *query)
{
    for (guint i = 0; pt_repo_file_paths[i]; i++)
        pt_gql_add(query, "f%u:object(expression:\"HEAD:%s\"){__typename ...on Blob{isTruncated text}}", i,
                   pt_repo_file_paths[i]);
}

void pt_github_take_files(const PtGithubReply *reply, PtRepo *repo)
{
    for (guint i = 0; pt_repo_file_paths[i]; i++) {
        g_autofree char *alias = g_strdup_printf("f%u", i);
        const json_t *object = json_object_get(json_object_get(reply->data, "repository"), alias);
        const char *text = pt_node_text(object, "text");

        if (!object || pt_github_reply_find_error(reply, "repository", alias))
            continue;
        if (!pt_node_is(object, "__typename", "Blob"))
            pt_repo_set_file(repo, pt_repo_file_paths[i], NULL);
        else if (text && !json_is_true(json_object_get(object, "isTruncated")))
            pt_repo_set_file(repo, pt_repo_file_paths[i], text);
    }
}
