/* The commit graph. A walk starts from a commit that is named but missing, and ends where it runs into known
 * ones. It names that commit by its id, so a push meanwhile does not shift its pages. */
#include "base/each.h"
#include "forge/gitlab/reads.h"
#include "forge/gitlab/server.h"
#include "forge/rest/commit.h"

typedef struct {
    PtOid oid;
    PtTime at;
} Start;

typedef struct {
    PtGitlab *gitlab;
    const PtGitlabProject *project;
    const PtOutline *outline;
    PtHistory *known;
    GHashTable *tried; /* The set of PtOid that walks have started from. */
    gboolean refused;
    PtCommitsFunc func;
    void *data;
} Work;

static void add_marks(const json_t *json, const PtOid *oid, PtRepo *batch)
{
    const char *message = pt_node_text(json, "message");
    PtRepoId id = pt_repo_get_id(batch);

    pt_history_set_marks(batch->history, pt_history_name_commit(batch->history, oid),
                         message ? pt_marks_parse(message, &id) : NULL);
}

/* Tells whether it was new. */
static gboolean add_commit(const json_t *json, PtHistory *known, PtRepo *batch)
{
    static const PtCommitShape shape = {"id", "committed_date", "parent_ids", NULL};
    PtOid oid;

    if (!pt_node_oid(json, shape.oid, &oid) || !pt_node_add_commit(json, &shape, known))
        return FALSE;
    pt_node_add_commit(json, &shape, batch->history);
    add_marks(json, &oid, batch);
    return TRUE;
}

/* Tells whether the page after @reply is worth asking for. */
static gboolean take_page(Work *work, const PtRestReply *reply, PtRepo *batch)
{
    size_t n_new = 0;

    work->refused |= pt_gitlab_is_refusal(reply);
    PT_EACH_JSON (json, reply->json)
        n_new += add_commit(json, work->known, batch) != FALSE;
    return json_array_size(reply->json) == PT_GITLAB_PAGE && 4 * n_new > 3 * json_array_size(reply->json);
}

static gboolean walk_from(Work *work, const PtOid *from, GError **error)
{
    g_autofree char *hex = pt_oid_format(from);
    gboolean more = TRUE;

    for (guint page = 1; more;) {
        g_autoptr(GPtrArray) addresses = pt_addresses_new();
        g_autoptr(PtRepo) batch = pt_gitlab_new_repo(work->gitlab, work->project->path);

        /* Most walks end on their first page. */
        for (guint count = MIN(page, work->gitlab->connections); count > 0; count--)
            pt_addresses_add(addresses, "%s/repository/commits?ref_name=%s&per_page=%d&page=%u",
                             work->project->address, hex, PT_GITLAB_PAGE, page++);
        g_autoptr(GPtrArray) replies =
            pt_rest_gather(work->gitlab->rest, addresses, pt_gitlab_get_optional_flags(work->gitlab), error);
        if (!replies)
            return FALSE;
        PT_EACH (const PtRestReply, reply, replies)
            more = take_page(work, reply, batch);
        if (!work->func(batch, work->data, error))
            return FALSE;
    }
    return TRUE;
}

static void plan_walk(Work *work, GArray *starts, const PtOid *oid, PtTime at)
{
    Start start = {*oid, at};

    if (pt_history_find(work->known, oid) == PT_NO_COMMIT &&
        g_hash_table_add(work->tried, g_memdup2(oid, sizeof *oid)))
        g_array_append_val(starts, start);
}

static gint compare_newest_first(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const Start *)b)->at, ((const Start *)a)->at);
}

/* Newer tips come first, as their walks bring the older ones along. */
static GArray *plan_missing(Work *work)
{
    GArray *starts = g_array_new(FALSE, FALSE, sizeof(Start));
    GHashTableIter tips;
    gpointer oid = NULL, at = NULL;

    for (g_hash_table_iter_init(&tips, work->outline->tips); g_hash_table_iter_next(&tips, &oid, &at);)
        plan_walk(work, starts, oid, *(const PtTime *)at);
    PT_EACH_VALUE (const PtCommit, commit, work->known->commits) {
        for (guint i = 0; i < commit->n_parents; i++)
            plan_walk(work, starts,
                      &pt_history_get(work->known, pt_history_get_parent(work->known, commit, i))->oid,
                      commit->at);
    }
    g_array_sort(starts, compare_newest_first);
    return starts;
}

gboolean pt_gitlab_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known,
                                PtCommitsFunc func, void *data, GError **error)
{
    PtGitlab *gitlab = (PtGitlab *)forge;
    g_autoptr(GHashTable) tried = g_hash_table_new_full(pt_oid_hash, pt_oid_equal, g_free, NULL);
    Work work = {
        gitlab, pt_gitlab_get_project(gitlab, outline->repo->path), outline, known, tried, FALSE, func, data};

    for (;;) {
        g_autoptr(GArray) starts = plan_missing(&work);

        if (!starts->len)
            return TRUE;
        PT_EACH_VALUE (const Start, start, starts) {
            if (!work.refused && pt_history_find(known, &start->oid) == PT_NO_COMMIT &&
                !walk_from(&work, &start->oid, error))
                return FALSE;
        }
    }
}

static gboolean read_messages(PtGitlab *gitlab, const PtOid *oids, guint count, PtRepo *batch, GError **error)
{
    g_autoptr(GPtrArray) addresses = pt_addresses_new();

    for (guint i = 0; i < count; i++) {
        g_autofree char *hex = pt_oid_format(&oids[i]);
        pt_addresses_add(addresses, "%s/repository/commits/%s?stats=false",
                         pt_gitlab_get_project(gitlab, batch->path)->address, hex);
    }
    g_autoptr(GPtrArray) replies =
        pt_rest_gather(gitlab->rest, addresses, pt_gitlab_get_optional_flags(gitlab), error);
    for (guint i = 0; replies && i < count; i++) {
        const PtRestReply *reply = replies->pdata[i];

        /* One that GitLab does not have is not asked for again. */
        if (reply->json || reply->status == 404)
            add_marks(reply->json, &oids[i], batch);
    }
    return replies != NULL;
}

gboolean pt_gitlab_read_marks(PtForge *forge, const char *name, const GArray *oids, PtCommitsFunc func,
                              void *data, GError **error)
{
    PtGitlab *gitlab = (PtGitlab *)forge;

    for (guint done = 0; done < oids->len; done += PT_GITLAB_PAGE) {
        g_autoptr(PtRepo) batch = pt_gitlab_new_repo(gitlab, name);

        if (!read_messages(gitlab, &g_array_index(oids, PtOid, done), MIN(oids->len - done, PT_GITLAB_PAGE),
                           batch, error) ||
            !func(batch, data, error))
            return FALSE;
    }
    return TRUE;
}
