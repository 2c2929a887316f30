#include "report/pages/charts.h"
#include "stats/measures/asked.h"

#define MOST_ROWS 8

const char *pt_describe_reviewer_response(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    GPtrArray *asked = pt_asked_list(context->arena, context->now);
    PtRequestKinds kinds = pt_asked_sum(asked, 0);
    PtRequestFigures all = kinds.direct;

    if (pt_context_why_no_requests(context))
        return pt_context_why_no_requests(context);
    if (context->anonymous)
        return "An anonymous report shows no person’s response times.";
    if (all.opened < PT_FEWEST)
        return "Fewer than five requests were made by a person and left to stand.";
    while (((const PtReviewer *)asked->pdata[asked->len - 1])->kinds.direct.opened == 0)
        g_ptr_array_remove_index(asked, asked->len - 1);
    guint shown = pt_context_fold(asked->len, MOST_ROWS);

    pt_words_set_duration_axis(words, chart);
    chart->title = pt_say(words, "Reviewers answered %s",
                          pt_say_out_of(words, all.ended[PT_REQUEST_ANSWERED], all.opened, "review request"));
    chart->subtitle =
        pt_say(words, "Time from a request to that person’s review%s", pt_context_clock(context));
    chart->footnote = "Dots are requests: a hollow one had no answer, and stands at the time that it was "
                      "open. A line marks the median of five or more.";
    if (all.covered > 0)
        chart->footnote =
            pt_say(words, "%s Someone else reviewed in place of the person asked %s.", chart->footnote,
                   all.covered == 1 ? "once" : pt_say_count(words, all.covered, "time"));
    if (kinds.by_bots + kinds.fleeting > 0)
        chart->footnote =
            pt_say(words, "%s Set apart: %s that a bot made or that stood for under five minutes.",
                   chart->footnote, pt_say_count(words, kinds.by_bots + kinds.fleeting, "request"));
    if (shown < asked->len)
        chart->footnote = pt_say(words, "%s Not shown: %s, none asked more often than these.",
                                 chart->footnote, pt_say_count(words, asked->len - shown, "person"));
    chart->category_title = "Reviewer";
    g_ptr_array_add(chart->note_titles, "Answered");
    g_ptr_array_add(chart->note_titles, "Median");

    for (guint i = 0; i < shown; i++) {
        const PtReviewer *reviewer = asked->pdata[i];
        const PtRequestFigures *requests = &reviewer->kinds.direct;
        PtCategory *category = pt_chart_add_category(chart, reviewer->person->name, PT_TONE_NORMAL);

        g_ptr_array_add(category->notes,
                        (gpointer)pt_say(words, "%s of %s",
                                         pt_say_number(words, requests->ended[PT_REQUEST_ANSWERED]),
                                         pt_say_number(words, requests->opened)));
        g_ptr_array_add(category->notes,
                        (gpointer)pt_say_rough(words, pt_context_median(&requests->response)));
        pt_charts_add_dots(
            context, chart, &requests->response,
            pt_trail_new(context, PT_TRAIL_RESPONSE, pt_whose_reviews(context, reviewer->person)));
    }
    return NULL;
}
