/* The light list of all pull requests. A walk of the whole of it comes from both ends, until they meet. */
#include "base/error.h"
#include "forge/github/accounts.h"
#include "forge/github/client.h"
#include "forge/github/parse.h"
#include "forge/github/reads.h"

#define BY_CREATION "orderBy:{field:CREATED_AT,direction:ASC}"
#define BY_CHANGE "orderBy:{field:UPDATED_AT,direction:DESC}"
#define COUNT "all:pullRequests{totalCount}"

enum {
    FROM_FRONT = 1,
    FROM_BACK = 2,
};

typedef struct {
    const char *name;
    PtIndexOrder order;
    PtCursor front;
    gint64 total; /* The last count, or PT_UNKNOWN; very many before the first. */

    GHashTable *ends;      /* By number: from which end the walk of the whole list came to it. */
    char *before, *last;   /* Cursors: how far the back end has come, and where it began; or NULL. */
    gboolean back_stopped; /* The front alone reads the rest. */
    gboolean met;

    PtIndexPage page; /* It is still to be stored if it has pulls. */
    PtIndexFunc func;
    void *data;
} Work;

static void page_clear(PtIndexPage *page)
{
    g_clear_pointer(&page->pulls, g_ptr_array_unref);
    g_clear_pointer(&page->accounts, g_array_unref);
}

static void work_clear(Work *work)
{
    pt_cursor_clear(&work->front);
    g_hash_table_unref(work->ends);
    g_free(work->before);
    g_free(work->last);
    page_clear(&work->page);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Work, work_clear)

void pt_github_ask_changes(PtGql *query, guint size)
{
    pt_gql_add(query, COUNT);
    pt_gql_add_list(query, "changed:pullRequests", BY_CHANGE, size, &(PtCursor){0}, "...Entry");
}

gboolean pt_github_has_whole_index(const PtGithubReply *reply)
{
    return json_is_false(pt_node_get(reply->data, "repository.changed.pageInfo.hasNextPage"));
}

static void ask_back(const Work *work, gint64 size, PtGql *query)
{
    pt_gql_add(query, "back:pullRequests(last:%d", (int)size);
    if (work->before)
        pt_gql_add(query, "before:%s", pt_gql_bind_text(query, "before", "String", work->before));
    pt_gql_add(query, BY_CREATION "){pageInfo{startCursor endCursor} nodes{...Entry}}");
}

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    const Work *work = data;
    guint size = MIN(pace->count, PT_PAGE_MOST);
    gint64 beyond = work->total - g_hash_table_size(work->ends) - size;

    pt_gql_open_repository(query, work->name);
    pt_gql_add(query, COUNT);
    pt_gql_add_list(query, "pullRequests", work->order == PT_OLDEST_FIRST ? BY_CREATION : BY_CHANGE, size,
                    &work->front, "...Entry");
    /* The ends know that they have met by an entry that both bring. */
    if (pace->count > size && beyond >= 0 && !work->back_stopped)
        ask_back(work, MIN(beyond + 1, pace->count - size), query);
    pt_gql_add(query, "}");
    return !work->front.done;
}

/* Takes over @pull, which came from this @end. Tells whether it is new. */
static gboolean add_entry(Work *work, PtPull *pull, int end)
{
    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(work->ends, &pull->number));

    work->met |= earlier && earlier != end;
    if (earlier) {
        pt_pull_free(pull);
        return FALSE;
    }
    if (work->order == PT_OLDEST_FIRST)
        g_hash_table_insert(work->ends, g_memdup2(&pull->number, sizeof pull->number), GINT_TO_POINTER(end));
    g_ptr_array_add(work->page.pulls, pull);
    return TRUE;
}

static gboolean take_front(Work *work, const PtGithubReply *reply, const char *alias, GError **error)
{
    const json_t *list = json_object_get(json_object_get(reply->data, "repository"), alias);
    const json_t *nodes = json_object_get(list, "nodes");

    for (size_t i = 0; i < json_array_size(nodes); i++) {
        PtPull *pull = pt_github_parse_entry(json_array_get(nodes, i));

        if (pull)
            add_entry(work, pull, FROM_FRONT);
        else
            work->page.refused++;
    }
    if ((work->page.refused || !json_is_array(nodes)) &&
        !pt_github_check_saml(pt_github_reply_find_error(reply, "repository", alias), work->name, error))
        return FALSE;
    if (!json_is_array(nodes))
        return pt_fail(error, PT_ERROR_AUTH,
                       "GitHub did not list the pull requests of %s. Give the token read access to them",
                       work->name);
    return pt_cursor_advance(&work->front, list, error);
}

/* What it has read must have no hole, so it stops at anything amiss, and leaves that to the front. */
static void take_back(Work *work, const json_t *list)
{
    const json_t *nodes = json_object_get(list, "nodes");
    gboolean any_new = FALSE;

    work->back_stopped = TRUE;
    for (size_t i = json_array_size(nodes); i-- > 0;) {
        PtPull *pull = pt_github_parse_entry(json_array_get(nodes, i));

        if (!pull)
            return;
        any_new |= add_entry(work, pull, FROM_BACK);
    }
    if (!work->before)
        work->last = g_strdup(pt_node_text(list, "pageInfo.endCursor"));
    g_free(work->before);
    work->before = g_strdup(pt_node_text(list, "pageInfo.startCursor"));
    work->back_stopped = !any_new || !work->before;
}

static gboolean store(void *data, GError **error)
{
    Work *work = data;

    if (!work->page.pulls)
        return TRUE;
    gboolean stored = work->func(&work->page, work->data, error);
    work->front.done |= work->page.enough;
    page_clear(&work->page);
    return stored;
}

static gboolean take_page(Work *work, const PtGithubReply *reply, const char *alias, GError **error)
{
    const json_t *repository = pt_github_reply_get(reply, "repository", work->name, error);

    work->total = pt_node_count(repository, "all.totalCount");
    work->page = (PtIndexPage){.pulls = g_ptr_array_new_with_free_func((GDestroyNotify)pt_pull_free),
                               .accounts = g_array_new(FALSE, FALSE, sizeof(PtAccountLogin)),
                               .total = work->total};
    if (!repository || !take_front(work, reply, alias, error))
        return FALSE;
    if (json_object_get(repository, "back"))
        take_back(work, json_object_get(repository, "back"));
    pt_github_list_accounts(reply->root, reply->date, work->page.accounts);
    work->front.done |= work->met;
    work->page.cursor = work->met && work->last ? work->last : work->front.after;
    /* Among the last changed, what is stored decides whether there is a next request. */
    return work->order == PT_OLDEST_FIRST || store(work, error);
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    Work *work = data;

    return work->front.done || take_page(work, reply, "pullRequests", error);
}

gboolean pt_github_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                              const PtGithubReply *first, PtIndexFunc func, void *data, GError **error)
{
    const PtPaging paging = {"Index", order == PT_OLDEST_FIRST ? 2 * PT_PAGE_MOST : PT_PAGE_MOST, .ask = ask,
                             .take = take, .store = store};
    g_auto(Work) work = {
        .name = name,
        .order = order,
        .front.after = g_strdup(cursor),
        .total = G_MAXINT,
        .ends = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .func = func,
        .data = data,
    };

    return (!first || (take_page(&work, first, "changed", error) && store(&work, error))) &&
           pt_github_page((PtGithub *)forge, &paging, &work, error);
}
