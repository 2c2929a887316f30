/* GOption would take "--offline" as the value in "--release --offline", and getopt_long() would make every
 * abbreviation a flag that scripts depend on. */
#include "parse.h"

#include <string.h>

#include "hints.h"

typedef struct {
    const char *typed;
    const Flag *flag; /* NULL if unknown. */
    const char *value;
} Given;

static gboolean looks_like_flag(const char *argument)
{
    return argument[0] == '-' && argument[1];
}

/* Reads "--name", "--name=value", "-n" or "-nvalue". */
static Given read_flag(const char *argument)
{
    gboolean is_long = argument[1] == '-';
    gsize length = strcspn(argument + 2, "=");

    for (const Flag *flag = flags; flag->name; flag++) {
        if (is_long ? strlen(flag->name) != length || strncmp(flag->name, argument + 2, length) != 0
                    : flag->letter != argument[1])
            continue;
        /* "-offline" is a slip, not the file "ffline". */
        if (!is_long && argument[2] && argument[2] != '=' && !strpbrk(argument, "./") &&
            !g_str_equal(argument + 2, "-"))
            break;
        const char *rest = argument + 2 + (is_long ? length : 0);
        return (Given){argument, flag, *rest ? rest + (*rest == '=') : NULL};
    }
    return (Given){.typed = argument};
}

static gboolean takes(const Command *command, const Flag *flag)
{
    return !command || command_takes(command, flag);
}

static gboolean refuse_flag(const Run *run, const Given *given, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    /* Its value may be a secret. */
    g_autofree char *typed = g_strndup(given->typed, strcspn(given->typed, "="));
    const char *bare = typed + strspn(typed, "-");
    const char *hint = hint_for_flag(run->command, bare);

    if (hint)
        return fail_usage(error, "%s does not take %s. %s", run->command ? run->command->name : "pulltally",
                          typed, hint);
    if (given->flag)
        return fail_usage(error, "%s does not take --%s. 'pulltally %s --help' lists its flags",
                          run->command->name, given->flag->name, run->command->name);
    for (const Flag *flag = flags; flag->name; flag++)
        if (takes(run->command, flag))
            g_ptr_array_add(names, (gpointer)flag->name);
    g_autofree char *nearest = pt_text_nearest(bare, (const char *const *)names->pdata, 1);
    for (guint i = names->len; *bare && i--;) {
        if (g_str_has_prefix(names->pdata[i], bare)) {
            g_free(nearest);
            nearest = g_strdup(names->pdata[i]);
        }
    }
    return fail_usage(error, "unknown flag %s. Did you mean --%s? --help lists them all", typed, nearest);
}

static gboolean apply_flag(Run *run, const Given *given, GError **error)
{
    const Flag *flag = given->flag;

    if (!flag || !takes(run->command, flag))
        return refuse_flag(run, given, error);
    if (flag->value && (!given->value || !*given->value))
        return fail_usage(error, "--%s needs a value. Write --%s %s", flag->name, flag->name, flag->value);
    run->given |= flag->group;
    if (flag->kind == FLAG_OPTION)
        return pt_options_set(run->options, flag->name, given->value, error);
    if (flag->kind == FLAG_TEXT)
        G_STRUCT_MEMBER(const char *, run, flag->offset) = given->value;
    else if (flag->kind == FLAG_LIST)
        g_ptr_array_add(G_STRUCT_MEMBER(GPtrArray *, run, flag->offset), (gpointer)given->value);
    else if (given->value)
        return fail_usage(error, "--%s takes no value. Give it alone", flag->name);
    else
        G_STRUCT_MEMBER(gboolean, run, flag->offset) = TRUE;
    return TRUE;
}

static void split_arguments(char **arguments, GPtrArray *words, GArray *givens)
{
    gboolean flags_ended = FALSE;

    for (; *arguments; arguments++) {
        if (flags_ended || !looks_like_flag(*arguments)) {
            g_ptr_array_add(words, *arguments);
        } else if (g_str_equal(*arguments, "--")) {
            flags_ended = TRUE;
        } else {
            Given given = read_flag(*arguments);
            if (given.flag && given.flag->value && !given.value && arguments[1] &&
                !looks_like_flag(arguments[1]))
                given.value = *++arguments;
            g_array_append_val(givens, given);
        }
    }
}

/* Scripts add a scope to one that they were given, so the last wins. */
static void warn_of_repeated_scopes(Run *run, const GArray *givens)
{
    for (const Flag *flag = flags; flag->name; flag++) {
        const char *last = NULL;
        gboolean differs = FALSE;
        for (guint i = 0; (flag->group & FLAGS_SCOPE) && flag->value && i < givens->len; i++) {
            const Given *given = &g_array_index(givens, Given, i);
            if (given->flag != flag)
                continue;
            differs = differs || (last && !g_str_equal(last, given->value));
            last = given->value;
        }
        if (!differs)
            continue;
        g_autofree char *value = pt_text_one_line(last);
        g_autofree char *line = g_strdup_printf(
            "--%s is given more than once, and only the last counts: %s. Run the command once for each",
            flag->name, value);
        console_notice(PT_NOTICE_WARNING, line, &run->console);
    }
}

static gboolean take_word(GPtrArray *words, const char *word)
{
    return words->len && g_str_equal(words->pdata[0], word) && g_ptr_array_remove_index(words, 0);
}

gboolean parse_arguments(Run *run, char **arguments, GError **error)
{
    g_autoptr(GArray) givens = g_array_new(FALSE, FALSE, sizeof(Given));
    g_autoptr(GError) unknown_command = NULL;

    split_arguments(arguments, run->words, givens);
    run->help = take_word(run->words, "help");
    run->version = take_word(run->words, "version");
    if (run->words->len)
        run->command = command_find(g_ptr_array_remove_index(run->words, 0), &unknown_command);
    /* What was taken for the command may be the value of a misspelt flag, so that comes first. */
    for (guint i = 0; i < givens->len; i++)
        if (!apply_flag(run, &g_array_index(givens, Given, i), error))
            return FALSE;
    warn_of_repeated_scopes(run, givens);
    if (!unknown_command)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&unknown_command));
    return FALSE;
}
