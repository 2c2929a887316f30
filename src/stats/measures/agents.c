#include "stats/measures/agents.h"

#include "base/each.h"

gboolean pt_agents_counts_effort(const PtScopeFigures *figures, const PtReplayedPull *replayed)
{
    return pt_scope_figures_counts_merge(figures, replayed) && replayed->outcome != PT_OUTCOME_UNKNOWN;
}

static void add_effort(PtEffort *effort, const PtScopeFigures *figures, const PtReplayedPull *replayed)
{
    if (!pt_agents_counts_effort(figures, replayed))
        return;
    effort->merged++;
    effort->reviewers += replayed->reviewers;
    effort->rounds += replayed->rounds;
}

gboolean pt_agents_reviewed(const PtScopeFigures *figures, const PtReplayedPull *replayed,
                            const PtPerson *agent)
{
    PT_EACH_VALUE (PtMoment, moment, replayed->moments)
        if (moment->role == PT_ROLE_BY_BOT && moment->event->kind == PT_EVENT_REVIEW &&
            moment->actor != replayed->author && (agent ? moment->actor == agent : moment->actor->agent) &&
            pt_scope_counts(&figures->scope, moment->at))
            return TRUE;
    return FALSE;
}

static PtAgent *count_agent(PtArena *arena, const PtScopeFigures *figures, const PtPerson *person)
{
    PtAgent *agent = pt_arena_new0(arena, PtAgent);

    agent->person = person;
    PT_EACH (PtReplayedPull, replayed, figures->pulls) {
        agent->reviewed += pt_agents_reviewed(figures, replayed, person) != 0;
        if (replayed->author != person)
            continue;
        agent->opened += pt_scope_counts(&figures->scope, replayed->pull->created_at) != 0;
        agent->merged += pt_scope_figures_counts_merge(figures, replayed) != 0;
        add_effort(&agent->effort, figures, replayed);
    }
    return agent;
}

PtAgents pt_agents_of(PtArena *arena, const PtScopeFigures *figures)
{
    PtAgents result = {.agents = pt_arena_list(arena)};

    PT_EACH (PtPerson, bot, figures->bots) {
        PtAgent *agent = bot->agent ? count_agent(arena, figures, bot) : NULL;

        if (!agent || agent->opened + agent->merged + agent->reviewed == 0)
            continue;
        g_ptr_array_add(result.agents, agent);
        result.merged += agent->merged;
    }
    PT_EACH (PtReplayedPull, replayed, figures->pulls) {
        result.reviewed += pt_agents_reviewed(figures, replayed, NULL) != 0;
        if (!pt_person_is_bot(replayed->author))
            add_effort(&result.on_people, figures, replayed);
    }
    return result;
}
