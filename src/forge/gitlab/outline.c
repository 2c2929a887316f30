/* A project, and its short lists. */
#include "base/each.h"
#include "base/error.h"
#include "dialect/gitlab/objects.h"
#include "forge/gitlab/entries.h"
#include "forge/gitlab/reads.h"
#include "model/repo-files.h"

typedef struct {
    PtOutlineList list;
    const char *address;
    void (*add)(PtOutline *outline, const json_t *json);
    const char *gap; /* What the user is told if it cannot be read, or NULL if nothing is lost. */
} List;

/* A tag of anything but a commit has none. */
static gboolean add_tip(PtOutline *outline, const json_t *ref, PtOid *oid)
{
    PtTime at = pt_node_time(ref, "commit.committed_date");

    if (!pt_node_text(ref, "name") || !pt_node_oid(ref, "commit.id", oid))
        return FALSE;
    g_hash_table_replace(outline->tips, g_memdup2(oid, sizeof *oid), g_memdup2(&at, sizeof at));
    return TRUE;
}

static void add_tag(PtOutline *outline, const json_t *json)
{
    PtOid oid;

    if (add_tip(outline, json, &oid))
        pt_history_set_tag(outline->repo->history, pt_node_text(json, "name"), &oid,
                           pt_node_time(json, "created_at"));
}

static void add_release(PtOutline *outline, const json_t *json)
{
    const char *name = pt_node_text(json, "tag_name");
    const PtTag *tag = name ? pt_history_get_tag(outline->repo->history, name) : NULL;
    PtTime at = pt_node_time(json, "released_at");

    if (!tag || at == PT_TIME_NONE || pt_node_flag(json, "upcoming_release"))
        return;
    PtOid oid = tag->oid;
    pt_history_set_tag(outline->repo->history, name, &oid, at);
}

/* GitLab does not keep when one was closed. */
static void add_milestone(PtOutline *outline, const json_t *json)
{
    PtMilestone milestone = {pt_node_name(json, "title"), pt_gitlab_read_due_date(json), PT_TIME_NONE};

    if (milestone.title)
        g_array_append_val(outline->repo->milestones, milestone);
}

static void add_label(PtOutline *outline, const json_t *json)
{
    g_hash_table_add(outline->labels, (gpointer)pt_node_name(json, "name"));
}

static void add_branch(PtOutline *outline, const json_t *json)
{
    PtOid head;

    if (pt_node_flag(json, "default") && add_tip(outline, json, &head))
        pt_history_set_default_branch(outline->repo->history, pt_node_text(json, "name"), &head);
}

/* Releases come after their tags. `include_ancestors` is the newer word, which older servers ignore. */
static const List lists[] = {
    {PT_OUTLINE_TAGS, "repository/tags?order_by=name&sort=asc", add_tag,
     "The tags could not all be read, so releases may be missing."},
    {PT_OUTLINE_RELEASES, "releases?sort=asc", add_release,
     "The releases could not all be read, so some are dated by their tags."},
    {PT_OUTLINE_MILESTONES, "milestones?include_parent_milestones=true", add_milestone,
     "The milestones could not all be read."},
    {PT_OUTLINE_LABELS, "labels?include_ancestor_groups=true", add_label, NULL},
    {PT_OUTLINE_OPEN_PULLS, "merge_requests?state=opened&order_by=created_at&sort=asc", NULL, NULL},
};

static void lack(PtOutline *outline, PtOutlineList list, const char *gap)
{
    outline->lacks |= list;
    if (gap)
        g_ptr_array_add(outline->repo->gaps, g_strdup(gap));
}

static gboolean read_lists(PtGitlab *gitlab, PtGitlabProject *project, PtOutline *outline, GError **error)
{
    g_autoptr(GPtrArray) addresses = pt_addresses_new();
    PtIndexPage open = {.pulls = outline->repo->pulls, .accounts = outline->repo->accounts};

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        pt_addresses_add(addresses, "%s/%s&per_page=%d", project->address, lists[i].address, PT_GITLAB_PAGE);
    g_autoptr(GPtrArray) replies =
        pt_gitlab_gather_lists(gitlab, addresses, pt_gitlab_get_optional_flags(gitlab), error);
    if (!replies)
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        const PtRestReply *reply = replies->pdata[i];

        if (!reply->json)
            lack(outline, lists[i].list, lists[i].gap);
        if (!lists[i].add && !pt_gitlab_add_entries(gitlab, reply, &open, error))
            return FALSE;
        PT_EACH_JSON (json, lists[i].add ? reply->json : NULL)
            lists[i].add(outline, json);
    }
    project->has_no_labels = !(outline->lacks & PT_OUTLINE_LABELS) && !g_hash_table_size(outline->labels);
    return TRUE;
}

