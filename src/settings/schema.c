#include "settings/schema.h"

#include <math.h>
#include <stddef.h>

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "settings/calendar.h"
#include "settings/holidays.h"
#include "settings/section-kinds.h"
#include "settings/values.h"

#define MAX_APPROVALS 10

typedef struct {
    const char *section, *key;
    PtValueFunc read;
    gsize offset; /* In what the section's `begin` returns. */
} Key;

static gboolean read_main_zone(char *text, void *calendar, GError **error)
{
    return pt_value_zone(text, &(*(PtCalendarSettings **)calendar)->zone, error);
}

static gboolean read_main_days(char *text, void *calendar, GError **error)
{
    return pt_value_days(text, &(*(PtCalendarSettings **)calendar)->days, error);
}

static gboolean read_main_hours(char *text, void *calendar, GError **error)
{
    return pt_value_hours(text, *(PtCalendarSettings **)calendar, error);
}

static gboolean read_main_holidays(char *text, void *calendar, GError **error)
{
    return pt_value_holidays(text, *(PtCalendarSettings **)calendar, error);
}

static gboolean read_train_labels(char *text, void *field, GError **error)
{
    PtTrainSettings *train = field;
    g_auto(GStrv) whole = NULL;

    if (pt_value_labels(text, &whole, error) && g_strv_length(whole) == 1)
        train->quoted_labels = g_strdup(whole[0]);
    return pt_value_label_list(text, &train->labels, error);
}

