#include "forge/github/short-histories.h"

#include "base/each.h"
#include "forge/github/messages.h"
#include "forge/github/parse.h"

enum {
    /* Of one repository. With more, it needs requests of its own anyway. */
    MOST_SIDE_BRANCHES = 6,
    SIDE_BRANCH_PAGE = 30,
};

/* The first commits that one reaches. */
typedef struct {
    const json_t *repository;
    const char *from;
    guint size;
} Walk;

typedef struct {
    GArray *walks;
    gboolean done;
} Work;

void pt_github_ask_short_history(PtGql *query)
{
    pt_gql_add(query, "trunk:defaultBranchRef{target{...on Commit{");
    pt_gql_add_list(query, "history", "", PT_PAGE_MOST, &(PtCursor){0}, PT_GITHUB_COMMIT);
    pt_gql_add(query, "}}}");
}

json_t *pt_github_get_short_history(const json_t *repository)
{
    const json_t *list = pt_node_get(repository, "trunk.target.history");

    return json_is_false(pt_node_get(list, "pageInfo.hasNextPage")) ? json_object_get(list, "nodes") : NULL;
}

static void plan_walks(const char *host, const json_t *repository, GArray *walks)
{
    const json_t *commits = pt_github_get_short_history(repository),
                 *tags = pt_node_get(repository, "refs.nodes");
    PtRepoId id = pt_repo_id_make(host, pt_node_text(repository, "nameWithOwner"));
    g_autoptr(GHashTable) held = g_hash_table_new(g_str_hash, g_str_equal);
    guint n_side_branches = 0;

    for (size_t i = 0; i < MIN(json_array_size(commits), PT_PAGE_MOST); i++) {
        Walk walk = {repository, pt_node_text(json_array_get(commits, i), "oid"), 1};

        if (walk.from && g_hash_table_add(held, (gpointer)walk.from) &&
            pt_github_lacks_authors(json_array_get(commits, i), &id))
            g_array_append_val(walks, walk);
    }
    for (size_t i = 0; commits && i < json_array_size(tags) && n_side_branches < MOST_SIDE_BRANCHES; i++) {
        Walk walk = {repository, pt_node_text(pt_github_peel(json_array_get(tags, i)), "oid"),
                     SIDE_BRANCH_PAGE};

        if (walk.from && g_hash_table_add(held, (gpointer)walk.from)) {
            g_array_append_val(walks, walk);
            n_side_branches++;
        }
    }
}

static gboolean ask(void *data, G_GNUC_UNUSED const PtPace *pace, PtGql *query)
{
    const Work *work = data;

    for (guint i = 0; i < work->walks->len; i++) {
        const Walk *walk = &g_array_index(work->walks, Walk, i);

        pt_gql_add(query, "w%u:", i);
        pt_gql_open_repository(query, pt_node_text(walk->repository, "nameWithOwner"));
        pt_gql_add(query,
                   "object(oid:%s){...on Commit{history(first:%u){nodes{" PT_GITHUB_COMMIT
                   " " PT_GITHUB_AUTHORS "}}}}}",
                   pt_gql_bind_text(query, "from", "GitObjectID!", walk->from), walk->size);
    }
    return work->walks->len > 0 && !work->done;
}

/* They go in front, since the first reading of a commit is the one that counts. */
static gboolean take(void *data, const PtGithubReply *reply, G_GNUC_UNUSED GError **error)
{
    Work *work = data;

    for (guint i = 0; i < work->walks->len && !json_array_size(reply->errors); i++) {
        g_autofree char *path = g_strdup_printf("w%u.object.history.nodes", i);
        const json_t *nodes = pt_node_get(reply->data, path);
        json_t *commits = pt_github_get_short_history(g_array_index(work->walks, Walk, i).repository);

        for (size_t nth = 0; nth < MIN(json_array_size(nodes), SIDE_BRANCH_PAGE); nth++)
            json_array_insert(commits, 0, json_array_get(nodes, nth));
    }
    work->done = TRUE;
    return TRUE;
}

static gboolean give_up(void *data, gboolean *rescued, G_GNUC_UNUSED GError **error)
{
    ((Work *)data)->done = *rescued = TRUE;
    return TRUE;
}

gboolean pt_github_complete_short_histories(PtGithub *github, const GPtrArray *repositories, GError **error)
{
    static const PtPaging paging = {"Branches", 1, ask, take, .rescue = give_up};
    g_autoptr(GArray) walks = g_array_new(FALSE, FALSE, sizeof(Walk));

    PT_EACH (const json_t, repository, repositories)
        plan_walks(github->host, repository, walks);
    return pt_github_page(github, &paging, &(Work){walks, FALSE}, error);
}
