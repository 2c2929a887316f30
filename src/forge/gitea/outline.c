/* A repository and its short lists. Open pull requests are not among them: whatever changes one moves it to
 * the top of the index. */
#include "base/error.h"
#include "forge/gitea/files.h"
#include "forge/gitea/parse.h"
#include "forge/gitea/reads.h"

static void add_tip(PtOutline *outline, const PtOid *oid, PtTime at)
{
    g_hash_table_replace(outline->tips, g_memdup2(oid, sizeof *oid), g_memdup2(&at, sizeof at));
}

/* `created` is the tagger's date if the tag is annotated, and else the commit's. */
static void add_tag(PtOutline *outline, const json_t *node)
{
    const char *name = pt_node_text(node, "name");
    PtTime at = pt_node_time(node, "commit.created");
    PtOid oid;

    if (!name || !pt_node_oid(node, "commit.sha", &oid))
        return;
    add_tip(outline, &oid, at);
    gboolean is_annotated = !pt_node_is(node, "id", pt_node_text(node, "commit.sha"));
    pt_history_set_tag(outline->repo->history, name, &oid, is_annotated && at > 0 ? at : PT_TIME_NONE);
}

static void add_release(PtOutline *outline, const json_t *node)
{
    const char *name = pt_node_text(node, "tag_name");
    PtTag *tag = name ? (PtTag *)pt_history_get_tag(outline->repo->history, name) : NULL;
    PtTime at = pt_node_time(node, "published_at");

    if (tag && at > 0 && !pt_node_flag(node, "draft"))
        tag->at = at;
}

static void add_milestone(PtOutline *outline, const json_t *node)
{
    PtMilestone milestone = {pt_node_name(node, "title"), pt_node_time(node, "due_on"),
                             pt_node_time(node, "closed_at")};

    if (milestone.title)
        g_array_append_val(outline->repo->milestones, milestone);
}

static void add_label(PtOutline *outline, const json_t *node)
{
    g_hash_table_add(outline->labels, (gpointer)pt_node_name(node, "name"));
}

/* Releases come after the tags that they date. */
static const struct {
    const char *tail; /* Of its address. */
    void (*add)(PtOutline *outline, const json_t *node);
    const char *gap; /* What the user is told if it cannot be read, or NULL if nothing is lost. */
    PtOutlineList list;
    gboolean of_owner;
} lists[] = {
    {"tags", add_tag, "The tags could not be read, so releases may be missing.", PT_OUTLINE_TAGS, FALSE},
    {"releases", add_release, "The releases could not be read, so they are dated by their tags.",
     PT_OUTLINE_RELEASES, FALSE},
    {"milestones?state=all", add_milestone, "The milestones could not be read.", PT_OUTLINE_MILESTONES,
     FALSE},
    {"labels", add_label, NULL, PT_OUTLINE_LABELS, FALSE},
    {"labels", add_label, NULL, PT_OUTLINE_LABELS, TRUE},
};

static gboolean read_lists(PtGitea *gitea, PtOutline *outline, GError **error)
{
    const char *path = outline->repo->path;
    g_autofree char *owner = g_strndup(path, strcspn(path, "/"));
    g_autoptr(GPtrArray) addresses = pt_addresses_new();

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        pt_addresses_add(addresses, "%s/%s/%s", lists[i].of_owner ? "orgs" : "repos",
                         lists[i].of_owner ? owner : path, lists[i].tail);
    g_autoptr(GPtrArray) replies = pt_gitea_read_lists(gitea, addresses, PT_REST_MAY_FAIL, 0, error);
    for (guint i = 0; replies && i < replies->len; i++) {
        const PtRestReply *reply = replies->pdata[i];

        PT_EACH_JSON (node, reply->json)
            lists[i].add(outline, node);
        /* Any but the tags may be turned off, and the owner may be no organisation. */
        if (reply->json || (reply->status == 404 && lists[i].list != PT_OUTLINE_TAGS))
            continue;
        outline->lacks |= lists[i].list;
        if (lists[i].gap)
            g_ptr_array_add(outline->repo->gaps, g_strdup(lists[i].gap));
    }
    return replies != NULL;
}

