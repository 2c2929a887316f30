/* Who is behind a login. */
#pragma once

#include "settings/settings.h"
#include "stats/people/clock.h"

/* One for each person or bot, so they compare by address. A deleted account has none: it is NULL. */
typedef struct {
    const char *login;
    const char *name; /* To show: the display name, or else the login. */
    gboolean bot;
    gboolean agent;      /* A bot that is an AI author or reviewer. */
    gboolean configured; /* The settings have a [person] for them. */
    PtClock *clock;      /* That of their named calendar, or NULL. */
    gboolean seen;       /* Private. */
} PtPerson;

typedef struct PtPeople PtPeople;

/* Borrows @settings. */
PtPeople *pt_people_new(const PtSettings *settings);
void pt_people_free(PtPeople *people);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPeople, pt_people_free)

/* Returns the person with the interned @account, or NULL for NULL. */
const PtPerson *pt_people_get(PtPeople *people, const char *account);
/* The same for an account of @repo, which the settings may give to someone as "HOST/LOGIN". */
const PtPerson *pt_people_get_in(PtPeople *people, const PtRepo *repo, const char *account);

/* Returns the person with @login, in any letter case, if they have been met or are in the settings. */
const PtPerson *pt_people_find(const PtPeople *people, const char *login);
/* Lends all of those (PtPerson). */
const GPtrArray *pt_people_get_all(const PtPeople *people);

/* Tells whether a login has been met in a letter case other than its person's. */
gboolean pt_people_are_respelt(const PtPeople *people);

/* Renames all the people met so far, bots apart, to their pseudonyms. Call it once. */
void pt_people_anonymize(PtPeople *people, const char *key);

/* Adds a team whose members the forge of @repo gave. One in the settings, or added before, stays as it is. */
void pt_people_add_team(PtPeople *people, const PtRepo *repo, const PtTeam *team);
/* Returns the set of PtPerson in the team @name, or NULL if its members are not known. */
GHashTable *pt_people_get_members(const PtPeople *people, const char *name);
/* Returns the interned names of the teams with known members, sorted. The caller owns the array. */
GPtrArray *pt_people_list_teams(const PtPeople *people);

/* Tells whether the settings name @person under `humans`. */
gboolean pt_people_is_declared_human(const PtPeople *people, const PtPerson *person);

/* Orders by login, ignoring letter case. */
gint pt_person_compare(const PtPerson *a, const PtPerson *b);
/* The same for g_ptr_array_sort(). */
gint pt_person_order(gconstpointer a, gconstpointer b);

static inline gboolean pt_person_is_bot(const PtPerson *person)
{
    return person && person->bot;
}
