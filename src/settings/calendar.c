#include "settings/calendar.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "settings/sections.h"
#include "settings/values.h"

#define CLOCK "(?:(\\d\\d?)(?:[:.h]?([0-5]\\d)(?::00)?)?h?" PT_SPACE "*(?:([ap])\\.?m\\.?)?)"

static GRegex *compile(const char *pattern)
{
    /* Unless it is raw, the whole text is checked for UTF-8 again at every match. */
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
}

/* Returns the number in group @index, or 0 if it did not match. */
static guint group_number(const GMatchInfo *match, gint index)
{
    g_autofree char *digits = g_match_info_fetch(match, index);

    return digits ? (guint)strtoul(digits, NULL, 10) : 0;
}

/* Returns the first letter of group @index in lower case, or 0 if it did not match. */
static char group_letter(const GMatchInfo *match, gint index)
{
    g_autofree char *word = g_match_info_fetch(match, index);

    return (char)(word ? g_ascii_tolower(*word) : 0);
}

/* Returns the place, from 1, of the one of @names that @word begins; else 0. */
static guint find_name(const char *word, const char *const *names, gsize shortest)
{
    for (guint i = 0; names[i] && strlen(word) >= shortest; i++)
        if (g_ascii_strncasecmp(word, names[i], strlen(word)) == 0)
            return i + 1;
    return 0;
}

/* Splits a list, in which a range such as "a - b" comes out as the one word "a~b". */
static GStrv split_ranges(char *text, const char *dash_pattern)
{
    g_autoptr(GRegex) dash = compile(dash_pattern);
    g_autofree char *joined = g_regex_replace_literal(dash, text, -1, 0, "~", 0, NULL);

    return pt_value_split(joined);
}

static gpointer list_zones(G_GNUC_UNUSED gpointer unused)
{
    const char *folder = g_getenv("TZDIR");
    g_autofree char *path = g_build_filename(folder ? folder : "/usr/share/zoneinfo", "tzdata.zi", NULL);
    g_autoptr(GStrvBuilder) zones = g_strv_builder_new();
    g_autofree char *database = NULL;

    g_strv_builder_add(zones, "UTC");
    g_auto(GStrv) lines =
        g_strsplit(g_file_get_contents(path, &database, NULL, NULL) ? database : "", "\n", -1);
    for (GStrv line = lines; *line; line++) {
        /* "Z NAME ..." is a zone, and "L TARGET NAME" another name for one. */
        guint place = g_str_has_prefix(*line, "Z ") ? 1 : g_str_has_prefix(*line, "L ") ? 2 : 0;
        g_auto(GStrv) fields = place ? g_strsplit(*line, " ", 4) : NULL;
        if (fields && g_strv_length(fields) > place)
            g_strv_builder_add(zones, fields[place]);
    }
    return g_strv_builder_end(zones);
}

/* GLib alone would take "UTC+3", and mean three hours west by it. */
gboolean pt_value_zone(char *text, void *field, GError **error)
{
    static GOnce once = G_ONCE_INIT;
    g_autofree char *typed = g_strdelimit(g_strdup(pt_value_trim(text)), " ", '_');
    GStrv names = (GStrv)g_once(&once, list_zones, NULL);
    const char *same_city = NULL;

    for (GStrv name = names; *name; name++) {
        GTimeZone *zone = pt_text_equal_caseless(*name, typed) ? g_time_zone_new_identifier(*name) : NULL;
        if (zone) {
            g_time_zone_unref(*(GTimeZone **)field);
            *(GTimeZone **)field = zone;
            return TRUE;
        }
        const char *slash = strrchr(*name, '/');
        if (slash && !same_city && pt_text_equal_caseless(slash + 1, typed))
            same_city = *name;
    }
    if (!names[1])
        return pt_fail(error, PT_ERROR_USAGE, "this system has no time zones. Install the package tzdata");
    if (!same_city && !strchr(typed, '/'))
        return pt_fail(error, PT_ERROR_USAGE, "'%s' is not an IANA time zone. Name one such as Europe/Berlin",
                       text);
    g_autofree char *nearest = pt_text_nearest(typed, (const char *const *)names, 1);
    return pt_fail(error, PT_ERROR_USAGE, "'%s' is not an IANA time zone. Did you mean %s?", text,
                   same_city ? same_city : nearest);
}

static gboolean read_day(const char *word, guint *day, GError **error)
{
    static const char *const names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                        "friday", "saturday", "sunday",    NULL};

    *day = find_name(word, names, 2);
    if (*day)
        return TRUE;
    g_autofree char *nearest = pt_text_nearest(word, names, 1);
    return pt_fail(error, PT_ERROR_USAGE, "'%s' is not a day of the week. Did you mean %s?", word, nearest);
}

