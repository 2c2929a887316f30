#include "command.h"

static gboolean run_worksheet(Run *run, GError **error)
{
    const char *const *paths = (const char *const *)run->outputs->pdata;

    if (run->outputs->len > 1)
        return fail_usage(error, "worksheet writes one file. Give -o once");
    if (!run_open(run, 0, error) || !pt_session_check_outputs(run->session, NULL, paths, "pdf", error))
        return FALSE;
    g_autoptr(PtReport) report = pt_report_new(run->session, error);
    if (!report)
        return FALSE;

    g_autofree char *name = pt_report_suggest_name(report);
    g_autofree char *path = *paths ? g_strdup(*paths) : g_strconcat(name, "-worksheet.pdf", NULL);
    if (!pt_report_write_worksheet(report, path, error))
        return FALSE;
    if (!run->console.quiet && !g_str_equal(path, "-"))
        console_print_path(&run->console, path);
    return TRUE;
}

const Command worksheet_command = {
    .name = "worksheet",
    .summary = "Write a fillable page for the review meeting",
    .usage = "[REPO...] [SCOPE] [-o FILE.pdf]",
    .about = "One page with the key figures, a chart, the top findings with fields for a decision,\n"
             "an owner and a date, and a sign-off.",
    .examples = "worksheet acme/widgets\n"
                "worksheet acme/widgets --quarter last -o meeting.pdf",
    .flags = FLAGS_OUTPUT | FLAGS_REPORT | FLAGS_SCOPE | FLAGS_FILTER | FLAGS_FORGE | FLAGS_PRIVACY,
    .run = run_worksheet,
};
