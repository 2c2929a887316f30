#include "app/option.h"

#include "base/error.h"
#include "base/shown.h"
#include "base/text.h"

#define MOST_TITLE_CHARS 100
#include "settings/calendar.h"
#include "settings/values.h"

gboolean pt_option_set_switch(void *owner, const PtOption *option, G_GNUC_UNUSED const char *value,
                              G_GNUC_UNUSED GError **error)
{
    G_STRUCT_MEMBER(gboolean, owner, option->offset) = TRUE;
    return TRUE;
}

gboolean pt_option_set_path(void *owner, const PtOption *option, const char *value,
                            G_GNUC_UNUSED GError **error)
{
    char **field = &G_STRUCT_MEMBER(char *, owner, option->offset);

    g_free(*field);
    *field = g_strdup(value);
    return TRUE;
}

gboolean pt_option_set_text(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(value));

    return pt_option_set_path(owner, option, text, error);
}

gboolean pt_option_set_title(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autofree char *line = g_strstrip(pt_text_one_line(value));

    if (pt_shown_is_blank(line) || g_utf8_strlen(line, -1) > MOST_TITLE_CHARS)
        return pt_fail(error, PT_ERROR_USAGE, "--%s has %s. Give 1 to %d characters", option->name,
                       pt_shown_is_blank(line) ? "no text" : "too much text", MOST_TITLE_CHARS);
    return pt_option_set_path(owner, option, line, error);
}

gboolean pt_option_add_addresses(void *owner, const PtOption *option, const char *value, GError **error)
{
    const char *earlier = G_STRUCT_MEMBER(char *, owner, option->offset);
    g_autofree char *list = g_strconcat(earlier ? earlier : "", earlier ? ", " : "", value, NULL);

    return pt_option_set_path(owner, option, list, error);
}

static void extend(GStrv *list, const char *const *items)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    if (*list)
        g_strv_builder_addv(builder, (const char **)*list);
    g_strv_builder_addv(builder, (const char **)items);
    g_strfreev(*list);
    *list = g_strv_builder_end(builder);
}

gboolean pt_option_add_names(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autofree char *text = g_strdup(value);
    g_auto(GStrv) names = NULL;

    if (!pt_value_labels(text, &names, error))
        return FALSE;
    if (!*names)
        return pt_fail(error, PT_ERROR_USAGE, "--%s holds no name. Give one, or leave it out", option->name);
    extend(&G_STRUCT_MEMBER(GStrv, owner, option->offset), (const char *const *)names);
    return TRUE;
}

gboolean pt_option_add_repo(void *owner, const PtOption *option, const char *value, GError **error)
{
    PtRepoId id;

    if (!pt_repo_id_parse(value, &id, error))
        return FALSE;
    extend(&G_STRUCT_MEMBER(GStrv, owner, option->offset), (const char *const[]){value, NULL});
    return TRUE;
}

gboolean pt_option_set_time(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autoptr(GRegex) form = g_regex_new(
        "^\\s*(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d)(:[\\d.]+)?\\s*(?:Z|UTC|([+-][\\d:]+))?)?\\s*$",
        G_REGEX_CASELESS, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(form, value, 0);
    const char *filled[] = {"", "", "00:00", ":00", "Z"};

    for (guint i = 1; i < MIN(g_strv_length(parts), G_N_ELEMENTS(filled)); i++)
        if (*parts[i])
            filled[i] = parts[i];
    g_autofree char *whole = g_strconcat(filled[1], "T", filled[2], filled[3], filled[4], NULL);
    PtTime time = pt_time_parse(whole);
    if (time == PT_TIME_NONE)
        return pt_fail(error, PT_ERROR_USAGE,
                       "--%s '%s' is not a time. Write it as 2026-07-01 or 2026-07-01T12:00:00Z",
                       option->name, value);
    G_STRUCT_MEMBER(PtTime, owner, option->offset) = time;
    return TRUE;
}

static gboolean check_value(const PtOption *option, const char *value, GError **error)
{
    if (!option->set || option->set == pt_option_set_switch)
        return !value || pt_fail(error, PT_ERROR_USAGE, "--%s takes no value. Give it alone", option->name);
    if (!value || !value[strspn(value, " \t")])
        return pt_fail(error, PT_ERROR_USAGE, "%s%s is empty. Give a value, or leave it out",
                       option->set == pt_option_add_repo ? "the " : "--", option->name);
    if (option->set != pt_option_set_path && !g_utf8_validate(value, -1, NULL))
        return pt_fail(error, PT_ERROR_USAGE, "the value of --%s is not UTF-8. Type it in UTF-8",
                       option->name);
    return TRUE;
}

gboolean pt_option_read_count(void *owner, const PtOption *option, const char *value, guint least, guint most,
                              GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(value));
    guint64 count = 0;

    if (!g_ascii_string_to_unsigned(text, 10, least, most, &count, NULL))
        return pt_fail(error, PT_ERROR_USAGE, "--%s is '%s'. Give a whole number from %u to %u", option->name,
                       value, least, most);
    G_STRUCT_MEMBER(guint, owner, option->offset) = (guint)count;
    return TRUE;
}

