#include "command.h"

static gboolean run_export(Run *run, GError **error)
{
    if (run->outputs->len != 1)
        return fail_usage(error,
                          "export writes one file. Name it with -o FILE.jsonl, or -o - for standard output");
    return run_open(run, 0, error) && pt_session_export(run->session, run->outputs->pdata[0], error);
}

const Command export_command = {
    .name = "export",
    .summary = "Write repositories from the store as an archive",
    .usage = "[REPO...] -o FILE.jsonl",
    .about = "The archive is JSON Lines, which 'pulltally import' reads. It holds no comment text.",
    .examples = "export acme/widgets -o widgets.jsonl\n"
                "export acme/widgets -o - | zstd > widgets.jsonl.zst",
    .flags = FLAGS_OUTPUT | FLAGS_ORG,
    .run = run_export,
};
