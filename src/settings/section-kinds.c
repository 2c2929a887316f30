#include "settings/section-kinds.h"

#include "base/error.h"
#include "base/text.h"
#include "settings/holidays.h"

#define MAX_CALENDARS 500

static gpointer add_copy(GPtrArray *list, gconstpointer item, gsize size)
{
    g_ptr_array_add(list, g_memdup2(item, size));
    return list->pdata[list->len - 1];
}

static gpointer begin_calendar(PtSettings *settings, const char *name)
{
    PtCalendarSettings calendar = *settings->calendar;

    calendar.name = g_strdup(name);
    calendar.zone = g_time_zone_ref(calendar.zone);
    calendar.holidays = g_array_copy(calendar.holidays);
    calendar.holiday_files = g_ptr_array_new_with_free_func(g_free);
    calendar.members = g_new0(char *, 1);
    return add_copy(settings->calendars, &calendar, sizeof calendar);
}

static gpointer begin_host(PtSettings *settings, const char *name)
{
    const char *scheme_end = strstr(name, "://");
    PtHostSettings host = {g_ascii_strdown(scheme_end ? scheme_end + strlen("://") : name, -1), PT_N_FORGES};

    if (g_str_has_suffix(host.name, "/"))
        *strrchr(host.name, '/') = '\0';
    return add_copy(settings->hosts, &host, sizeof host);
}

static gpointer begin_person(PtSettings *settings, const char *name)
{
    PtPersonSettings person = {.id = g_strdup(name + (*name == '@')), .logins = g_new0(char *, 1)};

    return add_copy(settings->persons, &person, sizeof person);
}

static gpointer begin_team(PtSettings *settings, const char *name)
{
    PtTeam *team = pt_team_new(name + (*name == '@'), NULL);

    g_ptr_array_add(settings->teams, team);
    return team;
}

static gpointer begin_train(PtSettings *settings, const char *name)
{
    PtTrainSettings train = {.name = g_strdup(name ? name : ""),
                             .labels = g_new0(char *, 1),
                             .paths = g_new0(char *, 1),
                             .tags = g_new0(char *, 1)};

    return add_copy(settings->trains, &train, sizeof train);
}

static gpointer begin_area(PtSettings *settings, const char *name)
{
    PtAreaSettings area = {g_strdup(name), g_new0(char *, 1)};

    return add_copy(settings->areas, &area, sizeof area);
}

static gpointer begin_facet(PtSettings *settings, const char *name)
{
    PtFacetSettings facet = {g_strdup(name), g_new0(char *, 1)};

    return add_copy(settings->facets, &facet, sizeof facet);
}

static gpointer begin_notes(PtSettings *settings, const char *name)
{
    PtNotesSettings notes = {g_strdup(name), g_new0(char *, 1), g_new0(char *, 1), FALSE};

    return add_copy(settings->notes, &notes, sizeof notes);
}

static gpointer begin_team_targets(PtSettings *settings, const char *name)
{
    PtTeamTargets targets = {
        g_strdup(name + (*name == '@')), settings->calendar, PT_UNKNOWN, PT_UNKNOWN, 0, 0};

    return add_copy(settings->team_targets, &targets, sizeof targets);
}

static gboolean claim_logins(GHashTable *owners, GStrv logins, const char *kind, char *owner, GError **error)
{
    for (; *logins; logins++) {
        const char *other = g_hash_table_lookup(owners, *logins);
        if (other && other != owner)
            return pt_fail(error, PT_ERROR_USAGE, "'%s' is in both [%s %s] and [%s %s]. Keep it in one",
                           *logins, kind, other, kind, owner);
        g_hash_table_insert(owners, *logins, owner);
    }
    return TRUE;
}

static gboolean finish_main_calendar(PtSettingsReading *reading, G_GNUC_UNUSED gpointer item, GError **error)
{
    return pt_holidays_finish(reading->settings->calendar, reading->settings->path, error);
}

static gboolean finish_calendar(PtSettingsReading *reading, gpointer item, GError **error)
{
    PtCalendarSettings *calendar = item;

    if (reading->settings->calendars->len > MAX_CALENDARS)
        return pt_fail(
            error, PT_ERROR_USAGE,
            "this is past the limit of named calendars, %d. Give people with the same hours one calendar",
            MAX_CALENDARS);
    return pt_holidays_finish(calendar, reading->settings->path, error) &&
           claim_logins(reading->calendar_of, calendar->members, "calendar", calendar->name, error);
}

static gboolean finish_host(G_GNUC_UNUSED PtSettingsReading *reading, gpointer item, GError **error)
{
    const PtHostSettings *host = item;
    PtForgeKind known = host->forge;

    if (!g_regex_match_simple("^\\w[\\w.-]*(:\\d{1,5})?(/\\w[\\w.-]*)*$", host->name, G_REGEX_RAW, 0))
        return pt_fail(error, PT_ERROR_USAGE, "this is not a host. Write it as in [host git.example.org]");
    if (host->forge == PT_N_FORGES)
        return pt_fail(error, PT_ERROR_USAGE,
                       "[host %s] names no forge. Add 'forge = gitlab', or gitea or github", host->name);
    pt_forge_kind_of_host(host->name, &known);
    return known == host->forge || pt_fail(error, PT_ERROR_USAGE, "%s runs %s. Remove this section",
                                           host->name, pt_forge_kind_get_traits(known)->name);
}

static gboolean finish_person(PtSettingsReading *reading, gpointer item, GError **error)
{
    PtPersonSettings *person = item;
    g_autoptr(GStrvBuilder) logins = g_strv_builder_new();

    g_strv_builder_add(logins, person->id);
    for (GStrv login = person->logins; *login; login++)
        if (!pt_text_equal_caseless(*login, person->id))
            g_strv_builder_add(logins, *login);
    g_strfreev(person->logins);
    person->logins = g_strv_builder_end(logins);
    return claim_logins(reading->person_of, person->logins, "person", person->id, error);
}

static gboolean finish_notes(G_GNUC_UNUSED PtSettingsReading *reading, gpointer item, GError **error)
{
    const PtNotesSettings *notes = item;

    return *notes->labels || *notes->prefixes ||
           pt_fail(error, PT_ERROR_USAGE, "[notes %s] takes no change. Give it 'labels' or 'prefixes'",
                   notes->heading);
}

static gboolean finish_area(G_GNUC_UNUSED PtSettingsReading *reading, gpointer item, GError **error)
{
    return *((PtAreaSettings *)item)->paths ||
           pt_fail(error, PT_ERROR_USAGE,
                   "this area has no paths. Add some, as in 'paths = src/net/, docs/'");
}

const PtSectionKind pt_section_kinds[] = {
    {.heading = "report"},
    {.heading = "org"},
    {"host NAME", .begin = begin_host, .finish = finish_host},
    {.heading = "people"},
    {.heading = "review"},
    {"calendar", .finish = finish_main_calendar},
    {"calendar NAME", .begin = begin_calendar, .finish = finish_calendar},
    {"person NAME", .begin = begin_person, .finish = finish_person},
    {"team NAME", .begin = begin_team},
    {"train NAME", .begin = begin_train, .name_is_optional = TRUE},
    {"area NAME", .begin = begin_area, .finish = finish_area},
    {"facet NAME", .begin = begin_facet},
    {"notes NAME", .begin = begin_notes, .finish = finish_notes},
    {.heading = "targets"},
    {"targets NAME", .begin = begin_team_targets},
    {.heading = "mail"},
    {.heading = "chat"},
    {0},
};
