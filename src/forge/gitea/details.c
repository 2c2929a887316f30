#include "forge/gitea/details.h"

#include "base/each.h"
#include "forge/gitea/paging.h"
#include "forge/rest/lists.h"

PtGiteaJob *pt_gitea_job_new(const PtGiteaRepo *repo, PtPull *pull)
{
    PtGiteaJob *job = g_new(PtGiteaJob, 1);

    *job = (PtGiteaJob){
        .pull = pull,
        .timeline_address =
            g_strdup_printf("repos/%s/issues/%" G_GINT64_FORMAT "/timeline", repo->id.path, pull->number),
        .reviews_address =
            g_strdup_printf("repos/%s/pulls/%" G_GINT64_FORMAT "/reviews", repo->id.path, pull->number),
        .details = {json_array(), json_array(), json_object(), json_object()},
        .is_paged = TRUE,
    };
    return job;
}

void pt_gitea_job_free(PtGiteaJob *job)
{
    g_free(job->timeline_address);
    g_free(job->reviews_address);
    json_decref(job->details.timeline);
    json_decref(job->details.reviews);
    json_decref(job->details.threads);
    json_decref(job->details.commits);
    g_free(job);
}

/* Requests, each for something that takes its reply. */
typedef struct {
    GPtrArray *addresses, *takers, *replies;
} Round;

static Round round_new(void)
{
    return (Round){pt_addresses_new(), g_ptr_array_new(), NULL};
}

