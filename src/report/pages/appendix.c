#include "report/pages/appendix.h"

#include <math.h>

#include "report/pages/evidence/evidence.h"
#include "report/pages/table.h"
#include "stats/measures/facets.h"

static PtBlock *add_table(const PtPageContext *context, PtSection *section, const char *part,
                          const char *title, guint rows)
{
    PtBlock *table = pt_table_new(
        section, title,
        pt_say(context->words, "%s %s", pt_say_number(context->words, rows), rows == 1 ? "row" : "rows"));

    table->part = part;
    return table;
}

static void add_number_columns(PtBlock *table, const char *const *titles)
{
    for (; *titles; titles++)
        pt_table_add_number_column(table, *titles);
}

static const char *name_author(const PtPageContext *context, const PtPerson *author)
{
    if (!author)
        return "Deleted account";
    if (author->bot && !g_str_has_suffix(author->name, "[bot]"))
        return pt_say(context->words, "%s (bot)", author->name);
    return author->name;
}

static void add_reviewer(const PtPageContext *context, PtRow *row, const PtReviewer *reviewer, gboolean asked)
{
    const PtRequestFigures *requests = &reviewer->kinds.direct;
    PtWhose whose = pt_whose_reviews(context, reviewer->person);

    pt_row_add_cell(row, whose.name, PT_TONE_NORMAL)->trail = pt_trail_new(context, PT_TRAIL_ANY_PART, whose);
    pt_table_add_traced(context, row, reviewer->pulls_reviewed, PT_TONE_NORMAL, PT_TRAIL_REVIEWED, whose);
    pt_table_add_traced(context, row, reviewer->bot_pulls_reviewed, PT_TONE_NORMAL, PT_TRAIL_BOT_WRITTEN,
                        whose);
    pt_table_add_traced(context, row, reviewer->pulls_approved, PT_TONE_NORMAL, PT_TRAIL_APPROVED, whose);
    pt_table_add_traced(context, row, reviewer->first_to_review, PT_TONE_NORMAL, PT_TRAIL_FIRST, whose);
    if (!asked)
        return;
    pt_table_add_traced(context, row, requests->opened, PT_TONE_NORMAL, PT_TRAIL_ASKED, whose);
    pt_table_add_traced(context, row, requests->ended[PT_REQUEST_ANSWERED], PT_TONE_NORMAL, PT_TRAIL_ANSWERED,
                        whose);
    pt_table_add_response(context, row, requests, PT_TONE_NORMAL, whose);
}

static void add_reviewers(const PtPageContext *context, PtSection *section)
{
    PtBlock *table =
        add_table(context, section, "all-reviewers", "All reviewers", context->now->reviewers->len);
    gboolean asked = !pt_context_why_no_requests(context);

    pt_table_add_text_column(table, "Reviewer");
    add_number_columns(table, (const char *const[]){"Reviewed", "Bots’", "Approved", "First", NULL});
    if (asked) {
        add_number_columns(table, (const char *const[]){"Asked", "Answered", NULL});
        pt_table_add_response_column(context, table);
    }
    table->footnote = pt_say_also(
        context->words,
        "Everyone who reviewed or was asked to. Bots’: those reviewed that a bot wrote. First: those on "
        "which theirs was the first review.",
        asked && !context->anonymous
            ? "Response: the median from request to review, given five requests and enough answers."
            : NULL);
    if (asked)
        table->footnote = pt_say_also(context->words, table->footnote, pt_table_tell_requests(context));
    PT_EACH (const PtReviewer, reviewer, context->now->reviewers)
        add_reviewer(context, pt_block_add_row(table), reviewer, asked);
}

static void add_merges(const PtPageContext *context, PtRow *row, const char *name, guint merges,
                       PtWhose whose)
{
    const PtTrail *trail = pt_trail_new(context, PT_TRAIL_MERGED, whose);

    pt_row_add_cell(row, name, PT_TONE_NORMAL)->trail = trail;
    pt_table_add_number(context, row, merges, PT_TONE_NORMAL)->trail = trail;

    PtCell *share = pt_row_add_cell(row, pt_say_ratio(context->words, merges, context->now->summary.merged),
                                    PT_TONE_NORMAL);
    share->value = merges;
    share->trail = trail;
}

static void add_contributors(const PtPageContext *context, PtSection *section)
{
    PtBlock *table =
        add_table(context, section, "all-contributors", "All contributors", context->now->authors->len);
    gboolean any_new = context->pulls && pt_context_count_new(context, context->now) > 0;

    pt_table_add_text_column(table, "Author");
    add_number_columns(table, (const char *const[]){"Merged", "Share", any_new ? "First merge" : NULL, NULL});
    table->footnote = any_new ? "First merge: given for newcomers only." : NULL;
    PT_EACH (const PtAuthor, author, context->now->authors) {
        const PtReplayedPull *first = author->first_merge;
        PtRow *row = pt_block_add_row(table);

        add_merges(context, row, name_author(context, author->person), author->merged,
                   pt_whose_work(context, author->person));
        if (any_new)
            pt_row_add_cell(row, first ? pt_context_pull(context, first) : PT_DASH, PT_TONE_MUTED)->url =
                first ? pt_context_url(context, first) : NULL;
    }
}

