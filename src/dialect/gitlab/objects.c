#include "dialect/gitlab/objects.h"

#include <string.h>

#include "dialect/gitlab/system-notes.h"

static const json_t *get(const json_t *json, const char *in_rest, const char *in_graphql)
{
    const json_t *value = json_object_get(json, in_rest);

    return value && !json_is_null(value) ? value : json_object_get(json, in_graphql);
}

static const char *get_text(const json_t *json, const char *key)
{
    return json_string_value(json_object_get(json, key));
}

static const char *to_name(const json_t *value)
{
    return json_string_length(value) ? g_intern_string(json_string_value(value)) : NULL;
}

static PtTime get_time(const json_t *json, const char *in_rest, const char *in_graphql)
{
    return pt_time_parse(json_string_value(get(json, in_rest, in_graphql)));
}

/* REST has a plain list where GraphQL has a connection. */
static const json_t *get_list(const json_t *json, const char *key)
{
    const json_t *list = json_object_get(json, key);

    return json_is_object(list) ? json_object_get(list, "nodes") : list;
}

gint64 pt_gitlab_read_number(const json_t *value)
{
    const char *text = json_string_value(value);
    const char *slash = text ? strrchr(text, '/') : NULL;
    gint64 number = json_is_integer(value) ? json_integer_value(value) : PT_UNKNOWN;

    if (text && !g_ascii_string_to_signed(slash ? slash + 1 : text, 10, 0, G_MAXINT64, &number, NULL))
        return PT_UNKNOWN;
    return MAX(number, PT_UNKNOWN);
}

static gint64 get_number(const json_t *json, const char *in_rest, const char *in_graphql)
{
    return pt_gitlab_read_number(get(json, in_rest, in_graphql));
}

/* Where someone had taken the name "ghost" first, the owner of deleted accounts' work has a number too. */
static gboolean is_ghost(const json_t *user, const char *name)
{
    return name && g_str_has_prefix(name, "ghost") && g_strcmp0(get_text(user, "name"), "Ghost User") == 0;
}

PtGitlabUser pt_gitlab_read_user(const json_t *user)
{
    const char *name = get_text(user, "username");
    const json_t *bot = json_object_get(user, "bot");

    return (PtGitlabUser){
        .name = is_ghost(user, name) ? NULL : pt_account_intern(name, FALSE),
        .id = pt_gitlab_read_number(json_object_get(user, "id")),
        .bot = json_is_boolean(bot) ? json_is_true(bot) : PT_UNKNOWN,
    };
}

static const char *add_person(PtGitlabFacts *facts, PtGitlabItemKind kind, const json_t *user)
{
    PtGitlabItem item = {
        .kind = kind, .id = PT_UNKNOWN, .at = PT_TIME_NONE, .user = pt_gitlab_read_user(user)};

    if (item.user.name)
        g_array_append_val(facts->items, item);
    return item.user.name;
}

static void read_people(const json_t *json, PtPull *pull, PtGitlabFacts *facts)
{
    const json_t *reviewers = get_list(json, "reviewers");
    const json_t *merger = get(json, "merge_user", "mergeUser");

    pull->author = add_person(facts, PT_GITLAB_PERSON, json_object_get(json, "author"));
    /* An open one names whoever set it to merge by itself. */
    if (pull->state == PT_STATE_MERGED)
        pull->merged_by = add_person(facts, PT_GITLAB_PERSON,
                                     json_is_object(merger) ? merger : json_object_get(json, "merged_by"));
    facts->lists_reviewers = json_is_array(reviewers);
    facts->before_reviewers = !reviewers && json_object_get(json, "target_branch");
    for (size_t i = 0; i < json_array_size(reviewers); i++)
        add_person(facts, PT_GITLAB_REVIEWER, json_array_get(reviewers, i));
}

/* A fast-forward makes no merge commit, and lands the squashed commit or else the branch's own last one. */
static void read_landing(const json_t *json, PtPull *pull)
{
    if (!pt_oid_parse(&pull->merge_oid, json_string_value(get(json, "merge_commit_sha", "mergeCommitSha"))) &&
        !pt_oid_parse(&pull->merge_oid, get_text(json, "squash_commit_sha")))
        pt_oid_parse(&pull->merge_oid, json_string_value(get(json, "sha", "diffHeadSha")));
}

