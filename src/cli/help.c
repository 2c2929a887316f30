#include "help.h"

#include <string.h>

enum {
    NAME_WIDTH = 21,
    HELP_COLUMN = NAME_WIDTH + 9,
};

static void print_heading(const char *heading)
{
    printf(console_get_colouring(stdout) == PT_COLOURING_ANSI ? "\n\033[1m%s\033[0m\n" : "\n%s\n", heading);
}

static void print_flags(const char *heading, FlagGroup groups)
{
    for (const Flag *flag = flags; flag->name; flag++) {
        if (!(flag->group & groups))
            continue;
        if (heading)
            print_heading(g_steal_pointer(&heading));
        const char letter[] = {flag->letter ? '-' : '\0', flag->letter, ',', '\0'};
        g_autofree char *name = g_strjoin(" ", flag->name, flag->value, NULL);
        if (strlen(name) > NAME_WIDTH)
            printf("  %3s --%s\n%*s%s\n", letter, name, HELP_COLUMN, "", flag->help);
        else
            printf("  %3s --%-*s %s\n", letter, NAME_WIDTH, name, flag->help);
    }
}

static void print_examples(const char *examples)
{
    g_auto(GStrv) lines = g_strsplit(examples, "\n", -1);

    print_heading("EXAMPLES");
    for (GStrv line = lines; *line; line++)
        printf("  $ pulltally %s\n", *line);
}

static void print_overview(void)
{
    puts("Turn a repository's pull requests into a report on a release or a period.");
    print_heading("USAGE");
    puts("  pulltally COMMAND [REPO...] [flags]");
    print_heading("COMMANDS");
    for (const Command *const *command = commands; *command; command++)
        printf("  %-10s %s\n", (*command)->name, (*command)->summary);
    print_flags("FLAGS", FLAGS_COMMON);
    print_examples("report acme/widgets\n"
                   "report acme/widgets acme/gadgets --quarter last\n"
                   "releases acme/widgets");
    print_heading("LEARN MORE");
    puts("  'pulltally COMMAND --help' shows a command's flags and examples.\n"
         "  REPO is OWNER/NAME or an address. Without one: the settings' repos, else this clone's remote.\n"
         "  The token comes from GH_TOKEN or gh, from GITLAB_TOKEN or glab, or from GITEA_TOKEN.\n"
         "  It exits with 1 on a failure, and with 2 for a mistake in the arguments or the settings.");
}

void help_print(const Command *command)
{
    if (!command) {
        print_overview();
        return;
    }
    printf("%s.\n\n%s\n", command->summary, command->about);
    print_heading("USAGE");
    printf("  pulltally %s %s\n", command->name, command->usage);
    print_flags("FLAGS", command->flags & ~(FlagGroup)(FLAGS_SCOPE | FLAGS_FILTER | FLAGS_FORGE));
    print_flags("SCOPE", command->flags & FLAGS_SCOPE);
    print_flags("FILTERS", command->flags & FLAGS_FILTER);
    print_flags("ORGANIZATION", command->flags & FLAGS_ORG);
    print_flags("NETWORK", command->flags & FLAGS_NETWORK);
    print_flags("COMMON FLAGS", FLAGS_COMMON);
    print_examples(command->examples);
}
