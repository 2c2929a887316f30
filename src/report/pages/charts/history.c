#include "report/pages/charts.h"
#include "report/pages/pace-claims.h"
#include "report/pages/periods.h"
#include "report/pages/trend.h"

static const char *const pace_titles[PT_N_PACES] = {"First review", "Until merge"};

static const char *tell_title(const PtPageContext *context, guint periods)
{
    const PtWords *words = context->words;
    const char *slower = pt_pace_claim_drift(context, PT_CHANGE_SLOWER),
               *faster = pt_pace_claim_drift(context, PT_CHANGE_FASTER);
    const char *span = pt_say_count(words, periods, pt_periods_noun(context));

    if (slower || faster)
        return pt_say(words, "Over %s, %s", span, slower ? slower : faster);
    if (pt_pace_claim_knows_drift(context, PT_PACE_WAIT) ||
        pt_pace_claim_knows_drift(context, PT_PACE_UNTIL_MERGE))
        return pt_say(words, "Over %s, speed shows no clear drift", span);
    return pt_say(words, "There are too few %ss to tell a drift", pt_periods_noun(context));
}

/* Returns how many periods have a median. */
static guint add_pace(const PtPageContext *context, PtChart *chart, const GPtrArray *periods, PtPace pace)
{
    guint medians = 0;

    PT_EACH (const PtScopeFigures, period, periods) {
        if (!pt_pace_claim_knows(period, pace))
            return 0;
        medians += pt_context_trend_median(pt_pace_get_distribution(period, pace)) != PT_UNKNOWN;
    }
    if (medians < 2)
        return 0;

    PtSeries *series =
        pt_chart_add_series(chart, pace_titles[pace], pace == PT_PACE_WAIT ? PT_TONE_FOCUS : PT_TONE_NORMAL);
    g_ptr_array_add(chart->note_titles, (gpointer)pace_titles[pace]);
    for (guint i = 0; i < periods->len; i++) {
        const PtDistribution *distribution = pt_pace_get_distribution(periods->pdata[i], pace);

        pt_charts_add_median(context->words, chart, series, distribution);
        pt_trend_add_note(chart, i, pt_say_duration(context->words, pt_context_trend_median(distribution)));
    }
    return medians;
}

const char *pt_describe_history(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    const GPtrArray *periods = pt_periods_list(context);
    guint medians = 0;

    if (context->analysis->history->len == 0)
        return "This chart needs a quarter, a month or a year, such as --quarter last.";
    pt_words_set_duration_axis(words, chart);
    chart->category_title = pt_say_capital(words, pt_periods_noun(context));
    PT_EACH (const PtScopeFigures, period, periods)
        pt_chart_add_category(chart, pt_context_name(context, period),
                              period == context->now ? PT_TONE_FOCUS : PT_TONE_NORMAL)
            ->unfinished = period->scope.unfinished;
    for (PtPace pace = PT_N_PACES; pace-- > 0;)
        medians += add_pace(context, chart, periods, pace);
    if (medians == 0)
        return pt_say(words, "Fewer than two %ss have enough %s for a median.", pt_periods_noun(context),
                      words->nouns->pulls);

    g_ptr_array_add(chart->note_titles, "Merged");
    for (guint i = 0; i < periods->len; i++)
        pt_trend_add_note(chart, i,
                          pt_say_number(words, ((const PtScopeFigures *)periods->pdata[i])->summary.merged));
    chart->title = tell_title(context, periods->len);
    chart->subtitle =
        pt_say(words, "Medians for the work that became ready in each%s, with 95%% intervals, on a log scale",
               pt_context_clock(context));
    if (medians < chart->series->len * periods->len)
        chart->footnote = "A dash: too few for a median.";
    return NULL;
}
