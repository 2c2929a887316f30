#include "report/appendix.h"

#include <math.h>

#include "report/table.h"
#include "stats/facets.h"

static PtBlock *add_table(const PtStory *story, PtSection *section, const char *title, guint rows)
{
    return pt_table_new(
        section, title,
        pt_say(story->words, "%s %s", pt_say_number(story->words, rows), rows == 1 ? "row" : "rows"));
}

static void add_number_columns(PtBlock *table, const char *const *titles)
{
    for (; *titles; titles++)
        pt_table_add_number_column(table, *titles);
}

static const char *name_author(const PtStory *story, const PtPerson *author)
{
    if (!author)
        return "Deleted account";
    if (author->bot && !g_str_has_suffix(author->name, "[bot]"))
        return pt_say(story->words, "%s (bot)", author->name);
    return author->name;
}

static void add_reviewers(const PtStory *story, PtSection *section)
{
    PtBlock *table = add_table(story, section, "All reviewers", story->now->reviewers->len);
    gboolean asked = !pt_story_why_no_requests(story);

    pt_table_add_text_column(table, "Reviewer");
    add_number_columns(table, (const char *const[]){"Reviewed", "Bots’", "Approved", "First", NULL});
    if (asked)
        add_number_columns(table, (const char *const[]){"Asked", "Answered", "Response", NULL});
    table->footnote = pt_say_also(
        story->words,
        "Everyone who reviewed or was asked to. Bots’: those reviewed that a bot wrote. First: those on "
        "which theirs was the first review.",
        asked ? "Response: the median from request to review, given five requests and enough answers."
              : NULL);
    PT_EACH (const PtReviewer, reviewer, story->now->reviewers) {
        const guint counts[] = {reviewer->pulls_reviewed, reviewer->bot_pulls_reviewed,
                                reviewer->pulls_approved, reviewer->first_to_review};
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, reviewer->person->name, PT_TONE_NORMAL);
        for (guint i = 0; i < G_N_ELEMENTS(counts); i++)
            pt_table_add_number(story, row, counts[i], PT_TONE_NORMAL);
        if (!asked)
            continue;
        pt_table_add_number(story, row, reviewer->requests.opened, PT_TONE_NORMAL);
        pt_table_add_number(story, row, reviewer->requests.ended[PT_REQUEST_ANSWERED], PT_TONE_NORMAL);
        pt_table_add_duration(story, row, pt_story_median(&reviewer->requests.response), PT_TONE_NORMAL);
    }
}

static void add_merges(const PtStory *story, PtRow *row, guint merges)
{
    pt_table_add_number(story, row, merges, PT_TONE_NORMAL);
    pt_row_add_cell(row, pt_say_ratio(story->words, merges, story->now->summary.merged), PT_TONE_NORMAL)
        ->value = merges;
}

static void add_contributors(const PtStory *story, PtSection *section)
{
    PtBlock *table = add_table(story, section, "All contributors", story->now->authors->len);
    gboolean any_new = story->pulls && story->now->summary.newcomers > 0;

    pt_table_add_text_column(table, "Author");
    add_number_columns(table, (const char *const[]){"Merged", "Share", any_new ? "First merge" : NULL, NULL});
    table->footnote = any_new ? "First merge: given for newcomers only." : NULL;
    PT_EACH (const PtAuthor, author, story->now->authors) {
        const PtFacts *first = author->first_merge;
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, name_author(story, author->person), PT_TONE_NORMAL);
        add_merges(story, row, author->merged);
        if (any_new)
            pt_row_add_cell(row, first ? pt_story_pull(story, first) : PT_DASH, PT_TONE_MUTED)->url =
                first ? pt_story_url(story, first) : NULL;
    }
}

static void add_labels(const PtStory *story, PtSection *section)
{
    PtBlock *table = add_table(story, section, "All labels", story->now->labels->len);

    pt_block_add_column(table, (PtColumn){.title = "Label", .flexible = TRUE});
    add_number_columns(table, (const char *const[]){"Merged", "Share", NULL});
    if (story->before)
        pt_table_add_number_column(table, pt_story_name(story, story->before));
    PT_EACH (const PtLabel, label, story->now->labels) {
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, label->name, PT_TONE_NORMAL);
        add_merges(story, row, label->pulls);
        if (story->before)
            pt_table_add_number(story, row, pt_labels_count(story->before, label->name), PT_TONE_MUTED);
    }
}

static void add_wait(const PtStory *story, PtRow *row, const PtFacts *facts)
{
    PtCell *cell = pt_table_add_duration(story, row, facts->wait_seconds, PT_TONE_NORMAL);

    if (!facts->first_review && !isnan(cell->value))
        cell->text = pt_say(story->words, "%s*", cell->text);
}

static void add_pulls(const PtStory *story, PtSection *section)
{
    const GPtrArray *pulls = story->now->pulls;
    PtBlock *table = add_table(story, section, "All pull requests", pulls->len);
    /* A hidden pull request's size would find it as surely as its number. */
    gboolean named = !story->analysis->question->pseudonym_key, stated = FALSE;

    PT_EACH (const PtFacts, facts, pulls)
        stated |= facts->state != PT_STATE_MERGED;
    if (named)
        pt_table_add_pull_columns(table);
    pt_table_add_text_column(table, "Author");
    if (stated)
        pt_table_add_text_column(table, "State");
    add_number_columns(table,
                       (const char *const[]){"Reviewers", "Wait", "To merge", named ? "Lines" : NULL, NULL});
    table->footnote = pt_say(story->words,
                             "Wait: for a first review%s; * marks one that no review has ended. A dash means "
                             "that a figure does not apply or is not known.",
                             pt_story_clock(story));
    PT_EACH (const PtFacts, facts, pulls) {
        PtRow *row = named ? pt_table_add_pull(story, table, facts) : pt_block_add_row(table);
        gboolean known = facts->outcome != PT_OUTCOME_UNKNOWN && !(facts->pull->lacks & PT_LACKS_TAIL);

        pt_row_add_cell(row, name_author(story, facts->author), PT_TONE_NORMAL);
        if (stated)
            pt_row_add_cell(row, pt_say_capital(story->words, pt_state_names[facts->state]), PT_TONE_NORMAL);
        pt_table_add_number(story, row, known ? (gint64)facts->reviewers : PT_UNKNOWN, PT_TONE_NORMAL);
        add_wait(story, row, facts);
        pt_table_add_duration(story, row, facts->to_merge_seconds, PT_TONE_NORMAL);
        if (named)
            pt_table_add_number(story, row, pt_pull_get_lines(facts->pull), PT_TONE_NORMAL);
    }
}

const PtDocument *pt_report_with_appendix(PtArena *arena, const PtAnalysis *analysis,
                                          const PtDocument *document)
{
    const PtStory *story = pt_story_new(arena, analysis);
    PtDocument *longer = pt_arena_new0(arena, PtDocument);

    *longer = *document;
    longer->arena = arena;
    longer->sections = pt_arena_list(arena);
    g_ptr_array_extend(longer->sections, document->sections, NULL, NULL);

    PtSection *section = pt_document_add_section(longer, "full-tables", "Full tables");

    section->appendix = TRUE;
    if (story->people && pt_story_knows_reviews(story) && story->now->reviewers->len > 0)
        add_reviewers(story, section);
    if (story->people && story->now->authors->len > 0)
        add_contributors(story, section);
    if (story->now->labels->len > 0)
        add_labels(story, section);
    if (story->pulls && story->now->pulls->len > 0)
        add_pulls(story, section);
    return section->blocks->len > 0 ? longer : document;
}
