#include "command.h"

#include <stddef.h>

#define OPTION .kind = FLAG_OPTION
#define RUN(flag_kind, field) .kind = flag_kind, .offset = offsetof(Run, field)

const Flag flags[] = {
    {FLAGS_OUTPUT, "output", "FILE", "Where to write; - is standard output", 'o', RUN(FLAG_LIST, outputs)},
    {FLAGS_FORMAT, "format", "FORMAT", "The format, where no extension tells it", RUN(FLAG_TEXT, format)},
    {FLAGS_REPORT, "paper", "SIZE", "a4 (the default) or letter", OPTION},
    {FLAGS_REPORT, "layout", "FILE", "Your own choice of sections and charts", OPTION},
    {FLAGS_REPORT, "no-attachments", NULL, "Leave the CSV and JSON out of the PDF", OPTION},
    {FLAGS_REPORT, "encrypt", NULL, "Encrypt the PDF with $PULLTALLY_PDF_PASSWORD", OPTION},
    {FLAGS_REPORT, "pdf-password-command", "CMD", "Encrypt it with the password that CMD prints", OPTION},
    {FLAGS_MARKDOWN, "no-images", NULL, "Give Markdown's charts as tables or words", OPTION},
    {FLAGS_IMAGE, "theme", "THEME", "Of chart images: light, dark or both", OPTION},
    {FLAGS_IMAGE, "width", "PIXELS", "Their width (default 720)", OPTION},
    {FLAGS_IMAGE, "height", "PIXELS", "Their height (default: what suits each)", OPTION},
    {FLAGS_IMAGE, "scale", "N", "A PNG's pixels for each of those (default 2)", OPTION},
    {FLAGS_CHART, "list", NULL, "List the charts", RUN(FLAG_SWITCH, list)},
    {FLAGS_SYNC, "full", NULL, "Fetch everything again", OPTION},
    {FLAGS_IMPORT, "git", "DIR", "Take commits and tags from this clone", OPTION},
    {FLAGS_IMPORT, "complete", NULL, "The dump holds every pull request, though it may not look so", OPTION},

    {FLAGS_SCOPE, "release", "TAG", "A release, or latest (the default)", OPTION},
    {FLAGS_SCOPE, "unreleased", NULL, "What is merged and in no release yet", OPTION},
    {FLAGS_SCOPE, "milestone", "TITLE", "A milestone", OPTION},
    {FLAGS_SCOPE, "quarter", "QUARTER", "A quarter such as 2026-Q3, or last", OPTION},
    {FLAGS_SCOPE, "month", "MONTH", "A month such as 2026-07", OPTION},
    {FLAGS_SCOPE, "year", "YEAR", "A year such as 2026", OPTION},
    {FLAGS_SCOPE, "since", "DATE", "From this day, such as 2026-07-01", OPTION},
    {FLAGS_SCOPE, "until", "DATE", "To the end of this day", OPTION},
    {FLAGS_SCOPE, "all", NULL, "The whole history", OPTION},
    {FLAGS_SCOPE, "compare", "BASELINE", "Compare with this tag, milestone or period, or none", OPTION},

    {FLAGS_FILTER, "label", "LABEL", "Only pull requests with this label", OPTION},
    {FLAGS_FILTER, "exclude-label", "LABEL", "Leave out those with this label", OPTION},
    {FLAGS_FILTER, "team", "TEAM", "Only those by this team's members", OPTION},
    {FLAGS_FILTER, "base", "BRANCH", "Only those into this branch", OPTION},

    {FLAGS_PRIVACY, "anonymize", NULL, "Use pseudonyms, and identify no pull request", OPTION},
    {FLAGS_PRIVACY, "no-people", NULL, "Show teams and totals only", OPTION},

    {FLAGS_ORG, "org", "NAME", "All repositories of this organization or user", OPTION},
    {FLAGS_ORG, "include", "PATTERN", "Only those whose names match, such as 'sdk-*'", OPTION},
    {FLAGS_ORG, "exclude", "PATTERN", "Leave out those whose names match", OPTION},
    {FLAGS_ORG, "archived", NULL, "Take archived ones too", OPTION},
    {FLAGS_ORG, "forks", NULL, "Take forks too", OPTION},

    {FLAGS_NETWORK, "proxy", "URL", "The proxy (default $https_proxy)", OPTION},
    {FLAGS_NETWORK, "ca-file", "FILE", "The certificate authorities to trust, in PEM", OPTION},
    {FLAGS_NETWORK, "timeout", "SECONDS", "How long a request may take (default 60)", OPTION},
    {FLAGS_NETWORK, "retries", "N", "How often a request is tried again (default 8)", OPTION},

    {FLAGS_COMMON, "repo", "REPO", "A repository: OWNER/NAME, or its address", 'R', OPTION},
    {FLAGS_COMMON, "db", "FILE", "The store (default ~/.local/share/pulltally/pulltally.db)", OPTION},
    {FLAGS_COMMON, "config", "FILE", "The settings (default ./pulltally.ini, then ~/.config)", OPTION},
    {FLAGS_COMMON, "as-of", "TIME", "Ignore what happened from this time on", OPTION},
    {FLAGS_COMMON, "offline", NULL, "Use only what the store holds", OPTION},
    {FLAGS_COMMON, "api-url", "URL", "The GraphQL endpoint", OPTION},
    {FLAGS_COMMON, "quiet", NULL, "Print no progress or summary", 'q', RUN(FLAG_SWITCH, console.quiet)},
    {FLAGS_COMMON, "verbose", NULL, "Log each request", RUN(FLAG_SWITCH, console.verbose)},
    {FLAGS_COMMON, "help", NULL, "Show this help", 'h', RUN(FLAG_SWITCH, help)},
    {FLAGS_COMMON, "version", NULL, "Show the version", RUN(FLAG_SWITCH, version)},
    {0},
};
