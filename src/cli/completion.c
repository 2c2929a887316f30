#include "completion.h"

static const struct {
    const char *flag;
    const Command *command; /* NULL for any. */
    const char *words;
} choices[] = {
    {"format", &report_command, "pdf pptx html md json csv"},
    {"format", &notes_command, "md txt html"},
    {"format", &chart_command, "png svg pdf"},
    {"format", &queue_command, "txt md json"},
    {"each", NULL, "team person repo"},
    {"limit", NULL, "all"},
    {"forge", NULL, "github gitlab gitea forgejo"},
    {"paper", NULL, "a4 letter"},
    {"flavor", NULL, "github mkdocs sphinx"},
    {"theme", NULL, "light dark both"},
    {"release", NULL, "latest"},
    {"quarter", NULL, "last this"},
    {"month", NULL, "last this"},
    {"year", NULL, "last this"},
    {"compare", NULL, "none"},
    {"service", NULL, "slack teams"},
    {"smtp-tls", NULL, "on off"},
};

static const struct {
    const char *name;
    void (*print)(void);
} shells[] = {
    {"bash", completion_print_bash},
    {"zsh", completion_print_zsh},
    {"fish", completion_print_fish},
};

void offer_clear(Offer *offer)
{
    g_free(offer->words);
}

Offer offer_for_value(const Command *command, const Flag *flag)
{
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        if (g_str_equal(choices[i].flag, flag->name) &&
            (!choices[i].command || choices[i].command == command))
            return (Offer){.words = g_strdup(choices[i].words)};
    if (command == &site_command && g_str_equal(flag->name, "output"))
        return (Offer){.folders = TRUE};
    return (Offer){.files = g_str_has_prefix(flag->value, "FILE"),
                   .folders = g_str_equal(flag->value, "DIR")};
}

static void add_word(GString *words, const char *word)
{
    g_string_append_printf(words, "%s%s", words->len ? " " : "", word);
}

Offer offer_for_arguments(const Command *command)
{
    GString *words = g_string_new(command == &chart_command ? "all" : "");

    for (guint i = 0; command == &chart_command && pt_charts_get_name(i, NULL); i++)
        add_word(words, pt_charts_get_name(i, NULL));
    for (gsize i = 0; command == &completion_command && i < G_N_ELEMENTS(shells); i++)
        add_word(words, shells[i].name);
    gboolean none = !words->len;
    return (Offer){.words = g_string_free(words, none), .files = g_str_has_prefix(command->usage, "FILE")};
}

static gboolean run_completion(Run *run, GError **error)
{
    for (gsize i = 0; run->words->len == 1 && i < G_N_ELEMENTS(shells); i++) {
        if (g_ascii_strcasecmp(run->words->pdata[0], shells[i].name) == 0) {
            shells[i].print();
            return TRUE;
        }
    }
    return fail_usage(error, "completion needs one shell that it knows. Give bash, zsh or fish");
}

const Command completion_command = {
    .name = "completion",
    .summary = "Print the completion script for a shell",
    .usage = "bash|zsh|fish",
    .about = "The package and 'make install' put these scripts where the shells find them. Otherwise,\n"
             "load one from your shell's startup file: eval \"$(pulltally completion bash)\".",
    .examples = "completion bash\n"
                "completion zsh\n"
                "completion fish",
    .run = run_completion,
};
