#include "hints.h"

typedef struct {
    const char *words; /* Parted by spaces. */
    const char *advice;
    FlagGroup needs; /* The flags that the advice names. */
} Hint;

#define TOKEN_ADVICE                                                                                         \
    "For a token, set GH_TOKEN or run 'gh auth login'; elsewhere, set GITLAB_TOKEN or GITEA_TOKEN"

static const Hint command_hints[] = {
    {"auth login token", TOKEN_ADVICE, 0},
    {"fetch pull update refresh download collect", "Did you mean 'sync'?", 0},
    {"generate run pdf html stats summary", "Did you mean 'report'?", 0},
    {"list ls tags milestones", "Did you mean 'releases'?", 0},
    {"config settings setup", "Did you mean 'init'?", 0},
    {"slack teams webhook", "Did you mean 'chat'?", 0},
    {"changelog changes release-notes", "Did you mean 'notes'?", 0},
    {"open waiting todo remind inbox", "Did you mean 'queue'?", 0},
    {"plot graph", "Did you mean 'chart'?", 0},
    {"send", "Did you mean 'mail' or 'chat'?", 0},
    {0},
};

static const Hint flag_hints[] = {
    {"token auth", TOKEN_ADVICE, FLAGS_COMMON},
    {"host hostname", "For your own server, set GH_HOST, GITLAB_HOST or GITEA_HOST, or give --api-url",
     FLAGS_COMMON},
    {"gitlab gitea forgejo github provider platform", "Did you mean --forge?", FLAGS_COMMON},
    {"tag", "Did you mean --release?", FLAGS_SCOPE},
    {"from to start end after before days", "For a period, give --since DATE and --until DATE", FLAGS_SCOPE},
    {"branch", "Did you mean --base?", FLAGS_FILTER},
    {"author user reviewer login", "Did you mean --person?", FLAGS_PERSON},
    {"all", "To list them all, give --limit all", FLAGS_QUEUE},
    {"anonymize no-people", "It names people and their work. For counts alone, see 'open' in a report's JSON",
     FLAGS_QUEUE},
    {"author user reviewer", "For some people's pull requests, give --team", FLAGS_FILTER},
    {"pdf html md markdown json csv png svg", "To choose a format, give -o FILE.EXTENSION or --format",
     FLAGS_FORMAT},
    {"dark light", "Did you mean --theme?", FLAGS_IMAGE},
    {"dry-run preview", "To send nothing, give --eml FILE", FLAGS_MAIL},
    {"dry-run preview", "To post nothing, give --payload FILE", FLAGS_CHAT},
    {"password smtp-password", "Put it in PULLTALLY_SMTP_PASSWORD, or give --smtp-password-command",
     FLAGS_MAIL},
    {"smtp-token oauth2-bearer xoauth2",
     "Put the token in PULLTALLY_SMTP_TOKEN, or give --smtp-token-command", FLAGS_MAIL},
    {"password pdf-password", "Put it in PULLTALLY_PDF_PASSWORD", FLAGS_PDF},
    {"webhook webhook-url url", "Put the address in PULLTALLY_WEBHOOK_URL", FLAGS_CHAT},
    {0},
};

static const char *find_advice(const Hint *hints, const char *word, FlagGroup taken)
{
    for (; hints->words; hints++) {
        g_auto(GStrv) words = g_strsplit(hints->words, " ", -1);
        if (!(hints->needs & ~taken) && g_strv_contains((const char *const *)words, word))
            return hints->advice;
    }
    return NULL;
}

const char *hint_for_command(const char *name)
{
    return find_advice(command_hints, name, 0);
}

const char *hint_for_flag(const Command *command, const char *name)
{
    return find_advice(flag_hints, name, (command ? command->flags : 0) | FLAGS_COMMON);
}
