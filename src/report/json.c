#include <math.h>

#include "base/each.h"
#include "report/data.h"
#include "report/rows.h"

/* Rises only if a key changes its meaning, which none should. */
#define JSON_VERSION 1

static const char *const scope_names[] = {
    [PT_SCOPE_RELEASE] = "release", [PT_SCOPE_UNRELEASED] = "unreleased", [PT_SCOPE_MILESTONE] = "milestone",
    [PT_SCOPE_ALL] = "all",         [PT_SCOPE_QUARTER] = "quarter",       [PT_SCOPE_MONTH] = "month",
    [PT_SCOPE_YEAR] = "year",       [PT_SCOPE_RANGE] = "range",
};
static const char *const direction_names[] = {"unclear", "faster", "slower"};

static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

static void put_amount(json_t *object, const char *key, gint64 amount)
{
    put(object, key, pt_json_amount(amount));
}

static json_t *texts(const char *const *list)
{
    json_t *array = json_array();

    for (; list && *list; list++)
        json_array_append_new(array, pt_json_text(*list));
    return array;
}

static json_t *distribution_json(const PtDistribution *distribution)
{
    json_t *object = json_object();

    put_amount(object, "n", distribution->n);
    put_amount(object, "censored", distribution->censored);
    put_amount(object, "p50", distribution->p50);
    put_amount(object, "p75", distribution->p75);
    put_amount(object, "p90", distribution->p90);
    put_amount(object, "p50_low", distribution->p50_low);
    put_amount(object, "p50_high", distribution->p50_high);
    return object;
}

static json_t *summary_json(const PtSummary *summary)
{
    json_t *object = json_object();
    gboolean reviews_known = summary->reviewers != PT_UNKNOWN;

    put_amount(object, "opened", summary->opened);
    put_amount(object, "merged", summary->merged);
    put_amount(object, "closed", summary->closed);
    put_amount(object, "merged_by_bots", summary->merged_by_bots);
    put_amount(object, "merged_unreviewed", summary->merged_unreviewed);
    put_amount(object, "authors", summary->authors);
    put_amount(object, "newcomers", summary->newcomers);
    put_amount(object, "reviewers", summary->reviewers);
    put_amount(object, "reviewers_for_half", summary->reviewers_for_half);
    put(object, "wait", distribution_json(&summary->wait));
    put(object, "to_merge", distribution_json(&summary->to_merge));
    put_amount(object, "still_waiting", reviews_known ? (gint64)summary->still_waiting : PT_UNKNOWN);
    put_amount(object, "approvals", reviews_known ? (gint64)summary->approvals : PT_UNKNOWN);
    put_amount(object, "approvals_by_text", reviews_known ? (gint64)summary->approvals_by_text : PT_UNKNOWN);
    return object;
}

static json_t *scope_json(const PtScope *scope)
{
    return json_pack("{ss so so so sb}", "kind", scope_names[scope->kind], "name", pt_json_text(scope->name),
                     "from", pt_json_time(scope->from), "to", pt_json_time(scope->to), "partial",
                     scope->partial);
}

static json_t *summarised_scope(const PtFigures *figures)
{
    json_t *object = scope_json(&figures->scope);

    put(object, "summary", summary_json(&figures->summary));
    return object;
}

static json_t *p_value(double p)
{
    return isnan(p) ? json_null() : json_real(p);
}

static json_t *change_json(const PtAnalysis *analysis)
{
    return json_pack("{ss so ss so}", "wait", direction_names[analysis->wait_change.direction], "wait_p",
                     p_value(analysis->wait_change.p), "to_merge",
                     direction_names[analysis->to_merge_change.direction], "to_merge_p",
                     p_value(analysis->to_merge_change.p));
}

static void add_requests(json_t *row, const PtRequestFigures *requests)
{
    put_amount(row, "requests", requests->opened);
    for (PtRequestEnd end = 0; end < PT_N_REQUEST_ENDS; end++)
        put_amount(row, pt_request_end_names[end], requests->ended[end]);
    put_amount(row, "covered", requests->covered);
    put(row, "response", distribution_json(&requests->response));
}

static json_t *person_row(const PtPerson *person)
{
    return json_pack("{so so}", "login", pt_json_text(person->login), "name", pt_json_text(person->name));
}

