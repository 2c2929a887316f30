/* A repository's short lists, paged side by side in the same requests. */
#include "base/each.h"
#include "base/error.h"
#include "forge/github/accounts.h"
#include "forge/github/client.h"
#include "forge/github/files.h"
#include "forge/github/parse.h"
#include "forge/github/reads.h"

typedef struct Work Work;

typedef struct {
    PtOutlineList list;
    const char *field, *arguments, *selection;
    void (*add)(Work *work, const json_t *node);
    const char *gap; /* What the user is told if it cannot be read whole, or NULL if nothing is lost. */
} List;

enum {
    N_LISTS = 5
};

struct Work {
    const char *name;
    PtOutline *outline;
    PtCursor cursors[N_LISTS];
    json_t *published; /* The times of releases, by their tags' names. */
};

/* Follows annotated tags to the commit, and notes its date. FALSE if it leads to anything else. */
static gboolean add_tip(Work *work, const json_t *ref, PtOid *oid)
{
    const json_t *target = pt_github_peel(ref);
    PtTime at = pt_node_time(target, "committedDate");

    if (!pt_oid_parse(oid, pt_node_text(target, "oid")))
        return FALSE;
    g_hash_table_replace(work->outline->tips, g_memdup2(oid, sizeof *oid), g_memdup2(&at, sizeof at));
    return TRUE;
}

static void add_tag(Work *work, const json_t *node)
{
    const char *name = pt_node_text(node, "name");
    PtOid oid;

    if (name && add_tip(work, node, &oid))
        pt_history_set_tag(work->outline->repo->history, name, &oid,
                           pt_node_time(node, "target.tagger.date"));
}

static void add_release(Work *work, const json_t *node)
{
    const char *tag = pt_node_text(node, "tagName");

    if (tag && !json_is_true(json_object_get(node, "isDraft")))
        json_object_set(work->published, tag, json_object_get(node, "publishedAt"));
}

static void add_milestone(Work *work, const json_t *node)
{
    PtMilestone milestone = {g_intern_string(pt_node_text(node, "title")), pt_node_time(node, "dueOn"),
                             pt_node_time(node, "closedAt")};

    if (milestone.title)
        g_array_append_val(work->outline->repo->milestones, milestone);
}

static void add_label(Work *work, const json_t *node)
{
    g_hash_table_add(work->outline->labels, (gpointer)g_intern_string(pt_node_text(node, "name")));
}

static void add_open_pull(Work *work, const json_t *node)
{
    PtPull *pull = pt_github_parse_entry(node);

    if (pull)
        g_ptr_array_add(work->outline->repo->pulls, pull);
}

static const List lists[N_LISTS] = {
    {PT_OUTLINE_TAGS, "refs", "refPrefix:\"refs/tags/\"",
     "name target{...Tip ...on Tag{tagger{date} target{...Tip ...on Tag{target{...Tip"
     " ...on Tag{target{...Tip}}}}}}}",
     add_tag, "The tags could not all be read, so releases may be missing."},
    {PT_OUTLINE_RELEASES, "releases", "", "tagName isDraft publishedAt", add_release,
     "The releases could not all be read, so some are dated by their tags."},
    {PT_OUTLINE_MILESTONES, "milestones", "", "title dueOn closedAt", add_milestone,
     "The milestones could not all be read."},
    {PT_OUTLINE_LABELS, "labels", "", "name", add_label, NULL},
    {PT_OUTLINE_OPEN_PULLS, "pullRequests", "states:[OPEN]", "...Entry", add_open_pull, NULL},
};

static void ask_identity(PtGql *query)
{
    pt_gql_add(query, "id nameWithOwner createdAt isArchived isFork defaultBranchRef{name target{...Tip}}");
    pt_github_ask_files(query);
}

