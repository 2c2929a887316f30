#include "stats/people/people.h"

#include <string.h>

#include "base/arena.h"
#include "base/each.h"
#include "base/lookaside.h"
#include "base/text.h"
#include "model/automation.h"
#include "stats/people/pseudonym.h"

#define BOT_SUFFIX "[bot]"

static const char *const bot_patterns[] = {"*[bot]",    "*-bot",        "*_bot",      "*Bot",
                                           "*-robot",   "bors",         "codecov-io", "codecov-commenter",
                                           "coveralls", "CLAassistant", "Copilot",    NULL};

/* Asked only of bots, so a person of the same name is safe. */
static const char *const agent_patterns[] = {"copilot*",
                                             "claude*",
                                             "chatgpt-codex*",
                                             "codex*",
                                             "coderabbitai*",
                                             "cursor*",
                                             "devin-ai*",
                                             "gemini-*",
                                             "google-labs-jules*",
                                             "greptile*",
                                             "sourcery-ai*",
                                             "qodo-*",
                                             "ellipsis-dev*",
                                             "amazon-q-*",
                                             "sweep-ai*",
                                             "cubic-dev-ai*",
                                             "openhands*",
                                             "korbit-ai*",
                                             NULL};

struct PtPeople {
    const PtSettings *settings;
    PtArena *arena;
    GPtrArray *all;
    GHashTable *by_account; /* By address: the quick way to by_login. */
    GHashTable *by_login;
    gboolean has_hosts; /* Some of those are "HOST/LOGIN". */
    GHashTable *teams;
    gboolean respelt;
    PtLookaside met; /* Of by_account. */
};

/* A pattern may have a * at one of its ends. GLib's matcher would compile it anew for each login. */
static gboolean matches(const char *pattern, const char *login)
{
    gsize last = strlen(pattern) - 1;

    if (*pattern == '*')
        return g_str_has_suffix(login, pattern + 1);
    return pattern[last] == '*' ? strncmp(login, pattern, last) == 0 : g_str_equal(login, pattern);
}

static gboolean matches_any(const char *const *patterns, const char *login)
{
    for (; *patterns; patterns++) {
        if (matches(*patterns, login))
            return TRUE;
    }
    return FALSE;
}

/* People write a bot's login with its suffix or without. */
static gboolean is_listed(GStrv list, const char *login)
{
    gsize bare = strlen(login) - (g_str_has_suffix(login, BOT_SUFFIX) ? strlen(BOT_SUFFIX) : 0);

    for (; *list; list++) {
        if (pt_text_equal_caseless(*list, login) ||
            (strlen(*list) == bare && g_ascii_strncasecmp(*list, login, bare) == 0))
            return TRUE;
    }
    return FALSE;
}

static void classify(const PtPeople *people, PtPerson *person, const char *login)
{
    g_autofree char *lower = g_ascii_strdown(login, -1);
    PtAutomation known = pt_automation_look_up(login);

    person->bot = !is_listed(people->settings->humans, login) &&
                  (known != PT_AUTOMATION_NONE || is_listed(people->settings->bots, login) ||
                   matches_any(bot_patterns, login));
    person->agent = person->bot && (known == PT_AUTOMATION_AGENT || matches_any(agent_patterns, lower));
}

static PtPerson *add_person(PtPeople *people, const char *login)
{
    PtPerson *person = pt_arena_new0(people->arena, PtPerson);

    person->login = person->name = login;
    g_ptr_array_add(people->all, person);
    classify(people, person, login);
    g_hash_table_insert(people->by_login, (gpointer)login, person);
    return person;
}

static PtPerson *find_person(PtPeople *people, const char *login)
{
    PtPerson *person = g_hash_table_lookup(people->by_login, login);

    return person ? person : add_person(people, login);
}

/* @repo may be NULL. A host's port and folder play no part. */
static PtPerson *find_on_host(const PtPeople *people, const PtRepo *repo, const char *login)
{
    if (!people->has_hosts || !repo || !login)
        return NULL;
    g_autofree char *key = g_strdup_printf("%.*s/%s", (int)strcspn(repo->host, ":/"), repo->host, login);
    return g_hash_table_lookup(people->by_login, key);
}

static void add_configured_person(PtPeople *people, const PtPersonSettings *settings)
{
    PtPerson *person = add_person(people, settings->id);

    person->configured = TRUE;
    if (settings->name)
        person->name = settings->name;
    for (GStrv login = settings->logins; *login; login++) {
        /* Naming "ann-bot" as one of Ann's logins makes it hers; what is surely a bot stays one. */
        if (g_str_has_suffix(*login, BOT_SUFFIX) || is_listed(people->settings->bots, *login))
            classify(people, person, *login);
        g_hash_table_insert(people->by_login, *login, person);
        people->has_hosts |= strchr(*login, '/') != NULL;
    }
}

