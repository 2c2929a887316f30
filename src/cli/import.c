#include "command.h"

static gboolean run_import(Run *run, GError **error)
{
    return run_open(run, run->words->len, error) &&
           pt_session_import(run->session, (const char *const *)run->words->pdata, error);
}

const Command import_command = {
    .name = "import",
    .summary = "Read archives and dumps into the store",
    .usage = "FILE|DIR... [--repo REPO] [--git DIR]",
    .about = "Reads archives, the output of 'gh pr list --json', and what github-metadata-backup or\n"
             "python-github-backup saved: as files, folders, tar or zip, compressed or not; - is\n"
             "standard input. Either all are imported or none is. --repo names the repository for a\n"
             "dump that does not, or picks one of several. Releases need the commits, which --git adds.\n"
             "It needs no network, and later reports on an imported repository need none either.",
    .examples = "import widgets.jsonl\n"
                "import backup.tar.zst --git ~/src/widgets\n"
                "import pulls.json --repo acme/widgets",
    .flags = FLAGS_IMPORT,
    .run = run_import,
};
