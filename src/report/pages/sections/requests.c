#include "report/pages/blocks.h"
#include "report/pages/table.h"
#include "stats/measures/asked.h"

#define MOST_PEOPLE 10
#define MOST_TEAMS 6

typedef struct {
    const PtPageContext *context;
    PtBlock *block;
    gboolean timed, by_bots, fleeting; /* Which of the last columns it has. */
} Table;

static Table new_table(const PtPageContext *context, PtSection *section, const char *whom,
                       const PtRequestKinds *all, gboolean timed)
{
    static const char *const columns[] = {"Asked", "Answered", "Withdrawn", "Lapsed", "Pending"};
    const PtWords *words = context->words;
    const char *subtitle = pt_say(words, "Review requests that people made %s, and how they ended",
                                  pt_context_in(context, context->now));
    Table table = {context, pt_table_new(section, NULL, subtitle), timed, all->by_bots > 0,
                   all->fleeting > 0};
    const struct {
        gboolean shown;
        const char *title, *note;
    } extras[] = {
        {timed, "Response",
         pt_say(words, "Response: the median%s, given five requests and enough answers.",
                pt_context_clock(context))},
        {table.by_bots, "By a bot",
         "By a bot: answered, of the requests that bots made, which no other column counts."},
        {table.fleeting, "Undone", "Undone: withdrawn within five minutes, and in no other column."},
    };

    pt_block_add_column(table.block, (PtColumn){.title = whom, .flexible = TRUE});
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        pt_table_add_number_column(table.block, columns[i]);
    table.block->footnote = pt_say(words, "Lapsed: the %s ended first.", words->nouns->pull);
    if (all->direct.covered > 0)
        table.block->footnote = pt_say(words, "%s Another reviewer covered %s.", table.block->footnote,
                                       pt_say_out_of(words, all->direct.covered,
                                                     all->direct.ended[PT_REQUEST_LAPSED], "lapsed request"));
    for (guint i = 0; i < G_N_ELEMENTS(extras); i++) {
        if (!extras[i].shown)
            continue;
        pt_table_add_number_column(table.block, extras[i].title);
        table.block->footnote = pt_say_also(words, table.block->footnote, extras[i].note);
    }
    return table;
}

static void add_row(const Table *table, PtWhose whose, const PtRequestKinds *kinds, PtTone tone)
{
    const PtPageContext *context = table->context;
    const PtWords *words = context->words;
    const PtRequestFigures *direct = &kinds->direct;
    PtRow *row = pt_block_add_row(table->block);

    pt_row_add_cell(row, whose.name, tone)->trail = pt_trail_new(context, PT_TRAIL_ANY_REQUEST, whose);
    pt_table_add_traced(context, row, direct->opened, tone, PT_TRAIL_ASKED, whose);
    for (PtRequestEnd end = 0; end < PT_N_REQUEST_ENDS; end++)
        pt_table_add_traced(context, row, direct->ended[end], tone, (PtTrailKind)(PT_TRAIL_ANSWERED + end),
                            whose);
    if (table->timed)
        pt_table_add_duration(context, row, pt_context_median(&direct->response), tone)->trail =
            pt_trail_new(context, PT_TRAIL_RESPONSE, whose);
    if (table->by_bots) {
        PtCell *cell =
            pt_table_add_traced(context, row, kinds->by_bots, PT_TONE_MUTED, PT_TRAIL_BY_BOTS, whose);

        if (kinds->by_bots > 0)
            cell->text = pt_say(words, "%s of %s", pt_say_number(words, kinds->by_bots_answered), cell->text);
    }
    if (table->fleeting)
        pt_table_add_traced(context, row, kinds->fleeting, PT_TONE_MUTED, PT_TRAIL_UNDONE, whose);
}