static void add_labels(const PtPageContext *context, PtSection *section)
{
    PtBlock *table = add_table(context, section, "all-labels", "All labels", context->now->labels->len);

    pt_block_add_column(table, (PtColumn){.title = "Label", .flexible = TRUE});
    add_number_columns(table, (const char *const[]){"Merged", "Share", NULL});
    if (context->before)
        pt_table_add_number_column(table, pt_context_name(context, context->before));
    PT_EACH (const PtLabel, label, context->now->labels) {
        PtRow *row = pt_block_add_row(table);

        add_merges(context, row, label->name, label->pulls,
                   pt_whose_label(context, label->name, context->now));
        if (context->before)
            pt_table_add_traced(context, row, pt_labels_count(context->before, label->name), PT_TONE_MUTED,
                                PT_TRAIL_MERGED, pt_whose_label(context, label->name, context->before));
    }
}

static void add_wait(const PtPageContext *context, PtRow *row, const PtReplayedPull *replayed)
{
    PtCell *cell = pt_table_add_duration(context, row, replayed->wait_seconds, PT_TONE_NORMAL);

    if (!replayed->first_review && !isnan(cell->value))
        cell->text = pt_say(context->words, "%s*", cell->text);
}

static gboolean any_unmerged(const GPtrArray *pulls)
{
    PT_EACH (const PtReplayedPull, replayed, pulls)
        if (replayed->state != PT_STATE_MERGED)
            return TRUE;
    return FALSE;
}

static void add_pull(const PtPageContext *context, PtBlock *table, const PtReplayedPull *replayed,
                     gboolean stated)
{
    PtRow *row = pt_table_add_pull(context, table, replayed);
    gboolean known = replayed->outcome != PT_OUTCOME_UNKNOWN && !(replayed->pull->lacks & PT_LACKS_TAIL);
    PtTime date = replayed->state == PT_STATE_OPEN ? replayed->pull->created_at : replayed->end_at;

    pt_row_add_cell(row, name_author(context, replayed->author), PT_TONE_NORMAL);
    if (stated)
        pt_row_add_cell(row, pt_say_capital(context->words, pt_state_names[replayed->state]), PT_TONE_NORMAL);
    pt_row_add_cell(row, pt_say_date(context->words, date, PT_DATE_SHORT), PT_TONE_NORMAL)->value =
        (double)date;
    pt_table_add_number(context, row, known ? (gint64)replayed->reviewers : PT_UNKNOWN, PT_TONE_NORMAL);
    add_wait(context, row, replayed);
    pt_table_add_duration(context, row,
                          pt_context_knows_opening(replayed) ? replayed->to_merge_seconds : PT_UNKNOWN,
                          PT_TONE_NORMAL);
    pt_table_add_number(context, row, pt_pull_get_lines(replayed->pull), PT_TONE_NORMAL);
}

/* The last table, in which the figures of all the others can be looked up. */
static const PtEvidence *add_pulls(const PtPageContext *context, const PtDocument *document,
                                   PtSection *section)
{
    const PtWords *words = context->words;
    const GPtrArray *pulls = context->now->pulls;
    g_autoptr(GPtrArray) outside = g_ptr_array_new();
    PtEvidence *evidence = pt_evidence_gather(context, document, outside);
    PtBlock *table =
        add_table(context, section, "all-pulls", pt_say(words, "All %s", words->nouns->pulls), pulls->len);
    gboolean stated = any_unmerged(pulls) || any_unmerged(outside);

    pt_table_add_pull_columns(table);
    pt_table_add_text_column(table, "Author");
    if (stated)
        pt_table_add_text_column(table, "State");
    add_number_columns(table, (const char *const[]){stated ? "Date" : "Merged", "Reviewers", "Wait",
                                                    "To merge", "Lines", NULL});
    table->footnote = pt_say_also(
        words, stated ? "Date: of the merge or closing or, for an open one, of its opening." : NULL,
        pt_say(words,
               "Wait: for a first review%s; * marks one that no review has ended. A dash means that a figure "
               "does not apply or is not known.",
               pt_context_clock(context)));

    PtBlock *more = pt_arena_new0(context->arena, PtBlock);
    *more = *table;
    more->rows = pt_arena_list(context->arena);
    PT_EACH (const PtReplayedPull, replayed, pulls)
        add_pull(context, table, replayed, stated);
    PT_EACH (const PtReplayedPull, replayed, outside)
        add_pull(context, more, replayed, stated);
    evidence->table = table;
    evidence->outside = more;
    return evidence;
}

const PtDocument *pt_report_with_appendix(PtArena *arena, const PtAnalysis *analysis,
                                          const PtDocument *document)
{
    const PtPageContext *context = pt_context_new(arena, analysis);
    PtDocument *longer = pt_arena_new0(arena, PtDocument);

    *longer = *document;
    longer->arena = arena;
    longer->sections = pt_arena_list(arena);
    g_ptr_array_extend(longer->sections, document->sections, NULL, NULL);

    PtSection *section = pt_document_add_section(longer, "full-tables", "Full tables");

    section->appendix = TRUE;
    if (context->people && pt_context_knows_reviews(context) && context->now->reviewers->len > 0)
        add_reviewers(context, section);
    if (context->people && context->now->authors->len > 0)
        add_contributors(context, section);
    if (context->now->labels->len > 0)
        add_labels(context, section);
    if (context->pulls && context->now->pulls->len > 0)
        longer->evidence = add_pulls(context, longer, section);
    return section->blocks->len > 0 ? longer : document;
}