gboolean pt_value_days(char *text, void *field, GError **error)
{
    g_auto(GStrv) ranges = split_ranges(text, PT_SPACE "?" PT_SPACE "?" PT_DASH PT_SPACE "*");
    guint days = 0;

    for (GStrv range = ranges; *range; range++) {
        g_auto(GStrv) ends =
            g_strsplit(pt_text_equal_caseless(*range, "weekdays") ? "mon~fri" : *range, "~", 2);
        guint day = 0;
        guint last = 0;
        if (!read_day(ends[0], &day, error) || !read_day(ends[1] ? ends[1] : ends[0], &last, error))
            return FALSE;
        for (; day != last; day = day % G_DATE_SUNDAY + 1)
            days |= 1U << day;
        days |= 1U << last;
    }
    *(guint *)field = days;
    return days || pt_fail(error, PT_ERROR_USAGE, "no working day is named. Write them as in 'mon-fri'");
}

/* Returns the seconds after midnight of the CLOCK whose first group is @group, or -1 if there is no such. */
static gint64 read_clock(const GMatchInfo *match, gint group)
{
    guint hour = group_number(match, group);
    char half = group_letter(match, group + 2);

    if (half && (hour < 1 || hour > 12))
        return -1;
    if (half)
        hour = hour % 12 + (half == 'p' ? 12 : 0);
    gint64 seconds = hour * PT_HOUR + group_number(match, group + 1) * PT_MINUTE;
    return seconds <= PT_DAY ? seconds : -1;
}

/* "9-5" is not meant as twenty hours, nor "1-5pm" as sixteen. */
static gboolean is_ambiguous(const GMatchInfo *match, gint64 start, gint64 end)
{
    gboolean may_be_afternoon = start >= PT_HOUR && start < 13 * PT_HOUR && !group_letter(match, 3);

    if (!group_letter(match, 6))
        return end <= start && end >= PT_HOUR && start < 13 * PT_HOUR;
    return may_be_afternoon && (end <= start || start + 12 * PT_HOUR < end);
}

gboolean pt_value_hours(char *text, void *field, GError **error)
{
    PtCalendarSettings *calendar = field;
    g_autoptr(GRegex) form = compile("^" CLOCK PT_SPACE "*" PT_DASH PT_SPACE "*" CLOCK "$");
    g_autoptr(GMatchInfo) match = NULL;
    gboolean matched = g_regex_match(form, pt_value_trim(text), 0, &match);
    gint64 start = matched ? read_clock(match, 1) : -1;
    gint64 end = matched ? read_clock(match, 4) : -1;

    if (start < 0 || start == PT_DAY || end < 0)
        return pt_fail(error, PT_ERROR_USAGE, "'%s' is not a span of hours. Write it as in '09:00-17:00'",
                       text);
    if (is_ambiguous(match, start, end))
        return pt_fail(error, PT_ERROR_USAGE,
                       "'%s' can be read in two ways. Write it as in '09:00-17:00' or '9am-5pm'", text);
    calendar->has_hours = TRUE;
    calendar->start_seconds = start;
    calendar->end_seconds = end > start ? end : end + PT_DAY;
    return TRUE;
}

gboolean pt_value_month(char *text, void *field, GError **error)
{
    static const char *const names[] = {"january",  "february", "march",  "april",     "may",
                                        "june",     "july",     "august", "september", "october",
                                        "november", "december", NULL};
    guint64 month = find_name(pt_value_trim(text), names, 3);

    if (!month && !g_ascii_string_to_unsigned(text, 10, 1, 12, &month, NULL))
        return pt_fail(error, PT_ERROR_USAGE, "'%s' is not a month. Write its name, or a number from 1 to 12",
                       text);
    *(guint *)field = (guint)month;
    return TRUE;
}

gboolean pt_value_duration(char *text, void *field, GError **error)
{
    g_autoptr(GRegex) part =
        compile("\\G(\\d{1,6}(?:\\.\\d+)?)" PT_SPACE "*(?:working |business )?"
                "(weeks?|wks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m)(?![a-z])" PT_SPACE "*");
    g_autoptr(GMatchInfo) match = NULL;
    PtTypedDuration duration = {0};
    gint end = 0;

    for (g_regex_match(part, pt_value_trim(text), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *number = g_match_info_fetch(match, 1);
        double count = g_ascii_strtod(number, NULL);
        char unit = group_letter(match, 2);
        if (unit == 'w')
            duration.weeks += count;
        else if (unit == 'd')
            duration.days += count;
        else
            duration.seconds += count * (double)(unit == 'h' ? PT_HOUR : PT_MINUTE);
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    if (text[end] || duration.weeks + duration.days + duration.seconds <= 0)
        return pt_fail(error, PT_ERROR_USAGE, "'%s' is not a duration. Write it as in '4h', '1d' or '1d 4h'",
                       text);
    *(PtTypedDuration *)field = duration;
    return TRUE;
}
