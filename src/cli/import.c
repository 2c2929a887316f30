#include "command.h"

static gboolean run_import(Run *run, GError **error)
{
    if (!run->words->len)
        return fail_usage(error,
                          "nothing to import. Name a file or a folder, as in 'pulltally import dump.jsonl'");
    return run_open(run, run->words->len, error) &&
           pt_session_import(run->session, (const char *const *)run->words->pdata, error);
}

const Command import_command = {
    .name = "import",
    .summary = "Read archives and dumps into the store",
    .usage = "FILE|DIR... [--repo REPO]",
    .about = "Tells each format by its content, and reads packed files as they are. Either all are\n"
             "imported or none is. --repo names the repository for a dump that does not.\n"
             "It needs no network, and later reports on an imported repository need none either.",
    .examples = "import widgets.jsonl\n"
                "import backup.tar.zst history.jsonl --repo acme/widgets",
    .run = run_import,
};
