#include "command.h"

static gboolean write_pack(Run *run, GError **error)
{
    if (run->outputs->len != 1)
        return fail_usage(error, "--each writes into one folder. Give -o DIR/ once");
    if (!run_open(run, 0, error))
        return FALSE;
    g_auto(GStrv) paths =
        pt_session_write_pack(run->session, run->each, run->outputs->pdata[0], run->format, error);

    console_clear_progress(&run->console);
    for (GStrv path = paths; path && *path; path++)
        run_tell_path(run, *path);
    return paths != NULL;
}

static gboolean run_report(Run *run, GError **error)
{
    if (run->each)
        return write_pack(run, error);
    return run_open(run, 0, error) && run_write_report(run, NULL, "pdf", error);
}

const Command report_command = {
    .name = "report",
    .summary = "Write the report on a release, a milestone or a period",
    .usage = "[REPO...] [SCOPE] [-o FILE]...",
    .about = "Fetches what it needs, and writes a PDF named after the repository and the scope.\n"
             "With -o, each file's extension chooses its format: pdf, pptx, html, md, json or csv.\n"
             "The default scope is the latest release; with several repositories or no releases,\n"
             "the last full quarter. --person writes one person's page, by default on that quarter.",
    .examples = "report acme/widgets\n"
                "report acme/widgets --release v1.2.0 -o report.pdf -o pulls.csv\n"
                "report acme/widgets acme/gadgets --quarter last\n"
                "report acme/widgets --quarter last -o deck.pptx\n"
                "report acme/widgets --title 'Autumn review' --commentary words.md\n"
                "report acme/widgets --flavor mkdocs -o docs/review.md\n"
                "report acme/widgets --person mira-otter\n"
                "report acme/widgets --quarter last --each team -o packs/\n"
                "report acme/widgets --unreleased -o - --format json",
    .flags = FLAGS_OUTPUT | FLAGS_FORMAT | FLAGS_WORDS | FLAGS_REPORT | FLAGS_PDF | FLAGS_SLIDES |
             FLAGS_MARKDOWN | FLAGS_IMAGE | FLAGS_PERSON | FLAGS_PACK | FLAGS_SCOPE | FLAGS_FILTER |
             FLAGS_PRIVACY | FLAGS_FORGE,
    .run = run_report,
};
