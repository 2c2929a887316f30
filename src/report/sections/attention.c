#include "report/blocks.h"
#include "report/claims.h"
#include "report/table.h"
#include "stats/waits.h"

#define MOST_ROWS 5
#define MOST_WAITING 10
#define MOST_ASKED 2

const char *pt_aside_attention(const PtStory *story)
{
    return pt_claim_all_reviewed(story);
}

static gboolean any_sized(const GPtrArray *pulls, guint count)
{
    for (guint i = 0; i < count; i++)
        if (pt_pull_get_lines(((const PtFacts *)pulls->pdata[i])->pull) != PT_UNKNOWN)
            return TRUE;
    return FALSE;
}

static const char *tell_outcome(const PtFacts *facts)
{
    if (facts->first_review)
        return "Reviewed";
    if (facts->state == PT_STATE_OPEN)
        return "Still open";
    return facts->state == PT_STATE_MERGED ? "Merged" : "Closed";
}

static const char *title_longest(const PtStory *story)
{
    const PtWords *words = story->words;
    PtSpan span;
    guint over = pt_story_count_long(story, &story->now->summary.wait, &span);

    if (over > 0 && story->period)
        return pt_say(words, "%s begun %s ran past %s",
                      pt_say_capital(words, pt_say_count(words, over, "wait")),
                      pt_story_in(story, story->now), span.phrase);
    if (over == 0)
        return pt_say(words, "No wait %s ran past %s",
                      story->period ? "begun in the period" : "for a first review", span.phrase);
    return pt_say(words, "%s waited more than %s for a first review",
                  pt_say_capital(words, pt_say_pulls(words, over)), span.phrase);
}

void pt_add_longest_waits(const PtStory *story, PtSection *section)
{
    const PtWords *words = story->words;
    const GPtrArray *waits = pt_waits_list(story->arena, story->now);
    guint shown = MIN(waits->len, MOST_ROWS);
    gboolean sized = any_sized(waits, shown), unfinished = FALSE;

    if (shown == 0)
        return;
    for (guint i = 0; i < shown; i++)
        unfinished |= !((const PtFacts *)waits->pdata[i])->first_review;

    PtBlock *table = pt_table_new(section, title_longest(story),
                                  pt_say(words, "%s%s%s. Any comment by another person is a reply",
                                         shown < waits->len ? "The five longest waits" : "Every wait",
                                         story->period ? " for a first review" : "", pt_story_clock(story)));
    pt_table_add_pull_columns(table);
    if (sized)
        pt_table_add_number_column(table, "Lines");
    pt_table_add_number_column(table, "First reply");
    pt_table_add_number_column(table, "Waited");
    if (unfinished)
        pt_table_add_text_column(table, "Outcome");

    for (guint i = 0; i < shown; i++) {
        const PtFacts *facts = waits->pdata[i];
        PtRow *row = pt_table_add_pull(story, table, facts);

        if (sized)
            pt_table_add_number(story, row, pt_pull_get_lines(facts->pull), PT_TONE_NORMAL);
        pt_table_add_duration(story, row, facts->first_response_seconds, PT_TONE_NORMAL);
        pt_table_add_duration(story, row, facts->wait_seconds, PT_TONE_STRONG);
        if (unfinished)
            pt_row_add_cell(row, tell_outcome(facts), PT_TONE_MUTED);
    }
}

static const char *name_author(const PtFacts *facts)
{
    return facts->author ? facts->author->name : "Deleted account";
}

void pt_add_unreviewed_merges(const PtStory *story, PtSection *section)
{
    const GPtrArray *merges = pt_waits_list_unreviewed(story->arena, story->now);
    guint shown = pt_story_fold(merges->len, MOST_ROWS);
    gboolean sized = any_sized(merges, shown);

    if (story->now->summary.merged_unreviewed <= 0)
        return;
    const char *which = shown == merges->len ? "No" : sized ? "The five largest. No" : "The first five. No";
    PtBlock *table = pt_table_new(
        section, pt_claim_unreviewed(story),
        pt_say(story->words, "%s review or approving comment by another person is on record", which));
    pt_table_add_pull_columns(table);
    pt_table_add_text_column(table, "Author");
    if (sized)
        pt_table_add_number_column(table, "Lines");
    pt_table_add_number_column(table, "Merged after");

    for (guint i = 0; i < shown; i++) {
        const PtFacts *facts = merges->pdata[i];
        PtRow *row = pt_table_add_pull(story, table, facts);

        pt_row_add_cell(row, name_author(facts), PT_TONE_NORMAL);
        if (sized)
            pt_table_add_number(story, row, pt_pull_get_lines(facts->pull), PT_TONE_NORMAL);
        pt_table_add_duration(story, row, facts->to_merge_seconds, PT_TONE_NORMAL);
    }
}

static void add_asked(const PtStory *story, PtRow *row, const PtFacts *facts)
{
    g_autoptr(GPtrArray) asked = g_ptr_array_new();

    PT_EACH_VALUE (PtRequest, request, facts->requests)
        if (request->end == PT_REQUEST_PENDING)
            g_ptr_array_add(asked, (gpointer)(request->person ? request->person->name : request->team));
    if (asked->len > 0)
        pt_row_add_cell(row, pt_say_list(story->words, asked, asked->len > MOST_ASKED ? 1 : MOST_ASKED),
                        PT_TONE_NORMAL);
    else
        pt_row_add_cell(row, facts->pull->lacks & PT_LACKS_TIMELINE ? "Not known" : "No open request",
                        PT_TONE_MUTED);
}

void pt_add_still_waiting(const PtStory *story, PtSection *section)
{
    const GPtrArray *queued = pt_waits_list_queued(story->arena, story->now);
    guint shown = pt_story_fold(queued->len, MOST_WAITING);

    if (shown == 0)
        return;
    PtBlock *table = pt_table_new(
        section, pt_claim_queued(story, queued->len),
        pt_say(story->words, "%s, whenever the wait began%s",
               shown < queued->len ? "The ten that had waited longest" : "Open and ready for review",
               pt_story_clock(story)));
    pt_table_add_pull_columns(table);
    pt_table_add_text_column(table, "Waiting on");
    pt_table_add_number_column(table, "First reply");
    pt_table_add_number_column(table, "Waited");

    for (guint i = 0; i < shown; i++) {
        const PtFacts *facts = queued->pdata[i];
        PtRow *row = pt_table_add_pull(story, table, facts);

        add_asked(story, row, facts);
        pt_table_add_duration(story, row, facts->first_response_seconds, PT_TONE_NORMAL);
        pt_table_add_duration(story, row, facts->wait_seconds, PT_TONE_STRONG);
    }
}