/* "locked" is the moment of merging, which may still fail. */
static gboolean read_state(const json_t *json, PtPull *pull, PtGitlabFacts *facts)
{
    const char *state = get_text(json, "state");

    if (g_strcmp0(state, "merged") == 0) {
        pull->state = PT_STATE_MERGED;
        pull->closed_at = get_time(json, "merged_at", "mergedAt");
        read_landing(json, pull);
    } else if (g_strcmp0(state, "closed") == 0) {
        pull->state = PT_STATE_CLOSED;
        pull->closed_at = get_time(json, "closed_at", "closedAt");
    } else {
        return state && g_strv_contains((const char *[]){"opened", "reopened", "locked", NULL}, state);
    }
    facts->end_guessed = pull->closed_at == PT_TIME_NONE;
    if (facts->end_guessed)
        pull->closed_at = pull->updated_at;
    return TRUE;
}

static void read_branches(const json_t *json, PtPull *pull, PtGitlabFacts *facts)
{
    gint64 source = get_number(json, "source_project_id", "sourceProjectId");

    facts->project_id = get_number(json, "target_project_id", "targetProjectId");
    pull->base = to_name(get(json, "target_branch", "targetBranch"));
    if (facts->project_id == PT_UNKNOWN)
        return;
    pull->asked |= PT_ASKED_ORIGIN;
    if (source == facts->project_id)
        pull->head = to_name(get(json, "source_branch", "sourceBranch"));
}

static void read_labels(const json_t *json, PtPull *pull)
{
    const json_t *labels = get_list(json, "labels");
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (size_t i = 0; i < json_array_size(labels); i++) {
        const json_t *label = json_array_get(labels, i);
        const char *name = to_name(json_is_object(label) ? get(label, "name", "title") : label);

        if (name && g_hash_table_add(seen, (gpointer)name))
            g_ptr_array_add(pull->labels, (gpointer)name);
    }
}

static const char *find_lacking(const PtPull *pull, gboolean has_state)
{
    if (pull->number < 1)
        return "iid";
    if (pull->created_at == PT_TIME_NONE)
        return "time of creation";
    if (!has_state)
        return "state";
    return pull->state != PT_STATE_OPEN && pull->closed_at == PT_TIME_NONE ? "time of merging or closing"
                                                                           : NULL;
}

PtPull *pt_gitlab_read_merge_request(const json_t *json, PtGitlabFacts *facts, const char **lacking)
{
    g_autoptr(PtPull) pull = pt_pull_new(pt_gitlab_read_number(json_object_get(json, "iid")));

    pull->created_at = get_time(json, "created_at", "createdAt");
    pull->updated_at = get_time(json, "updated_at", "updatedAt");
    *lacking = find_lacking(pull, read_state(json, pull, facts));
    if (*lacking)
        return NULL;
    pt_pull_set_title(pull, get_text(json, "title"));
    pull->draft = json_is_true(json_object_get(json, "draft")) ||
                  json_is_true(json_object_get(json, "work_in_progress"));
    pull->milestone = to_name(json_object_get(json_object_get(json, "milestone"), "title"));
    read_people(json, pull, facts);
    read_branches(json, pull, facts);
    read_labels(json, pull);
    facts->id = pt_gitlab_read_number(json_object_get(json, "id"));
    facts->n_comments = get_number(json, "user_notes_count", "userNotesCount");
    return g_steal_pointer(&pull);
}

/* GraphQL tells the type only in the id, as "gid://gitlab/DiffNote/7". Old ones are "LegacyDiffNote". */
static gboolean is_on_diff(const json_t *note)
{
    const char *type = json_string_value(get(note, "type", "id"));

    return type && strstr(type, "DiffNote");
}

static gboolean read_note(const json_t *json, PtGitlabItem item, GArray *items)
{
    const char *text = get_text(json, "body");
    const json_t *system = json_object_get(json, "system");

    if (!text || !json_is_boolean(system))
        return FALSE;
    if (json_is_true(system)) {
        pt_gitlab_read_system_note(text, item, items);
        return TRUE;
    }
    item.kind = is_on_diff(json) ? PT_GITLAB_DIFF_COMMENT : PT_GITLAB_COMMENT;
    item.approves = item.kind == PT_GITLAB_COMMENT && pt_text_is_approving(text);
    g_array_append_val(items, item);
    return TRUE;
}

