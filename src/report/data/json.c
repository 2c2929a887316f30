#include "base/json.h"
#include "base/each.h"
#include "report/data/data.h"
#include "report/data/json-areas.h"
#include "report/data/json-breakdowns.h"
#include "report/data/json-changes.h"
#include "report/data/json-frame.h"
#include "report/data/json-people.h"
#include "report/data/json-targets.h"
#include "report/data/json-turns.h"
#include "report/data/json-why.h"
#include "report/data/public-keys.h"
#include "stats/plan/data-time.h"

/* Rises only if a key changes its meaning, which none should. */
#define JSON_VERSION 1
#define JSON_FORMAT (JSON_INDENT(2) | JSON_REAL_PRECISION(6))
#define ROW_START "\n    "

static json_t *scope_json(const PtScope *scope)
{
    return json_pack("{ss so so so sb}", "kind", pt_scope_kind_names[scope->kind], "name",
                     pt_json_text(scope->name), "from", pt_json_time(scope->from), "to",
                     pt_json_time(scope->to), "partial", scope->unfinished);
}

static json_t *summarised_scope(const PtScopeFigures *figures)
{
    json_t *object = scope_json(&figures->scope);

    pt_json_put(object, "summary", pt_json_summary(&figures->summary));
    return object;
}

static json_t *contributors_json(const PtScopeFigures *figures)
{
    json_t *rows = json_array();

    PT_EACH (const PtAuthor, author, figures->authors) {
        if (!author->person || author->person->bot)
            continue;
        json_t *row = pt_json_person(author->person);
        pt_json_put_amount(row, "merged", author->merged);
        pt_json_put(row, "newcomer",
                    figures->summary.newcomers == PT_UNKNOWN ? json_null()
                                                             : json_boolean(author->first_merge));
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *label_row(const PtLabel *label)
{
    return json_pack("{so sI}", "name", pt_json_text(label->name), "pulls", (json_int_t)label->pulls);
}

static json_t *bot_row(const PtPerson *bot)
{
    return json_pack("{so sb}", "login", pt_json_text(bot->login), "agent", bot->agent);
}

static json_t *gap_row(const char *gap)
{
    return pt_json_text(*gap ? gap : "A part of the source could not be read.");
}

/* Sets @key to an array with make_row(item) for each item of @list. */
#define PUT_ROWS(object, key, list, make_row)                                                                \
    do {                                                                                                     \
        json_t *rows = json_array();                                                                         \
        for (guint i = 0; i < (list)->len; i++)                                                              \
            json_array_append_new(rows, make_row((list)->pdata[i]));                                         \
        pt_json_put(object, key, rows);                                                                      \
    } while (0)

static json_t *repos_json(const PtAnalysis *analysis)
{
    json_t *list = json_array();

    PT_EACH (const PtRepo, repo, analysis->repos) {
        json_t *row = json_pack("{so so}", "name", pt_json_text(repo->name), "data_ends",
                                pt_json_time(pt_data_time_get_early_end(analysis, repo)));

        PUT_ROWS(row, "gaps", repo->gaps, gap_row);
        json_array_append_new(list, row);
    }
    return list;
}

static void add_method(json_t *root, const PtAnalysis *analysis)
{
    const PtLackCounts *lacking = &analysis->current->lacking;

    pt_json_put(root, "filters", pt_json_filters(analysis->question));
    pt_json_put(root, "clock", pt_json_clock(analysis->settings->calendar));
    pt_json_put(root, "lacking",
                json_pack("{sI sI sI sI}", "timeline", (json_int_t)lacking->timeline, "reviews",
                          (json_int_t)lacking->reviews, "comments", (json_int_t)lacking->comments, "tail",
                          (json_int_t)lacking->tail));
    pt_json_put_amount(root, "unplaced", analysis->unplaced);
    PUT_ROWS(root, "bots", analysis->current->bots, bot_row);
}

static json_t *all_but_pulls(const PtAnalysis *analysis, gboolean with_changes)
{
    const PtScopeFigures *figures = analysis->current;
    json_t *root = json_object();

    pt_json_put_amount(root, "version", JSON_VERSION);
    pt_json_put(root, "repos", repos_json(analysis));
    pt_json_put(root, "scope", scope_json(&figures->scope));
    pt_json_put(root, "as_of", pt_json_time(figures->scope.as_of));
    pt_json_put(root, "summary", pt_json_summary(&figures->summary));
    pt_json_put(root, "previous", analysis->previous ? summarised_scope(analysis->previous) : json_null());
    pt_json_put(root, "change", pt_json_change(analysis));
    PUT_ROWS(root, "history", analysis->history, summarised_scope);
    pt_json_put(root, "drift", pt_json_drift(analysis));
    pt_json_put(root, "drivers", pt_json_drivers(analysis));
    pt_json_put(root, "open", pt_json_open_pulls(figures));
    pt_json_add_areas(root, analysis);
    pt_json_put(root, "balance", pt_json_balance(analysis));
    pt_json_put(root, "for_others", pt_json_for_others(analysis));
    pt_json_put(root, "retention", pt_json_retention(analysis));
    pt_json_put(root, "targets", pt_json_targets(analysis));
    add_method(root, analysis);
    PUT_ROWS(root, "trend", analysis->trend, summarised_scope);
    json_object_update_new(root, pt_json_breakdowns(analysis));
    PUT_ROWS(root, "labels", figures->labels, label_row);
    PUT_ROWS(root, "teams", figures->teams, pt_json_team);
    if (analysis->question->no_people) {
        json_object_update_new(root, json_pack("{sn sn}", "reviewers", "contributors"));
    } else {
        PUT_ROWS(root, "reviewers", figures->reviewers, pt_json_reviewer);
        pt_json_put(root, "contributors", contributors_json(figures));
    }
    pt_json_add_changes(root, analysis, with_changes);
    if (!pt_question_shows_pulls(analysis->question))
        pt_public_keys_enforce(root, "");
    return root;
}

/* Indents every new line as befits an element of `pulls`. jansson gives a line's end by itself. */
static int append_to_row(const char *text, size_t length, void *out)
{
    if (*text == '\n' && length == 1)
        pt_json_append_text(out, ROW_START, strlen(ROW_START));
    else
        pt_json_append_text(out, text, length);
    return 0;
}

/* A row at a time, since a tree of them all takes several times the memory of its text. */
static void append_pulls(GString *out, const GPtrArray *pulls)
{
    g_string_append_c(out, '[');
    for (guint i = 0; i < pulls->len; i++) {
        json_auto_t *row = pt_json_pull(pulls->pdata[i]);

        g_string_append(out, i ? "," ROW_START : ROW_START);
        json_dump_callback(row, append_to_row, out, JSON_FORMAT);
    }
    g_string_append(out, pulls->len ? "\n  ]" : "]");
}

static GString *write_start(const PtAnalysis *analysis, gboolean with_pulls)
{
    json_auto_t *root = all_but_pulls(analysis, with_pulls);
    GString *out = g_string_new(NULL);

    pt_json_append_line(out, root, JSON_FORMAT);
    g_string_truncate(out, out->len - strlen("\n}\n"));
    return g_string_append(out, ",\n  \"pulls\": ");
}

/* @pulls may be NULL. */
static GBytes *write_end(GString *out, const GPtrArray *pulls)
{
    if (pulls)
        append_pulls(out, pulls);
    else
        g_string_append(out, "null");
    return g_string_free_to_bytes(g_string_append(out, "\n}\n"));
}

static GBytes *write_json(const PtAnalysis *analysis, gboolean with_pulls)
{
    return write_end(write_start(analysis, with_pulls), with_pulls ? analysis->current->pulls : NULL);
}

GBytes *pt_report_json(const PtAnalysis *analysis)
{
    return write_json(analysis, pt_question_shows_pulls(analysis->question));
}

GBytes *pt_report_json_without_pulls(const PtAnalysis *analysis)
{
    return write_json(analysis, FALSE);
}

GBytes *pt_report_json_start(const PtAnalysis *analysis)
{
    return g_string_free_to_bytes(write_start(analysis, TRUE));
}

GBytes *pt_report_json_rows(const PtAnalysis *analysis)
{
    return write_end(g_string_new(NULL), analysis->current->pulls);
}
