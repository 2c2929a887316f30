/* The input is the bodies of Gitea's replies about one pull request, a line each: the pull request, its
 * timeline, its reviews, inline comments by review, commits by id, and its files. */
#include "fuzz.h"

#include "base/each.h"
#include "forge/gitea/events.h"
#include "forge/gitea/paging.h"
#include "forge/gitea/parse.h"
#include "store/save.h"

enum {
    HEAD,
    TIMELINE,
    REVIEWS,
    THREADS,
    COMMITS,
    FILES,
    N_LINES
};

static json_t *read_body(const char *line)
{
    g_autoptr(PtHttpReply) http = pt_http_reply_new();
    g_autoptr(GError) error = NULL;

    http->status = 200;
    g_string_assign(http->body, line);
    g_autoptr(PtRestReply) reply = pt_rest_reply_new(http, "made-up", FALSE, &error);
    fuzz_check_outcome(reply != NULL, error);
    return reply ? json_incref(reply->json) : NULL;
}

static void read_rest(json_t *const *bodies, PtPull *pull, PtRepo *repo)
{
    PtGiteaDetails details = {bodies[TIMELINE], bodies[REVIEWS], bodies[THREADS], bodies[COMMITS]};
    PtRepoId id = pt_repo_get_id(repo);
    g_autoptr(GPtrArray) pushed = pt_gitea_list_erased_pushes(&details);

    /* These go into addresses. */
    PT_EACH (const char, commit, pushed) {
        const json_t *node = json_object_get(details.commits, commit);

        g_assert(!commit[strspn(commit, "0123456789abcdefABCDEF")]);
        if (pt_gitea_parse_commit(node, repo->history))
            pt_gitea_parse_marks(node, &id, repo->history);
    }
    g_assert(!pt_gitea_timeline_goes_on(
        &(PtGiteaTimelineWalk){details.timeline, details.reviews, pull->updated_at, 10000, 50, TRUE}));
    pt_gitea_parse_events(pull, repo->path, &details);
    pull->paths = pt_gitea_parse_paths(bodies[FILES], pull->changed_files);
    repo->as_of = MIN(pt_pull_get_last_activity(pull) + 1, PT_TIME_LATEST);
    pt_gitea_list_accounts(details.timeline, repo->host, repo->as_of, repo->accounts);
}

static void report_on(json_t *const *bodies, PtPull *pull)
{
    PtRepoId id = pt_repo_id_make("codeberg.org", "acme/widgets");
    g_autoptr(PtRepo) repo = pt_repo_new_for(&id);

    g_ptr_array_add(repo->pulls, pull);
    read_rest(bodies, pull, repo);
    if (!fuzz_is_thorough())
        return;
    g_autoptr(PtStore) store = fuzz_store_new();
    g_assert(pt_store_begin(store, NULL) && pt_store_save(store, &(PtBatch){repo, 0}, NULL) &&
             pt_store_commit(store, NULL));
    g_autofree char *archive = fuzz_export(store);
    g_assert(archive);
    fuzz_report(store, NULL, NULL, pull->events->len);
}

gboolean fuzz_read(const char *data, gsize size)
{
    g_autofree char *text = g_strndup(data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", N_LINES);
    json_t *bodies[N_LINES] = {NULL};

    for (guint i = 0; lines[i]; i++)
        bodies[i] = read_body(lines[i]);
    PtPull *pull = pt_gitea_parse_pull(bodies[HEAD], PT_TIME_NONE);
    gboolean accepted = pull != NULL;
    if (pull)
        report_on(bodies, pull);
    for (guint i = 0; i < N_LINES; i++)
        json_decref(bodies[i]);
    return accepted;
}
