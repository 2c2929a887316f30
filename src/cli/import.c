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
    .about = "Reads archives, GitHub's own export, the output of 'gh pr list --json', 'gh api',\n"
             "'glab mr list -F json' or 'glab api', an IETF archive.json, and what Perceval,\n"
             "github-metadata-backup or python-github-backup saved: as files, folders, tar or zip,\n"
             "compressed or not; - is standard input. Either all are imported or none is. --repo names\n"
             "the repository for a dump that does not, picks one of several, or gives a renamed one its\n"
             "new name. Releases need the commits, which --git adds. It needs no network, and later\n"
             "reports on an imported repository need none either.",
    .examples = "import widgets.jsonl\n"
                "import backup.tar.zst --git ~/src/widgets\n"
                "import pulls.json --repo acme/widgets",
    .flags = FLAGS_IMPORT,
    .run = run_import,
};
