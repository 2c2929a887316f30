#include "report/blocks.h"
#include "report/table.h"
#include "stats/load.h"

#define MOST_ROWS 20

static PtBlock *new_table(const PtStory *story, PtSection *section, const char *title, const char *whom)
{
    static const char *const columns[] = {"Asked",   "Answered", "Withdrawn", "Lapsed",
                                          "Covered", "Pending",  "Response"};
    PtBlock *table = pt_table_new(
        section, title,
        pt_say(story->words, "Review requests made %s, and how they ended", pt_story_in(story, story->now)));

    pt_block_add_column(table, (PtColumn){.title = whom, .flexible = TRUE});
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        pt_table_add_number_column(table, columns[i]);
    table->footnote =
        pt_say(story->words,
               "Lapsed: the pull request ended first. Covered: those of the lapsed that someone else "
               "reviewed. Response: the median%s, given five requests and enough answers; an unanswered "
               "one counts for as long as it stood.",
               pt_story_clock(story));
    return table;
}

static void add_row(const PtStory *story, PtBlock *table, const char *name, const PtRequestFigures *requests,
                    PtTone tone)
{
    const PtWords *words = story->words;
    guint answered = requests->ended[PT_REQUEST_ANSWERED];
    PtRow *row = pt_block_add_row(table);

    pt_row_add_cell(row, name, tone);
    pt_table_add_number(story, row, requests->opened, tone);
    pt_table_add_number(story, row, answered, tone)->text = pt_say(
        words, "%s (%s)", pt_say_number(words, answered), pt_say_ratio(words, answered, requests->opened));
    pt_table_add_number(story, row, requests->ended[PT_REQUEST_WITHDRAWN], tone);
    pt_table_add_number(story, row, requests->ended[PT_REQUEST_LAPSED], tone);
    pt_table_add_number(story, row, requests->covered, tone);
    pt_table_add_number(story, row, requests->ended[PT_REQUEST_PENDING], tone);
    pt_table_add_duration(story, row, pt_story_median(&requests->response), tone);
}

static const char *title_people(const PtWords *words, const PtRequestFigures *all)
{
    guint lapsed = all->ended[PT_REQUEST_LAPSED];

    if (lapsed == 0)
        return "No request to a person was left open at a merge or closing";
    return pt_say(words, "Another reviewer covered %s",
                  pt_say_part(words, all->covered, lapsed, "lapsed request"));
}

void pt_add_request_table(const PtStory *story, PtSection *section)
{
    const GPtrArray *asked = pt_load_list_asked(story->arena, story->now);
    PtRequestFigures all = pt_load_sum_requests(asked, 0);
    guint shown = pt_story_fold(asked->len, MOST_ROWS);

    if (pt_story_why_no_requests(story))
        return;
    PtBlock *table = new_table(story, section, title_people(story->words, &all), "Reviewer");
    for (guint i = 0; i < shown; i++) {
        const PtReviewer *reviewer = asked->pdata[i];
        add_row(story, table, reviewer->person->name, &reviewer->requests, PT_TONE_NORMAL);
    }
    if (shown < asked->len) {
        PtRequestFigures others = pt_load_sum_requests(asked, shown);
        add_row(story, table,
                pt_say(story->words, "%s others", pt_say_number(story->words, asked->len - shown)), &others,
                PT_TONE_MUTED);
    }
}

void pt_add_team_requests(const PtStory *story, PtSection *section)
{
    const PtWords *words = story->words;
    guint opened = 0, answered = 0;
    gboolean unlisted = FALSE;

    PT_EACH (PtTeamFigures, team, story->now->teams) {
        opened += team->requests.opened;
        answered += team->requests.ended[PT_REQUEST_ANSWERED];
        unlisted |= !pt_people_get_members(story->analysis->rules->people, team->name);
    }
    if (opened < PT_FEWEST || !pt_story_knows_reviews(story))
        return;
    PtBlock *table = new_table(
        story, section,
        pt_say(words, "Teams answered %s to them", pt_say_part(words, answered, opened, "request")), "Team");
    if (unlisted)
        table->footnote = pt_say_also(words, table->footnote,
                                      "Where a team’s members are not known, anyone’s review answers.");
    PT_EACH (PtTeamFigures, team, story->now->teams)

        add_row(story, table, team->name, &team->requests, PT_TONE_NORMAL);
}
