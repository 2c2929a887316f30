#include "completion.h"

/* Bash splits "--db=FILE" into three words. */
static const char opening[] = "# bash completion for pulltally\n"
                              "_pulltally_offer() {\n"
                              "    mapfile -t COMPREPLY < <(compgen -W \"$1\" -- \"$current\")\n"
                              "}\n"
                              "\n"
                              "_pulltally() {\n"
                              "    local current=$2 command='' flag='' word arguments=0\n"
                              "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
                              "        case $flag:$word in\n"
                              "        ?*:=) ;;\n"
                              "        ?*:*) flag='' ;;\n";

static const char after_valued_flags[] =
    "        :-*) ;;\n"
    "        *) if [[ $command ]]; then arguments=1; else command=$word; fi ;;\n"
    "        esac\n"
    "    done\n"
    "    [[ $flag || $current != -* ]] || flag=-\n"
    "    case $command:${flag:-$arguments} in\n";

static void print_case(const char *command, const char *place, const Offer *offer)
{
    if (offer->words)
        printf("    %s:%s) _pulltally_offer '%s' ;;\n", command, place, offer->words);
    else if (offer->files || offer->folders)
        printf("    %s:%s) compopt -o %s ;;\n", command, place, offer->files ? "default" : "dirnames");
}

/* A NULL @command stands for the words before any. */
static void print_flags(const Command *command)
{
    const char *name = command ? command->name : "";
    g_autoptr(GString) names = g_string_new(NULL);

    for (const Flag *flag = flags; flag->name; flag++) {
        if (!command_takes(command, flag))
            continue;
        g_autofree char *spelled = g_strconcat("--", flag->name, NULL);
        g_string_append_printf(names, " %s", spelled);
        if (flag->value) {
            g_auto(Offer) offer = offer_for_value(command, flag);
            print_case(name, spelled, &offer);
        }
    }
    print_case(name, "-", &(Offer){.words = g_strchug(names->str)});
}

void completion_print_bash(void)
{
    fputs(opening, stdout);
    for (const Flag *flag = flags; flag->name; flag++) {
        if (flag->value && flag->letter)
            printf("        :-%c | :--%s) flag=--%s ;;\n", flag->letter, flag->name, flag->name);
        else if (flag->value)
            printf("        :--%s) flag=$word ;;\n", flag->name);
    }
    fputs(after_valued_flags, stdout);
    fputs("    :0 | help:0) _pulltally_offer 'help", stdout);
    for (const Command *const *command = commands; *command; command++)
        printf(" %s", (*command)->name);
    puts("' ;;");
    print_flags(NULL);
    for (const Command *const *command = commands; *command; command++) {
        g_auto(Offer) offer = offer_for_arguments(*command);

        print_case((*command)->name, offer.words ? "0" : "[01]", &offer);
        print_flags(*command);
    }
    puts("    esac\n"
         "}\n"
         "complete -F _pulltally pulltally");
}
