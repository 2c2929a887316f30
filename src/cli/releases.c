#include "command.h"

static gboolean run_releases(Run *run, GError **error)
{
    return run_open(run, 0, error) &&
           run_print(run, pt_session_list_releases(run->session, console_get_colouring(stdout), error));
}

const Command releases_command = {
    .name = "releases",
    .summary = "List the trains, releases and milestones, with counts",
    .usage = "[REPO...]",
    .about = "Shows the names that --release and --milestone take. A release holds the merged pull\n"
             "requests that its tag reaches and no earlier tag of its train does.",
    .examples = "releases acme/widgets\n"
                "releases https://github.com/acme/widgets --offline",
    .flags = FLAGS_FORGE,
    .run = run_releases,
};