static void round_clear(Round *round)
{
    g_ptr_array_unref(round->addresses);
    g_ptr_array_unref(round->takers);
    g_clear_pointer(&round->replies, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Round, round_clear)

/* A token that may not read one timeline may read none, so that ends the work. */
static gboolean gather_timelines(PtGitea *gitea, Round *round, GError **error)
{
    round->replies = pt_rest_gather(gitea->rest, round->addresses, PT_REST_MAY_FAIL, error);
    if (!round->replies)
        return FALSE;
    PT_EACH (PtRestReply, reply, round->replies) {
        if (reply->status == 403)
            return pt_rest_check(gitea->rest, reply, "the timelines of pull requests", error);
        pt_gitea_expect_list(reply);
    }
    return TRUE;
}

static void replace(json_t **held, json_t *value)
{
    json_decref(*held);
    *held = json_incref(value);
}

/* A server that gives more than the one event that is asked for has given all. */
static gboolean read_whole_timelines(PtGitea *gitea, const GPtrArray *jobs, GError **error)
{
    g_auto(Round) round = round_new();

    if (gitea->timelines == PT_TIMELINES_PAGED)
        return TRUE;
    PT_EACH (const PtGiteaJob, job, jobs)
        pt_addresses_add(round.addresses, "%s?limit=1", job->timeline_address);
    if (!gather_timelines(gitea, &round, error))
        return FALSE;
    PT_EACH (const PtRestReply, reply, round.replies) {
        if (json_array_size(reply->json) > 1)
            gitea->timelines = PT_TIMELINES_WHOLE;
    }
    for (guint i = 0; i < jobs->len && gitea->timelines == PT_TIMELINES_WHOLE; i++) {
        PtGiteaJob *job = jobs->pdata[i];

        replace(&job->details.timeline, ((PtRestReply *)round.replies->pdata[i])->json);
        job->is_paged = FALSE;
    }
    return TRUE;
}

static gboolean read_reviews(PtGitea *gitea, const GPtrArray *jobs, GError **error)
{
    g_auto(Round) round = round_new();

    PT_EACH (PtGiteaJob, job, jobs) {
        if (job->is_paged || pt_gitea_tells_of_reviews(job->details.timeline)) {
            pt_addresses_add(round.addresses, "%s", job->reviews_address);
            g_ptr_array_add(round.takers, job);
        }
    }
    round.replies = pt_gitea_read_lists(gitea, round.addresses, PT_REST_MAY_FAIL, 0, error);
    for (guint i = 0; round.replies && i < round.replies->len; i++)
        replace(&((PtGiteaJob *)round.takers->pdata[i])->details.reviews,
                ((PtRestReply *)round.replies->pdata[i])->json);
    return round.replies != NULL;
}

static void take_timeline_page(PtGitea *gitea, PtGiteaJob *job, json_t *page, guint number)
{
    PtGiteaDetails *details = &job->details;

    job->is_paged = FALSE;
    if (!page)
        replace(&details->timeline, NULL);
    if (!page || pt_gitea_repeats_page(details->timeline, page))
        return;
    json_array_extend(details->timeline, page);
    if (json_array_size(details->timeline) > 1)
        gitea->timelines = PT_TIMELINES_PAGED;
    job->is_paged = pt_gitea_timeline_goes_on(
        &(PtGiteaTimelineWalk){details->timeline, details->reviews, job->pull->updated_at, number,
                               gitea->page_size, json_array_size(page) == 0});
}

static gboolean read_paged_timelines(PtGitea *gitea, const GPtrArray *jobs, GError **error)
{
    for (guint number = 1;; number++) {
        g_auto(Round) round = round_new();

        PT_EACH (PtGiteaJob, job, jobs) {
            if (job->is_paged) {
                pt_gitea_add_page(gitea, round.addresses, job->timeline_address, number);
                g_ptr_array_add(round.takers, job);
            }
        }
        if (!round.takers->len)
            return TRUE;
        if (!pt_rest_check_page(gitea->rest, number, error) || !gather_timelines(gitea, &round, error))
            return FALSE;
        for (guint i = 0; i < round.takers->len; i++)
            take_timeline_page(gitea, round.takers->pdata[i], ((PtRestReply *)round.replies->pdata[i])->json,
                               number);
    }
}

/* Its reply goes into the object @holder, under @key. */
static void ask_for_key(Round *round, GPtrArray *keys, json_t *holder, const char *key)
{
    g_ptr_array_add(round->takers, holder);
    g_ptr_array_add(keys, g_strdup(key));
}

static gboolean read_threads_and_commits(PtGitea *gitea, const PtGiteaRepo *repo, const GPtrArray *jobs,
                                         GError **error)
{
    g_auto(Round) round = round_new();
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);

    PT_EACH (const PtGiteaJob, job, jobs) {
        g_autoptr(GPtrArray) commits = pt_gitea_list_erased_pushes(&job->details);

        PT_EACH (const char, commit, commits) {
            pt_addresses_add(round.addresses, "repos/%s/git/commits/%s?" PT_GITEA_BARE_COMMITS, repo->id.path,
                             commit);
            ask_for_key(&round, keys, job->details.commits, commit);
        }
        PT_EACH_JSON (review, job->details.reviews) {
            g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, pt_node_count(review, "id"));

            if (!pt_gitea_may_have_replies(review))
                continue;
            pt_addresses_add(round.addresses, "%s/%s/comments", job->reviews_address, id);
            ask_for_key(&round, keys, job->details.threads, id);
        }
    }
    round.replies = pt_rest_gather(gitea->rest, round.addresses, PT_REST_MAY_FAIL, error);
    for (guint i = 0; round.replies && i < keys->len; i++) {
        json_t *json = ((PtRestReply *)round.replies->pdata[i])->json;

        json_object_set(round.takers->pdata[i], keys->pdata[i], json ? json : json_null());
    }
    return round.replies != NULL;
}

/* Reviews come before a timeline's pages, as they tell how many rows those hide. */
gboolean pt_gitea_read_details(PtGitea *gitea, const PtGiteaRepo *repo, const GPtrArray *jobs, GError **error)
{
    return read_whole_timelines(gitea, jobs, error) && read_reviews(gitea, jobs, error) &&
           read_paged_timelines(gitea, jobs, error) && read_threads_and_commits(gitea, repo, jobs, error);
}
