/* The files that pull requests change. */
#include "base/each.h"
#include "forge/github/client.h"
#include "forge/github/reads.h"

/* The REST API lists no more, and this one may not either. */
#define MOST_FILES 3000

typedef struct {
    gint64 number;
    PtCursor cursor;
    GPtrArray *paths;
} Job;

typedef struct {
    const char *name;
    GQueue waiting; /* Job: those that no lane has taken. */
    PtPathsFunc func;
    void *data;
} Work;

typedef struct {
    Work *work;
    GQueue jobs;
    guint n_asked; /* From the queue's head. */
    PtRepo *batch; /* Still to be stored; or NULL. */
} Lane;

static Job *job_new(gint64 number)
{
    Job job = {.number = number, .paths = g_ptr_array_new()};

    return g_memdup2(&job, sizeof job);
}

static void job_free(gpointer data)
{
    Job *job = data;

    pt_cursor_clear(&job->cursor);
    g_ptr_array_unref(job->paths);
    g_free(job);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    Lane *lane = data;
    Work *work = lane->work;

    while (lane->jobs.length < pace->count && work->waiting.length)
        g_queue_push_tail(&lane->jobs, g_queue_pop_head(&work->waiting));
    pt_gql_open_repository(query, work->name);
    lane->n_asked = 0;
    for (GList *link = lane->jobs.head; link && lane->n_asked < pace->count; link = link->next) {
        const Job *job = link->data;

        pt_gql_add(query, "p%u:pullRequest(number:%s){changedFiles", lane->n_asked++,
                   pt_gql_bind_number(query, "number", job->number));
        pt_gql_add_list(query, "files", "", pace->nested, &job->cursor, "path");
        pt_gql_add(query, "}");
    }
    pt_gql_add(query, "}");
    return lane->n_asked > 0;
}

/* @stated is 0, with no files, where GitHub could not measure the change. */
static gboolean is_whole(const Job *job, gint64 stated)
{
    if (job->cursor.lacks || !job->paths->len)
        return FALSE;
    return stated > 0 ? job->paths->len >= stated : job->paths->len < MOST_FILES;
}

static void add_result(PtRepo *batch, const Job *job, gboolean whole)
{
    PtPull *pull = pt_pull_new(job->number);

    pull->paths = whole ? g_ptr_array_ref(job->paths) : NULL;
    g_ptr_array_add(batch->pulls, pull);
}

static gboolean take_page(Job *job, const json_t *list, GError **error)
{
    const json_t *nodes = json_object_get(list, "nodes");

    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const char *path = pt_node_text(json_array_get(nodes, i), "path");

        if (path && *path)
            g_ptr_array_add(job->paths, (gpointer)g_intern_string(path));
        else
            job->cursor.lacks = TRUE;
    }
    return pt_cursor_advance(&job->cursor, list, error);
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    Lane *lane = data;
    Work *work = lane->work;
    g_autoptr(PtRepo) batch = pt_repo_new(work->name);
    const json_t *repository = pt_github_reply_get(reply, "repository", work->name, error);

    for (guint i = 0; repository && i < lane->n_asked; i++) {
        g_autoptr(Job) job = g_queue_pop_head(&lane->jobs);
        g_autofree char *alias = g_strdup_printf("p%u", i);
        const json_t *node = json_object_get(repository, alias);

        if (!take_page(job, json_object_get(node, "files"), error))
            return FALSE;
        if (!job->cursor.done)
            g_queue_push_tail(&lane->jobs, g_steal_pointer(&job));
        else if (!pt_github_reply_find_error(reply, "repository", alias))
            add_result(batch, job, is_whole(job, pt_node_count(node, "changedFiles")));
    }
    lane->batch = g_steal_pointer(&batch);
    return repository != NULL;
}

static gboolean store(void *data, GError **error)
{
    Lane *lane = data;
    g_autoptr(PtRepo) batch = g_steal_pointer(&lane->batch);

    return lane->work->func(batch, lane->work->data, error);
}

static gboolean skip(void *data, GError **error)
{
    Lane *lane = data;
    Work *work = lane->work;
    g_autoptr(Job) job = g_queue_pop_head(&lane->jobs);
    g_autoptr(PtRepo) batch = pt_repo_new(work->name);

    add_result(batch, job, FALSE);
    return work->func(batch, work->data, error);
}

gboolean pt_github_read_paths(PtForge *forge, const char *name, const GArray *numbers, PtPathsFunc func,
                              void *data, GError **error)
{
    static const PtPaging paging = {"Paths", PT_PAGE_MOST, ask, take, store, .skip = skip};
    PtGithub *github = (PtGithub *)forge;
    g_autofree Lane *lanes = g_new(Lane, github->n_connections);
    Work work = {name, G_QUEUE_INIT, func, data};

    for (guint i = 0; i < github->n_connections; i++)
        lanes[i] = (Lane){.work = &work};
    PT_EACH_VALUE (const gint64, number, numbers)
        g_queue_push_tail(&work.waiting, job_new(*number));
    gboolean read = pt_github_page_in_lanes(github, &paging, lanes, sizeof *lanes, error);
    for (guint i = 0; i < github->n_connections; i++) {
        g_queue_clear_full(&lanes[i].jobs, job_free);
        pt_repo_free(lanes[i].batch);
    }
    g_queue_clear_full(&work.waiting, job_free);
    return read;
}

void pt_github_ask_first_paths(PtGql *query)
{
    pt_gql_add_list(query, "files", "", PT_PAGE_MOST, &(PtCursor){0}, "path");
}

void pt_github_take_first_paths(const json_t *node, PtPull *pull)
{
    const json_t *list = json_object_get(node, "files");
    g_autoptr(Job) job = job_new(pull->number);

    if (!list || !take_page(job, list, NULL) || !job->cursor.done)
        return;
    pull->asked |= PT_ASKED_PATHS;
    if (is_whole(job, pt_node_count(node, "changedFiles")))
        pull->paths = g_ptr_array_ref(job->paths);
}
