/* The light list of all merge requests.
 *
 * GitLab pages by offset, so deleting one makes the next page skip another. The walk of the whole list
 * therefore starts afresh, every few pages, from the time at which the last one seen was created. */
#include "base/each.h"
#include "base/error.h"
#include "forge/gitlab/entries.h"
#include "forge/gitlab/reads.h"

enum {
    LONGEST_TIME = 40
};

typedef struct {
    PtGitlab *gitlab;
    const PtGitlabProject *project;
    PtIndexOrder order;
    PtIndexFunc func;
    void *data;

    gint64 total;                 /* Or PT_UNKNOWN. */
    char since[LONGEST_TIME + 1]; /* As the server spelt it, with its milliseconds; or empty. */
    guint page, n_pages;          /* What to ask for next. */
    GHashTable *seen;             /* The set of numbers. */
    gboolean done;
} Walk;

/* Above 10,000 GitLab does not count. The newest one's number then stands in: it is too high by as many as
 * have been deleted, which is the same from run to run. */
static gboolean count_all(Walk *walk, GError **error)
{
    g_autofree char *address = g_strconcat(
        walk->project->address, "/merge_requests?state=all&order_by=created_at&sort=desc&per_page=1", NULL);
    g_autoptr(PtRestReply) reply = pt_rest_get(walk->gitlab->rest, address, 0, error);

    if (!reply || !pt_gitlab_check_listed(walk->project, reply, error))
        return FALSE;
    walk->total = reply->total != PT_UNKNOWN ? reply->total
                                             : MAX(pt_node_count(json_array_get(reply->json, 0), "iid"), 0);
    return TRUE;
}

static GPtrArray *ask(const Walk *walk, GError **error)
{
    g_autoptr(GPtrArray) addresses = pt_addresses_new();
    g_autofree char *since = g_uri_escape_string(walk->since, NULL, FALSE);

    for (guint i = 0; i < walk->n_pages; i++)
        pt_addresses_add(
            addresses, "%s/merge_requests?state=all&%s%s%s&per_page=%d&page=%u", walk->project->address,
            walk->order == PT_OLDEST_FIRST ? "order_by=created_at&sort=asc" : "order_by=updated_at&sort=desc",
            *since ? "&created_after=" : "", since, PT_GITLAB_PAGE, walk->page + i);
    return pt_rest_gather(walk->gitlab->rest, addresses, 0, error);
}

static gboolean is_time(const char *text)
{
    return pt_time_parse(text) != PT_TIME_NONE && strlen(text) <= LONGEST_TIME;
}

static const char *find_last_creation(const PtRestReply *reply)
{
    const char *time =
        pt_node_text(json_array_get(reply->json, json_array_size(reply->json) - 1), "created_at");

    return is_time(time) ? time : NULL;
}

static gboolean take(Walk *walk, const PtRestReply *reply, GError **error)
{
    g_autoptr(GPtrArray) pulls = g_ptr_array_new_with_free_func((GDestroyNotify)pt_pull_free);
    g_autoptr(GArray) accounts = g_array_new(FALSE, FALSE, sizeof(PtAccountLogin));
    PtIndexPage page = {.pulls = pulls, .accounts = accounts, .cursor = find_last_creation(reply)};

    if (!pt_gitlab_check_listed(walk->project, reply, error))
        return FALSE;
    if (!*walk->since && reply->total != PT_UNKNOWN)
        walk->total = reply->total;
    if ((walk->total == PT_UNKNOWN && !count_all(walk, error)) ||
        !pt_gitlab_add_entries(walk->gitlab, reply, &page, error))
        return FALSE;
    PT_EACH (const PtPull, pull, pulls)
        g_hash_table_add(walk->seen, g_memdup2(&pull->number, sizeof pull->number));
    page.total = walk->total;
    if (!walk->func(&page, walk->data, error))
        return FALSE;
    walk->done = page.enough || !pt_gitlab_has_next_page(reply);
    return TRUE;
}

/* An import may have given hundreds the same time, and then only the offset leads on. */
static void move_on(Walk *walk, const PtRestReply *last)
{
    const char *since = walk->order == PT_OLDEST_FIRST ? find_last_creation(last) : NULL;
    gint64 pages_left = (last->total - 1) / PT_GITLAB_PAGE + 1 - (walk->page + walk->n_pages - 1);

    walk->page += walk->n_pages;
    if (since && !g_str_equal(since, walk->since)) {
        g_strlcpy(walk->since, since, sizeof walk->since);
        walk->page = 1;
    }
    if (walk->order == PT_OLDEST_FIRST)
        walk->n_pages = last->total == PT_UNKNOWN ? walk->gitlab->connections
                                                  : (guint)CLAMP(pages_left, 1, walk->gitlab->connections);
}

static gboolean walk_on(Walk *walk, guint *n_idle, GError **error)
{
    g_autoptr(GPtrArray) replies = ask(walk, error);
    guint n_seen = g_hash_table_size(walk->seen);

    if (!replies)
        return FALSE;
    for (guint i = 0; i < replies->len && !walk->done; i++) {
        if (!take(walk, replies->pdata[i], error))
            return FALSE;
    }
    *n_idle = g_hash_table_size(walk->seen) == n_seen ? *n_idle + 1 : 0;
    move_on(walk, replies->pdata[replies->len - 1]);
    return TRUE;
}

gboolean pt_gitlab_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                              PtIndexFunc func, void *data, GError **error)
{
    enum {
        MOST_IDLE_ROUNDS = 10
    };
    PtGitlab *gitlab = (PtGitlab *)forge;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Walk walk = {gitlab,      pt_gitlab_get_project(gitlab, name),
                 order,       func,
                 data,        .total = PT_UNKNOWN,
                 .page = 1,   .n_pages = 1,
                 .seen = seen};

    if (is_time(cursor))
        g_strlcpy(walk.since, cursor, sizeof walk.since);
    for (guint n_idle = 0; !walk.done;) {
        if (n_idle == MOST_IDLE_ROUNDS)
            return pt_fail(
                error, PT_ERROR_INPUT,
                "the list of the merge requests of %s goes on without bringing more. Check any proxy", name);
        if (!walk_on(&walk, &n_idle, error))
            return FALSE;
    }
    return TRUE;
}
