#include "import/git/extract.h"

#include "base/each.h"
#include "import/git/commits.h"
#include "import/git/run.h"

/* Without the second flag, a partial clone would try to fetch each commit that it lacks. */
#define REV_LIST "rev-list", "--missing=allow-any", "--ignore-missing", "--encoding=UTF-8", "--stdin"

static void append_line(GString *lines, const PtOid *oid)
{
    g_autofree char *hex = pt_oid_format(oid);

    g_string_append_printf(lines, "%s\n", hex);
}

static gboolean keep_field(char *field, void *text)
{
    g_string_append(text, field);
    return TRUE;
}

typedef struct {
    const PtHistory *known;
    PtRepo *batch;
    GHashTable *awaited; /* The set of PtOid that git has yet to come to. */
} Walk;

static void await(Walk *walk, const PtOid *oid)
{
    if (pt_history_find(walk->known, oid) == PT_NO_COMMIT &&
        pt_history_find(walk->batch->history, oid) == PT_NO_COMMIT)
        g_hash_table_add(walk->awaited, g_memdup2(oid, sizeof *oid));
}

static gboolean take_commit(char *field, void *data)
{
    Walk *walk = data;
    const PtHistory *history = walk->batch->history;
    guint index = pt_git_parse_commit(field, walk->known, walk->batch);

    if (index == PT_NO_COMMIT)
        return TRUE;
    const PtCommit *commit = pt_history_get(history, index);
    g_hash_table_remove(walk->awaited, &commit->oid);
    for (guint i = 0; i < commit->n_parents; i++)
        await(walk, &pt_history_get(history, pt_history_get_parent(history, commit, i))->oid);
    return g_hash_table_size(walk->awaited) > 0;
}

/* Returns the lines of @ids that name commits of the clone. */
static GString *list_present(const char *folder, const GString *ids)
{
    GString *present = g_string_new(NULL);

    if (!pt_git_stream(folder, PT_GIT(REV_LIST, "--no-walk"), ids, keep_field, present, NULL))
        g_string_truncate(present, 0);
    return present;
}

static void read_commits(const char *folder, const GArray *starts, const PtHistory *known, PtRepo *batch)
{
    g_autoptr(GHashTable) awaited = g_hash_table_new_full(pt_oid_hash, pt_oid_equal, g_free, NULL);
    g_autoptr(GString) ids = g_string_new(NULL);
    Walk walk = {known, batch, awaited};

    PT_EACH_VALUE (const PtOid, start, starts)
        append_line(ids, start);
    g_autoptr(GString) present = list_present(folder, ids);
    g_auto(GStrv) lines = g_strsplit(present->str, "\n", -1);
    PtOid oid;
    for (GStrv line = lines; pt_oid_parse(&oid, *line); line++)
        await(&walk, &oid);
    if (!g_hash_table_size(awaited) ||
        pt_git_stream(folder, PT_GIT(REV_LIST, PT_GIT_COMMIT_FORMAT), present, take_commit, &walk, NULL))
        return;
    /* The last commit of a run that failed may be cut short. */
    pt_history_free(batch->history);
    batch->history = pt_history_new();
}

/* The landed commit of a pull request, while git tells of it. */
typedef struct {
    PtPull *pull;
    GPtrArray *paths;
    gboolean adds, deletes;
} Landing;

typedef struct {
    const PtRepo *batch;
    GHashTable *landings; /* Landing, by PtOid. */
    GString *pairs;       /* For diff-tree: a commit and its first parent on each line. */
    Landing *current;
    gboolean at_path;
} Search;

static void landing_free(gpointer landing)
{
    g_ptr_array_unref(((Landing *)landing)->paths);
    g_free(landing);
}

/* After a rebase or a fast-forward, the landed commit is only the last of several. A merge or a squash is
 * known by the message that the forge gave it. */
