#include "stats/plan/subjects.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "stats/select/filter.h"

static gboolean is_chosen(const PtQuestion *question, const char *team)
{
    for (const char *const *typed = question->teams; typed && *typed; typed++)
        if (pt_team_is_called(team, *typed))
            return TRUE;
    return !question->teams;
}

static gboolean check_names(const PtQuestion *question, PtPeople *people, GError **error)
{
    const PtQuestion names_only = {.teams = question->teams};
    g_autoptr(PtFilter) filter = pt_filter_new(&names_only, people, error);

    return filter != NULL;
}

GPtrArray *pt_subjects_list_teams(PtArena *arena, const GPtrArray *repos, const PtSettings *settings,
                                  const PtQuestion *question, GPtrArray *too_small, GError **error)
{
    g_autoptr(PtPeople) people = pt_people_new(settings);
    GPtrArray *teams = pt_arena_list(arena);
    guint fewest = pt_question_fewest_members(question);

    PT_EACH (const PtRepo, repo, repos)
        PT_EACH (const PtTeam, team, repo->teams)
            pt_people_add_team(people, repo, team);
    if (!check_names(question, people, error))
        return NULL;
    g_autoptr(GPtrArray) known = pt_people_list_teams(people);

    PT_EACH (char, name, known) {
        if (is_chosen(question, name))
            g_ptr_array_add(
                g_hash_table_size(pt_people_get_members(people, name)) < fewest ? too_small : teams, name);
    }
    if (teams->len)
        return teams;
    if (too_small->len)
        pt_fail(error, PT_ERROR_USAGE,
                "no team has the %u members that it takes to single nobody out. Leave out --%s, or --each",
                fewest, question->no_people ? "no-people" : "anonymize");
    else
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "the members of no team are known. List them under [team NAME] in the settings, or name the "
                "forge's teams with --team");
    return NULL;
}

static gboolean is_member(const PtAnalysis *analysis, const GPtrArray *teams, const PtPerson *person)
{
    PT_EACH (const char, team, teams) {
        if (is_chosen(analysis->question, team) &&
            g_hash_table_contains(pt_people_get_members(analysis->rules->people, team), person))
            return TRUE;
    }
    return FALSE;
}

GPtrArray *pt_subjects_list_people(PtArena *arena, const PtAnalysis *analysis)
{
    const PtScopeFigures *figures = analysis->current;
    g_autoptr(GHashTable) active = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) teams = pt_people_list_teams(analysis->rules->people);
    GPtrArray *logins = pt_arena_list(arena);

    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        if (pt_scope_counts(&figures->scope, replayed->pull->created_at) ||
            pt_scope_figures_counts_merge(figures, replayed))
            g_hash_table_add(active, (gpointer)replayed->author);
    }
    PT_EACH (const PtReviewer, reviewer, figures->reviewers) {
        if (reviewer->pulls_reviewed)
            g_hash_table_add(active, (gpointer)reviewer->person);
    }
    PT_EACH (const PtPerson, person, pt_people_get_all(analysis->rules->people)) {
        if (!person->bot && g_hash_table_contains(active, person) &&
            (!analysis->question->teams || is_member(analysis, teams, person)))
            g_ptr_array_add(logins, (gpointer)pt_arena_printf(arena, "%s", person->login));
    }
    g_ptr_array_sort(logins, pt_text_order_caseless);
    return logins;
}
