#include "command.h"

static gboolean run_worksheet(Run *run, GError **error)
{
    if (run->outputs->len > 1)
        return fail_usage(error, "worksheet writes one file. Give -o once");
    const char *extension = run->outputs->len ? strrchr(run->outputs->pdata[0], '.') : NULL;
    if (extension && !strchr(extension, '/') && g_ascii_strcasecmp(extension, ".pdf") != 0)
        return fail_usage(error, "a worksheet is always a PDF. Give -o a name that ends in .pdf");
    if (!run_open(run, 0, error))
        return FALSE;
    run->format = "pdf";
    g_autoptr(PtReport) report = run_make_report(run, NULL, "-worksheet.pdf", error);
    if (!report || !pt_report_write_worksheet(report, run->outputs->pdata[0], error))
        return FALSE;
    run_tell_path(run, run->outputs->pdata[0]);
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
