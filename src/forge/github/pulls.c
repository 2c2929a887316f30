/* Pull requests in full, a few to a request. One whose lists are longer than a page stays in the next
 * request, beside new ones. One whose timeline may have been cut is read again alone. */
#include "base/each.h"
#include "forge/github/accounts.h"
#include "forge/github/cuts.h"
#include "forge/github/hidden.h"
#include "forge/github/parse.h"
#include "forge/github/pull-pages.h"
#include "forge/github/reads.h"
#include "forge/github/rest.h"

/* So many requests for one pull request alone fail before REST is tried. */
#define FAILURES_BEFORE_REST 2

typedef struct {
    gint64 number;
    PtPullPages pages;
    guint company;      /* The most pull requests in a request that brought one of its pages. */
    guint lacks;        /* PtFetchLacks */
    guint failures;     /* Of requests for it alone. */
    gboolean for_teams; /* It has started over for the names of teams. */
    json_t *suspect;    /* The reading in company that it is being read again for; or NULL. */
    guint cut_company;  /* Of that reading. */
} Job;

/* An open pull request has no last event by which to tell that its timeline is whole. */
typedef struct {
    gint64 number;
    guint company;
} Unproven;

typedef struct {
    PtGithub *github;
    const char *name;
    GQueue waiting;   /* Job: those that no lane has taken. */
    GArray *unproven; /* Unproven: those that have been passed on. */
    PtPullsFunc func;
    void *data;
} Work;

typedef struct {
    Work *work;
    GQueue jobs;
    guint n_asked;   /* From the queue's head. */
    GArray *fetched; /* Still to be stored; or NULL. */
} Lane;

static void add_job(Work *work, gint64 number)
{
    Job *job = g_new0(Job, 1);

    job->number = number;
    g_queue_push_tail(&work->waiting, job);
}

static void job_free(gpointer data)
{
    Job *job = data;

    pt_pull_pages_clear(&job->pages);
    json_decref(job->suspect);
    g_free(job);
}

static void start_over(Job *job)
{
    pt_pull_pages_clear(&job->pages);
    job->company = job->lacks = 0;
}

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    Lane *lane = data;
    Work *work = lane->work;
    guint most = MIN(pace->count, work->github->most_timelines);

    while (lane->jobs.length < most && work->waiting.length)
        g_queue_push_tail(&lane->jobs, g_queue_pop_head(&work->waiting));
    pt_gql_open_repository(query, work->name);
    lane->n_asked = 0;
    for (GList *link = lane->jobs.head; link && lane->n_asked < most; link = link->next) {
        const Job *job = link->data;

        if (job->suspect && lane->n_asked)
            break;
        pt_gql_add(query, "p%u:pullRequest(number:%s){", lane->n_asked++,
                   pt_gql_bind_number(query, "number", job->number));
        pt_pull_pages_ask(&job->pages, pace->nested, query);
        /* Paths cost no point here. After a timeout, which they may have caused, they are left for later. */
        if (!job->pages.node && pace->count == pace->most)
            pt_github_ask_first_paths(query);
        pt_gql_add(query, "}");
        if (job->suspect)
            break;
    }
    pt_gql_add(query, "}");
    return lane->n_asked > 0;
}

/* A refused team is null, like a deleted account, but comes with an error. */
static gboolean has_refused_team(const PtGithubReply *reply, const char *alias)
{
    for (size_t i = 0; i < json_array_size(reply->errors); i++) {
        const json_t *path = json_object_get(json_array_get(reply->errors, i), "path");

        /* repository, alias, timelineItems, nodes, index, field */
        if (g_strcmp0(json_string_value(json_array_get(path, 1)), alias) == 0 &&
            g_strcmp0(json_string_value(json_array_get(path, 5)), "requestedReviewer") == 0)
            return TRUE;
    }
    return FALSE;
}

static size_t count_items(const json_t *node)
{
    return json_array_size(pt_node_get(node, "timelineItems.nodes"));
}

static gboolean was_cut(const Job *job)
{
    return job->suspect && count_items(job->pages.node) > count_items(job->suspect) &&
           pt_node_time(job->pages.node, "updatedAt") == pt_node_time(job->suspect, "updatedAt");
}

/* Asks for fewer than @company from now on, and again for those that may have been cut with no sign. */
static void distrust(Work *work, guint company)
{
    guint most = MIN(work->github->most_timelines, company / 2);

    work->github->most_timelines = most;
    for (guint i = work->unproven->len; i-- > 0;) {
        const Unproven *pull = &g_array_index(work->unproven, Unproven, i);

        if (pull->company > most) {
            add_job(work, pull->number);
            g_array_remove_index_fast(work->unproven, i);
        }
    }
}

/* Older servers lack the type, so the names of an enterprise's teams are asked for once one has been met. */
static gboolean can_name_more_teams(PtGithub *github, Job *job)
{
    if (job->for_teams || !pt_github_has_nameless_enterprise_team(job->pages.node))
        return FALSE;
    job->for_teams = TRUE;
    github->teams = github->most_teams;
    return github->teams == PT_TEAMS_ALL;
}

/* Starts @job over if @pull, its whole reading, will not do. */
static gboolean must_read_again(const Work *work, Job *job, const PtPull *pull)
{
    gboolean unproven = pull->state == PT_STATE_OPEN && job->company > work->github->most_timelines;
    gboolean again = can_name_more_teams(work->github, job) || unproven;

    if (job->company > 1 && pt_github_timeline_may_be_cut(job->pages.node, pull)) {
        job->suspect = json_incref(job->pages.node);
        job->cut_company = job->company;
        again = TRUE;
    }
    if (again)
        start_over(job);
    return again;
}

