#include "stats/measures/agents.h"
#include "report/pages/blocks.h"
#include "report/pages/table.h"

static const char *tell_title(const PtPageContext *context, const PtAgents *agents)
{
    const PtWords *words = context->words;
    const char *wrote = pt_say_out_of(words, agents->merged, context->now->summary.merged, "merge");

    if (agents->reviewed == 0)
        return pt_say(words, "AI agents wrote %s", wrote);
    if (agents->merged == 0)
        return pt_say(words, "AI agents reviewed %s", pt_say_pulls(words, agents->reviewed));
    return pt_say(words, "AI agents wrote %s, and reviewed %s", wrote, pt_say_pulls(words, agents->reviewed));
}

static void add_effort(const PtPageContext *context, PtRow *row, const PtEffort *effort, PtTone tone,
                       PtWhose whose)
{
    pt_row_add_cell(row, pt_say_mean(context->words, effort->reviewers, effort->merged), tone)->trail =
        pt_trail_new(context, PT_TRAIL_MEAN_REVIEWERS, whose);
    if (context->now->summary.pushes_known)
        pt_row_add_cell(row, pt_say_mean(context->words, effort->rounds, effort->merged), tone)->trail =
            pt_trail_new(context, PT_TRAIL_MEAN_ROUNDS, whose);
}

static void add_agent(const PtPageContext *context, PtBlock *table, const PtAgent *agent)
{
    PtWhose work = pt_whose_work(context, agent->person);
    PtRow *row = pt_block_add_row(table);

    pt_row_add_cell(row, agent->person->name, PT_TONE_NORMAL);
    pt_table_add_traced(context, row,
                        pt_context_knows_reviews(context) ? (gint64)agent->reviewed : PT_UNKNOWN,
                        PT_TONE_NORMAL, PT_TRAIL_AGENT_REVIEWED, pt_whose_reviews(context, agent->person));
    pt_table_add_traced(context, row, agent->opened, PT_TONE_NORMAL, PT_TRAIL_OPENED, work);
    pt_table_add_traced(context, row, agent->merged, PT_TONE_NORMAL, PT_TRAIL_MERGED, work);
    add_effort(context, row, &agent->effort, PT_TONE_NORMAL, work);
}

void pt_add_agents(const PtPageContext *context, PtSection *section)
{
    static const char *const columns[] = {"Reviewed", "Opened", "Merged", "Human reviewers"};
    const PtSummary *summary = &context->now->summary;
    PtAgents agents = pt_agents_of(context->arena, context->now);

    if (agents.agents->len == 0)
        return;
    PtBlock *table =
        pt_table_new(section, tell_title(context, &agents),
                     pt_say(context->words, "%s for each agent, and the mean human review of its merged ones",
                            context->words->nouns->capital_pulls));
    table->footnote =
        "An agent’s review ends no wait. Work that a person submits with an agent’s help counts as theirs.";
    pt_block_add_column(table, (PtColumn){.title = "Agent", .flexible = TRUE});
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        pt_table_add_number_column(table, columns[i]);
    if (summary->pushes_known)
        pt_table_add_number_column(table, "Rounds");

    PT_EACH (PtAgent, agent, agents.agents)
        add_agent(context, table, agent);
    if (agents.merged == 0 || agents.on_people.merged == 0)
        return;
    PtWhose people = {"by people", "~people", .authors = context->now->bots, .other_authors = TRUE};
    PtRow *row = pt_block_add_row(table);
    pt_row_add_cell(row, "People, for comparison", PT_TONE_MUTED);
    pt_row_add_cell(row, "", PT_TONE_MUTED);
    pt_row_add_cell(row, "", PT_TONE_MUTED);
    pt_table_add_traced(context, row, summary->merged - summary->merged_by_bots, PT_TONE_MUTED,
                        PT_TRAIL_MERGED, people);
    add_effort(context, row, &agents.on_people, PT_TONE_MUTED, people);
}