static const char *tell_title(const PtWords *words, const char *whom, const PtRequestKinds *all)
{
    if (all->direct.opened == 0 && all->by_bots == 0)
        return "Every request was withdrawn within minutes";
    if (all->direct.opened == 0)
        return pt_say(words, "%s answered %s by bots", whom,
                      pt_say_out_of(words, all->by_bots_answered, all->by_bots, "request"));
    return pt_say(
        words, "%s answered %s to them", whom,
        pt_say_out_of(words, all->direct.ended[PT_REQUEST_ANSWERED], all->direct.opened, "request"));
}

void pt_add_request_table(const PtPageContext *context, PtSection *section)
{
    const GPtrArray *asked = pt_asked_list(context->arena, context->now);
    guint shown = pt_context_fold(asked->len, MOST_PEOPLE);
    PtRequestKinds all = pt_asked_sum(asked, 0), others = pt_asked_sum(asked, shown);

    if (pt_context_why_no_requests(context))
        return;
    Table table = new_table(context, section, "Reviewer", &all, !context->anonymous);
    table.block->title = tell_title(context->words, "Reviewers", &all);
    for (guint i = 0; i < shown; i++) {
        const PtReviewer *reviewer = asked->pdata[i];

        add_row(&table, pt_whose_reviews(context, reviewer->person), &reviewer->kinds, PT_TONE_NORMAL);
    }
    if (shown < asked->len)
        add_row(&table, pt_whose_other_reviews(context, asked, shown, asked->len), &others, PT_TONE_MUTED);
}

/* One team, or the others from @first up to @end. */
static PtWhose whose_teams(const PtPageContext *context, guint first, guint end)
{
    GPtrArray *names = pt_arena_list(context->arena);

    for (guint i = first; i < end; i++)
        g_ptr_array_add(names, (gpointer)((const PtTeamFigures *)context->now->teams->pdata[i])->name);
    if (names->len == 1)
        return (PtWhose){names->pdata[0], pt_arena_printf(context->arena, "team/%s", (char *)names->pdata[0]),
                         .teams = names};
    return (PtWhose){pt_say(context->words, "%s others", pt_say_number(context->words, names->len)),
                     "team/~others", .teams = names};
}

/* Returns the table, or NULL if there are too few requests for one. */
static PtBlock *add_teams(const PtPageContext *context, PtSection *section, guint shown)
{
    const GPtrArray *teams = context->now->teams;
    PtRequestKinds all = {0}, others = {0};
    gboolean unlisted = FALSE;

    PT_EACH (PtTeamFigures, team, teams) {
        pt_asked_add(&all, &team->kinds);
        unlisted |= !pt_people_get_members(context->analysis->rules->people, team->name);
    }
    if (all.direct.opened + all.by_bots < PT_FEWEST || !pt_context_knows_reviews(context))
        return NULL;
    Table table = new_table(context, section, "Team", &all, TRUE);
    table.block->title = tell_title(context->words, "Teams", &all);
    if (unlisted)
        table.block->footnote = pt_say_also(context->words, table.block->footnote,
                                            "Where a team’s members are not known, anyone’s review answers.");
    for (guint i = 0; i < teams->len; i++) {
        const PtTeamFigures *team = teams->pdata[i];

        if (i < shown)
            add_row(&table, whose_teams(context, i, i + 1), &team->kinds, PT_TONE_NORMAL);
        else
            pt_asked_add(&others, &team->kinds);
    }
    if (shown < teams->len)
        add_row(&table, whose_teams(context, shown, teams->len), &others, PT_TONE_MUTED);
    return table.block;
}

void pt_add_team_requests(const PtPageContext *context, PtSection *section)
{
    add_teams(context, section, pt_context_fold(context->now->teams->len, MOST_TEAMS));
}

void pt_add_all_team_requests(const PtPageContext *context, PtSection *section)
{
    guint count = context->now->teams->len;
    PtBlock *table = pt_context_fold(count, MOST_TEAMS) < count ? add_teams(context, section, count) : NULL;

    if (table)
        table->title =
            pt_say(context->words, "Requests to all %s", pt_say_count(context->words, count, "team"));
}
