#include "base/program.h"

char *pt_program_ask(const char *const *command, const char *folder, GStrv environment)
{
    g_autofree char *output = NULL;
    int status = 0;

    if (!g_spawn_sync(folder, (GStrv)command, environment,
                      G_SPAWN_SEARCH_PATH_FROM_ENVP | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output, NULL,
                      &status, NULL) ||
        !g_spawn_check_wait_status(status, NULL) || !*g_strstrip(output))
        return NULL;
    return g_steal_pointer(&output);
}