static PtGitlabItemKind find_event_kind(const char *word)
{
    static const struct {
        const char *word;
        PtGitlabItemKind kind;
    } kinds[] = {{"closed", PT_GITLAB_CLOSED},
                 {"reopened", PT_GITLAB_REOPENED},
                 {"merged", PT_GITLAB_MERGED},
                 {"add", PT_GITLAB_LABELED},
                 {"remove", PT_GITLAB_UNLABELED}};

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_strcmp0(word, kinds[i].word) == 0)
            return kinds[i].kind;
    }
    return PT_GITLAB_IDLE;
}

gboolean pt_gitlab_read_item(PtGitlabList list, const json_t *json, GArray *items)
{
    PtGitlabItem item = {
        .list = list,
        .id = pt_gitlab_read_number(json_object_get(json, "id")),
        .at = get_time(json, "created_at", "createdAt"),
        .user = pt_gitlab_read_user(get(json, "author", "user")),
    };

    if (item.at == PT_TIME_NONE)
        return FALSE;
    if (list == PT_GITLAB_NOTES)
        return read_note(json, item, items);
    item.kind = find_event_kind(get_text(json, list == PT_GITLAB_STATE_EVENTS ? "state" : "action"));
    item.subject = to_name(json_object_get(json_object_get(json, "label"), "name"));
    /* A label that has been deleted is null. */
    if (!item.subject && (item.kind == PT_GITLAB_LABELED || item.kind == PT_GITLAB_UNLABELED))
        item.kind = PT_GITLAB_IDLE;
    g_array_append_val(items, item);
    return TRUE;
}

gboolean pt_gitlab_read_notes(const json_t *merge_request, GArray *items)
{
    const json_t *nodes = get_list(merge_request, "notes");
    const json_t *page = json_object_get(json_object_get(merge_request, "notes"), "pageInfo");
    guint before = items->len;
    gboolean whole = json_is_array(nodes) && json_is_false(json_object_get(page, "hasNextPage")) &&
                     !json_is_true(json_object_get(page, "hasPreviousPage"));

    /* A deleted account is the ghost, so an author is null only where it was refused. */
    for (size_t i = 0; whole && i < json_array_size(nodes); i++)
        whole = get_text(json_object_get(json_array_get(nodes, i), "author"), "username") &&
                pt_gitlab_read_item(PT_GITLAB_NOTES, json_array_get(nodes, i), items);
    if (!whole)
        g_array_set_size(items, before);
    return whole;
}

/* GitLab says 0, 0, 0 of a change that it could not measure, and 0 files where it has only kept the lines. */
void pt_gitlab_read_size(const json_t *merge_request, PtPull *pull)
{
    const json_t *size = json_object_get(merge_request, "diffStatsSummary");
    gint64 additions = pt_gitlab_read_number(json_object_get(size, "additions"));
    gint64 deletions = pt_gitlab_read_number(json_object_get(size, "deletions"));
    gint64 files = pt_gitlab_read_number(json_object_get(size, "fileCount"));

    if (additions == 0 && deletions == 0 && files <= 0)
        return;
    pull->additions = additions;
    pull->deletions = deletions;
    pull->changed_files = files > 0 ? files : PT_UNKNOWN;
}

void pt_gitlab_read_paths(const json_t *merge_request, PtPull *pull)
{
    const json_t *files = json_object_get(merge_request, "diffStats");
    g_autoptr(GPtrArray) paths = g_ptr_array_new();

    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *path = to_name(json_object_get(json_array_get(files, i), "path"));

        if (!path)
            return;
        g_ptr_array_add(paths, (gpointer)path);
    }
    if (paths->len && !pull->paths)
        pull->paths = g_steal_pointer(&paths);
}

PtTime pt_gitlab_read_due_date(const json_t *milestone)
{
    const char *date = json_string_value(get(milestone, "due_date", "dueDate"));
    g_autofree char *time = date ? g_strdup_printf("%.10sT00:00:00Z", date) : NULL;

    return pt_time_parse(time);
}