gboolean pt_option_set_seconds(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autofree char *text = g_strstrip(g_ascii_strdown(value, -1));
    gint64 *seconds = &G_STRUCT_MEMBER(gint64, owner, option->offset);
    PtTypedDuration typed = {0};

    if (g_regex_match_simple("^\\d{1,9} ?(s|secs?|seconds?)?$", text, G_REGEX_RAW, 0))
        *seconds = g_ascii_strtoll(text, NULL, 10);
    else if (pt_value_duration(text, &typed, NULL))
        *seconds = (gint64)MIN(typed.seconds + typed.days * PT_DAY + typed.weeks * PT_WEEK, G_MAXINT32);
    else
        return pt_fail(error, PT_ERROR_USAGE, "--%s is '%s'. Give a time such as 90s, 20m or 2h",
                       option->name, value);
    return TRUE;
}

const PtOption *pt_option_find(const PtOption *table, const char *name)
{
    while (table->name && !g_str_equal(table->name, name))
        table++;
    return table->name ? table : NULL;
}

gboolean pt_option_refuse_name(const PtOption *const *tables, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (; *tables; tables++)
        for (const PtOption *option = *tables; option->name; option++)
            g_ptr_array_add(names, (gpointer)option->name);
    g_autofree char *nearest = pt_text_nearest(name, (const char *const *)names->pdata, 1);
    return pt_fail(error, PT_ERROR_USAGE, "unknown option '%s'. Did you mean '%s'?", name, nearest);
}

gboolean pt_option_apply(const PtOption *option, void *owner, const char *value, GError **error)
{
    return check_value(option, value, error) && (!option->set || option->set(owner, option, value, error));
}

static char **get_text(const PtOption *option, void *owner)
{
    gboolean is_text = option->set == pt_option_set_path || option->set == pt_option_set_text ||
                       option->set == pt_option_set_title || option->set == pt_option_add_addresses;

    return is_text ? &G_STRUCT_MEMBER(char *, owner, option->offset) : NULL;
}

static GStrv *get_list(const PtOption *option, void *owner)
{
    gboolean is_list = option->set == pt_option_add_names || option->set == pt_option_add_repo;

    return is_list ? &G_STRUCT_MEMBER(GStrv, owner, option->offset) : NULL;
}

void pt_option_clear_all(const PtOption *table, void *owner)
{
    for (const PtOption *option = table; option->name; option++) {
        char **text = get_text(option, owner);
        GStrv *list = get_list(option, owner);

        if (text)
            g_clear_pointer(text, g_free);
        if (list)
            g_clear_pointer(list, g_strfreev);
    }
}

/* Several options may share a field. */
static gboolean is_first_for_field(const PtOption *table, const PtOption *option)
{
    while (!table->set || table->offset != option->offset)
        table++;
    return table == option;
}

void pt_option_copy_all(const PtOption *table, void *owner)
{
    for (const PtOption *option = table; option->name; option++) {
        char **text = get_text(option, owner);
        GStrv *list = get_list(option, owner);

        if (text && is_first_for_field(table, option))
            *text = g_strdup(*text);
        if (list && is_first_for_field(table, option))
            *list = g_strdupv(*list);
    }
}
