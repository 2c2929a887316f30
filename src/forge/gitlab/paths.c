/* The files that merge requests change. */
#include "base/each.h"
#include "dialect/gitlab/objects.h"
#include "forge/gitlab/diffs.h"
#include "forge/gitlab/graphql.h"
#include "forge/gitlab/parts.h"
#include "forge/gitlab/reads.h"

enum {
    PER_BATCH = 50
};

static void take_diffs(PtGitlabProject *project, const PtGitlabParts *parts, PtRepo *batch)
{
    const PtRestReply *reply = parts->replies[PT_GITLAB_PART_DIFFS];

    if (!reply || pt_gitlab_is_refusal(reply))
        return;
    PtPull *pull = pt_pull_new(parts->number);
    pt_gitlab_measure_diffs(reply->json, pull);
    g_ptr_array_add(batch->pulls, pull);

    PtPull *size = pt_pull_copy(pull, NULL);
    g_clear_pointer(&size->paths, g_ptr_array_unref);
    g_hash_table_replace(project->measured, &size->number, size);
}

static gboolean read_batch(PtGitlab *gitlab, const gint64 *numbers, guint count, PtRepo *batch,
                           GError **error)
{
    PtGitlabProject *project = pt_gitlab_get_project(gitlab, batch->path);
    g_autoptr(GArray) left = pt_gitlab_parts_new();
    json_auto_t *nodes = NULL;

    if (!pt_gitlab_query_merge_requests(gitlab, project, "diffStats{path}", numbers, count, &nodes, error))
        return FALSE;
    for (guint i = 0; i < count; i++) {
        const json_t *node = pt_gitlab_find_node(nodes, numbers[i]);
        PtGitlabParts parts = {numbers[i], .wanted[PT_GITLAB_PART_DIFFS] = TRUE};

        if (!json_is_array(pt_node_get(node, "diffStats"))) {
            g_array_append_val(left, parts);
            continue;
        }
        PtPull *pull = pt_pull_new(numbers[i]);
        pt_gitlab_read_paths(node, pull);
        g_ptr_array_add(batch->pulls, pull);
    }
    if (!pt_gitlab_fetch_parts(gitlab, project, left, error))
        return FALSE;
    PT_EACH_VALUE (const PtGitlabParts, parts, left)
        take_diffs(project, parts, batch);
    return TRUE;
}

gboolean pt_gitlab_read_changed_paths(PtForge *forge, const char *name, const GArray *numbers,
                                      PtPathsFunc func, void *data, GError **error)
{
    PtGitlab *gitlab = (PtGitlab *)forge;

    for (guint done = 0; done < numbers->len; done += PER_BATCH) {
        g_autoptr(PtRepo) batch = pt_gitlab_new_repo(gitlab, name);

        if (!read_batch(gitlab, &g_array_index(numbers, gint64, done), MIN(numbers->len - done, PER_BATCH),
                        batch, error) ||
            !func(batch, data, error))
            return FALSE;
    }
    return TRUE;
}
