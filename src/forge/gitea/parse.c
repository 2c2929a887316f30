#include "forge/gitea/parse.h"

#include "forge/rest/commit.h"
#include "forge/rest/json.h"

/* Lower ids are the server's own accounts, such as that of Actions. Nothing else marks a bot. */
#define GHOST_ID (-1)

const char *const pt_gitea_draft_prefixes[] = {"WIP:", "[WIP]", NULL};

const char *pt_gitea_login(const json_t *user)
{
    json_int_t id = json_integer_value(json_object_get(user, "id"));

    return id == GHOST_ID ? NULL : pt_account_intern(pt_node_text(user, "login"), id < GHOST_ID);
}

const char *pt_gitea_account(const json_t *node, const char *path)
{
    return pt_gitea_login(pt_node_get(node, path));
}

char *pt_gitea_format_id(const json_t *node, const char *host)
{
    gint64 id = pt_node_count(node, "id");

    return id > 0 ? g_strdup_printf("%s/%" G_GINT64_FORMAT, host, id) : NULL;
}

/* @users is by login. A repository's owner has not acted by being one. */
static void find_users(json_t *json, GHashTable *users)
{
    const char *login = pt_gitea_login(json), *key = NULL;
    json_t *value = NULL;

    if (login) {
        g_hash_table_insert(users, (gpointer)login, json);
        return;
    }
    json_object_foreach (json, key, value) {
        if (g_strv_contains((const char *[]){"user", "assignee", "merged_by", NULL}, key))
            find_users(value, users);
    }
    PT_EACH_JSON (item, json)
        find_users(item, users);
}

void pt_gitea_list_accounts(json_t *json, const char *host, PtTime seen_at, GArray *accounts)
{
    g_autoptr(GHashTable) users = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    gpointer login = NULL, user = NULL;

    find_users(json, users);
    for (g_hash_table_iter_init(&each, users); g_hash_table_iter_next(&each, &login, &user);) {
        g_autofree char *id = pt_gitea_format_id(user, host);
        PtAccountLogin account = {g_intern_string(id), login, seen_at};

        if (id)
            g_array_append_val(accounts, account);
    }
}

gboolean pt_gitea_has_prefix(const char *title, const char *prefix)
{
    return title && g_ascii_strncasecmp(title, prefix, strlen(prefix)) == 0;
}

/* Servers before Gitea 1.22 do not say. */
static gboolean is_draft(const json_t *node)
{
    if (json_is_boolean(json_object_get(node, "draft")))
        return pt_node_flag(node, "draft");
    for (const char *const *prefix = pt_gitea_draft_prefixes; *prefix; prefix++) {
        if (pt_gitea_has_prefix(pt_node_text(node, "title"), *prefix))
            return TRUE;
    }
    return FALSE;
}

/* merged_at moves whenever the server writes to a pull request's row again. One never set comes as 1970. */
static PtTime read_end(const json_t *node, PtTime otherwise)
{
    PtTime merged_at = pt_node_time(node, "merged_at"), closed_at = pt_node_time(node, "closed_at");

    if (pt_node_flag(node, "merged") && merged_at > 0)
        return closed_at > 0 ? MIN(merged_at, closed_at) : merged_at;
    return closed_at > 0 ? closed_at : otherwise;
}

static void read_state(PtPull *pull, const json_t *node)
{
    gboolean merged = pt_node_flag(node, "merged");

    if (!merged && pt_node_is(node, "state", "open"))
        return;
    pull->state = merged ? PT_STATE_MERGED : PT_STATE_CLOSED;
    pull->closed_at = read_end(node, pull->updated_at);
    if (merged) {
        pull->merged_by = pt_gitea_account(node, "merged_by");
        pt_node_oid(node, "merge_commit_sha", &pull->merge_oid);
    }
}

/* A change that the server could not measure has no size, or zeros. */
static void read_size(PtPull *pull, const json_t *node)
{
    if (pt_node_count(node, "changed_files") <= 0)
        return;
    pull->additions = pt_node_count(node, "additions");
    pull->deletions = pt_node_count(node, "deletions");
    pull->changed_files = pt_node_count(node, "changed_files");
}

PtPull *pt_gitea_parse_pull(const json_t *node, PtTime moved_at)
{
    g_autoptr(PtPull) pull = pt_pull_new(pt_node_count(node, "number"));
    gint64 head_repo = pt_node_count(node, "head.repo_id");

    pull->created_at = pt_node_time(node, "created_at");
    pull->updated_at = pt_node_time(node, "updated_at");
    if (pull->number < 1 || pull->created_at == PT_TIME_NONE || pull->updated_at == PT_TIME_NONE)
        return NULL;
    pt_pull_set_title(pull, pt_node_text(node, "title"));
    pull->draft = is_draft(node);
    pull->base = pt_node_name(node, "base.ref");
    pull->milestone = pt_node_name(node, "milestone.title");
    PT_EACH_JSON (label, json_object_get(node, "labels"))
        pt_pull_add_label(pull, pt_node_text(label, "name"));
    /* Unlike the ref, the label outlives its branch. */
    if (head_repo > 0 && head_repo == pt_node_count(node, "base.repo_id"))
        pull->head = pt_node_name(node, "head.label");
    pull->asked = PT_ASKED_ORIGIN;
    read_state(pull, node);
    if (pull->created_at < moved_at) {
        /* A migration also files those from forks under this repository's branches. */
        pull->merged_by = pull->head = NULL;
        pull->lacks = PT_LACKS_LISTS;
    } else {
        pull->author = pt_gitea_account(node, "user");
        read_size(pull, node);
    }
    return g_steal_pointer(&pull);
}

gboolean pt_gitea_parse_commit(const json_t *node, PtHistory *history)
{
    static const PtCommitShape shape = {"sha", "commit.committer.date", "parents", "sha"};

    return pt_node_add_commit(node, &shape, history);
}

void pt_gitea_parse_marks(const json_t *node, const PtRepoId *repo, PtHistory *history)
{
    const char *message = pt_node_text(node, "commit.message");
    PtOid oid;

    if (message && pt_node_oid(node, "sha", &oid))
        pt_history_set_marks(history, pt_history_name_commit(history, &oid), pt_marks_parse(message, repo));
}

GPtrArray *pt_gitea_parse_paths(const json_t *files, gint64 total)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    PT_EACH_JSON (file, files) {
        const char *path = pt_node_name(file, "filename");

        if (!path)
            return NULL;
        if (g_hash_table_add(seen, (gpointer)path))
            g_ptr_array_add(paths, (gpointer)path);
    }
    return paths->len && paths->len >= total ? g_steal_pointer(&paths) : NULL;
}
