#include "base/secret.h"

#include "base/error.h"

static char *read_from_command(const char *what, const char *command, GError **error)
{
    const char *arguments[] = {"/bin/sh", "-c", command, NULL};
    g_autoptr(GError) cause = NULL;
    g_autofree char *output = NULL;
    int status = 0;

    /* It keeps the terminal, so that it can ask for a passphrase. */
    if (!g_spawn_sync(NULL, (GStrv)arguments, NULL, G_SPAWN_CHILD_INHERITS_STDIN, NULL, NULL, &output, NULL,
                      &status, &cause) ||
        !g_spawn_check_wait_status(status, &cause)) {
        pt_fail(error, PT_ERROR_FAILED, "the %s command failed: %s. Try it alone in a shell", what,
                cause->message);
        return NULL;
    }
    output[strcspn(output, "\r\n")] = '\0';
    if (!*output) {
        pt_fail(error, PT_ERROR_FAILED, "the %s command gave no %s. Have it print one on its first line",
                what, what);
        return NULL;
    }
    return g_steal_pointer(&output);
}

char *pt_secret_read(const char *what, const char *variable, const char *command, GError **error)
{
    const char *value = g_getenv(variable);

    if (command)
        return read_from_command(what, command, error);
    if (!value || !*value) {
        pt_fail(error, PT_ERROR_USAGE, "%s is %s. Put the %s in it, or name a command that prints it",
                variable, value ? "empty" : "not set", what);
        return NULL;
    }
    return g_strdup(value);
}
