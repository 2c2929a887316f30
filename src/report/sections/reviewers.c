#include "report/blocks.h"
#include "report/claims.h"
#include "report/table.h"
#include "stats/load.h"

#define MOST_ROWS 12
#define MOST_ROWS_IN_DEPTH 20

typedef struct {
    gboolean bots, rounds, requests, before;
} Columns;

const char *pt_aside_reviewers(const PtStory *story)
{
    gint reviewers = story->now->summary.reviewers;

    if (reviewers < 0)
        return NULL;
    return pt_say(story->words, "%s reviewed",
                  pt_say_capital(story->words, pt_say_count(story->words, reviewers, "person")));
}

static guint reviewed_before(const PtStory *story, const PtReviewer *reviewer)
{
    const PtReviewer *before = story->before ? pt_load_find(story->before, reviewer->person) : NULL;

    return before ? before->pulls_reviewed : 0;
}

static void add_columns(const PtStory *story, PtBlock *table, Columns columns)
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
        pt_table_add_number_column(table, "Response");
    }
    if (columns.before)
        pt_table_add_number_column(table, pt_say_capital(story->words, pt_story_in_before(story)));
}

static void add_figures(const PtStory *story, PtRow *row, Columns columns, const PtReviewer *reviewer,
                        guint before, PtTone tone)
{
    const PtRequestFigures *requests = &reviewer->requests;

    if (columns.bots)
        pt_table_add_number(story, row, reviewer->bot_pulls_reviewed, tone);
    pt_table_add_number(story, row, reviewer->pulls_approved, tone);
    pt_table_add_number(story, row, reviewer->first_to_review, tone);
    if (columns.rounds)
        pt_table_add_number(story, row, reviewer->rounds, tone);
    if (columns.requests) {
        pt_table_add_number(story, row, requests->opened, tone);
        pt_table_add_number(story, row, requests->ended[PT_REQUEST_ANSWERED], tone);
        pt_table_add_duration(story, row, pt_story_median(&requests->response), tone);
    }
    if (columns.before)
        pt_table_add_number(story, row, before, PT_TONE_MUTED);
}

static void add_others(const PtStory *story, PtBlock *table, Columns columns, guint first, guint end)
{
    const PtWords *words = story->words;
    PtReviewer sum = {0};
    guint before = 0;

    for (guint i = first; i < end; i++) {
        const PtReviewer *reviewer = story->now->reviewers->pdata[i];

        sum.pulls_reviewed += reviewer->pulls_reviewed;
        sum.bot_pulls_reviewed += reviewer->bot_pulls_reviewed;
        sum.pulls_approved += reviewer->pulls_approved;
        sum.first_to_review += reviewer->first_to_review;
        sum.rounds += reviewer->rounds;
        sum.requests.opened += reviewer->requests.opened;
        sum.requests.ended[PT_REQUEST_ANSWERED] += reviewer->requests.ended[PT_REQUEST_ANSWERED];
        before += reviewed_before(story, reviewer);
    }
    PtRow *row = pt_block_add_row(table);
    pt_row_add_cell(row, pt_say(words, "%s others", pt_say_number(words, end - first)), PT_TONE_MUTED);
    pt_row_add_cell(row,
                    sum.pulls_reviewed == end - first
                        ? "1 each"
                        : pt_say(words, "%s together", pt_say_number(words, sum.pulls_reviewed)),
                    PT_TONE_MUTED);
    add_figures(story, row, columns, &sum, before, PT_TONE_MUTED);
}

static const char *tell_footnote(const PtStory *story, Columns columns)
{
    const PtWords *words = story->words;
    const char *text = "First: how often theirs was the first review.";
    gint only_asked = (gint)story->now->reviewers->len - story->now->summary.reviewers;

    if (columns.bots)
        text = pt_say_also(words, "Bot-written ones are among those reviewed.", text);
    if (columns.before)
        text = pt_say(words, "%s The last column is what each reviewed %s.", text,
                      pt_story_in(story, story->before));
    if (columns.rounds)
        text = pt_say_also(words, text,
                           "Rounds: one for each pull request, and one for each return after a push.");
    if (columns.requests)
        text = pt_say_also(words, text,
                           "Asked and answered count requests, which can repeat. Response: the median from "
                           "request to review, given five requests and enough answers.");
    if (columns.requests && only_asked > 0)
        text = pt_say(words, "%s Not listed: %s asked who reviewed nothing.", text,
                      pt_say_count(words, only_asked, "person"));
    text = pt_say_also(words, text, pt_story_why_no_requests(story));
    return pt_say_also(words, text, "These figures measure load, and say nothing of how good a review was.");
}

static void add_table(const PtStory *story, PtSection *section, Columns columns, guint most)
{
    const PtFigures *now = story->now;

    if (now->summary.reviewers <= 0)
        return;
    guint reviewers = (guint)now->summary.reviewers, shown = pt_story_fold(reviewers, most);
    PtBlock *table =
        pt_table_new(section, pt_claim_busiest(story),
                     pt_say(story->words, "Pull requests for each reviewer %s", pt_story_in(story, now)));

    columns.before = story->before && story->before->summary.reviewers >= 0;
    PT_EACH (PtReviewer, reviewer, now->reviewers)
        columns.bots |= reviewer->bot_pulls_reviewed > 0;
    add_columns(story, table, columns);
    table->footnote = tell_footnote(story, columns);

    const PtReviewer *last_of_core = now->reviewers->pdata[now->summary.reviewers_for_half - 1];
    for (guint i = 0; i < shown; i++) {
        const PtReviewer *reviewer = now->reviewers->pdata[i];
        gboolean core = reviewer->pulls_reviewed >= last_of_core->pulls_reviewed;
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, reviewer->person->name, core ? PT_TONE_STRONG : PT_TONE_NORMAL);
        pt_table_add_number(story, row, reviewer->pulls_reviewed, core ? PT_TONE_FOCUS : PT_TONE_NORMAL)
            ->bar = TRUE;
        add_figures(story, row, columns, reviewer, reviewed_before(story, reviewer), PT_TONE_NORMAL);
    }
    if (shown < reviewers)
        add_others(story, table, columns, shown, reviewers);
}

void pt_add_reviewer_table(const PtStory *story, PtSection *section)
{
    add_table(story, section, (Columns){.requests = !pt_story_why_no_requests(story)}, MOST_ROWS);
}

void pt_add_workload_table(const PtStory *story, PtSection *section)
{
    add_table(story, section, (Columns){.rounds = story->now->lacking.timeline == 0}, MOST_ROWS_IN_DEPTH);
}