static gboolean read_branch(PtGitea *gitea, PtOutline *outline, const json_t *about, GError **error)
{
    const char *name = pt_node_text(about, "default_branch");

    if (!name || pt_node_flag(about, "empty"))
        return TRUE;
    g_autofree char *escaped = g_uri_escape_string(name, "/", FALSE);
    g_autofree char *address = g_strdup_printf("repos/%s/branches/%s", outline->repo->path, escaped);
    g_autoptr(PtRestReply) reply = pt_rest_get(gitea->rest, address, PT_REST_MAY_FAIL, error);
    PtOid head;

    if (!reply)
        return FALSE;
    if (pt_node_oid(reply->json, "commit.id", &head)) {
        add_tip(outline, &head, pt_node_time(reply->json, "commit.timestamp"));
        pt_history_set_default_branch(outline->repo->history, name, &head);
    } else {
        outline->lacks |= PT_OUTLINE_BRANCH;
        g_ptr_array_add(outline->repo->gaps, g_strdup("The default branch could not be read."));
    }
    return TRUE;
}

/* Looks whether a migration brought any pull requests along. */
static gboolean read_migration(PtGitea *gitea, PtGiteaRepo *repo, PtOutline *outline, GError **error)
{
    if (repo->moved_at == PT_TIME_NONE || !repo->offers_pulls)
        return TRUE;
    g_autofree char *address =
        g_strdup_printf("repos/%s/pulls?state=all&sort=oldest&limit=1&page=1", repo->id.path);
    g_autoptr(PtRestReply) reply = pt_rest_get(gitea->rest, address, 0, error);
    g_autoptr(PtPull) first =
        reply ? pt_gitea_parse_pull(json_array_get(reply->json, 0), repo->moved_at) : NULL;

    if (first && first->lacks) {
        g_autofree char *time = pt_time_format(repo->moved_at);

        outline->repo->lacks_pulls = TRUE;
        g_ptr_array_add(
            outline->repo->gaps,
            g_strdup_printf("Pull requests from before %.10s were migrated from another forge. Who wrote "
                            "and reviewed them is not known.",
                            time));
    }
    return reply != NULL;
}

static PtOutline *start_outline(PtGiteaRepo *repo, const PtRestReply *reply)
{
    PtOutline *outline = pt_outline_new(repo->id.path);

    pt_repo_set_host(outline->repo, repo->id.host);
    outline->repo->forge = PT_FORGE_GITEA;
    outline->repo->as_of = reply->date;
    outline->id = pt_gitea_format_id(reply->json, repo->id.host);
    outline->created_at = pt_node_time(reply->json, "created_at");
    outline->archived = pt_node_flag(reply->json, "archived");
    outline->fork = pt_node_flag(reply->json, "fork");
    outline->lacks = PT_OUTLINE_OPEN_PULLS;

    repo->as_of = reply->date;
    repo->offers_pulls = !json_is_false(json_object_get(reply->json, "has_pull_requests")) &&
                         !pt_node_flag(reply->json, "empty") && !pt_node_flag(reply->json, "mirror");
    if (!repo->offers_pulls && !pt_node_flag(reply->json, "empty"))
        g_ptr_array_add(outline->repo->gaps,
                        g_strdup("The repository is a mirror, or has pull requests turned off."));
    repo->moved_at = pt_node_name(reply->json, "original_url") ? outline->created_at : PT_TIME_NONE;
    repo->walked = FALSE;
    g_hash_table_remove_all(repo->entries);
    return outline;
}

/* Its former name leads to a renamed repository by a redirect. */
static PtRestReply *read_repo(PtGitea *gitea, const char *name, GError **error)
{
    g_autofree char *address = g_strconcat("repos/", name, NULL);
    g_autoptr(PtRestReply) reply =
        pt_gitea_greet(gitea, error) ? pt_rest_get(gitea->rest, address, 0, error) : NULL;

    if (!reply || !pt_rest_check(gitea->rest, reply, name, error))
        return NULL;
    const char *path = pt_node_text(reply->json, "full_name");
    if (path && pt_repo_path_is_valid(path) && pt_node_count(reply->json, "id") > 0)
        return g_steal_pointer(&reply);
    pt_fail(error, PT_ERROR_INPUT, "the reply about %s names no repository. Check --api-url and any proxy",
            name);
    return NULL;
}

PtOutline *pt_gitea_read_outline(PtForge *forge, const char *name, GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    g_autoptr(PtRestReply) reply = read_repo(gitea, name, error);

    if (!reply)
        return NULL;
    PtGiteaRepo *repo = pt_gitea_get_repo(gitea, pt_node_text(reply->json, "full_name"));
    g_autoptr(PtOutline) outline = start_outline(repo, reply);
    gboolean read = read_lists(gitea, outline, error) && read_branch(gitea, outline, reply->json, error) &&
                    pt_gitea_read_files(gitea, outline->repo, error) &&
                    read_migration(gitea, repo, outline, error);
    return read ? g_steal_pointer(&outline) : NULL;
}
