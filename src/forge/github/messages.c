#include "forge/github/messages.h"

#include "forge/github/client.h"
#include "forge/github/parse.h"
#include "forge/github/reads.h"

enum {
    COMMITS_PER_REQUEST = 200
};

/* Two accounts with one name settle nothing. */
static const char *find_account(const json_t *authors, const char *name)
{
    const char *found = NULL;

    for (size_t i = 0; i < json_array_size(authors); i++) {
        const json_t *author = json_array_get(authors, i);
        const char *account = pt_account_intern(pt_node_text(author, "user.login"), FALSE);

        if (!account || !pt_node_is(author, "name", name))
            continue;
        if (found && found != account)
            return NULL;
        found = account;
    }
    return found;
}

void pt_github_parse_marks(const json_t *node, const PtRepoId *repo, PtHistory *history)
{
    const char *message = pt_node_text(node, "message");
    PtOid oid;

    if (!message || !pt_oid_parse(&oid, pt_node_text(node, "oid")))
        return;
    g_autoptr(GArray) marks = pt_marks_parse(message, repo);
    for (guint i = 0; marks && i < marks->len; i++) {
        PtMark *mark = &g_array_index(marks, PtMark, i);

        if (mark->kind != PT_MARK_CO_AUTHOR_BY_NAME)
            continue;
        if (!json_object_get(node, "authors"))
            return;
        const char *account = find_account(pt_node_get(node, "authors.nodes"), mark->text);
        if (account)
            *mark = (PtMark){.kind = PT_MARK_CO_AUTHOR, .text = account};
    }
    pt_history_set_marks(history, pt_history_name_commit(history, &oid), g_steal_pointer(&marks));
}

gboolean pt_github_lacks_authors(const json_t *node, const PtRepoId *repo)
{
    const char *message = json_object_get(node, "authors") ? NULL : pt_node_text(node, "message");
    g_autoptr(GArray) marks = message ? pt_marks_parse(message, repo) : NULL;

    for (guint i = 0; marks && i < marks->len; i++) {
        if (g_array_index(marks, PtMark, i).kind == PT_MARK_CO_AUTHOR_BY_NAME)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    PtRepoId repo;
    const GArray *oids;
    guint n_done, n_asked;
    PtRepo *batch; /* Still to be stored; or NULL. */
    PtCommitsFunc func;
    void *data;
} Work;

static const PtOid *get_asked(const Work *work, guint nth)
{
    return &g_array_index(work->oids, PtOid, work->n_done + nth);
}

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    Work *work = data;

    pt_gql_open_repository(query, work->repo.path);
    work->n_asked = MIN(pace->count, work->oids->len - work->n_done);
    for (guint i = 0; i < work->n_asked; i++) {
        g_autofree char *hex = pt_oid_format(get_asked(work, i));

        pt_gql_add(query, "c%u:object(oid:%s){...on Commit{oid message " PT_GITHUB_AUTHORS "}}", i,
                   pt_gql_bind_text(query, "oid", "GitObjectID!", hex));
    }
    pt_gql_add(query, "}");
    return work->n_asked > 0;
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    Work *work = data;
    g_autoptr(PtRepo) batch = pt_repo_new_for(&work->repo);
    const json_t *repository = pt_github_reply_get(reply, "repository", work->repo.path, error);

    for (guint i = 0; repository && i < work->n_asked; i++) {
        g_autofree char *alias = g_strdup_printf("c%u", i);
        const json_t *node = json_object_get(repository, alias);

        /* One that GitHub does not have is not asked for again. */
        if (json_is_null(node) && !pt_github_reply_find_error(reply, "repository", alias))
            pt_history_set_marks(batch->history, pt_history_name_commit(batch->history, get_asked(work, i)),
                                 NULL);
        pt_github_parse_marks(node, &work->repo, batch->history);
    }
    work->n_done += work->n_asked;
    work->batch = g_steal_pointer(&batch);
    return repository != NULL;
}

static gboolean store(void *data, GError **error)
{
    Work *work = data;
    g_autoptr(PtRepo) batch = g_steal_pointer(&work->batch);

    return work->func(batch, work->data, error);
}

gboolean pt_github_read_marks(PtForge *forge, const char *name, const GArray *oids, PtCommitsFunc func,
                              void *data, GError **error)
{
    static const PtPaging paging = {"Messages", COMMITS_PER_REQUEST, .ask = ask, .take = take,
                                    .store = store};
    Work work = {.repo = pt_repo_id_make(forge->host, name), .oids = oids, .func = func, .data = data};
    gboolean read = pt_github_page((PtGithub *)forge, &paging, &work, error);

    pt_repo_free(work.batch);
    return read;
}
