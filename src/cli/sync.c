#include "command.h"

static gboolean run_sync(Run *run, GError **error)
{
    return run_open(run, 0, error) && pt_session_sync(run->session, error);
}

const Command sync_command = {
    .name = "sync",
    .summary = "Fetch repositories into the store",
    .usage = "[REPO...]",
    .about = "Fetches every pull request, so that any scope works with --offline afterwards.\n"
             "The other commands fetch what they need by themselves.",
    .examples = "sync acme/widgets acme/gadgets\n"
                "sync acme/widgets --api-url https://github.example.com/api/graphql",
    .flags = FLAGS_SYNC | FLAGS_FORGE,
    .run = run_sync,
};
