#include "report/pages/charts.h"
#include "report/pages/thin-claims.h"

#define MOST_ROWS 7

static gint by_falling_surplus(gconstpointer a, gconstpointer b)
{
    const PtBalanceRow *first = *(PtBalanceRow *const *)a, *second = *(PtBalanceRow *const *)b;

    return PT_COMPARE((gint64)second->given - second->received, (gint64)first->given - first->received);
}

/* The scope's pull requests, with those that a team filter keeps out and its members reviewed. */
static const GPtrArray *list_reviewable(const PtPageContext *context)
{
    GPtrArray *pulls = pt_arena_list(context->arena);

    if (!context->analysis->for_others)
        return context->now->pulls;
    g_ptr_array_extend(pulls, context->now->pulls, NULL, NULL);
    g_ptr_array_extend(pulls, context->analysis->for_others->pulls, NULL, NULL);
    return pulls;
}

static PtWhose whose_given(const PtPageContext *context, const PtBalanceRow *row, const GPtrArray *pulls)
{
    PtWhose whose =
        row->team ? pt_whose_team_reviews(context, row->team, TRUE) : pt_whose_reviews(context, row->person);

    whose.pulls = pulls;
    if (row->team) {
        whose.name = pt_say(context->words, "%s outside the team", row->team);
        whose.authors = whose.people;
        whose.other_authors = TRUE;
    }
    return whose;
}

static PtWhose whose_received(const PtPageContext *context, const PtBalanceRow *row)
{
    if (!row->team)
        return pt_whose_work(context, row->person);
    PtWhose whose = pt_whose_team_reviews(context, row->team, FALSE);

    whose.name = pt_say(context->words, "by %s from outside the team", row->team);
    whose.authors = pt_whose_team_reviews(context, row->team, TRUE).people;
    return whose;
}

const char *pt_describe_balance(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    GPtrArray *rows = pt_thin_list_balance(context);
    guint all = rows->len;

    if (!pt_context_knows_reviews(context))
        return "The source lacks reviews, so who gave them is not known.";
    if (rows->len == 0)
        return context->people
                   ? "It takes two people and five reviews to set given against received."
                   : "It takes two teams that review each other’s work, in a report without people.";

    gboolean teams = ((const PtBalanceRow *)rows->pdata[0])->team != NULL;
    const char *claim = pt_thin_claim_balance(context);
    chart->title = claim ? claim : "No one gave far more review than they received";
    chart->subtitle = teams ? "Reviews between each team and the rest" : "Reviews received and given";
    chart->footnote = pt_say(words, "One for each reviewer and %s, without bots’ work.", words->nouns->pull);
    chart->category_title = teams ? "Team" : "Person";
    g_ptr_array_set_size(rows, (gint)pt_context_fold(all, MOST_ROWS));
    g_ptr_array_sort(rows, by_falling_surplus);
    if (rows->len < all)
        chart->footnote = pt_say(words, "%s Drawn: the %s widest gaps of %s.", chart->footnote,
                                 pt_say_small(words, rows->len), pt_say_number(words, all));

    PtSeries *received = pt_chart_add_series(chart, chart->side_titles[0] = "Received", PT_TONE_NORMAL);
    PtSeries *given = pt_chart_add_series(chart, chart->side_titles[1] = "Given", PT_TONE_FOCUS);
    const GPtrArray *pulls = list_reviewable(context);
    PT_EACH (const PtBalanceRow, row, rows) {
        pt_chart_add_category(chart, teams ? row->team : row->person->name, PT_TONE_NORMAL);
        pt_series_add_point(received, -(double)row->received, pt_say_number(words, row->received))->trail =
            pt_trail_new(context, PT_TRAIL_RECEIVED, whose_received(context, row));
        pt_series_add_point(given, row->given, pt_say_number(words, row->given))->trail =
            pt_trail_new(context, PT_TRAIL_GIVEN, whose_given(context, row, pulls));
    }
    return NULL;
}
