#include "forge/glab.h"

#include "base/program.h"

static GStrv prepare_environment(GStrv environment)
{
    /* glab would hand these out for any host at all. */
    static const char *const tokens[] = {"GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN", "OAUTH_TOKEN",
                                         "CI_JOB_TOKEN"};
    GStrv own = g_strdupv(environment);

    for (gsize i = 0; i < G_N_ELEMENTS(tokens); i++)
        own = g_environ_unsetenv(own, tokens[i]);
    own = g_environ_setenv(own, "GLAB_CHECK_UPDATE", "false", TRUE);
    return g_environ_setenv(own, "GLAB_SEND_TELEMETRY", "false", TRUE);
}

/* It runs outside the current clone, whose own settings for glab have no say. */
static char *ask_for_token(const char *host, GStrv environment)
{
    g_autofree char *flag = g_strdup_printf("--host=%.*s", (int)strcspn(host, "/"), host);
    const char *command[] = {"glab", "config", "get", "token", flag, NULL};
    g_auto(GStrv) own = prepare_environment(environment);

    return pt_program_ask(command, "/", own);
}

char *pt_glab_find_token(const char *host, gboolean is_usual, GStrv environment)
{
    g_autofree char *token = ask_for_token(host, environment);
    g_autofree char *for_anyone =
        token && !is_usual ? ask_for_token("no-such-host.invalid", environment) : NULL;

    return g_strcmp0(token, for_anyone) != 0 ? g_steal_pointer(&token) : NULL;
}
