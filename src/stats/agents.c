#include "stats/agents.h"

#include "base/each.h"

static void add_effort(PtEffort *effort, const PtFigures *figures, const PtFacts *facts)
{
    if (!pt_figures_counts_merge(figures, facts) || facts->outcome == PT_OUTCOME_UNKNOWN)
        return;
    effort->merged++;
    effort->reviewers += facts->reviewers;
    effort->rounds += facts->rounds;
}

/* A NULL @agent stands for any. */
static gboolean reviewed_by(const PtFigures *figures, const PtFacts *facts, const PtPerson *agent)
{
    PT_EACH_VALUE (PtMoment, moment, facts->moments)
        if (moment->role == PT_ROLE_BY_BOT && moment->event->kind == PT_EVENT_REVIEW &&
            moment->actor != facts->author && (agent ? moment->actor == agent : moment->actor->agent) &&
            pt_scope_counts(&figures->scope, moment->at))
            return TRUE;
    return FALSE;
}

static PtAgent *count_agent(PtArena *arena, const PtFigures *figures, const PtPerson *person)
{
    PtAgent *agent = pt_arena_new0(arena, PtAgent);

    agent->person = person;
    PT_EACH (PtFacts, facts, figures->pulls) {
        agent->reviewed += reviewed_by(figures, facts, person) != 0;
        if (facts->author != person)
            continue;
        agent->opened += pt_scope_counts(&figures->scope, facts->pull->created_at) != 0;
        agent->merged += pt_figures_counts_merge(figures, facts) != 0;
        add_effort(&agent->effort, figures, facts);
    }
    return agent;
}

PtAgents pt_agents_of(PtArena *arena, const PtFigures *figures)
{
    PtAgents result = {.agents = pt_arena_list(arena)};

    PT_EACH (PtPerson, bot, figures->bots) {
        PtAgent *agent = bot->agent ? count_agent(arena, figures, bot) : NULL;

        if (!agent || agent->opened + agent->merged + agent->reviewed == 0)
            continue;
        g_ptr_array_add(result.agents, agent);
        result.merged += agent->merged;
    }
    PT_EACH (PtFacts, facts, figures->pulls) {
        result.reviewed += reviewed_by(figures, facts, NULL) != 0;
        if (!pt_person_is_bot(facts->author))
            add_effort(&result.on_people, figures, facts);
    }
    return result;
}
