#include "questions.h"

#include "base/each.h"
#include "fuzz.h"

#define TIP "2222222222222222222222222222222222222222"

static gboolean take_index(PtIndexPage *page, G_GNUC_UNUSED void *data, G_GNUC_UNUSED GError **error)
{
    PT_EACH (const PtPull, pull, page->pulls)
        g_assert(pull->number > 0 && pull->created_at != PT_TIME_NONE);
    return TRUE;
}

static gboolean take_pulls(GArray *fetched, G_GNUC_UNUSED void *data, G_GNUC_UNUSED GError **error)
{
    PT_EACH_VALUE (const PtFetchedPull, one, fetched)
        g_assert(!one->pull || (!one->gone && one->pull->created_at != PT_TIME_NONE));
    return TRUE;
}

static gboolean take_paths(const PtRepo *batch, G_GNUC_UNUSED void *data, G_GNUC_UNUSED GError **error)
{
    PT_EACH (const PtPull, pull, batch->pulls)
        g_assert(!pull->paths || pull->paths->len);
    return TRUE;
}

static gboolean take_commits(PtRepo *batch, G_GNUC_UNUSED void *data, G_GNUC_UNUSED GError **error)
{
    PT_EACH_VALUE (const PtCommit, commit, batch->history->commits)
        g_assert(commit->oid.length);
    return TRUE;
}

/* Returns as many numbers as @line seems to answer for. */
static GArray *list_numbers(const char *line)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(gint64));

    return g_array_append_vals(numbers, (gint64[]){7, 8}, strstr(line, "\"p1\"") ? 2 : 1);
}

static gboolean ask_repos(PtForge *forge, G_GNUC_UNUSED const char *line, GError **error)
{
    g_autoptr(GArray) repos = forge->ops->read_repos(forge, "acme", error);

    return repos != NULL;
}

static gboolean ask_outline(PtForge *forge, G_GNUC_UNUSED const char *line, GError **error)
{
    g_autoptr(PtOutline) outline = forge->ops->read_outline(forge, FUZZ_REPO, error);

    return outline != NULL;
}

static gboolean ask_index(PtForge *forge, const char *line, GError **error)
{
    PtIndexOrder order = strstr(line, "\"back\"") ? PT_OLDEST_FIRST : PT_LAST_CHANGED_FIRST;

    return forge->ops->read_index(forge, FUZZ_REPO, order, NULL, take_index, NULL, error);
}

static gboolean read_history(PtForge *forge, const PtOutline *outline, GError **error)
{
    g_autoptr(PtHistory) known = pt_history_new();

    return forge->ops->read_history(forge, outline, known, take_commits, NULL, error);
}

static gboolean ask_history(PtForge *forge, G_GNUC_UNUSED const char *line, GError **error)
{
    g_autoptr(PtOutline) outline = pt_outline_new(FUZZ_REPO);
    PtTime at = PT_TIME_NONE;
    PtOid tip;

    pt_oid_parse(&tip, TIP);
    g_hash_table_insert(outline->tips, g_memdup2(&tip, sizeof tip), g_memdup2(&at, sizeof at));
    return read_history(forge, outline, error);
}

static gboolean ask_survey(PtForge *forge, const char *line, GError **error)
{
    const PtComingRepo repos[] = {{FUZZ_REPO, TRUE, PT_UNKNOWN, PT_UNKNOWN}, {"acme/zines", FALSE, 1, 0}};
    g_autoptr(GArray) coming = g_array_new(FALSE, FALSE, sizeof(PtComingRepo));
    g_autoptr(GPtrArray) teams = g_ptr_array_new();

    forge->ops->expect(forge, g_array_append_vals(coming, repos, G_N_ELEMENTS(repos)), teams);
    g_autoptr(PtOutline) outline = forge->ops->read_outline(forge, FUZZ_REPO, error);
    return outline && ask_index(forge, line, error) && read_history(forge, outline, error);
}

static gboolean ask_pulls(PtForge *forge, const char *line, GError **error)
{
    g_autoptr(GArray) numbers = list_numbers(line);

    return forge->ops->read_pulls(forge, FUZZ_REPO, numbers, take_pulls, NULL, error);
}

static gboolean ask_paths(PtForge *forge, const char *line, GError **error)
{
    g_autoptr(GArray) numbers = list_numbers(line);

    return forge->ops->read_paths(forge, FUZZ_REPO, numbers, take_paths, NULL, error);
}

static gboolean ask_marks(PtForge *forge, G_GNUC_UNUSED const char *line, GError **error)
{
    g_autoptr(GArray) oids = g_array_new(FALSE, FALSE, sizeof(PtOid));
    PtOid tip;

    pt_oid_parse(&tip, TIP);
    return forge->ops->read_marks(forge, FUZZ_REPO, g_array_append_val(oids, tip), take_commits, NULL, error);
}

static gboolean ask_teams(PtForge *forge, G_GNUC_UNUSED const char *line, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new(), gone = g_ptr_array_new();
    g_autoptr(PtRepo) batch = pt_repo_new(FUZZ_REPO);

    g_ptr_array_add(names, "acme/core");
    return forge->ops->read_teams(forge, names, batch, gone, error);
}

static const char *find_line(GStrv lines, const char *start)
{
    while (*lines && !g_str_has_prefix(*lines, start))
        lines++;
    return *lines;
}

gboolean fuzz_ask_forge(PtForge *forge, GStrv lines)
{
    static const struct {
        const char *start;
        gboolean (*ask)(PtForge *forge, const char *line, GError **error);
    } questions[] = {
        {"Repositories\t", ask_repos}, {"Survey\t", ask_survey},   {"Outline\t", ask_outline},
        {"Index\t", ask_index},        {"History\t", ask_history}, {"Pulls\t", ask_pulls},
        {"Paths\t", ask_paths},        {"Messages\t", ask_marks},  {"Teams\t", ask_teams},
    };
    guint n_asked = 0, n_answered = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(questions); i++) {
        const char *line = find_line(lines, questions[i].start);
        g_autoptr(GError) error = NULL;

        if (!line)
            continue;
        gboolean answered = questions[i].ask(forge, line, &error);
        n_asked++;
        n_answered += fuzz_check_outcome(answered, error) != FALSE;
    }
    return n_asked && n_answered == n_asked;
}
