#include "report/pages/blocks.h"
#include "report/pages/claims.h"
#include "report/pages/table.h"
#include "report/pages/turn-claims.h"
#include "stats/measures/waits.h"

#define MOST_ROWS 5
#define MOST_WAITING 10
#define MOST_ASKED 2

const char *pt_aside_attention(const PtPageContext *context)
{
    return pt_claim_all_reviewed(context);
}

static gboolean any_sized(const GPtrArray *pulls, guint count)
{
    for (guint i = 0; i < count; i++)
        if (pt_pull_get_lines(((const PtReplayedPull *)pulls->pdata[i])->pull) != PT_UNKNOWN)
            return TRUE;
    return FALSE;
}

static const char *tell_outcome(const PtReplayedPull *replayed)
{
    if (replayed->first_review)
        return "Reviewed";
    if (replayed->state == PT_STATE_OPEN)
        return "Still open";
    return replayed->state == PT_STATE_MERGED ? "Merged" : "Closed";
}

static const char *title_longest(const PtPageContext *context)
{
    const PtWords *words = context->words;
    PtSpan span;
    guint over = pt_context_count_long(context, &context->now->summary.wait, &span);

    if (over > 0 && context->period)
        return pt_say(words, "%s begun %s ran past %s",
                      pt_say_capital(words, pt_say_count(words, over, "wait")),
                      pt_context_in(context, context->now), span.phrase);
    if (over == 0)
        return pt_say(words, "No wait %s ran past %s",
                      context->period ? "begun in the period" : "for a first review", span.phrase);
    return pt_say(words, "%s waited more than %s for a first review",
                  pt_say_capital(words, pt_say_pulls(words, over)), span.phrase);
}

void pt_add_longest_waits(const PtPageContext *context, PtSection *section)
{
    const PtWords *words = context->words;
    const GPtrArray *waits = pt_waits_list(context->arena, context->now);
    guint shown = MIN(waits->len, MOST_ROWS);
    gboolean sized = any_sized(waits, shown), unfinished = FALSE;

    if (shown == 0)
        return;
    for (guint i = 0; i < shown; i++)
        unfinished |= !((const PtReplayedPull *)waits->pdata[i])->first_review;

    PtBlock *table =
        pt_table_new(section, title_longest(context),
                     pt_say(words, "%s%s%s. Any comment by another person is a reply",
                            shown < waits->len ? "The five longest waits" : "Every wait",
                            context->period ? " for a first review" : "", pt_context_clock(context)));
    if (shown < waits->len)
        table->trail =
            pt_trail_to_list(context, "waits", "Every wait for a first review, the longest first", waits);
    pt_table_add_pull_columns(table);
    if (sized)
        pt_table_add_number_column(table, "Lines");
    pt_table_add_number_column(table, "First reply");
    pt_table_add_number_column(table, "Waited");
    if (unfinished)
        pt_table_add_text_column(table, "Outcome");

    for (guint i = 0; i < shown; i++) {
        const PtReplayedPull *replayed = waits->pdata[i];
        PtRow *row = pt_table_add_pull(context, table, replayed);

        if (sized)
            pt_table_add_number(context, row, pt_pull_get_lines(replayed->pull), PT_TONE_NORMAL);
        pt_table_add_duration(context, row, replayed->first_response_seconds, PT_TONE_NORMAL);
        pt_table_add_duration(context, row, replayed->wait_seconds, PT_TONE_STRONG);
        if (unfinished)
            pt_row_add_cell(row, tell_outcome(replayed), PT_TONE_MUTED);
    }
}

static const char *name_author(const PtReplayedPull *replayed)
{
    return replayed->author ? replayed->author->name : "Deleted account";
}

void pt_add_unreviewed_merges(const PtPageContext *context, PtSection *section)
{
    const GPtrArray *merges = pt_waits_list_unreviewed(context->arena, context->now);
    guint shown = pt_context_fold(merges->len, MOST_ROWS);
    gboolean sized = any_sized(merges, shown);

    if (context->now->summary.merged_unreviewed <= 0)
        return;
    const char *which = shown == merges->len ? "No" : sized ? "The five largest. No" : "The first five. No";
    PtBlock *table = pt_table_new(
        section, pt_claim_unreviewed(context),
        pt_say(context->words, "%s review or approving comment by another person is on record", which));
    if (shown < merges->len)
        table->trail = pt_trail_to_list(
            context, "unreviewed",
            pt_say(context->words, "Merged without a %s", pt_context_review_noun(context)), merges);
    pt_table_add_pull_columns(table);
    pt_table_add_text_column(table, "Author");
    if (sized)
        pt_table_add_number_column(table, "Lines");
    pt_table_add_number_column(table, "Merged after");

    for (guint i = 0; i < shown; i++) {
        const PtReplayedPull *replayed = merges->pdata[i];
        PtRow *row = pt_table_add_pull(context, table, replayed);

        pt_row_add_cell(row, name_author(replayed), PT_TONE_NORMAL);
        if (sized)
            pt_table_add_number(context, row, pt_pull_get_lines(replayed->pull), PT_TONE_NORMAL);
        pt_table_add_duration(context, row, replayed->to_merge_seconds, PT_TONE_NORMAL);
    }
}

static void add_asked(const PtPageContext *context, PtRow *row, const PtReplayedPull *replayed)
{
    g_autoptr(GPtrArray) asked = g_ptr_array_new();

    PT_EACH_VALUE (PtRequest, request, replayed->requests)
        if (request->end == PT_REQUEST_PENDING)
            g_ptr_array_add(asked, (gpointer)(request->person ? request->person->name : request->team));
    if (asked->len > 0)
        pt_row_add_cell(row, pt_say_list(context->words, asked, asked->len > MOST_ASKED ? 1 : MOST_ASKED),
                        PT_TONE_NORMAL);
    else
        pt_row_add_cell(row, replayed->pull->lacks & PT_LACKS_TIMELINE ? "Not known" : "No open request",
                        PT_TONE_MUTED);
}

void pt_add_still_waiting(const PtPageContext *context, PtSection *section)
{
    const GPtrArray *all = pt_waits_list_queued(context->arena, context->now);
    const GPtrArray *queued = pt_stuck_list_awake(context->arena, all);
    guint shown = pt_context_fold(queued->len, MOST_WAITING);

    if (shown == 0)
        return;
    PtBlock *table = pt_table_new(
        section, pt_claim_queued(context, all->len),
        pt_say(context->words, "%s, whenever the wait began%s",
               shown < queued->len ? "The ten that had waited longest" : "Open and ready for review",
               pt_context_clock(context)));
    table->footnote = pt_turn_tell_dormant(context, all->len - queued->len);
    if (shown < all->len)
        table->trail = pt_trail_to_list(context, "queued", "Still waiting for a first review", all);
    pt_table_add_pull_columns(table);
    pt_table_add_text_column(table, "Waiting on");
    pt_table_add_number_column(table, "First reply");
    pt_table_add_number_column(table, "Waited");

    for (guint i = 0; i < shown; i++) {
        const PtReplayedPull *replayed = queued->pdata[i];
        PtRow *row = pt_table_add_pull(context, table, replayed);

        add_asked(context, row, replayed);
        pt_table_add_duration(context, row, replayed->first_response_seconds, PT_TONE_NORMAL);
        pt_table_add_duration(context, row, replayed->wait_seconds, PT_TONE_STRONG);
    }
}
