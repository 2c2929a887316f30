/* The list of commands. */
#include "command.h"
#include "hints.h"

const Command *const commands[] = {
    &report_command,
    &notes_command,
    &chart_command,
    &site_command,
    &mail_command,
    &chat_command,
    &worksheet_command,
    &queue_command,
    &explain_command,
    &check_command,
    &releases_command,
    &sync_command,
    &import_command,
    &export_command,
    &status_command,
    &init_command,
    &completion_command,
    &manual_command,
    NULL,
};

const Command *command_find(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(commands)] = {0};

    for (guint i = 0; commands[i]; i++) {
        names[i] = commands[i]->name;
        if (g_str_equal(name, names[i]))
            return commands[i];
    }
    g_autofree char *nearest = pt_text_nearest(name, names, 1);
    const char *hint = hint_for_command(name);
    if (hint)
        fail_usage(error, "unknown command '%s'. %s", name, hint);
    else if (strchr(name, '/'))
        fail_usage(error, "a command comes before the repository, as in 'pulltally report OWNER/NAME'");
    else
        fail_usage(error, "unknown command '%s'. Did you mean '%s'? 'pulltally --help' lists them all", name,
                   nearest);
    return NULL;
}