PtPeople *pt_people_new(const PtSettings *settings)
{
    PtPeople *people = g_new(PtPeople, 1);

    *people = (PtPeople){
        .settings = settings,
        .arena = pt_arena_new(),
        .all = g_ptr_array_new(),
        .by_account = g_hash_table_new(NULL, NULL),
        .by_login = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless),
        .teams = g_hash_table_new_full(pt_text_hash_caseless, pt_text_equal_caseless, NULL,
                                       (GDestroyNotify)g_hash_table_unref),
    };
    PT_EACH (const PtPersonSettings, person, settings->persons)
        add_configured_person(people, person);
    PT_EACH (const PtCalendarSettings, calendar, settings->calendars) {
        PtClock *clock = pt_arena_keep(people->arena, pt_clock_new(calendar), (GDestroyNotify)pt_clock_free);
        for (GStrv login = calendar->members; *login; login++)
            find_person(people, *login)->clock = clock;
    }
    PT_EACH (const PtTeam, team, settings->teams)
        pt_people_add_team(people, NULL, team);
    return people;
}

void pt_people_free(PtPeople *people)
{
    if (!people)
        return;
    g_hash_table_unref(people->teams);
    g_ptr_array_unref(people->all);
    g_hash_table_unref(people->by_login);
    g_hash_table_unref(people->by_account);
    pt_arena_free(people->arena);
    g_free(people);
}

const PtPerson *pt_people_get(PtPeople *people, const char *account)
{
    if (!account)
        return NULL;
    PtPerson *person = pt_lookaside_find(&people->met, people->by_account, account);
    if (person)
        return person;

    person = find_person(people, account);
    people->respelt |= !g_str_equal(person->login, account) && pt_text_equal_caseless(person->login, account);
    /* Someone so far only listed in the settings takes the forge's spelling, on which the bot patterns
     * depend. */
    if (!person->seen && person->name == person->login && pt_text_equal_caseless(person->login, account)) {
        person->login = person->name = account;
        if (!person->bot)
            classify(people, person, account);
    }
    person->seen = TRUE;
    pt_lookaside_add(&people->met, people->by_account, account, person);
    return person;
}

const PtPerson *pt_people_get_in(PtPeople *people, const PtRepo *repo, const char *account)
{
    PtPerson *person = find_on_host(people, repo, account);

    if (!person)
        return pt_people_get(people, account);
    person->seen = TRUE;
    return person;
}

const PtPerson *pt_people_find(const PtPeople *people, const char *login)
{
    return g_hash_table_lookup(people->by_login, login);
}

const GPtrArray *pt_people_get_all(const PtPeople *people)
{
    return people->all;
}

gboolean pt_people_are_respelt(const PtPeople *people)
{
    return people->respelt;
}

void pt_people_anonymize(PtPeople *people, const char *key)
{
    PT_EACH (PtPerson, person, people->all) {
        if (!person->bot)
            person->login = person->name =
                pt_arena_keep(people->arena, pt_pseudonym_new(key, person->login), g_free);
    }
}

void pt_people_add_team(PtPeople *people, const PtRepo *repo, const PtTeam *team)
{
    if (!*team->members || g_hash_table_contains(people->teams, team->name))
        return;
    GHashTable *members = g_hash_table_new(NULL, NULL);
    for (GStrv login = team->members; *login; login++) {
        PtPerson *person = find_on_host(people, repo, *login);

        g_hash_table_add(members, person ? person : find_person(people, *login));
    }
    g_hash_table_insert(people->teams, (gpointer)g_intern_string(team->name), members);
}

GHashTable *pt_people_get_members(const PtPeople *people, const char *name)
{
    return g_hash_table_lookup(people->teams, name);
}

GPtrArray *pt_people_list_teams(const PtPeople *people)
{
    GPtrArray *names = g_ptr_array_new();
    GHashTableIter teams;
    gpointer name = NULL;

    g_hash_table_iter_init(&teams, people->teams);
    while (g_hash_table_iter_next(&teams, &name, NULL))
        g_ptr_array_add(names, name);
    g_ptr_array_sort(names, pt_text_order_caseless);
    return names;
}

gboolean pt_people_is_declared_human(const PtPeople *people, const PtPerson *person)
{
    return is_listed(people->settings->humans, person->login);
}

gint pt_person_compare(const PtPerson *a, const PtPerson *b)
{
    return a && b ? g_ascii_strcasecmp(a->login, b->login) : PT_COMPARE(!a, !b);
}

gint pt_person_order(gconstpointer a, gconstpointer b)
{
    return pt_person_compare(*(const PtPerson *const *)a, *(const PtPerson *const *)b);
}