void pt_github_ask_outline(PtGql *query, guint n_open)
{
    ask_identity(query);
    for (gsize i = 0; i < N_LISTS; i++)
        pt_gql_add_list(query, lists[i].field, lists[i].arguments,
                        lists[i].list == PT_OUTLINE_OPEN_PULLS ? n_open : PT_PAGE_MOST, &(PtCursor){0},
                        lists[i].selection);
}

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    Work *work = data;
    gboolean more = FALSE;

    pt_gql_open_repository(query, work->name);
    if (!work->outline->id)
        ask_identity(query);
    for (gsize i = 0; i < N_LISTS; i++) {
        if (work->cursors[i].done)
            continue;
        pt_gql_add_list(query, lists[i].field, lists[i].arguments, pace->count, &work->cursors[i],
                        lists[i].selection);
        more = TRUE;
    }
    pt_gql_add(query, "}");
    return more;
}

static gboolean take_identity(Work *work, const PtGithubReply *reply, const json_t *node, GError **error)
{
    PtRepo *repo = work->outline->repo;
    const char *name = pt_node_text(node, "nameWithOwner");
    const char *branch = pt_node_text(node, "defaultBranchRef.name");
    PtOid head;

    work->outline->id = g_strdup(pt_node_text(node, "id"));
    if (!work->outline->id || !name || !pt_repo_path_is_valid(name))
        return pt_fail(error, PT_ERROR_INPUT,
                       "the reply about %s names no repository. Check --api-url and any proxy", work->name);
    repo->path = g_intern_string(name);
    g_free(repo->name);
    repo->name = g_strdup(name);
    repo->as_of = reply->date;
    work->outline->created_at = pt_node_time(node, "createdAt");
    work->outline->archived = json_is_true(json_object_get(node, "isArchived"));
    work->outline->fork = json_is_true(json_object_get(node, "isFork"));
    if (branch && add_tip(work, json_object_get(node, "defaultBranchRef"), &head)) {
        pt_history_set_default_branch(repo->history, branch, &head);
        pt_github_take_files(reply, repo);
    } else if (pt_github_reply_find_error(reply, "repository", "defaultBranchRef")) {
        work->outline->lacks |= PT_OUTLINE_BRANCH;
        g_ptr_array_add(repo->gaps, g_strdup("The default branch could not be read."));
    }
    return TRUE;
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    Work *work = data;
    const json_t *repository = pt_github_reply_get(reply, "repository", work->name, error);

    if (!repository || (!work->outline->id && !take_identity(work, reply, repository, error)))
        return FALSE;
    pt_github_list_accounts(reply->root, reply->date, work->outline->repo->accounts);
    for (gsize i = 0; i < N_LISTS; i++) {
        const json_t *list = json_object_get(repository, lists[i].field);
        const json_t *nodes = json_object_get(list, "nodes");

        if (work->cursors[i].done)
            continue;
        for (size_t nth = 0; nth < json_array_size(nodes); nth++)
            lists[i].add(work, json_array_get(nodes, nth));
        work->cursors[i].lacks |= pt_github_reply_find_error(reply, "repository", lists[i].field) != NULL;
        if (!pt_cursor_advance(&work->cursors[i], list, error))
            return FALSE;
    }
    return TRUE;
}

PtOutline *pt_github_read_outline(PtForge *forge, const char *name, const PtGithubReply *first,
                                  GError **error)
{
    static const PtPaging paging = {"Outline", PT_PAGE_MOST, .ask = ask, .take = take};
    g_autoptr(PtOutline) outline = pt_outline_new(name);
    json_auto_t *published = json_object();
    Work work = {.name = name, .outline = outline, .published = published};
    gboolean read =
        (!first || take(&work, first, error)) && pt_github_page((PtGithub *)forge, &paging, &work, error);

    for (gsize i = 0; i < N_LISTS; i++) {
        if (work.cursors[i].lacks)
            outline->lacks |= lists[i].list;
        if (work.cursors[i].lacks && lists[i].gap)
            g_ptr_array_add(outline->repo->gaps, g_strdup(lists[i].gap));
        pt_cursor_clear(&work.cursors[i]);
    }
    PT_EACH (PtTag, tag, outline->repo->history->tags) {
        PtTime at = pt_time_parse(json_string_value(json_object_get(published, tag->name)));

        if (at != PT_TIME_NONE)
            tag->at = at;
    }
    pt_repo_set_host(outline->repo, forge->host);
    return read ? g_steal_pointer(&outline) : NULL;
}
