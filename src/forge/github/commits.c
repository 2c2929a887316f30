/* The commit graph. A list of commits can only be paged in sequence, so several walks share each request.
 *
 * An empty history starts with a walk of the default branch for each half year. After that, and on later
 * runs, walks start from whatever is named but missing, and end where they run into known commits. That also
 * finds what skewed dates hid from the half years, and what an interrupted run left out. */
#include "base/each.h"
#include "forge/github/client.h"
#include "forge/github/messages.h"
#include "forge/github/parse.h"
#include "forge/github/reads.h"

#define WINDOW (26 * PT_WEEK)
enum {
    WALKS_PER_REQUEST = 6,
    MOST_WINDOWS = 40,
    FIRST_PAGE = 30
};

typedef struct {
    PtOid from;
    PtTime from_at;
    gboolean is_window;
    PtTime since, until; /* Of a window; PT_TIME_NONE where it is open. */
    PtCursor cursor;
} Walk;

typedef struct {
    const char *host;
    const PtOutline *outline;
    PtHistory *known;
    GQueue walks;      /* Those that no lane has taken. */
    guint n_taken;     /* The others. */
    GHashTable *tried; /* The set of PtOid that walks have started from. */
    PtCommitsFunc func;
    void *data;
} Work;

typedef struct {
    Work *work;
    gboolean is_first; /* Walks that are no windows would run over each other in several lanes. */
    GQueue walks;
    guint n_asked; /* From the queue's head. */
    PtRepo *batch; /* Still to be stored; or NULL. */
} Lane;

static void walk_free(gpointer walk)
{
    pt_cursor_clear(&((Walk *)walk)->cursor);
    g_free(walk);
}

static gboolean is_known(const Work *work, const PtOid *oid)
{
    return pt_history_find(work->known, oid) != PT_NO_COMMIT;
}

static void plan_windows(Work *work)
{
    const PtHistory *refs = work->outline->repo->history;
    const PtTime *head_at = g_hash_table_lookup(work->outline->tips, &refs->default_head);
    PtTime start = work->outline->created_at;

    if (!head_at || *head_at == PT_TIME_NONE || start == PT_TIME_NONE)
        return;
    gint64 n_windows = CLAMP((*head_at - start) / WINDOW + 1, 1, MOST_WINDOWS);
    for (gint64 i = 0; i < n_windows; i++) {
        Walk walk = {
            .from = refs->default_head,
            .is_window = TRUE,
            .since = i + 1 < n_windows ? *head_at - (i + 1) * WINDOW + 1 : PT_TIME_NONE,
            .until = i > 0 ? *head_at - i * WINDOW : PT_TIME_NONE,
        };
        g_queue_push_tail(&work->walks, g_memdup2(&walk, sizeof walk));
    }
}

static void plan_walk(Work *work, const PtOid *from, PtTime at)
{
    Walk walk = {.from = *from, .from_at = at, .since = PT_TIME_NONE, .until = PT_TIME_NONE};

    if (!is_known(work, from) && g_hash_table_add(work->tried, g_memdup2(from, sizeof *from)))
        g_queue_push_tail(&work->walks, g_memdup2(&walk, sizeof walk));
}

static gint compare_newest_first(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    return PT_COMPARE(((const Walk *)b)->from_at, ((const Walk *)a)->from_at);
}

/* Newer tips come first, as their walks bring the older ones along. */
static void plan_missing(Work *work)
{
    GHashTableIter tips;
    gpointer oid = NULL, at = NULL;

    for (g_hash_table_iter_init(&tips, work->outline->tips); g_hash_table_iter_next(&tips, &oid, &at);)
        plan_walk(work, oid, *(const PtTime *)at);
    PT_EACH_VALUE (const PtCommit, commit, work->known->commits) {
        for (guint i = 0; i < commit->n_parents; i++) {
            guint parent = pt_history_get_parent(work->known, commit, i);

            plan_walk(work, &pt_history_get(work->known, parent)->oid, commit->at);
        }
    }
    g_queue_sort(&work->walks, compare_newest_first, NULL);
}

/* Returns how many it dropped. */
static guint drop_needless_walks(const Work *work, GQueue *walks)
{
    guint before = walks->length;

    for (GList *link = walks->head, *next = NULL; link; link = next) {
        Walk *walk = link->data;

        next = link->next;
        if (walk->cursor.done || (!walk->is_window && !walk->cursor.after && is_known(work, &walk->from))) {
            walk_free(walk);
            g_queue_delete_link(walks, link);
        }
    }
    return before - walks->length;
}

