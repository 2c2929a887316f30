#include "command.h"

static gboolean run_status(Run *run, GError **error)
{
    if (!run_open(run, 0, error))
        return FALSE;
    g_autofree char *text = pt_session_describe_store(run->session, console_get_colouring(stdout), error);
    if (text)
        console_print(&run->console, text);
    return text != NULL;
}

const Command status_command = {
    .name = "status",
    .summary = "Show what the store holds, how fresh it is, and any gaps",
    .usage = "[REPO...]",
    .about = "With no repository, it shows all of them. It never uses the network.",
    .examples = "status\n"
                "status acme/widgets",
    .run = run_status,
};