static gboolean read_target(char *text, const PtCalendarSettings *calendar, gint64 *seconds, GError **error)
{
    PtTypedDuration typed = {0};
    int week_days = 0;

    if (!pt_value_duration(text, &typed, error))
        return FALSE;
    for (guint day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
        week_days += !calendar->has_hours || (calendar->days & (1U << day));
    gint64 day_seconds = calendar->has_hours ? calendar->end_seconds - calendar->start_seconds : PT_DAY;
    *seconds = llround(typed.seconds + (typed.days + typed.weeks * week_days) * (double)day_seconds);
    return TRUE;
}

static gboolean read_first_review(char *text, void *field, GError **error)
{
    PtSettings *settings = field;

    return read_target(text, settings->calendar, &settings->first_review_seconds, error);
}

static gboolean read_to_merge(char *text, void *field, GError **error)
{
    PtSettings *settings = field;

    return read_target(text, settings->calendar, &settings->to_merge_seconds, error);
}

static gboolean read_team_first_review(char *text, void *field, GError **error)
{
    PtTeamTargets *targets = field;

    return read_target(text, targets->calendar, &targets->first_review_seconds, error);
}

static gboolean read_team_to_merge(char *text, void *field, GError **error)
{
    PtTeamTargets *targets = field;

    return read_target(text, targets->calendar, &targets->to_merge_seconds, error);
}

static gboolean read_percent(char *text, void *field, GError **error)
{
    guint64 percent = 0;

    if (!g_ascii_string_to_unsigned(g_strchomp(g_strdelimit(pt_value_trim(text), "%", ' ')), 10, 1, 100,
                                    &percent, NULL))
        return pt_fail(error, PT_ERROR_USAGE, "this is not a whole percentage. Write one from 1%% to 100%%");
    *(guint *)field = (guint)percent;
    return TRUE;
}

static gboolean read_approvals(char *text, void *field, GError **error)
{
    guint64 count = 0;

    if (!g_ascii_string_to_unsigned(pt_value_trim(text), 10, 1, MAX_APPROVALS, &count, NULL))
        return pt_fail(error, PT_ERROR_USAGE, "this is not a number of approvals. Write one from 1 to %d",
                       MAX_APPROVALS);
    *(guint *)field = (guint)count;
    return TRUE;
}

static gboolean read_forge(char *text, void *field, GError **error)
{
    return pt_forge_kind_parse(pt_value_trim(text), field) ||
           pt_fail(error, PT_ERROR_USAGE, "this is not a forge. Write github, gitlab, gitea or forgejo");
}

static const Key keys[] = {
    {"report", "repos", pt_value_repos, offsetof(PtSettings, repos)},
    {"report", "paper", pt_value_paper, offsetof(PtSettings, paper)},
    {"report", "flavor", pt_value_flavor, offsetof(PtSettings, flavor)},
    {"report", "organisation", pt_value_text, offsetof(PtSettings, organisation)},
    {"report", "organization", pt_value_text, offsetof(PtSettings, organisation)},
    {"report", "logo", pt_value_text, offsetof(PtSettings, logo)},
    {"report", "accent", pt_value_colour, offsetof(PtSettings, accent)},
    {"org", "name", pt_value_text, offsetof(PtSettings, org.name)},
    {"org", "include", pt_value_words, offsetof(PtSettings, org.include)},
    {"org", "exclude", pt_value_words, offsetof(PtSettings, org.exclude)},
    {"org", "archived", pt_value_switch, offsetof(PtSettings, org.archived)},
    {"org", "forks", pt_value_switch, offsetof(PtSettings, org.forks)},
    {"host NAME", "forge", read_forge, offsetof(PtHostSettings, forge)},
    {"people", "bots", pt_value_logins, offsetof(PtSettings, bots)},
    {"people", "humans", pt_value_logins, offsetof(PtSettings, humans)},
    {"review", "approval_comments", pt_value_switch, offsetof(PtSettings, approval_comments)},
    {"review", "approvals", read_approvals, offsetof(PtSettings, approvals)},
    {"review", "author_labels", pt_value_label_list, offsetof(PtSettings, author_labels)},
    {"calendar", "zone", read_main_zone, offsetof(PtSettings, calendar)},
    {"calendar", "days", read_main_days, offsetof(PtSettings, calendar)},
    {"calendar", "hours", read_main_hours, offsetof(PtSettings, calendar)},
    {"calendar", "holidays", read_main_holidays, offsetof(PtSettings, calendar)},
    {"calendar", "fiscal_year_start", pt_value_month, offsetof(PtSettings, fiscal_year_start)},
    {"calendar NAME", "zone", pt_value_zone, offsetof(PtCalendarSettings, zone)},
    {"calendar NAME", "days", pt_value_days, offsetof(PtCalendarSettings, days)},
    {"calendar NAME", "hours", pt_value_hours, 0},
    {"calendar NAME", "holidays", pt_value_holidays, 0},
    {"calendar NAME", "members", pt_value_logins, offsetof(PtCalendarSettings, members)},
    {"person NAME", "name", pt_value_text, offsetof(PtPersonSettings, name)},
    {"person NAME", "logins", pt_value_accounts, offsetof(PtPersonSettings, logins)},
    {"team NAME", "members", pt_value_logins, offsetof(PtTeam, members)},
    {"train NAME", "labels", read_train_labels, 0},
    {"train NAME", "paths", pt_value_paths, offsetof(PtTrainSettings, paths)},
    {"train NAME", "tags", pt_value_words, offsetof(PtTrainSettings, tags)},
    {"area NAME", "paths", pt_value_paths, offsetof(PtAreaSettings, paths)},
    {"facet NAME", "labels", pt_value_label_list, offsetof(PtFacetSettings, labels)},
    {"notes NAME", "labels", pt_value_label_list, offsetof(PtNotesSettings, labels)},
    {"notes NAME", "prefixes", pt_value_words, offsetof(PtNotesSettings, prefixes)},
    {"notes NAME", "hide", pt_value_switch, offsetof(PtNotesSettings, hide)},
    {"targets", "first_review", read_first_review, 0},
    {"targets", "first_review_share", read_percent, offsetof(PtSettings, first_review_percent)},
    {"targets", "to_merge", read_to_merge, 0},
    {"targets", "to_merge_share", read_percent, offsetof(PtSettings, to_merge_percent)},
    {"targets NAME", "first_review", read_team_first_review, 0},
    {"targets NAME", "first_review_share", read_percent, offsetof(PtTeamTargets, first_review_percent)},
    {"targets NAME", "to_merge", read_team_to_merge, 0},
    {"targets NAME", "to_merge_share", read_percent, offsetof(PtTeamTargets, to_merge_percent)},
    {"mail", "from", pt_value_text, offsetof(PtSettings, mail.from)},
    {"mail", "to", pt_value_text, offsetof(PtSettings, mail.to)},
    {"mail", "cc", pt_value_text, offsetof(PtSettings, mail.cc)},
    {"mail", "bcc", pt_value_text, offsetof(PtSettings, mail.bcc)},
    {"mail", "reply_to", pt_value_text, offsetof(PtSettings, mail.reply_to)},
    {"mail", "subject_prefix", pt_value_text, offsetof(PtSettings, mail.subject_prefix)},
    {"mail", "link", pt_value_text, offsetof(PtSettings, mail.link)},
    {"mail", "smtp", pt_value_text, offsetof(PtSettings, mail.smtp)},
    {"mail", "smtp_tls", pt_value_text, offsetof(PtSettings, mail.tls)},
    {"mail", "smtp_user", pt_value_text, offsetof(PtSettings, mail.user)},
    {"mail", "smtp_password_command", pt_value_text, offsetof(PtSettings, mail.password_command)},
    {"mail", "smtp_token_command", pt_value_text, offsetof(PtSettings, mail.token_command)},
    {"mail", "ca_file", pt_value_text, offsetof(PtSettings, mail.ca_file)},
    {"mail", "sendmail", pt_value_text, offsetof(PtSettings, mail.sendmail)},
    {"mail", "eml", pt_value_text, offsetof(PtSettings, mail.eml)},
    {"chat", "service", pt_value_text, offsetof(PtSettings, chat.service)},
    {"chat", "webhook_command", pt_value_text, offsetof(PtSettings, chat.webhook_command)},
    {"chat", "link", pt_value_text, offsetof(PtSettings, chat.link)},
    {"chat", "ca_file", pt_value_text, offsetof(PtSettings, chat.ca_file)},
};

static const PtSectionKind *find_section(const PtIniSection *typed, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (const PtSectionKind *section = pt_section_kinds; section->heading; section++) {
        g_auto(GStrv) words = g_strsplit(section->heading, " ", 2);
        if (g_str_equal(words[0], typed->kind) && (section->name_is_optional || !words[1] == !typed->name))
            return section;
        g_strv_builder_add(builder, words[0]);
    }
    g_auto(GStrv) kinds = g_strv_builder_end(builder);
    g_autofree char *nearest = pt_text_nearest(typed->kind, (const char *const *)kinds, 1);
    if (!g_str_equal(nearest, typed->kind))
        pt_fail(error, PT_ERROR_USAGE, "unknown section [%s]. Did you mean [%s]?", typed->kind, nearest);
    else if (typed->name)
        pt_fail(error, PT_ERROR_USAGE, "this section takes no name. Write [%s]", nearest);
    else
        pt_fail(error, PT_ERROR_USAGE, "this section needs a name. Write [%s NAME]", nearest);
    return NULL;
}

static const Key *find_key(const PtSectionKind *section, const PtIniSection *typed, const char *name,
                           GError **error)
{
    const char *own[G_N_ELEMENTS(keys) + 1] = {0};
    guint n_own = 0;
    const Key *elsewhere = NULL;

    for (const Key *key = keys; key < keys + G_N_ELEMENTS(keys); key++) {
        gboolean is_own = g_str_equal(key->section, section->heading);
        if (is_own && g_str_equal(key->key, name))
            return key;
        if (is_own)
            own[n_own++] = key->key;
        /* A target under a team is meant for that team. */
        else if (g_str_equal(key->key, name) && (!elsewhere || (g_str_equal(typed->kind, "team") &&
                                                                g_str_equal(key->section, "targets NAME"))))
            elsewhere = key;
    }
    g_autofree char *nearest = pt_text_nearest(name, own, 1);
    if (elsewhere)
        pt_fail(error, PT_ERROR_USAGE, "'%s' does not belong here. Move it to [%s]", name,
                elsewhere->section);
    else
        pt_fail(error, PT_ERROR_USAGE, "unknown key '%s' in [%s]. Did you mean '%s'?", name, typed->kind,
                nearest);
    return NULL;
}

static gboolean apply_section(PtSettingsReading *reading, const PtIniSection *typed, guint *line,
                              GError **error)
{
    guint set_on_line[G_N_ELEMENTS(keys)] = {0};

    *line = typed->line;
    const PtSectionKind *section = find_section(typed, error);
    if (!section)
        return FALSE;
    char *item = section->begin ? section->begin(reading->settings, typed->name) : reading->settings;
    PT_EACH (PtIniEntry, entry, typed->entries) {
        *line = entry->line;
        const Key *key = find_key(section, typed, entry->key, error);
        if (!key)
            return FALSE;
        if (set_on_line[key - keys])
            return pt_fail(error, PT_ERROR_USAGE,
                           "'%s' was set on line %u already. Join the two, or remove one", key->key,
                           set_on_line[key - keys]);
        set_on_line[key - keys] = entry->line;
        if (!key->read(entry->value->str, item + key->offset, error))
            return FALSE;
    }
    *line = typed->line;
    return !section->finish || section->finish(reading, item, error);
}

static gboolean is_main_calendar(const PtIniSection *typed)
{
    return g_str_equal(typed->kind, "calendar") && !typed->name;
}

gboolean pt_settings_apply(PtSettings *settings, const GPtrArray *in_file, guint *line, GError **error)
{
    g_autoptr(GHashTable) person_of = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    g_autoptr(GHashTable) calendar_of = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    PtSettingsReading reading = {settings, person_of, calendar_of};

    /* Named calendars and targets build on the main calendar, wherever it stands. */
    PT_EACH (PtIniSection, typed, in_file) {
        if (is_main_calendar(typed) && !apply_section(&reading, typed, line, error))
            return FALSE;
    }
    PT_EACH (PtIniSection, typed, in_file) {
        if (!is_main_calendar(typed) && !apply_section(&reading, typed, line, error))
            return FALSE;
    }
    return TRUE;
}
