#include "command.h"

static gboolean run_status(Run *run, GError **error)
{
    return run_open(run, 0, error) &&
           run_print(run, pt_session_describe_store(run->session, console_get_colouring(stdout), error));
}

const Command status_command = {
    .name = "status",
    .summary = "Show what the store holds, how fresh it is, and any gaps",
    .usage = "[REPO...]",
    .about = "With no repository, it shows all of them. It never uses the network.",
    .examples = "status\n"
                "status acme/widgets\n"
                "status --org acme",
    .flags = FLAGS_ORG,
    .run = run_status,
};
