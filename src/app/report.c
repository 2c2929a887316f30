/* From a query to the figures of a report. */
#include "app/report.h"

#include "base/each.h"
#include "base/error.h"
#include "render/terminal.h"
#include "report/data/json-commentary.h"
#include "report/warnings/warnings.h"
#include "stats/plan/person.h"

#define MAX_NAME_CHARS 50

void pt_report_free(PtReport *report)
{
    if (!report)
        return;
    pt_arena_free(report->arena);
    pt_plan_free(report->plan);
    pt_snapshot_free(report->snapshot);
    g_free(report);
}

/* Comes before the snapshot, so that a wrong layout need not wait for a sync. */
static PtReport *start(PtSession *session, GError **error)
{
    g_autoptr(PtReport) report = g_new0(PtReport, 1);

    report->session = session;
    report->arena = pt_arena_new();
    return pt_looks_load(&report->looks, report->arena, session, error) ? g_steal_pointer(&report) : NULL;
}

static gboolean check_person(const PtQuery *query, GError **error)
{
    if (!query || !query->question.person || !(query->anonymize || query->question.no_people))
        return TRUE;
    return pt_fail(error, PT_ERROR_USAGE,
                   "a person's page is about someone named, and links their work, so --%s cannot hide "
                   "them. Leave out that or --person",
                   query->anonymize ? "anonymize" : "no-people");
}

static gboolean analyse(PtReport *report, PtMemo *memo, GError **error)
{
    pt_plan_free(report->plan);
    report->plan = pt_snapshot_take_plan(report->snapshot, report->inquiry, memo, error);
    report->analysis = report->plan ? pt_plan_analyse(report->plan) : NULL;
    return report->analysis != NULL;
}

static gboolean have_same_sources(const PtInquiry *a, const PtInquiry *b)
{
    return a->sources->len == b->sources->len &&
           memcmp(a->sources->pdata, b->sources->pdata, a->sources->len * sizeof(gpointer)) == 0;
}

static gboolean answer(PtReport *report, guint index, PtMemo *memo, GError **error)
{
    report->inquiry = report->snapshot->inquiries->pdata[index];
    if (!check_person(report->inquiry->query, error) || !analyse(report, memo, error) ||
        (pt_plan_is_spoilt(report->plan) && !analyse(report, memo, error)) ||
        !pt_plan_analyse_person(report->plan, error))
        return FALSE;
    if (memo && index > 0 &&
        have_same_sources(report->inquiry, report->snapshot->inquiries->pdata[index - 1]))
        pt_warnings_give_on_scope(report->analysis, &report->session->listener);
    else
        pt_warnings_give(report->analysis, &report->session->listener);
    pt_looks_warn_of_names(&report->looks, report->analysis, &report->session->listener);
    return TRUE;
}

PtReport *pt_report_new(PtSession *session, GError **error)
{
    return pt_report_new_for(session, session->options->query, error);
}

PtReport *pt_report_new_for(PtSession *session, const PtQuery *query, GError **error)
{
    g_autoptr(PtReport) report = start(session, error);

    if (!report || !check_person(query, error))
        return NULL;
    report->snapshot = pt_snapshot_new_narrow(session, query, error);
    return report->snapshot && answer(report, 0, NULL, error) ? g_steal_pointer(&report) : NULL;
}

PtReport *pt_report_new_from(PtSnapshot *snapshot, guint index, GError **error)
{
    if (index >= snapshot->inquiries->len) {
        pt_fail(error, PT_ERROR_USAGE, "the snapshot has no query number %u. Count its %u from 0", index,
                snapshot->inquiries->len);
        return NULL;
    }
    g_autoptr(PtReport) report = start(snapshot->session, error);
    if (!report)
        return NULL;
    report->snapshot = pt_snapshot_ref(snapshot);
    return answer(report, index, NULL, error) ? g_steal_pointer(&report) : NULL;
}

PtReport *pt_report_new_among(PtSession *session, PtSnapshot *snapshot, guint index, const PtLooks *looks,
                              PtMemo *memo, GError **error)
{
    g_autoptr(PtReport) report = g_new(PtReport, 1);

    *report = (PtReport){session, pt_snapshot_ref(snapshot), .looks = *looks, .arena = pt_arena_new()};
    return answer(report, index, memo, error) ? g_steal_pointer(&report) : NULL;
}

const PtDocument *pt_report_get_document(PtReport *report)
{
    if (!report->document)
        report->document =
            pt_looks_compose(&report->looks, report->arena, report->analysis, &report->session->listener);
    return report->document;
}

const PtDocument *pt_report_get_markdown_document(PtReport *report, PtFlavor flavor)
{
    const PtDocument *dated = pt_report_get_document(report);

    if (flavor == PT_FLAVOR_NONE)
        return dated;

    PtAnalysis *analysis = pt_arena_new0(report->arena, PtAnalysis);

    *analysis = *report->analysis;
    analysis->undated = TRUE;
    return pt_looks_compose(&report->looks, report->arena, analysis, NULL);
}

GBytes *pt_report_add_own_words(const PtReport *report, GBytes *json)
{
    const PtCommentary *commentary = report->looks.commentary;

    return pt_json_add_own_words(json, report->looks.title, commentary ? commentary->markdown : NULL,
                                 report->document);
}

gboolean pt_report_is_composed(const PtReport *report)
{
    return report->document != NULL;
}

char *pt_report_summarize(PtReport *report, PtColouring colouring)
{
    return pt_render_summary(pt_report_get_document(report), colouring);
}

/* Returns the name of one repository, the owner of several, or else a word for them. */
static char *name_subject(const GPtrArray *repos)
{
    g_auto(GStrv) first = g_strsplit(((const PtRepo *)repos->pdata[0])->path, "/", -1);
    gsize owner_length = strlen(first[0]);

    PT_EACH (const PtRepo, repo, repos) {
        if (g_ascii_strncasecmp(repo->path, first[0], owner_length) != 0 || repo->path[owner_length] != '/')
            return g_strdup("repositories");
    }
    return g_strdup(first[repos->len == 1 ? g_strv_length(first) - 1 : 0]);
}

char *pt_report_suggest_name(const PtReport *report)
{
    const char *scope = report->analysis->current->scope.name;
    g_autofree char *subject = name_subject(report->inquiry->repos);
    const PtPerson *person = report->analysis->person;
    g_autofree char *prefix = g_strconcat(subject, "-", person ? person->login : NULL, "-", NULL);
    g_autofree char *words = g_strconcat(g_str_has_prefix(scope, prefix) ? "" : prefix, scope, NULL);
    g_autofree char *cut = g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), MAX_NAME_CHARS));
    g_autoptr(GRegex) unsafe = g_regex_new("[^\\p{L}\\p{M}\\p{N}._]+", 0, 0, NULL);
    g_autoptr(GRegex) loose_ends = g_regex_new("^[-.]+|[-.]+$", 0, 0, NULL);
    g_autofree char *joined = g_regex_replace_literal(unsafe, cut, -1, 0, "-", 0, NULL);

    return g_regex_replace_literal(loose_ends, joined, -1, 0, "", 0, NULL);
}
