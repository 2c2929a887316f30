#include "report/pages/blocks.h"
#include "report/pages/claims.h"
#include "report/pages/table.h"
#include "stats/measures/asked.h"
#include "stats/measures/workload.h"

#define MOST_ROWS 12

typedef struct {
    gboolean bots, rounds, requests, before;
} Columns;

const char *pt_aside_reviewers(const PtPageContext *context)
{
    gint reviewers = context->now->summary.reviewers;

    if (reviewers < 0)
        return NULL;
    return pt_say(context->words, "%s reviewed",
                  pt_say_capital(context->words, pt_say_count(context->words, reviewers, "person")));
}

static guint reviewed_before(const PtPageContext *context, const PtReviewer *reviewer)
{
    const PtReviewer *before = context->before ? pt_workload_find(context->before, reviewer->person) : NULL;

    return before ? before->pulls_reviewed : 0;
}

static void add_columns(const PtPageContext *context, PtBlock *table, Columns columns)
{
    pt_table_add_text_column(table, "Reviewer");
    pt_block_add_column(table, (PtColumn){.title = "Reviewed", .flexible = TRUE});
    if (columns.bots)
        pt_table_add_number_column(table, "Bot-written");
    pt_table_add_number_column(table, "Approved");
    pt_table_add_number_column(table, "First");
    if (columns.rounds)
        pt_table_add_number_column(table, "Rounds");
    if (columns.requests) {
        pt_table_add_number_column(table, "Asked");
        pt_table_add_number_column(table, "Answered");
        pt_table_add_response_column(context, table);
    }
    if (columns.before)
        pt_table_add_number_column(table, pt_say_capital(context->words, pt_context_in_before(context)));
}

static void add_figures(const PtPageContext *context, PtRow *row, Columns columns, const PtReviewer *reviewer,
                        guint before, PtTone tone, PtWhose whose)
{
    const PtRequestFigures *requests = &reviewer->kinds.direct;

    if (columns.bots)
        pt_table_add_traced(context, row, reviewer->bot_pulls_reviewed, tone, PT_TRAIL_BOT_WRITTEN, whose);
    pt_table_add_traced(context, row, reviewer->pulls_approved, tone, PT_TRAIL_APPROVED, whose);
    pt_table_add_traced(context, row, reviewer->first_to_review, tone, PT_TRAIL_FIRST, whose);
    if (columns.rounds)
        pt_table_add_traced(context, row, reviewer->rounds, tone, PT_TRAIL_ROUNDS, whose);
    if (columns.requests) {
        pt_table_add_traced(context, row, requests->opened, tone, PT_TRAIL_ASKED, whose);
        pt_table_add_traced(context, row, requests->ended[PT_REQUEST_ANSWERED], tone, PT_TRAIL_ANSWERED,
                            whose);
        pt_table_add_response(context, row, requests, tone, whose);
    }
    whose.figures = context->before;
    if (columns.before)
        pt_table_add_traced(context, row, before, PT_TONE_MUTED, PT_TRAIL_REVIEWED, whose);
}

static void add_others(const PtPageContext *context, PtBlock *table, Columns columns, guint first, guint end)
{
    const PtWords *words = context->words;
    PtWhose whose = pt_whose_other_reviews(context, context->now->reviewers, first, end);
    PtReviewer sum = {0};
    guint before = 0;

    for (guint i = first; i < end; i++) {
        pt_reviewer_add(&sum, context->now->reviewers->pdata[i]);
        before += reviewed_before(context, context->now->reviewers->pdata[i]);
    }
    PtRow *row = pt_block_add_row(table);
    pt_row_add_cell(row, whose.name, PT_TONE_MUTED)->trail = pt_trail_new(context, PT_TRAIL_ANY_PART, whose);
    pt_row_add_cell(row,
                    sum.pulls_reviewed == end - first
                        ? "1 each"
                        : pt_say(words, "%s together", pt_say_number(words, sum.pulls_reviewed)),
                    PT_TONE_MUTED)
        ->trail = pt_trail_new(context, PT_TRAIL_REVIEWED, whose);
    add_figures(context, row, columns, &sum, before, PT_TONE_MUTED, whose);
}

static const char *tell_footnote(const PtPageContext *context, Columns columns)
{
    const PtWords *words = context->words;
    const char *text = "First: how often theirs was the first review.";
    gint only_asked = (gint)context->now->reviewers->len - context->now->summary.reviewers;

    if (columns.bots)
        text = pt_say_also(words, "Bot-written ones are among those reviewed.", text);
    if (columns.before)
        text = pt_say(words, "%s The last column is what each reviewed %s.", text,
                      pt_context_in(context, context->before));
    if (columns.rounds)
        text = pt_say_also(words, text,
                           pt_say(words, "Rounds: one for each %s, and one for each return after a push.",
                                  words->nouns->pull));
    if (columns.requests)
        text = pt_say_also(words, text, pt_table_tell_requests(context));
    if (columns.requests && !context->anonymous)
        text = pt_say_also(
            words, text,
            "Response: the median from request to review, given five requests and enough answers.");
    if (columns.requests && only_asked > 0)
        text = pt_say(words, "%s Not listed: %s asked who reviewed nothing.", text,
                      pt_say_count(words, only_asked, "person"));
    text = pt_say_also(words, text, pt_context_why_no_requests(context));
    return pt_say_also(words, text, "These figures measure load, and say nothing of how good a review was.");
}

static void add_table(const PtPageContext *context, PtSection *section, Columns columns)
{
    const PtScopeFigures *now = context->now;

    if (now->summary.reviewers <= 0)
        return;
    guint reviewers = (guint)now->summary.reviewers, shown = pt_context_fold(reviewers, MOST_ROWS);
    PtBlock *table = pt_table_new(section, pt_claim_busiest(context),
                                  pt_say(context->words, "%s for each reviewer %s",
                                         context->words->nouns->capital_pulls, pt_context_in(context, now)));

    columns.before = context->before && context->before->summary.reviewers >= 0;
    PT_EACH (PtReviewer, reviewer, now->reviewers)
        columns.bots |= reviewer->bot_pulls_reviewed > 0;
    add_columns(context, table, columns);
    table->footnote = tell_footnote(context, columns);

    const PtReviewer *last_of_core = now->reviewers->pdata[now->summary.reviewers_for_half - 1];
    for (guint i = 0; i < shown; i++) {
        const PtReviewer *reviewer = now->reviewers->pdata[i];
        gboolean core = reviewer->pulls_reviewed >= last_of_core->pulls_reviewed;
        PtWhose whose = pt_whose_reviews(context, reviewer->person);
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, whose.name, core ? PT_TONE_STRONG : PT_TONE_NORMAL)->trail =
            pt_trail_new(context, PT_TRAIL_ANY_PART, whose);
        pt_table_add_traced(context, row, reviewer->pulls_reviewed, core ? PT_TONE_FOCUS : PT_TONE_NORMAL,
                            PT_TRAIL_REVIEWED, whose)
            ->bar = reviewers > 1;
        add_figures(context, row, columns, reviewer, reviewed_before(context, reviewer), PT_TONE_NORMAL,
                    whose);
    }
    if (shown < reviewers)
        add_others(context, table, columns, shown, reviewers);
}

void pt_add_reviewer_table(const PtPageContext *context, PtSection *section)
{
    add_table(context, section, (Columns){.requests = !pt_context_why_no_requests(context)});
}

void pt_add_workload_table(const PtPageContext *context, PtSection *section)
{
    add_table(context, section, (Columns){.rounds = context->now->summary.pushes_known});
}