static void fill_lane(Lane *lane, guint most)
{
    Work *work = lane->work;

    drop_needless_walks(work, &work->walks);
    if (lane->is_first && !work->walks.length && !work->n_taken)
        plan_missing(work);
    while (lane->walks.length < most && work->walks.length &&
           (lane->is_first || ((Walk *)work->walks.head->data)->is_window)) {
        g_queue_push_tail(&lane->walks, g_queue_pop_head(&work->walks));
        work->n_taken++;
    }
}

static void add_walk(PtGql *query, guint nth, const Walk *walk, guint size)
{
    g_autofree char *from = pt_oid_format(&walk->from);
    g_autofree char *since = pt_time_format(walk->since), *until = pt_time_format(walk->until);
    g_autoptr(GString) window = g_string_new(NULL);

    if (since)
        g_string_append_printf(window, "since:%s ", pt_gql_bind_text(query, "since", "GitTimestamp", since));
    if (until)
        g_string_append_printf(window, "until:%s", pt_gql_bind_text(query, "until", "GitTimestamp", until));
    pt_gql_add(query, "w%u:object(oid:%s){...on Commit{", nth,
               pt_gql_bind_text(query, "from", "GitObjectID!", from));
    pt_gql_add_list(query, "history", window->str,
                    walk->is_window || walk->cursor.after ? size : MIN(size, FIRST_PAGE), &walk->cursor,
                    PT_GITHUB_COMMIT);
    pt_gql_add(query, "}}");
}

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    Lane *lane = data;

    fill_lane(lane, pace->count);
    pt_gql_open_repository(query, lane->work->outline->repo->name);
    lane->n_asked = 0;
    for (GList *link = lane->walks.head; link && lane->n_asked < pace->count; link = link->next)
        add_walk(query, lane->n_asked++, link->data, pace->nested);
    pt_gql_add(query, "}");
    return lane->n_asked > 0;
}

size_t pt_github_take_commits(const json_t *nodes, const PtRepoId *repo, PtHistory *known, PtHistory *fresh)
{
    size_t n_new = 0;

    for (size_t i = 0; i < json_array_size(nodes); i++) {
        if (pt_github_parse_commit(json_array_get(nodes, i), known)) {
            pt_github_parse_commit(json_array_get(nodes, i), fresh);
            pt_github_parse_marks(json_array_get(nodes, i), repo, fresh);
            n_new++;
        }
    }
    return n_new;
}

static gboolean take_walk(const Work *work, Walk *walk, const json_t *list, PtHistory *fresh, GError **error)
{
    const json_t *nodes = json_object_get(list, "nodes");
    PtRepoId repo = pt_repo_id_make(work->host, work->outline->repo->name);
    size_t n_new = pt_github_take_commits(nodes, &repo, work->known, fresh);

    if (!pt_cursor_advance(&walk->cursor, list, error))
        return FALSE;
    walk->cursor.done |= !walk->is_window && 4 * n_new <= 3 * json_array_size(nodes);
    return TRUE;
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    Lane *lane = data;
    Work *work = lane->work;
    const json_t *repository = pt_github_reply_get(reply, "repository", work->outline->repo->name, error);
    GList *link = lane->walks.head;

    if (!repository)
        return FALSE;
    lane->batch = pt_repo_new(work->outline->repo->name);
    for (guint i = 0; i < lane->n_asked; i++, link = link->next) {
        g_autofree char *path = g_strdup_printf("w%u.history", i);

        if (!take_walk(work, link->data, pt_node_get(repository, path), lane->batch->history, error))
            return FALSE;
    }
    work->n_taken -= drop_needless_walks(work, &lane->walks);
    return TRUE;
}

static gboolean store(void *data, GError **error)
{
    Lane *lane = data;
    g_autoptr(PtRepo) batch = g_steal_pointer(&lane->batch);

    return lane->work->func(batch, lane->work->data, error);
}

gboolean pt_github_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known,
                                PtCommitsFunc func, void *data, GError **error)
{
    static const PtPaging paging = {"History", WALKS_PER_REQUEST, .ask = ask, .take = take, .store = store};
    PtGithub *github = (PtGithub *)forge;
    g_autoptr(GHashTable) tried = g_hash_table_new_full(pt_oid_hash, pt_oid_equal, g_free, NULL);
    g_autofree Lane *lanes = g_new(Lane, github->n_connections);
    Work work = {forge->host, outline, known, G_QUEUE_INIT, 0, tried, func, data};

    for (guint i = 0; i < github->n_connections; i++)
        lanes[i] = (Lane){.work = &work, .is_first = i == 0};
    if (!known->commits->len)
        plan_windows(&work);
    gboolean read = pt_github_page_in_lanes(github, &paging, lanes, sizeof *lanes, error);
    for (guint i = 0; i < github->n_connections; i++) {
        g_queue_clear_full(&lanes[i].walks, walk_free);
        pt_repo_free(lanes[i].batch);
    }
    g_queue_clear_full(&work.walks, walk_free);
    return read;
}
