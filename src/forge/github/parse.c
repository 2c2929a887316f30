#include "forge/github/parse.h"

#include "forge/rest/commit.h"
#include "model/prompter.h"

static const struct {
    const char *type;
    PtEventKind kind;
    const char *time, *actor;
} event_types[] = {
    {"IssueComment", PT_EVENT_COMMENT, "createdAt", "author"},
    {"PullRequestCommit", PT_EVENT_PUSH, "commit.committedDate", "actor"},
    {"HeadRefForcePushedEvent", PT_EVENT_PUSH, "createdAt", "actor"},
    {"ReviewRequestedEvent", PT_EVENT_REQUESTED, "createdAt", "actor"},
    {"ReviewRequestRemovedEvent", PT_EVENT_UNREQUESTED, "createdAt", "actor"},
    {"LabeledEvent", PT_EVENT_LABELED, "createdAt", "actor"},
    {"UnlabeledEvent", PT_EVENT_UNLABELED, "createdAt", "actor"},
    {"ReadyForReviewEvent", PT_EVENT_READY, "createdAt", "actor"},
    {"ConvertToDraftEvent", PT_EVENT_DRAFT, "createdAt", "actor"},
    {"ClosedEvent", PT_EVENT_CLOSED, "createdAt", "actor"},
    {"ReopenedEvent", PT_EVENT_REOPENED, "createdAt", "actor"},
};

/* A null list is unknown, not empty. */
static gboolean is_whole(const json_t *nodes)
{
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        if (!json_is_object(json_array_get(nodes, i)))
            return FALSE;
    }
    return json_is_array(nodes);
}

static void read_merge(PtPull *pull, const json_t *node)
{
    const json_t *items = pt_node_get(node, "timelineItems.nodes");

    pull->state = PT_STATE_MERGED;
    pull->merged_by = pt_github_account(node, "mergedBy");
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (pt_oid_parse(&pull->merge_oid, pt_node_text(json_array_get(items, i), "landed.oid")))
            return;
    }
    pt_oid_parse(&pull->merge_oid, pt_node_text(node, "mergeCommit.oid"));
}

static void read_origin(PtPull *pull, const json_t *node)
{
    const json_t *crosses = json_object_get(node, "isCrossRepository");
    const json_t *assignees = pt_node_get(node, "assignees.nodes");

    if (json_is_false(crosses))
        pull->head = g_intern_string(pt_node_text(node, "headRefName"));
    if (json_is_boolean(crosses))
        pull->asked |= PT_ASKED_ORIGIN;
    if (!pt_prompter_is_assigned_by(pull->author) || !is_whole(assignees))
        return;
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(assignees); i++)
        g_ptr_array_add(accounts, (gpointer)pt_github_login(json_array_get(assignees, i)));
    pull->prompter = pt_prompter_choose(accounts);
}

static PtPull *parse_head(const json_t *node)
{
    g_autoptr(PtPull) pull = pt_pull_new(pt_node_count(node, "number"));
    const json_t *labels = pt_node_get(node, "labels.nodes");

    pull->created_at = pt_node_time(node, "createdAt");
    pull->updated_at = pt_node_time(node, "updatedAt");
    if (pull->number < 1 || pull->created_at == PT_TIME_NONE || pull->updated_at == PT_TIME_NONE)
        return NULL;
    pt_pull_set_title(pull, pt_node_text(node, "title"));
    pull->author = pt_github_account(node, "author");
    pull->draft = json_is_true(json_object_get(node, "isDraft"));
    pull->base = g_intern_string(pt_node_text(node, "baseRefName"));
    read_origin(pull, node);
    pull->milestone = g_intern_string(pt_node_text(node, "milestone.title"));
    for (size_t i = 0; i < json_array_size(labels); i++)
        pt_pull_add_label(pull, pt_node_text(json_array_get(labels, i), "name"));

    pull->closed_at = pt_node_time(node, "mergedAt");
    if (pull->closed_at != PT_TIME_NONE) {
        read_merge(pull, node);
    } else if (!pt_node_is(node, "state", "OPEN")) {
        PtTime closed_at = pt_node_time(node, "closedAt");

        pull->state = PT_STATE_CLOSED;
        pull->closed_at = closed_at != PT_TIME_NONE ? closed_at : pull->updated_at;
    }
    return g_steal_pointer(&pull);
}

PtPull *pt_github_parse_entry(const json_t *node)
{
    PtPull *pull = parse_head(node);

    if (!pull)
        return NULL;
    pull->lacks = PT_LACKS_DETAILS;
    if (!is_whole(pt_node_get(node, "labels.nodes")) ||
        json_is_true(pt_node_get(node, "labels.pageInfo.hasNextPage")))
        pull->lacks |= PT_LACKS_TAIL;
    return pull;
}

const char *pt_github_name_team(const char *name, const char *slug)
{
    g_autofree char *team = g_strdup_printf("%.*s/%s", (int)strcspn(name, "/"), name, slug);

    return g_intern_string(team);
}

gboolean pt_github_has_nameless_enterprise_team(const json_t *node)
{
    const json_t *items = pt_node_get(node, "timelineItems.nodes");

    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *asked = json_object_get(json_array_get(items, i), "requestedReviewer");

        if (pt_node_is(asked, "__typename", "EnterpriseTeam") && !pt_node_text(asked, "slug"))
            return TRUE;
    }
    return FALSE;
}

