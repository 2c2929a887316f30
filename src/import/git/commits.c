#include "import/git/commits.h"

#include <string.h>

#include "base/each.h"
#include "base/error.h"

/* A merge of the trunk into a topic differs in thousands of files, so all paths need not fit into memory. */
#define BATCH_PATHS 500000

PtTime pt_git_read_time(const char *seconds)
{
    gint64 time = PT_TIME_NONE;

    g_ascii_string_to_signed(seconds, 10, 0, G_GINT64_CONSTANT(1) << 37, &time, NULL);
    return time;
}

/* A commit's field is "TIME ID PARENTS\nMESSAGE". Before each comes one with git's own line, "commit ID". */
guint pt_git_parse_commit(char *field, const PtHistory *known, PtRepo *repo)
{
    if (*field == 'c' || *field == '\n')
        return PT_NO_COMMIT;
    PtRepoId id = pt_repo_get_id(repo);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(PtOid));
    char *words = strsep(&field, "\n");
    PtTime at = pt_git_read_time(strsep(&words, " "));

    for (PtOid oid; pt_oid_parse(&oid, strsep(&words, " "));)
        g_array_append_val(ids, oid);
    const PtOid *oids = (const PtOid *)ids->data;
    if (!field || !ids->len || pt_history_find(known, oids) != PT_NO_COMMIT ||
        !pt_history_add_commit(repo->history, oids, oids + 1, ids->len - 1, at))
        return PT_NO_COMMIT;
    guint index = pt_history_find(repo->history, oids);
    pt_history_set_marks(repo->history, index, pt_marks_parse(field, &id));
    return index;
}

static gboolean take_commit(char *field, void *repo)
{
    pt_git_parse_commit(field, ((PtRepo *)repo)->history, repo);
    return TRUE;
}

gboolean pt_git_read_commits(const char *folder, PtRepo *repo, GError **error)
{
    if (!pt_git_stream(folder,
                       PT_GIT("rev-list", "--encoding=UTF-8", PT_GIT_COMMIT_FORMAT, "--tags", "--branches",
                              "--remotes", "--"),
                       NULL, take_commit, repo, error))
        return FALSE;
    return repo->history->commits->len ||
           pt_fail(error, PT_ERROR_INPUT, "%s has no commits. Give --git the folder of a clone", folder);
}

typedef struct {
    const PtImport *import;
    const PtRepo *source;
    PtRepo *batch;
    guint batch_paths;
    guint next;       /* The first commit of the source that is in no batch yet. */
    GPtrArray *paths; /* Of that commit, once git has come to it. */
    gboolean at_path;
    GError *failure;
} Passing;

static gboolean pass_batch(Passing *passing)
{
    PtRepoId id = pt_repo_get_id(passing->source);
    g_autoptr(PtRepo) full = passing->batch;

    passing->batch = pt_repo_new_for(&id);
    passing->batch_paths = 0;
    return passing->import->take(&(PtBatch){full, 0}, passing->import->data, &passing->failure);
}

static gboolean has_next(Passing *passing)
{
    const PtHistory *history = passing->source->history;

    while (passing->next < history->commits->len && !pt_history_get(history, passing->next)->known)
        passing->next++;
    return passing->next < history->commits->len;
}

/* Moves the next commit into the batch. Without paths it stays unasked, for another source to fill in. */
static void add_next(Passing *passing)
{
    const PtHistory *from = passing->source->history;
    PtHistory *to = passing->batch->history;
    const PtCommit *commit = pt_history_get(from, passing->next);
    const GArray *marks = pt_history_get_marks(from, passing->next++);
    g_autofree PtOid *parents = g_new(PtOid, commit->n_parents);

    for (guint i = 0; i < commit->n_parents; i++)
        parents[i] = pt_history_get(from, pt_history_get_parent(from, commit, i))->oid;
    pt_history_add_commit(to, &commit->oid, parents, commit->n_parents, commit->at);
    guint index = pt_history_find(to, &commit->oid);
    pt_history_copy_marks(to, index, marks);
    if (passing->paths) {
        passing->batch_paths += passing->paths->len;
        pt_history_set_paths(to, index, g_steal_pointer(&passing->paths));
    }
}