/* Fills @result from the whole pages of @job, unless that must start over. */
static gboolean conclude(Work *work, Job *job, PtTime date, PtFetchedPull *result, GError **error)
{
    g_autoptr(PtPull) pull = pt_github_parse_pull(job->pages.node, work->name, &result->lacks);

    if (!pull || must_read_again(work, job, pull))
        return TRUE;
    if (was_cut(job))
        distrust(work, job->cut_company);
    if (pull->state == PT_STATE_OPEN)
        g_array_append_vals(work->unproven, &(Unproven){job->number, job->company}, 1);
    pt_github_take_first_paths(job->pages.node, pull);
    result->pull = g_steal_pointer(&pull);
    result->lacks |= job->lacks;
    pt_github_list_accounts(job->pages.node, date, result->accounts);
    return pt_github_name_hidden_teams(work->github, work->name, result, error);
}

/* Fills @result, or else sets @finished to FALSE. */
static gboolean take_job(const Lane *lane, Job *job, const PtGithubReply *reply, const char *alias,
                         PtFetchedPull *result, gboolean *finished, GError **error)
{
    Work *work = lane->work;
    json_t *node = json_object_get(json_object_get(reply->data, "repository"), alias);
    const json_t *failure = pt_github_reply_find_error(reply, "repository", alias);

    if (!json_is_object(node)) {
        result->gone = pt_node_is(failure, "type", "NOT_FOUND") &&
                       json_array_size(json_object_get(failure, "path")) == 2;
        return pt_github_check_saml(failure, work->name, error);
    }
    job->company = MAX(job->company, lane->n_asked);
    if (failure)
        json_object_del(node, "files"); /* A null may be a refusal, and no answer. */
    if (has_refused_team(reply, alias))
        job->lacks |= PT_FETCH_LACKS_TEAMS;
    if (!pt_pull_pages_add(&job->pages, node, error) ||
        (pt_pull_pages_are_whole(&job->pages) && !conclude(work, job, reply->date, result, error)))
        return FALSE;
    *finished = pt_pull_pages_are_whole(&job->pages);
    return TRUE;
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    Lane *lane = data;
    Work *work = lane->work;
    g_autoptr(GArray) fetched = pt_fetched_pulls_new();
    GList *next = lane->jobs.head;

    if (!pt_github_reply_get(reply, "repository", work->name, error))
        return FALSE;
    for (guint i = 0; i < lane->n_asked; i++) {
        g_autofree char *alias = g_strdup_printf("p%u", i);
        GList *link = next;
        Job *job = link->data;
        gboolean finished = TRUE;

        if (!take_job(lane, job, reply, alias, pt_fetched_pulls_add(fetched, job->number), &finished, error))
            return FALSE;
        next = link->next;
        if (finished) {
            job_free(job);
            g_queue_delete_link(&lane->jobs, link);
            continue;
        }
        g_array_set_size(fetched, fetched->len - 1);
        /* At the head, it splits no other request. */
        if (job->suspect) {
            g_queue_unlink(&lane->jobs, link);
            g_queue_push_head_link(&lane->jobs, link);
        }
    }
    lane->fetched = g_steal_pointer(&fetched);
    return TRUE;
}

static gboolean store(void *data, GError **error)
{
    Lane *lane = data;
    g_autoptr(GArray) fetched = g_steal_pointer(&lane->fetched);

    return lane->work->func(fetched, lane->work->data, error);
}

static gboolean rescue(void *data, gboolean *rescued, GError **error)
{
    Lane *lane = data;
    Work *work = lane->work;
    Job *job = g_queue_peek_head(&lane->jobs);

    if (lane->n_asked > 1 || ++job->failures != FAILURES_BEFORE_REST)
        return TRUE;
    g_autoptr(GArray) fetched = pt_fetched_pulls_new();
    PtFetchedPull *result = pt_fetched_pulls_add(fetched, job->number);
    if (!pt_github_rest_read_pull(work->github, work->name, result, error))
        return FALSE;
    *rescued = result->pull != NULL;
    if (!*rescued)
        return TRUE;
    job_free(g_queue_pop_head(&lane->jobs));
    return work->func(fetched, work->data, error);
}

static gboolean skip(void *data, GError **error)
{
    Lane *lane = data;
    Work *work = lane->work;
    Job *job = g_queue_pop_head(&lane->jobs);
    g_autoptr(GArray) fetched = pt_fetched_pulls_new();

    pt_fetched_pulls_add(fetched, job->number)->lacks = PT_FETCH_LACKS_ALL;
    job_free(job);
    return work->func(fetched, work->data, error);
}

gboolean pt_github_read_pulls(PtForge *forge, const char *name, const GArray *numbers, PtPullsFunc func,
                              void *data, GError **error)
{
    static const PtPaging paging = {"Pulls", PT_GITHUB_MOST_TIMELINES, ask,         take,
                                    store,   .rescue = rescue,         .skip = skip};
    PtGithub *github = (PtGithub *)forge;
    g_autoptr(GArray) unproven = g_array_new(FALSE, FALSE, sizeof(Unproven));
    g_autofree Lane *lanes = g_new(Lane, github->n_connections);
    Work work = {github, name, G_QUEUE_INIT, unproven, func, data};

    for (guint i = 0; i < github->n_connections; i++)
        lanes[i] = (Lane){.work = &work};
    PT_EACH_VALUE (const gint64, number, numbers)
        add_job(&work, *number);
    gboolean read = pt_github_page_in_lanes(github, &paging, lanes, sizeof *lanes, error);
    for (guint i = 0; i < github->n_connections; i++) {
        g_queue_clear_full(&lanes[i].jobs, job_free);
        g_clear_pointer(&lanes[i].fetched, g_array_unref);
    }
    g_queue_clear_full(&work.waiting, job_free);
    return read;
}
