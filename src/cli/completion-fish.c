#include "completion.h"

static void print_description(const char *text)
{
    g_autoptr(GString) quoted = g_string_new(text);

    g_string_replace(quoted, "\\", "\\\\", 0);
    g_string_replace(quoted, "'", "\\'", 0);
    printf(" -d '%s'\n", quoted->str);
}

static void print_offer(const Offer *offer)
{
    if (offer->words)
        printf(" -f -a '%s'", offer->words);
    else
        fputs(offer->files     ? " -F"
              : offer->folders ? " -f -a '(__fish_complete_directories)'"
                               : " -f",
              stdout);
}

/* A NULL @command stands for the words before any. */
static void print_flags(const Command *command)
{
    for (const Flag *flag = flags; flag->name; flag++) {
        if (!command_takes(command, flag))
            continue;
        printf("complete -c pulltally -n '__pulltally_after \"%s\"' -l %s", command ? command->name : "",
               flag->name);
        if (flag->letter)
            printf(" -s %c", flag->letter);
        if (flag->value) {
            g_auto(Offer) offer = offer_for_value(command, flag);
            fputs(" -r", stdout);
            print_offer(&offer);
        }
        print_description(flag->help);
    }
}

static void print_functions(void)
{
    fputs("# fish completion for pulltally\n"
          "function __pulltally_after -a name only -d 'Tell whether the command is NAME, or is ONLY that'\n"
          "    set -l typed (commandline -opc)\n"
          "    set -l words\n"
          "    while set -q typed[2]\n"
          "        set -e typed[1]\n"
          "        if contains -- $typed[1]",
          stdout);
    for (const Flag *flag = flags; flag->name; flag++) {
        if (flag->value)
            printf(" --%s", flag->name);
        if (flag->value && flag->letter)
            printf(" -%c", flag->letter);
    }
    puts("\n"
         "            set -e typed[1]\n"
         "        else if not string match -q -- '-*' $typed[1]\n"
         "            set -a words $typed[1]\n"
         "        end\n"
         "    end\n"
         "    test \"$words[1]\" = \"$name\"; and test -z \"$only\" -o (count $words) -eq 1\n"
         "end\n");
}

void completion_print_fish(void)
{
    print_functions();
    puts("complete -c pulltally -f\n"
         "complete -c pulltally -n '__pulltally_after \"\"' -a help -d 'Show the help of a command'");
    print_flags(NULL);
    for (const Command *const *command = commands; *command; command++) {
        g_auto(Offer) offer = offer_for_arguments(*command);

        printf("complete -c pulltally -n '__pulltally_after \"\"; or __pulltally_after help only' -a %s",
               (*command)->name);
        print_description((*command)->summary);
        printf("complete -c pulltally -n '__pulltally_after %s%s'", (*command)->name,
               offer.words ? " only" : "");
        print_offer(&offer);
        putchar('\n');
        print_flags(*command);
    }
}
