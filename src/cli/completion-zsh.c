#include "completion.h"

/* The script may be autoloaded from a folder in fpath, or sourced. */
static const char closing[] = "    esac\n"
                              "}\n"
                              "\n"
                              "if [[ $funcstack[1] == _pulltally ]]; then\n"
                              "    _pulltally \"$@\"\n"
                              "else\n"
                              "    compdef _pulltally pulltally\n"
                              "fi";

/* Prints @spec as one more word of a call. */
static void print_spec(const char *spec)
{
    g_autofree char *quoted = g_shell_quote(spec);

    printf(" \\\n        %s", quoted);
}

static char *make_action(const Offer *offer)
{
    if (offer->words)
        return g_strdup_printf("(%s)", offer->words);
    return g_strdup(offer->files ? "_files" : offer->folders ? "_files -/" : "()");
}

static void print_flag(const Command *command, const Flag *flag)
{
    g_autoptr(GString) rest = g_string_new(flag->help);

    g_string_replace(rest, "]", "\\]", 0);
    g_string_append_c(g_string_prepend_c(rest, '['), ']');
    if (flag->value) {
        g_auto(Offer) offer = offer_for_value(command, flag);
        g_autoptr(GString) value = g_string_new(flag->value);
        g_autofree char *action = make_action(&offer);

        g_string_replace(value, ":", "\\:", 0);
        g_string_append_printf(rest, ":%s:%s", value->str, action);
    }
    g_autofree char *by_name =
        g_strconcat(flag->value ? "*--" : "--", flag->name, flag->value ? "=" : "", rest->str, NULL);
    print_spec(by_name);
    if (flag->letter) {
        g_autofree char *by_letter =
            g_strdup_printf("%s-%c%s", flag->value ? "*" : "", flag->letter, rest->str);
        print_spec(by_letter);
    }
}

static void print_flags(const Command *command)
{
    for (const Flag *flag = flags; flag->name; flag++)
        if (command_takes(command, flag))
            print_flag(command, flag);
}

static void print_command(const Command *command)
{
    g_auto(Offer) offer = offer_for_arguments(command);
    g_autofree char *action = make_action(&offer);
    g_autofree char *arguments = g_strconcat(offer.words ? "1" : "*", ":argument:", action, NULL);

    printf("    %s) _arguments -S", command->name);
    print_flags(command);
    print_spec(arguments);
    if (offer.words)
        print_spec("*:argument:()");
    puts(" ;;");
}

void completion_print_zsh(void)
{
    fputs("#compdef pulltally\n"
          "\n"
          "_pulltally_commands() {\n"
          "    local -a names\n"
          "    names=('help:Show the help of a command'",
          stdout);
    for (const Command *const *command = commands; *command; command++) {
        g_autofree char *spec = g_strconcat((*command)->name, ":", (*command)->summary, NULL);
        print_spec(spec);
    }
    fputs(")\n"
          "    _describe command names\n"
          "}\n"
          "\n"
          "_pulltally() {\n"
          "    local curcontext=$curcontext state state_descr line\n"
          "    local -A opt_args\n"
          "    _arguments -C -A '-*'",
          stdout);
    print_flags(NULL);
    puts(" \\\n"
         "        '1:command:_pulltally_commands' '*::argument:->rest' && return\n"
         "    [[ $state == rest ]] || return\n"
         "    case $words[1] in\n"
         "    help) _pulltally_commands ;;");
    for (const Command *const *command = commands; *command; command++)
        print_command(*command);
    puts(closing);
}
