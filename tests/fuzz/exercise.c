#include "fuzz.h"

#include "base/each.h"
#include "base/error.h"
#include "import/formats/archive-write.h"
#include "import/import.h"
#include "render/terminal.h"
#include "report/data/data.h"
#include "report/listings/check.h"
#include "report/listings/explain.h"
#include "report/pages/appendix.h"
#include "report/pages/report.h"
#include "stats/plan/analyse.h"
#include "store/find.h"
#include "store/load.h"
#include "store/save.h"

gboolean fuzz_check_outcome(gboolean accepted, const GError *error)
{
    g_assert(accepted ? !error : error && error->domain == PT_ERROR && *error->message);
    return accepted;
}

PtStore *fuzz_store_new(void)
{
    return pt_store_open("tests/fuzz/no such store", FALSE, NULL, NULL);
}

static gboolean save(const PtBatch *batch, void *store, GError **error)
{
    return pt_store_save(store, batch, error);
}

gboolean fuzz_import(PtStore *store, const char *text, gsize size)
{
    g_autoptr(GError) error = NULL;
    PtImport import = {.take = save, .data = store};
    gboolean accepted = pt_store_begin(store, &error) &&
                        pt_import_read_text(&import, "input", text, size, &error) &&
                        pt_store_commit(store, &error);

    pt_store_rollback(store);
    return fuzz_check_outcome(accepted, error);
}

char *fuzz_read_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

PtStore *fuzz_get_sample(void)
{
    static PtStore *sample;

    if (!sample) {
        g_autofree char *text = fuzz_read_file("tests/fuzz/seeds/import/releases.jsonl");
        sample = fuzz_store_new();
        if (!fuzz_import(sample, text, strlen(text)))
            g_error("the sample does not import");
    }
    return sample;
}

GPtrArray *fuzz_load(PtStore *store)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) repos = g_ptr_array_new_with_free_func((GDestroyNotify)pt_repo_free);
    g_autoptr(GArray) ids = pt_store_list(store, &error);
    gboolean whole = ids != NULL;

    for (guint i = 0; whole && i < ids->len; i++) {
        PtRepo *repo = pt_store_load_whole(store, &g_array_index(ids, PtRepoId, i), &error);
        whole = repo != NULL;
        g_ptr_array_add(repos, repo);
    }
    return fuzz_check_outcome(whole, error) ? g_steal_pointer(&repos) : NULL;
}

char *fuzz_export(PtStore *store)
{
    g_autoptr(GPtrArray) repos = fuzz_load(store);

    if (!repos)
        return NULL;
    GString *archive = g_string_new(NULL);
    PT_EACH (const PtRepo, repo, repos)
        pt_archive_write(repo, archive);
    return g_string_free(archive, FALSE);
}

static void check_document(const PtDocument *document)
{
    g_autofree char *summary = pt_render_summary(document, (PtColouring){0});
    g_autofree char *listing = pt_render_listing(document, (PtColouring){0});

    g_assert(g_utf8_validate(summary, -1, NULL) && g_utf8_validate(listing, -1, NULL));
}

static void write_all(const PtAnalysis *analysis, const PtLayout *layout)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GBytes) json = pt_report_json(analysis);
    g_autoptr(GBytes) csv = pt_report_csv(analysis);
    const GPtrArray *pulls = analysis->current->pulls;
    gboolean met = FALSE;

    g_assert(g_bytes_get_size(json) > 0);
    g_assert(g_utf8_validate_len(g_bytes_get_data(csv, NULL), g_bytes_get_size(csv), NULL));
    if (layout) {
        check_document(pt_report_compose_by(arena, analysis, layout));
        return;
    }
    check_document(pt_report_with_appendix(arena, analysis, pt_report_compose(arena, analysis)));
    if (analysis->settings->first_review_seconds != PT_UNKNOWN)
        check_document(pt_check_targets(arena, analysis, &met));
    if (pulls->len && !analysis->question->pseudonym_key)
        check_document(pt_explain(arena, analysis, pulls->pdata[0]));
}

static const PtSettings *get_usual_settings(gboolean working_time)
{
    static PtSettings *usual[2];

    if (!usual[working_time]) {
        g_autofree char *text =
            working_time ? fuzz_read_file("tests/fuzz/seeds/settings/all.ini") : g_strdup("");
        usual[working_time] = pt_settings_parse(text, "usual", NULL);
    }
    return usual[working_time];
}

/* Their number is odd, so that each meets both settings. */
static const PtQuestion *const questions[] = {
    &(PtQuestion){.kind = PT_SCOPE_DEFAULT},
    &(PtQuestion){.kind = PT_SCOPE_ALL},
    &(PtQuestion){.kind = PT_SCOPE_UNRELEASED},
    &(PtQuestion){.kind = PT_SCOPE_MILESTONE, .name = "1.2"},
    &(PtQuestion){.kind = PT_SCOPE_QUARTER, .name = "this"},
    &(PtQuestion){.kind = PT_SCOPE_MONTH, .name = "last", .no_people = TRUE, .pseudonym_key = ""},
    &(PtQuestion){.kind = PT_SCOPE_RANGE, .until = "2026-03-31", .pseudonym_key = "key"},
};

static void report_on(GPtrArray *repos, const PtSettings *settings, const PtLayout *layout, gsize variant)
{
    PtQuestion question = *questions[variant % G_N_ELEMENTS(questions)];
    g_autoptr(GError) error = NULL;

    if (!repos || !repos->len)
        return;
    /* A report stops earlier at a repository of which only the history is known. */
    PT_EACH (const PtRepo, repo, repos) {
        if (repo->as_of == PT_TIME_NONE)
            return;
    }
    question.as_of = PT_TIME_NONE;
    g_autoptr(PtPlan) plan =
        pt_plan_new(repos, settings ? settings : get_usual_settings(variant % 2 == 1), &question, &error);
    if (fuzz_check_outcome(plan != NULL, error))
        write_all(pt_plan_analyse(plan), layout);
}

void fuzz_report(PtStore *store, const PtSettings *settings, const PtLayout *layout, gsize variant)
{
    g_autoptr(GPtrArray) repos = fuzz_load(store);

    report_on(repos, settings, layout, variant);
}

void fuzz_report_changed(void (*change)(PtRepo *repo, const char *text), const char *text)
{
    g_autoptr(GPtrArray) repos = fuzz_load(fuzz_get_sample());

    change(repos->pdata[0], text);
    report_on(repos, NULL, NULL, strlen(text) % 2 * G_N_ELEMENTS(questions));
}