static const char *parse_asked(const json_t *item, const char *name, guint *lacks)
{
    const json_t *asked = json_object_get(item, "requestedReviewer");
    const char *type = pt_node_text(asked, "__typename");

    if (!type || !g_str_has_suffix(type, "Team"))
        return pt_github_login(asked);
    /* An enterprise's team is named as over REST, where it counts as the organization's. */
    if (pt_node_text(asked, "slug"))
        return pt_github_name_team(name, pt_node_text(asked, "slug"));
    const char *team = pt_node_text(asked, "combinedSlug");
    if (!team)
        *lacks |= PT_FETCH_LACKS_TEAMS;
    return g_intern_string(team);
}

static void add_event(PtPull *pull, const json_t *item, const char *name, guint *lacks)
{
    gsize type = 0;

    while (type < G_N_ELEMENTS(event_types) && !pt_node_is(item, "__typename", event_types[type].type))
        type++;
    if (type == G_N_ELEMENTS(event_types))
        return;
    PtEvent event = {
        .kind = (guint8)event_types[type].kind,
        .at = pt_node_time(item, event_types[type].time),
        .actor = pt_github_account(item, event_types[type].actor),
        .approves = (guint8)pt_text_is_approving(pt_node_text(item, "body")),
    };
    if (event.kind == PT_EVENT_REQUESTED || event.kind == PT_EVENT_UNREQUESTED)
        event.subject = parse_asked(item, name, lacks);
    else
        event.subject = g_intern_string(pt_node_text(item, "label.name"));
    if (event.at == PT_TIME_NONE)
        pull->lacks |= PT_LACKS_TAIL;
    else
        g_array_append_val(pull->events, event);
}

/* @former_states maps the ids of dismissed reviews to the states that they had. */
static void add_review(PtPull *pull, const json_t *review, GHashTable *former_states)
{
    const char *id = pt_node_text(review, "id"), *state = pt_node_text(review, "state");
    PtEvent event = {
        .kind = PT_EVENT_REVIEW,
        .at = pt_node_time(review, "submittedAt"),
        .actor = pt_github_account(review, "author"),
        .dismissed = g_strcmp0(state, "DISMISSED") == 0,
        .approves = (guint8)pt_text_is_approving(pt_node_text(review, "body")),
    };

    if (event.at == PT_TIME_NONE || g_strcmp0(state, "PENDING") == 0)
        return;
    if (event.dismissed && id)
        state = g_hash_table_lookup(former_states, id);
    if (g_strcmp0(state, "APPROVED") == 0)
        event.verdict = PT_VERDICT_APPROVED;
    else if (g_strcmp0(state, "CHANGES_REQUESTED") == 0)
        event.verdict = PT_VERDICT_CHANGES_REQUESTED;
    g_array_append_val(pull->events, event);
}

static guint find_lacks(const json_t *nodes, guint if_null)
{
    if (!json_is_array(nodes))
        return if_null;
    return is_whole(nodes) ? 0 : PT_LACKS_TAIL;
}

/* GitHub says 0, 0, 0 of a change that it could not measure. */
static void read_size(PtPull *pull, const json_t *node)
{
    gint64 additions = pt_node_count(node, "additions"), deletions = pt_node_count(node, "deletions");
    gint64 files = pt_node_count(node, "changedFiles");

    if (additions == 0 && deletions == 0 && files <= 0)
        return;
    pull->additions = additions;
    pull->deletions = deletions;
    pull->changed_files = files;
}

PtPull *pt_github_parse_pull(const json_t *node, const char *name, guint *lacks)
{
    PtPull *pull = parse_head(node);
    const json_t *items = pt_node_get(node, "timelineItems.nodes");
    const json_t *reviews = pt_node_get(node, "reviews.nodes");
    g_autoptr(GHashTable) former_states = g_hash_table_new(g_str_hash, g_str_equal);

    *lacks = 0;
    if (!pull)
        return NULL;
    if (!is_whole(pt_node_get(node, "labels.nodes")))
        *lacks |= PT_FETCH_LACKS_LABELS;
    read_size(pull, node);
    pull->lacks =
        find_lacks(items, PT_LACKS_TIMELINE | PT_LACKS_COMMENTS) | find_lacks(reviews, PT_LACKS_REVIEWS);
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        const char *dismissed = pt_node_text(item, "review.id");

        if (dismissed)
            g_hash_table_insert(former_states, (gpointer)dismissed,
                                (gpointer)pt_node_text(item, "previousReviewState"));
        add_event(pull, item, name, lacks);
    }
    for (size_t i = 0; i < json_array_size(reviews); i++)
        add_review(pull, json_array_get(reviews, i), former_states);
    return pull;
}

const json_t *pt_github_peel(const json_t *ref)
{
    while (json_object_get(ref, "target"))
        ref = json_object_get(ref, "target");
    return ref;
}

gboolean pt_github_parse_commit(const json_t *node, PtHistory *history)
{
    static const PtCommitShape shape = {"oid", "committedDate", "parents.nodes", "oid"};

    return pt_node_add_commit(node, &shape, history);
}
