#include "report/pages/charts.h"
#include "report/pages/claims.h"
#include "report/words/shares.h"
#include "stats/measures/workload.h"

#define MOST_NAMED 5
/* A smaller block has no room for a name below it. */
#define LEAST_NAMED_SHARE 0.06

/* Returns 0 where not all of those who carried half can be named: they are then labelled as one. */
static guint count_named(const PtScopeFigures *figures, guint total)
{
    guint named = 0, reviewers = (guint)figures->summary.reviewers;

    while (named < MIN(reviewers, MOST_NAMED) &&
           ((const PtReviewer *)figures->reviewers->pdata[named])->pulls_reviewed >=
               LEAST_NAMED_SHARE * total)
        named++;
    return (gint)named < figures->summary.reviewers_for_half ? 0 : pt_context_fold(reviewers, named);
}

/* Those of the @named busiest or, with none named, of the core together; then that of all the others. */
static PtRoundedShares round_shares(const PtPageContext *context, guint named, guint first_other)
{
    double parts[PT_MOST_SHARES] = {pt_workload_of_busiest(context->now, first_other)};

    for (guint i = 0; i < named; i++)
        parts[i] = ((const PtReviewer *)context->now->reviewers->pdata[i])->pulls_reviewed;
    parts[MAX(named, 1)] =
        pt_workload_of_busiest(context->now, G_MAXUINT) - pt_workload_of_busiest(context->now, first_other);
    return pt_say_shares(context->words, parts, MAX(named, 1) + 1);
}

static void add_details(const PtPageContext *context, PtChart *chart, PtCategory *category,
                        const PtReviewer *reviewer, const char *share)
{
    category->full_label = reviewer->person->name;
    category->trail = pt_trail_new(context, PT_TRAIL_REVIEWED, pt_whose_reviews(context, reviewer->person));
    pt_chart_add_detail(
        chart, category,
        (PtDetail){"Reviewed", pt_say_number(context->words, reviewer->pulls_reviewed), category->trail});
    pt_chart_add_detail(chart, category, (PtDetail){"Share", .text = share});
}

const char *pt_describe_reviewer_load(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    const PtSummary *summary = &context->now->summary;
    guint total = pt_workload_of_busiest(context->now, G_MAXUINT);

    if (!pt_context_knows_reviews(context))
        return "The source lacks reviews, so the load is not known.";
    if (summary->reviewers < 2 || !pt_claim_has_workload(context))
        return pt_say(words, "It takes two reviewers and five reviewed %s to chart how the load is shared.",
                      words->nouns->pulls);

    chart->title = pt_claim_workload(context);
    chart->subtitle = pt_say(words, "A block for each person, sized by the %s that they reviewed: %s in all",
                             words->nouns->pulls, pt_say_count(words, total, "review"));
    chart->category_title = "Reviewer";
    chart->reference = (PtTick){total / 2.0, "Half", TRUE};

    guint named = count_named(context->now, total), reviewers = (guint)summary->reviewers;
    guint first_other = named > 0 ? named : (guint)summary->reviewers_for_half;
    PtRoundedShares rounded = round_shares(context, named, first_other);
    PtSeries *series = pt_chart_add_series(chart, NULL, PT_TONE_NORMAL);
    for (guint i = 0; i < reviewers; i++) {
        const PtReviewer *reviewer = context->now->reviewers->pdata[i];
        const char *label = NULL, *share = NULL;

        if (i < named) {
            label = reviewer->person->name;
            share = rounded.texts[i];
        } else if (i == 0) {
            label = pt_say(words, "the busiest %s", pt_say_number(words, first_other));
            share = rounded.texts[0];
        } else if (i == first_other) {
            label = pt_say(words, "the other %s", pt_say_number(words, reviewers - i));
            share = rounded.texts[MAX(named, 1)];
        }
        PtCategory *category = pt_chart_add_category(
            chart, label, (gint)i < summary->reviewers_for_half ? PT_TONE_FOCUS : PT_TONE_NORMAL);
        add_details(context, chart, category, reviewer,
                    i < named ? share : pt_say_ratio(words, reviewer->pulls_reviewed, total));
        pt_series_add_point(series, reviewer->pulls_reviewed, share);
    }
    return NULL;
}
