/* One report for each team, person or repository. */
#include "app/formats.h"
#include "app/many.h"
#include "app/pdf.h"
#include "base/each.h"
#include "base/error.h"
#include "base/file-names.h"
#include "base/output.h"
#include "base/text.h"
#include "report/words/many.h"
#include "stats/plan/subjects.h"

typedef struct {
    PtSession *session;
    PtArena *arena;
    PtLooks looks;
    const PtFormat *format;
    GPtrArray *subjects; /* A name for the file of each query. */
    GPtrArray *paths;
    GPtrArray *small_teams; /* Those left out. */
    guint fewest_members;
} Pack;

static gboolean add_teams(PtSnapshot *snapshot, const PtInquiry *whole, void *data, GError **error)
{
    Pack *pack = data;
    const PtQuestion *question = &whole->query->question;

    pack->fewest_members = pt_question_fewest_members(question);
    pack->small_teams = pt_arena_list(pack->arena);
    pack->subjects = pt_subjects_list_teams(pack->arena, whole->repos, pack->session->settings, question,
                                            pack->small_teams, error);
    if (!pack->subjects)
        return FALSE;
    PT_EACH (char, team, pack->subjects) {
        PtQuestion *own = &pt_snapshot_add(snapshot, whole, NULL)->question;

        g_strfreev((GStrv)own->teams);
        own->teams = (const char *const *)g_strdupv((char *[]){team, NULL});
    }
    return TRUE;
}

static PtSnapshot *load_teams(Pack *pack, GError **error)
{
    PtSession *session = pack->session;
    PtSnapshot *snapshot = pt_snapshot_new_derived(session, session->options->query, add_teams, pack, error);

    if (snapshot)
        PT_EACH (const char, team, pack->small_teams)
            pt_many_warn_of_small_team(&session->listener, team, pack->fewest_members);
    return snapshot;
}

/* Its name without its owner, unless another has that too. */
static const char *name_repo(const GPtrArray *repos, const PtRepo *repo)
{
    const char *slash = strrchr(repo->path, '/');

    PT_EACH (const PtRepo, other, repos) {
        if (other != repo && pt_text_equal_caseless(strrchr(other->path, '/'), slash))
            return repo->name;
    }
    return slash + 1;
}

static gboolean add_repos(PtSnapshot *snapshot, const PtInquiry *whole, void *data,
                          G_GNUC_UNUSED GError **error)
{
    Pack *pack = data;

    pack->subjects = pt_arena_list(pack->arena);
    PT_EACH (PtSource, source, whole->sources) {
        pt_snapshot_add(snapshot, whole, source);
        g_ptr_array_add(pack->subjects, (gpointer)name_repo(whole->repos, source->repo));
    }
    return TRUE;
}

static PtSnapshot *load_repos(Pack *pack, GError **error)
{
    return pt_snapshot_new_derived(pack->session, pack->session->options->query, add_repos, pack, error);
}

static gboolean find_people(Pack *pack, PtSnapshot *snapshot, GError **error)
{
    g_autoptr(PtPlan) plan = pt_snapshot_take_plan(snapshot, snapshot->inquiries->pdata[0], NULL, error);

    if (!plan)
        return FALSE;
    const PtAnalysis *analysis = pt_plan_analyse(plan);

    pack->subjects = pt_subjects_list_people(pack->arena, analysis);
    return pack->subjects->len ||
           pt_fail(error, PT_ERROR_NOT_FOUND,
                   "nobody wrote or reviewed anything in %s. Choose another scope, or fewer filters",
                   analysis->current->scope.name);
}

/* A person's page needs just what the report on the same scope does, and that report tells who took part. */
static PtSnapshot *load_people(Pack *pack, GError **error)
{
    g_autoptr(PtQuery) query = pt_query_new(pack->session->options);

    if (query->anonymize || query->question.no_people) {
        pt_fail(error, PT_ERROR_USAGE,
                "a person's page is about someone named, so --%s cannot hide them. Leave that out, or choose "
                "--each team",
                query->anonymize ? "anonymize" : "no-people");
        return NULL;
    }
    if (query->question.person) {
        pt_fail(error, PT_ERROR_USAGE, "--each person writes everybody's page. Leave out that or --person");
        return NULL;
    }
    if (query->question.kind == PT_SCOPE_DEFAULT && !pt_query_set(query, "quarter", "last", error))
        return NULL;
    g_autoptr(PtSnapshot) snapshot =
        pt_snapshot_new(pack->session, (const PtQuery *const[]){query, NULL}, error);

    if (!snapshot || !find_people(pack, snapshot, error))
        return NULL;
    const PtInquiry *whole = g_ptr_array_remove_index(snapshot->inquiries, 0);

    PT_EACH (const char, login, pack->subjects)
        pt_snapshot_add(snapshot, whole, NULL)->question.person = g_strdup(login);
    return g_steal_pointer(&snapshot);
}

typedef PtSnapshot *(*Loader)(Pack *pack, GError **error);

static Loader choose_loader(const char *each, GError **error)
{
    static const struct {
        const char *name;
        Loader load;
    } kinds[] = {
        {"team", load_teams}, {"teams", load_teams}, {"person", load_people},    {"people", load_people},
        {"repo", load_repos}, {"repos", load_repos}, {"repository", load_repos},
    };
    g_autofree char *name = g_strstrip(g_strdup(each));

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (pt_text_equal_caseless(kinds[i].name, name))
            return kinds[i].load;
    pt_fail(error, PT_ERROR_USAGE, "--each is '%s'. Choose team, person or repo", each);
    return NULL;
}

static gboolean check_folder(const char *folder, GError **error)
{
    if (!*folder || g_str_equal(folder, "-") ||
        (pt_format_choose(FALSE, folder, NULL, NULL) && !g_file_test(folder, G_FILE_TEST_IS_DIR)))
        return pt_fail(error, PT_ERROR_USAGE,
                       "--each needs a folder, not '%s'. Write -o DIR/, and --format for other than pdf",
                       folder);
    return pt_output_check_folder(folder, error);
}

static gboolean choose_paths(Pack *pack, const char *folder, GError **error)
{
    PtFileNames *names = pt_file_names_new(pack->arena);

    PT_EACH (const char, subject, pack->subjects) {
        g_autofree char *file = g_strconcat(pt_file_names_add(names, subject), ".", pack->format->name, NULL);

        g_ptr_array_add(pack->paths, g_build_filename(folder, file, NULL));
        if (!pt_session_check_path(pack->session, pack->paths->pdata[pack->paths->len - 1], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean write_one(PtReport *report, guint index, void *data, GError **error)
{
    const Pack *pack = data;

    return pt_report_write(report, (const char *const[]){pack->paths->pdata[index], NULL}, NULL, error);
}

char **pt_session_write_pack(PtSession *session, const char *each, const char *folder, const char *format,
                             GError **error)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    Pack pack = {session, arena, .paths = paths};
    Loader load = choose_loader(each, error);

    pack.format = load ? pt_format_choose(FALSE, "", format ? format : "pdf", error) : NULL;
    if (!pack.format || !check_folder(folder, error) || !pt_looks_load(&pack.looks, arena, session, error) ||
        (g_str_equal(pack.format->name, "pdf") && !pt_session_keep_pdf_password(session, error)))
        return NULL;
    g_autoptr(PtSnapshot) snapshot = load(&pack, error);

    if (!snapshot || !choose_paths(&pack, folder, error) ||
        !pt_many_visit(snapshot, &pack.looks, write_one, &pack, error))
        return NULL;
    return (char **)g_ptr_array_free(g_steal_pointer(&paths), FALSE);
}