/* Without its @name, it is looked for among all. */
static gboolean read_branch(PtGitlab *gitlab, const PtGitlabProject *project, const char *name,
                            PtOutline *outline, GError **error)
{
    g_autofree char *escaped = name ? g_uri_escape_string(name, NULL, FALSE) : NULL;
    g_autofree char *address =
        g_strconcat(project->address, "/repository/branches",
                    name ? "/" : "?per_page=" G_STRINGIFY(PT_GITLAB_PAGE), escaped, NULL);
    guint flags = pt_gitlab_get_optional_flags(gitlab);
    g_autoptr(PtRestReply) reply = name ? pt_rest_get(gitlab->rest, address, flags, error)
                                        : pt_gitlab_get_list(gitlab, address, flags, error);

    if (!reply)
        return FALSE;
    add_branch(outline, reply->json);
    PT_EACH_JSON (json, reply->json)
        add_branch(outline, json);
    if (!outline->repo->history->default_branch)
        lack(outline, PT_OUTLINE_BRANCH,
             "The default branch could not be read, so unreleased work is not known.");
    return TRUE;
}

static gboolean read_files(PtGitlab *gitlab, const PtGitlabProject *project, PtRepo *repo, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GPtrArray) addresses = pt_addresses_new();
    g_autofree char *head = pt_oid_format(&repo->history->default_head);

    if (!head)
        return TRUE;
    for (const char *const *path = pt_repo_file_paths; *path; path++)
        g_ptr_array_add(paths, (gpointer)*path);
    g_ptr_array_add(paths, ".gitlab/CODEOWNERS");
    PT_EACH (const char, path, paths) {
        g_autofree char *escaped = g_uri_escape_string(path, NULL, FALSE);
        pt_addresses_add(addresses, "%s/repository/files/%s/raw?ref=%s", project->address, escaped, head);
    }
    g_autoptr(GPtrArray) replies =
        pt_rest_gather(gitlab->rest, addresses, pt_gitlab_get_optional_flags(gitlab) | PT_REST_TEXT, error);
    for (guint i = 0; replies && i < replies->len; i++) {
        const PtRestReply *reply = replies->pdata[i];

        if (reply->json || reply->status == 404)
            pt_repo_set_file(repo, paths->pdata[i], json_string_value(reply->json));
    }
    return replies != NULL;
}

static PtOutline *start_outline(const PtGitlab *gitlab, const char *asked, const char *path, gint64 id,
                                PtTime now, GError **error)
{
    if (id == PT_UNKNOWN || !path || !pt_repo_path_is_valid(path)) {
        pt_fail(error, PT_ERROR_INPUT,
                "the reply about %s names no project. Check --forge, --api-url and any proxy", asked);
        return NULL;
    }
    PtOutline *outline = pt_outline_new(path);
    pt_repo_free(outline->repo);
    outline->repo = pt_gitlab_new_repo(gitlab, path);
    outline->repo->as_of = now;
    outline->id = g_strdup(pt_gitlab_global_id("Project", id));
    return outline;
}

/* The token of a CI job may read the merge requests of a project, but not the project. */
static PtOutline *start_without_project(PtGitlab *gitlab, const PtGitlabProject *project,
                                        const PtRestReply *refusal, GError **error)
{
    g_autofree char *address = g_strconcat(project->address, "/merge_requests?state=all&per_page=1", NULL);
    g_autoptr(PtRestReply) list = pt_rest_get(gitlab->rest, address, 0, error);

    if (!list || (list->status == 404 && !pt_rest_check(gitlab->rest, list, project->path, error)) ||
        !pt_gitlab_check_listed(project, list, error))
        return NULL;
    if (!json_array_size(list->json)) {
        pt_fail(error, PT_ERROR_AUTH, "GitLab did not show %s (%s). Use a token with the scope read_api",
                project->path, refusal->message);
        return NULL;
    }
    gitlab->limited = TRUE;
    pt_notify(
        gitlab->listener, PT_NOTICE_WARNING,
        "The token may read only part of %s, as that of a CI job may. Set GITLAB_TOKEN to one with the scope "
        "read_api for all figures",
        project->path);
    return start_outline(gitlab, project->path, project->path,
                         pt_node_count(json_array_get(list->json, 0), "project_id"), refusal->date, error);
}

PtOutline *pt_gitlab_read_outline(PtForge *forge, const char *name, GError **error)
{
    PtGitlab *gitlab = (PtGitlab *)forge;
    PtGitlabProject *project = pt_gitlab_get_project(gitlab, name);
    g_autoptr(PtRestReply) reply = pt_rest_get(gitlab->rest, project->address, PT_REST_MAY_REFUSE, error);

    if (!reply)
        return NULL;
    const json_t *json = reply->json;
    g_autoptr(PtOutline) outline =
        json ? start_outline(gitlab, name, pt_node_text(json, "path_with_namespace"),
                             pt_node_count(json, "id"), reply->date, error)
             : start_without_project(gitlab, project, reply, error);
    if (!outline)
        return NULL;
    outline->created_at = pt_node_time(json, "created_at");
    outline->archived = pt_node_flag(json, "archived");
    outline->fork = json_is_object(pt_node_get(json, "forked_from_project"));
    project = pt_gitlab_get_project(gitlab, outline->repo->path);
    g_hash_table_remove_all(project->measured);
    gboolean read = read_lists(gitlab, project, outline, error) &&
                    (pt_node_flag(json, "empty_repo") ||
                     read_branch(gitlab, project, pt_node_text(json, "default_branch"), outline, error)) &&
                    read_files(gitlab, project, outline->repo, error);
    return read ? g_steal_pointer(&outline) : NULL;
}
