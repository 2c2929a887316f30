#include "stats/people/accounts.h"

#include "base/each.h"
#include "base/lookaside.h"

/* Nobody reads a pull request within two minutes of its opening, time after time. */
#define INSTANT_SECONDS 120
#define MIN_INSTANT_REPLIES 5
/* Nor does anybody comment on a third of all the work and hardly write, judge or merge any. */
#define MIN_ROUTINE_REPLIES 30
#define ROUTINE_SHARE 3
#define REPLIES_PER_DEED 50

typedef struct {
    const PtPerson *person;
    const PtPull *last;
    guint replies, instant_replies; /* Each pull request counts once. */
    guint deeds;                    /* Pull requests written and merged, reviews and approvals. */
} Habits;

typedef struct {
    PtArena *arena;
    GHashTable *by_person;
    GPtrArray *all;
    guint pulls;
    PtLookaside met;
} Survey;

static Habits *habits_of(Survey *survey, const PtPerson *person)
{
    Habits *habits = pt_lookaside_find(&survey->met, survey->by_person, person);

    if (!habits) {
        habits = pt_arena_new0(survey->arena, Habits);
        habits->person = person;
        pt_lookaside_add(&survey->met, survey->by_person, person, habits);
        g_ptr_array_add(survey->all, habits);
    }
    return habits;
}

static void watch(Survey *survey, PtPeople *people, const PtPull *pull)
{
    if (pull->merged_by)
        habits_of(survey, pt_people_get(people, pull->merged_by))->deeds++;
    if (pull->author) {
        Habits *author = habits_of(survey, pt_people_get(people, pull->author));
        author->last = pull;
        author->deeds++;
    }
    if (!pull->events)
        return;
    survey->pulls++;
    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        if (!event->actor || (event->kind != PT_EVENT_REVIEW && event->kind != PT_EVENT_COMMENT))
            continue;
        Habits *habits = habits_of(survey, pt_people_get(people, event->actor));
        habits->deeds += event->kind == PT_EVENT_REVIEW || event->approves;
        if (habits->last == pull)
            continue;
        habits->last = pull;
        habits->replies++;
        habits->instant_replies +=
            event->at >= pull->created_at && event->at - pull->created_at < INSTANT_SECONDS;
    }
}

static gint compare_habits(gconstpointer a, gconstpointer b)
{
    return pt_person_compare((*(Habits *const *)a)->person, (*(Habits *const *)b)->person);
}

PtAccounts pt_accounts_survey(PtArena *arena, PtPeople *people, const GPtrArray *repos)
{
    g_autoptr(GHashTable) by_person = g_hash_table_new(NULL, NULL);
    g_autoptr(GRegex) mechanical =
        g_regex_new("(^|[-_])(bot|ci|automation|jenkins|buildkite|svc|runner)([-_]|$)|bot$",
                    G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL);
    Survey survey = {arena, by_person, pt_arena_list(arena), .pulls = 0};
    PtAccounts accounts = {pt_arena_list(arena), pt_arena_list(arena),
                           pt_arena_array(arena, sizeof(PtMachine))};

    PT_EACH (const PtRepo, repo, repos) {
        PT_EACH (const PtPull, pull, repo->pulls)
            watch(&survey, people, pull);
    }
    g_ptr_array_sort(survey.all, compare_habits);
    PT_EACH (const Habits, habits, survey.all) {
        gboolean instant =
            habits->instant_replies >= MIN_INSTANT_REPLIES && habits->instant_replies * 2 > habits->replies;
        gboolean routine = habits->deeds * REPLIES_PER_DEED < habits->replies &&
                           habits->replies >= MIN_ROUTINE_REPLIES &&
                           habits->replies * ROUTINE_SHARE >= survey.pulls;
        PtMachine machine = {habits->person, habits->replies, instant ? habits->instant_replies : 0};
        if (!habits->person->bot && (instant || routine) &&
            !pt_people_is_declared_human(people, habits->person))
            g_array_append_val(accounts.machines, machine);
        if (habits->person->bot)
            g_ptr_array_add(accounts.bots, (gpointer)habits->person);
        else if (instant || routine || g_regex_match(mechanical, habits->person->login, 0, NULL))
            g_ptr_array_add(accounts.suspects, (gpointer)habits->person);
    }
    return accounts;
}
