/* The manual page, written from the tables of commands and flags. */
#include "command.h"

static const char opening[] =
    ".SH NAME\n"
    "pulltally \\- turn a repository's pull requests into a report\n"
    ".SH SYNOPSIS\n"
    ".B pulltally\n"
    "\\fICOMMAND\\fR [\\fIREPO\\fR...] [\\fIflags\\fR]\n"
    ".SH DESCRIPTION\n"
    ".B pulltally\n"
    "collects pull requests from GitHub, GitLab, Gitea or Forgejo into a local store,\n"
    "and reports on a release, a milestone or a period:\n"
    "the merged work, its authors and reviewers, the time that review took, and the change since last time.\n"
    ".PP\n"
    ".I REPO\n"
    "is\n"
    ".IR OWNER/NAME ,\n"
    ".I HOST/PATH\n"
    "or any address of the repository.\n"
    "Without one, commands take the repositories of the settings, or else ask the clone that they run in.\n";

/* Pairs of a term and its meaning. */
static const char *const variables[][2] = {
    {"GH_TOKEN, GITHUB_TOKEN", "The token for GitHub. Without one, 'gh auth token' is asked."},
    {"GH_HOST, GH_ENTERPRISE_TOKEN", "The host of a GitHub Enterprise Server, and the token for it."},
    {"GITLAB_HOST, GITLAB_TOKEN",
     "A GitLab server (default gitlab.com), and the token for it. Without one, glab is asked."},
    {"GITEA_HOST, GITEA_TOKEN", "A Gitea or Forgejo server (default codeberg.org), and the token for it."},
    {"PULLTALLY_PDF_PASSWORD", "The password for --encrypt."},
    {"PULLTALLY_SMTP_PASSWORD", "The password for the mail server."},
    {"PULLTALLY_SMTP_TOKEN", "An OAuth access token for the mail server, in place of a password."},
    {"PULLTALLY_WEBHOOK_URL", "The address that chat posts to."},
    {"PULLTALLY_ANONYMIZE_KEY", "The secret from which --anonymize makes pseudonyms."},
    {"SOURCE_DATE_EPOCH", "The creation time that outputs carry, in seconds since 1970."},
    {"NO_COLOR", "Turns colour off."},
    {"XDG_DATA_HOME, XDG_CONFIG_HOME", "Stand for ~/.local/share and ~/.config below."},
    {0},
};

static const char *const files[][2] = {
    {"./pulltally.ini, ~/.config/pulltally/pulltally.ini",
     "The settings: the first that exists. None is needed."},
    {"~/.local/share/pulltally/pulltally.db", "The store."},
    {"PREFIX/share/pulltally/layouts/", "The built-in layouts, to copy and change for --layout."},
    {"PREFIX/share/doc/pulltally/", "The full manual, with the definition of every figure."},
    {0},
};

static const char *const statuses[][2] = {
    {"0", "Success."}, {"1", "A failure."}, {"2", "A mistake in the arguments or the settings."}, {0}};

/* Prints the lines of roff @request and then @text, in which nothing is taken for markup. */
static void print_text(const char *request, const char *text)
{
    static const char *const escapes[][2] = {
        {"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"~", "\\(ti"}, {"\"", "\\(dq"}, {"\n", "\n\\&"},
    };
    g_autoptr(GString) escaped = g_string_new(text);

    for (gsize i = 0; i < G_N_ELEMENTS(escapes); i++)
        g_string_replace(escaped, escapes[i][0], escapes[i][1], 0);
    printf("%s\\&%s\n", request, escaped->str);
}

static void print_term(const char *term, const char *meaning)
{
    print_text(".TP\n.B ", term);
    print_text("", meaning);
}

static void print_terms(const char *heading, const char *const (*terms)[2])
{
    print_text(".SH ", heading);
    for (; (*terms)[0]; terms++)
        print_term((*terms)[0], (*terms)[1]);
}

static void print_command(const Command *command)
{
    g_autofree char *usage = g_strjoin(" ", "pulltally", command->name, command->usage, NULL);
    g_autofree char *about = g_strconcat(command->summary, ".\n", command->about, NULL);
    g_auto(GStrv) examples = g_strsplit(command->examples, "\n", -1);

    print_text(".SS ", usage);
    print_text("", about);
    puts(".PP\n.RS 4");
    for (GStrv example = examples; *example; example++)
        print_text(".br\n$ pulltally ", *example);
    puts(".RE");
}

static char *make_heading(const Flag *flag)
{
    if (flag->group == FLAGS_COMMON)
        return g_strdup("For every command");

    GString *heading = g_string_new(flag->group == FLAGS_SCOPE ? "SCOPE, for" : "For");
    for (const Command *const *command = commands; *command; command++)
        if (command_takes(*command, flag))
            g_string_append_printf(heading, " %s,", (*command)->name);
    return g_string_free(g_string_truncate(heading, heading->len - 1), FALSE);
}

/* Flags that follow each other and serve the same commands share a heading. */
static void print_flags(void)
{
    g_autofree char *previous = NULL;

    for (const Flag *flag = flags; flag->name; flag++) {
        char *heading = make_heading(flag);
        g_autoptr(GString) term = g_string_new(NULL);

        if (g_strcmp0(heading, previous) != 0)
            print_text(".SS ", heading);
        g_free(previous);
        previous = heading;
        if (flag->letter)
            g_string_append_printf(term, "-%c, ", flag->letter);
        g_string_append_printf(term, "--%s %s", flag->name, flag->value ? flag->value : "");
        print_term(g_strchomp(term->str), flag->help);
    }
}

static gboolean run_manual(Run *run, GError **error)
{
    if (run->words->len)
        return fail_usage(error, "manual takes no argument. For one command, use 'pulltally help COMMAND'");
    printf(".TH PULLTALLY 1 \"\" \"pulltally %s\" \"User Commands\"\n.nh\n.ad l\n%s.SH COMMANDS\n",
           pt_version(), opening);
    for (const Command *const *command = commands; *command; command++)
        print_command(*command);
    puts(".SH OPTIONS");
    print_flags();
    print_terms("ENVIRONMENT", variables);
    print_terms("FILES", files);
    print_terms("EXIT STATUS", statuses);
    puts(".SH SEE ALSO\n.BR gh (1),\n.BR glab (1),\n.BR git (1)");
    return TRUE;
}

const Command manual_command = {
    .name = "manual",
    .summary = "Print the manual page",
    .usage = "",
    .about = "Prints it as roff. The package and 'make install' put it where 'man pulltally' finds it.",
    .examples = "manual | man -l -\n"
                "manual > pulltally.1",
    .run = run_manual,
};