static json_t *reviewer_row(const PtReviewer *reviewer)
{
    json_t *row = person_row(reviewer->person);

    put_amount(row, "pulls_reviewed", reviewer->pulls_reviewed);
    put_amount(row, "pulls_approved", reviewer->pulls_approved);
    put_amount(row, "bot_pulls_reviewed", reviewer->bot_pulls_reviewed);
    put_amount(row, "first_to_review", reviewer->first_to_review);
    put_amount(row, "rounds", reviewer->rounds);
    add_requests(row, &reviewer->requests);
    return row;
}

static json_t *team_row(const PtTeamFigures *team)
{
    json_t *row = json_pack("{so}", "name", pt_json_text(team->name));

    add_requests(row, &team->requests);
    return row;
}

static json_t *contributors_json(const PtFigures *figures)
{
    json_t *rows = json_array();

    PT_EACH (const PtAuthor, author, figures->authors) {
        if (!author->person || author->person->bot)
            continue;
        json_t *row = person_row(author->person);
        put_amount(row, "merged", author->merged);
        put(row, "newcomer",
            figures->summary.newcomers == PT_UNKNOWN ? json_null() : json_boolean(author->first_merge));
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

/* Sets @key to an array with make_row(item) for each item of @list. */
#define PUT_ROWS(object, key, list, make_row)                                                                \
    do {                                                                                                     \
        json_t *rows = json_array();                                                                         \
        for (guint i = 0; i < (list)->len; i++)                                                              \
            json_array_append_new(rows, make_row((list)->pdata[i]));                                         \
        put(object, key, rows);                                                                              \
    } while (0)

static json_t *repo_row(const PtRepo *repo)
{
    json_t *row = json_pack("{so}", "name", pt_json_text(repo->name));

    PUT_ROWS(row, "gaps", repo->gaps, pt_json_text);
    return row;
}

static void add_method(json_t *root, const PtAnalysis *analysis)
{
    const PtQuestion *question = analysis->question;
    const PtCalendarSettings *calendar = analysis->settings->calendar;
    const PtLacking *lacking = &analysis->current->lacking;

    put(root, "filters",
        json_pack("{so so so so}", "labels", texts(question->labels), "excluded_labels",
                  texts(question->excluded_labels), "teams", texts(question->teams), "bases",
                  texts(question->bases)));
    put(root, "clock",
        json_pack("{sb ss}", "working_time", calendar->has_hours, "zone",
                  g_time_zone_get_identifier(calendar->zone)));
    put(root, "lacking",
        json_pack("{sI sI sI sI}", "timeline", (json_int_t)lacking->timeline, "reviews",
                  (json_int_t)lacking->reviews, "comments", (json_int_t)lacking->comments, "tail",
                  (json_int_t)lacking->tail));
    put_amount(root, "unplaced", analysis->unplaced);
    PUT_ROWS(root, "bots", analysis->current->bots, bot_row);
}

static int append_to(const char *text, size_t length, void *out)
{
    g_string_append_len(out, text, (gssize)length);
    return 0;
}

GBytes *pt_report_json(const PtAnalysis *analysis)
{
    const PtFigures *figures = analysis->current;
    json_auto_t *root = json_object();
    GString *out = g_string_new(NULL);

    put_amount(root, "version", JSON_VERSION);
    PUT_ROWS(root, "repos", analysis->repos, repo_row);
    put(root, "scope", scope_json(&figures->scope));
    put(root, "as_of", pt_json_time(figures->scope.as_of));
    put(root, "summary", summary_json(&figures->summary));
    put(root, "previous", analysis->previous ? summarised_scope(analysis->previous) : json_null());
    put(root, "change", analysis->previous ? change_json(analysis) : json_null());
    add_method(root, analysis);
    PUT_ROWS(root, "trend", analysis->trend, summarised_scope);
    PUT_ROWS(root, "labels", figures->labels, label_row);
    PUT_ROWS(root, "teams", figures->teams, team_row);
    PUT_ROWS(root, "reviewers", figures->reviewers, reviewer_row);
    put(root, "contributors", contributors_json(figures));
    PUT_ROWS(root, "pulls", figures->pulls, pt_json_pull);

    json_dump_callback(root, append_to, out, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    return g_string_free_to_bytes(g_string_append_c(out, '\n'));
}