static gboolean holds_whole_pull(const Search *search, const char *message, gboolean merges, gint64 number)
{
    PtRepoId id = pt_repo_get_id(search->batch);
    g_autofree char *subject = g_strndup(message, strcspn(message, "\n"));
    g_autofree char *opening =
        g_strdup_printf("^Merge (pull request |[\\w./-]*)#%" G_GINT64_FORMAT "\\b", number);
    g_autoptr(GArray) marks = merges && id.forge == PT_FORGE_GITLAB ? pt_marks_parse(message, &id) : NULL;

    for (guint i = 0; marks && i < marks->len; i++)
        if (g_array_index(marks, PtMark, i).kind == PT_MARK_NAMES &&
            g_array_index(marks, PtMark, i).number == number)
            return TRUE;
    return pt_title_find_last_number(subject, &id) == number ||
           (merges && id.forge != PT_FORGE_GITLAB && g_regex_match_simple(opening, subject, G_REGEX_RAW, 0));
}

/* A field is "ID PARENTS\nMESSAGE". */
static gboolean take_message(char *field, void *data)
{
    Search *search = data;
    g_auto(GStrv) ids = g_strsplit(strsep(&field, "\n"), " ", 3);
    PtOid oid;
    const Landing *landing =
        field && pt_oid_parse(&oid, ids[0]) ? g_hash_table_lookup(search->landings, &oid) : NULL;

    if (landing && ids[1] && *ids[1] &&
        holds_whole_pull(search, field, ids[2] != NULL, landing->pull->number))
        g_string_append_printf(search->pairs, "%s %s\n", ids[0], ids[1]);
    return TRUE;
}

/* Each commit gives its id, and then for each file a field that ends in its status and one with its path. */
static gboolean take_difference(char *field, void *data)
{
    Search *search = data;
    PtOid oid;

    if (search->at_path) {
        g_autofree char *path = g_utf8_make_valid(field, -1);

        g_ptr_array_add(search->current->paths, (gpointer)g_intern_string(path));
        search->at_path = FALSE;
    } else if (*field == ':' && search->current) {
        search->current->adds |= g_str_has_suffix(field, "A");
        search->current->deletes |= g_str_has_suffix(field, "D");
        search->at_path = TRUE;
    } else {
        search->current = pt_oid_parse(&oid, field) ? g_hash_table_lookup(search->landings, &oid) : NULL;
    }
    return TRUE;
}

/* A forge shows a moved file under its new name alone, and telling a move takes the files' contents. */
static void give_paths(G_GNUC_UNUSED gpointer oid, gpointer value, G_GNUC_UNUSED gpointer data)
{
    const Landing *landing = value;
    gint64 stated = landing->pull->changed_files;

    if (landing->paths->len && !(landing->adds && landing->deletes) &&
        (stated == PT_UNKNOWN || stated == landing->paths->len))
        landing->pull->paths = g_ptr_array_ref(landing->paths);
}

static void read_paths(const char *folder, PtRepo *batch)
{
    g_autoptr(GHashTable) landings = g_hash_table_new_full(pt_oid_hash, pt_oid_equal, NULL, landing_free);
    g_autoptr(GString) ids = g_string_new(NULL), pairs = g_string_new(NULL);
    Search search = {.batch = batch, .landings = landings, .pairs = pairs};

    PT_EACH (PtPull, pull, batch->pulls) {
        g_hash_table_replace(
            landings, &pull->merge_oid,
            g_memdup2(&(Landing){.pull = pull, .paths = g_ptr_array_new()}, sizeof(Landing)));
        append_line(ids, &pull->merge_oid);
    }
    if (pt_git_stream(folder, PT_GIT(REV_LIST, "--no-walk", "--format=%x00%H %P%n%B%x00"), ids, take_message,
                      &search, NULL) &&
        pairs->len && pt_git_compare(folder, pairs, take_difference, &search, NULL))
        g_hash_table_foreach(landings, give_paths, NULL);
}

gboolean pt_git_open_reader(const char *folder, PtCloneReader *reader)
{
    g_autofree char *shallow = pt_git_run(folder, PT_GIT("rev-parse", "--is-shallow-repository"), NULL);

    *reader = (PtCloneReader){folder, read_commits, read_paths};
    return g_strcmp0(shallow, "false") == 0;
}
