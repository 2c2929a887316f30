/* The commit graph. The default branch is walked first, several pages at once. Further walks start from
 * whatever is named but missing, and each ends where it runs into known commits. */
#include "base/each.h"
#include "forge/gitea/parse.h"
#include "forge/gitea/reads.h"
#include "forge/gitea/server.h"

typedef struct {
    PtOid from;
    PtTime from_at;
    gint64 n_asked, n_read; /* Pages. */
    gint64 n_pages;         /* As far as is known. */
    gboolean done;
} Walk;

typedef struct {
    PtGitea *gitea;
    const PtGiteaRepo *repo;
    const PtOutline *outline;
    PtHistory *known;
    GQueue walks;
    GHashTable *tried; /* The set of PtOid that walks have started from. */
} Work;

static gboolean is_known(const Work *work, const PtOid *oid)
{
    return pt_history_find(work->known, oid) != PT_NO_COMMIT;
}

static void plan_walk(Work *work, const PtOid *from, PtTime at)
{
    Walk walk = {.from = *from, .from_at = at, .n_pages = 1};

    if (from->length && !is_known(work, from) && g_hash_table_add(work->tried, g_memdup2(from, sizeof *from)))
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
        if (!commit->known)
            plan_walk(work, &commit->oid, PT_TIME_NONE);
    }
    g_queue_sort(&work->walks, compare_newest_first, NULL);
}

/* Tells whether any is left. */
static gboolean review_walks(Work *work)
{
    for (GList *link = work->walks.head, *next = NULL; link; link = next) {
        Walk *walk = link->data;

        next = link->next;
        if (walk->done || (!walk->n_asked && is_known(work, &walk->from))) {
            g_free(walk);
            g_queue_delete_link(&work->walks, link);
        }
    }
    if (!work->walks.length)
        plan_missing(work);
    return work->walks.length > 0;
}

/* Adds a Walk to @asked for each address. */
static void ask(Work *work, GPtrArray *addresses, GPtrArray *asked)
{
    for (GList *link = work->walks.head; link; link = link->next) {
        Walk *walk = link->data;

        while (walk->n_asked < walk->n_pages && asked->len < work->gitea->connections) {
            g_autofree char *from = pt_oid_format(&walk->from);
            g_autofree char *address =
                g_strdup_printf("repos/%s/commits?sha=%s&" PT_GITEA_BARE_COMMITS, work->repo->id.path, from);

            pt_gitea_add_page(work->gitea, addresses, address, ++walk->n_asked);
            g_ptr_array_add(asked, walk);
        }
    }
}

static void take_page(Work *work, Walk *walk, const PtRestReply *reply, PtHistory *fresh)
{
    gint64 length = (gint64)json_array_size(reply->json), n_new = 0;

    PT_EACH_JSON (node, reply->json) {
        if (pt_gitea_parse_commit(node, work->known)) {
            pt_gitea_parse_commit(node, fresh);
            pt_gitea_parse_marks(node, &work->repo->id, fresh);
            n_new++;
        }
    }
    if (++walk->n_read == 1 && length)
        walk->n_pages = (MAX(reply->total, 1) - 1) / length + 1;
    walk->done |= walk->n_read >= walk->n_pages || 4 * n_new <= 3 * length;
}

static gboolean read_round(Work *work, PtCommitsFunc func, void *data, GError **error)
{
    g_autoptr(GPtrArray) addresses = pt_addresses_new();
    g_autoptr(GPtrArray) asked = g_ptr_array_new();
    g_autoptr(PtRepo) batch = pt_repo_new_for(&work->repo->id);

    ask(work, addresses, asked);
    g_autoptr(GPtrArray) replies = pt_rest_gather(work->gitea->rest, addresses, 0, error);
    for (guint i = 0; replies && i < replies->len; i++)
        take_page(work, asked->pdata[i], replies->pdata[i], batch->history);
    return replies && func(batch, data, error);
}

gboolean pt_gitea_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known, PtCommitsFunc func,
                               void *data, GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    g_autoptr(GHashTable) tried = g_hash_table_new_full(pt_oid_hash, pt_oid_equal, g_free, NULL);
    Work work = {gitea, pt_gitea_get_repo(gitea, outline->repo->path), outline, known, G_QUEUE_INIT, tried};
    gboolean well = pt_gitea_greet(gitea, error);

    plan_walk(&work, &outline->repo->history->default_head, PT_TIME_NONE);
    while (well && review_walks(&work))
        well = read_round(&work, func, data, error);
    g_queue_clear_full(&work.walks, g_free);
    return well;
}

gboolean pt_gitea_read_marks(PtForge *forge, const char *name, const GArray *oids, PtCommitsFunc func,
                             void *data, GError **error)
{
    PtGitea *gitea = (PtGitea *)forge;
    const PtGiteaRepo *repo = pt_gitea_get_repo(gitea, name);

    for (guint first = 0; first < oids->len; first += PT_GITEA_BATCH(gitea)) {
        const PtOid *asked = &g_array_index(oids, PtOid, first);
        g_autoptr(GPtrArray) addresses = pt_addresses_new();
        g_autoptr(PtRepo) batch = pt_repo_new_for(&repo->id);

        for (guint i = 0; i < MIN(PT_GITEA_BATCH(gitea), oids->len - first); i++) {
            g_autofree char *hex = pt_oid_format(&asked[i]);

            pt_addresses_add(addresses, "repos/%s/git/commits/%s?" PT_GITEA_BARE_COMMITS, name, hex);
        }
        g_autoptr(GPtrArray) replies = pt_rest_gather(gitea->rest, addresses, PT_REST_MAY_FAIL, error);
        for (guint i = 0; replies && i < replies->len; i++) {
            const PtRestReply *reply = replies->pdata[i];

            /* One that the server does not have is not asked for again. */
            if (reply->status == 404)
                pt_history_set_marks(batch->history, pt_history_name_commit(batch->history, &asked[i]), NULL);
            pt_gitea_parse_marks(reply->json, &repo->id, batch->history);
        }
        if (!replies || !func(batch, data, error))
            return FALSE;
    }
    return TRUE;
}