/* Each commit gives its id, and then for each file a field that starts with a colon and one with the path. */
static gboolean take_difference(char *field, void *data)
{
    Passing *passing = data;
    PtOid oid;

    if (passing->at_path) {
        g_autofree char *path = g_utf8_make_valid(field, -1);
        g_ptr_array_add(passing->paths, (gpointer)g_intern_string(path));
        passing->at_path = FALSE;
        return TRUE;
    }
    if (*field == ':')
        return passing->at_path = passing->paths != NULL;
    if (passing->paths)
        add_next(passing);
    if (!has_next(passing) || !pt_oid_parse(&oid, field) ||
        pt_history_find(passing->source->history, &oid) != passing->next)
        return FALSE;
    passing->paths = g_ptr_array_new();
    return passing->batch_paths < BATCH_PATHS || pass_batch(passing);
}

static void append_oid(GString *text, const PtOid *oid, char end)
{
    g_autofree char *hex = pt_oid_format(oid);

    g_string_append(text, hex);
    g_string_append_c(text, end);
}

/* Naming one parent makes git compare with that one only. */
static GString *list_pairs(const PtHistory *history)
{
    GString *pairs = g_string_new(NULL);

    PT_EACH_VALUE (const PtCommit, commit, history->commits) {
        if (commit->known)
            append_oid(pairs, &commit->oid, commit->n_parents ? ' ' : '\n');
        if (commit->known && commit->n_parents)
            append_oid(pairs, &pt_history_get(history, pt_history_get_parent(history, commit, 0))->oid, '\n');
    }
    return pairs;
}

/* Renames and a submodule's settings would need files' contents, which a blobless clone lacks. */
gboolean pt_git_compare(const char *folder, const GString *pairs, PtGitFieldFunc take, void *data,
                        GError **error)
{
    /* In a folder below the top, git would show only what is in it. */
    g_autofree char *way_up = pt_git_run(folder, PT_GIT("rev-parse", "--show-cdup"), NULL);
    g_autofree char *top = g_build_filename(folder, way_up, NULL);

    return pt_git_stream(top,
                         PT_GIT("diff-tree", "--stdin", "-r", "-z", "--raw", "--root", "--always",
                                "--no-renames", "--no-ext-diff", "--ignore-submodules=none"),
                         pairs, take, data, error);
}

static void read_paths(const char *folder, Passing *passing)
{
    g_autoptr(GString) pairs = list_pairs(passing->source->history);
    g_autoptr(GError) cause = NULL;

    if (pt_git_compare(folder, pairs, take_difference, passing, &cause) && passing->paths &&
        !passing->failure)
        add_next(passing);
    g_clear_pointer(&passing->paths, g_ptr_array_unref);
    if (cause && cause->code != PT_ERROR_INPUT)
        passing->failure = g_steal_pointer(&cause);
}

gboolean pt_git_pass_commits(const PtImport *import, const char *folder, const PtRepo *repo, GError **error)
{
    PtRepoId id = pt_repo_get_id(repo);
    Passing passing = {.import = import, .source = repo, .batch = pt_repo_new_for(&id)};
    guint unknown = 0;

    read_paths(folder, &passing);
    for (; has_next(&passing); unknown++)
        add_next(&passing);
    gboolean passed = !passing.failure && pass_batch(&passing);
    pt_repo_free(passing.batch);
    if (!passed)
        g_propagate_error(error, passing.failure);
    else if (unknown)
        pt_notify(
            import->listener, PT_NOTICE_WARNING,
            "%s lacks some trees, so the changed paths are unknown (commits: %u). For trains by folder, "
            "clone with --filter=blob:none or with no filter",
            folder, unknown);
    return passed;
}
