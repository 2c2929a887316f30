#include "forge/access.h"

#include "base/error.h"
#include "base/host.h"
#include "forge/glab.h"
#include "forge/servers.h"
#include "net/url.h"

typedef struct {
    const char *usual_host; /* Whose the token is, unless the user names another. */
    const char *host_variable;
    const char *variables[3];
    const char *job_variables[3]; /* Those that hold a CI job's own token. */
    const char *scopes, *token_page;
} Customs;

static const Customs customs[PT_N_FORGES] = {
    [PT_FORGE_GITLAB] = {"gitlab.com",
                         "GITLAB_HOST",
                         {"GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN"},
                         {NULL},
                         "read_api",
                         "-/user_settings/personal_access_tokens"},
    [PT_FORGE_GITEA] = {"codeberg.org",
                        "GITEA_HOST",
                        {"GITEA_TOKEN"},
                        {"FORGEJO_TOKEN", "GITHUB_TOKEN"},
                        "read:repository, read:issue and read:organization",
                        "user/settings/applications"},
};

/* The servers that come into question. Any may be NULL. */
typedef struct {
    PtServer *of_flag, *of_variable, *of_job;
    PtServer *other;        /* That of the repository's address, or the usual one. */
    const PtServer *chosen; /* One of those. */
    const char *host;
} Choice;

static void clear_choice(Choice *choice)
{
    pt_server_free(choice->of_flag);
    pt_server_free(choice->of_variable);
    pt_server_free(choice->of_job);
    pt_server_free(choice->other);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choice, clear_choice)

static gboolean is_on_loopback(const PtServer *server)
{
    return pt_host_is_loopback(g_uri_get_host(server->api));
}

static gboolean serves(const PtServer *server, const char *host)
{
    return server && (!host || pt_repo_host_is_within(host, server->host));
}

/* A port on loopback may be a tunnel to the host that is named otherwise. */
static gboolean choose_by_flag(Choice *choice, const PtForgeOptions *options, GError **error)
{
    const PtServer *server = choice->chosen = choice->of_flag;
    const PtServer *named = choice->of_variable ? choice->of_variable : choice->of_job;

    choice->host = server->host;
    if (is_on_loopback(server) && serves(named, options->host))
        choice->host = named->host;
    else if (is_on_loopback(server) && !serves(server, options->host))
        choice->host = options->host;
    else if (!serves(server, options->host))
        return pt_fail(error, PT_ERROR_USAGE,
                       "the repository is on %s, but --api-url is that of %s. Correct one of them, or use "
                       "another store with --db",
                       options->host, server->host);
    return TRUE;
}

static gboolean choose(Choice *choice, const PtForgeOptions *options, GStrv environment, GError **error)
{
    g_autoptr(GError) fault = NULL;

    choice->of_job = pt_server_from_job(options->kind, environment);
    choice->of_variable = pt_server_from_variable(options->kind, environment, &fault);
    if (fault) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return FALSE;
    }
    if (options->api_url) {
        choice->of_flag = pt_server_new(options->kind, options->api_url, error);
        return choice->of_flag && choose_by_flag(choice, options, error);
    }
    if (serves(choice->of_variable, options->host))
        choice->chosen = choice->of_variable;
    else if (serves(choice->of_job, options->host))
        choice->chosen = choice->of_job;
    else if (!options->host && pt_job_is_of(options->kind, environment))
        pt_fail(
            error, PT_ERROR_USAGE,
            "this job's server has no https:// address, so a token would travel unencrypted. Set %s to one",
            customs[options->kind].host_variable);
    else
        choice->chosen = choice->other = pt_server_new(
            options->kind, options->host ? options->host : customs[options->kind].usual_host, error);
    choice->host = choice->chosen ? choice->chosen->host : NULL;
    return choice->chosen != NULL;
}

static gboolean is_chosen(const Choice *choice, const PtServer *server)
{
    return server && pt_url_same_origin(choice->chosen->api, server->api) &&
           g_str_equal(choice->chosen->host, server->host);
}

/* The variable's token is for one server, which only the environment and the command line can name. */
static gboolean is_owner(const Choice *choice, PtForgeKind kind, GStrv environment)
{
    if (choice->of_flag && (is_on_loopback(choice->of_flag) || !choice->of_variable))
        return TRUE;
    if (choice->of_variable)
        return is_chosen(choice, choice->of_variable);
    if (pt_job_is_of(kind, environment))
        return is_chosen(choice, choice->of_job);
    return g_str_equal(choice->host, customs[kind].usual_host);
}

static void find_token(PtAccess *access, const Choice *choice, PtForgeKind kind, GStrv environment)
{
    const char *name = NULL;

    if (is_owner(choice, kind, environment))
        name = pt_environment_find(environment, customs[kind].variables);
    if (!name && is_chosen(choice, choice->of_job))
        name = pt_environment_find(environment, customs[kind].job_variables);
    if (name)
        access->token = g_strstrip(g_strdup(g_environ_getenv(environment, name)));
    else if (kind == PT_FORGE_GITLAB)
        access->token =
            pt_glab_find_token(choice->chosen->host, is_owner(choice, kind, environment), environment);
    access->token_source = name ? name : "the glab client";
}

static char *advise(const Choice *choice, PtForgeKind kind, GStrv environment)
{
    const Customs *own = &customs[kind];
    gboolean in_job = is_chosen(choice, choice->of_job);
    GString *advice = g_string_new("Set ");

    if (!is_owner(choice, kind, environment))
        g_string_append_printf(advice, "%s=%s, and ", own->host_variable, choice->host);
    g_string_append_printf(advice, "%s to a token with %s from https://%s/%s", own->variables[0], own->scopes,
                           choice->host, own->token_page);
    if (kind == PT_FORGE_GITLAB && in_job)
        g_string_append(advice, ", as a masked CI/CD variable; CI_JOB_TOKEN may read too little");
    else if (kind == PT_FORGE_GITLAB)
        g_string_append_printf(advice, ", or run 'glab auth login --hostname %.*s'",
                               (int)strcspn(choice->host, "/"), choice->host);
    return g_string_free(advice, FALSE);
}

PtAccess *pt_access_find(const PtForgeOptions *options, GStrv environment, GError **error)
{
    g_auto(Choice) choice = {0};
    g_autoptr(PtAccess) access = g_new0(PtAccess, 1);

    if (!choose(&choice, options, environment, error))
        return NULL;
    access->api = g_uri_ref(choice.chosen->api);
    access->host = g_strdup(choice.host);
    access->advice = advise(&choice, options->kind, environment);
    access->ca_file = g_strdup(options->ca_file);
    if (!access->ca_file && is_chosen(&choice, choice.of_job) &&
        pt_environment_find(environment, (const char *const[]){"CI_SERVER_TLS_CA_FILE", NULL}))
        access->ca_file = g_strdup(g_environ_getenv(environment, "CI_SERVER_TLS_CA_FILE"));
    find_token(access, &choice, options->kind, environment);
    if (access->token && !g_regex_match_simple("^[!-~]+$", access->token, G_REGEX_RAW, 0)) {
        pt_fail(error, PT_ERROR_AUTH,
                "the token from %s holds spaces or characters that no token has. Copy it again",
                access->token_source);
        return NULL;
    }
    return g_steal_pointer(&access);
}

void pt_access_free(PtAccess *access)
{
    if (!access)
        return;
    g_clear_pointer(&access->api, g_uri_unref);
    g_free(access->host);
    g_free(access->token);
    g_free(access->advice);
    g_free(access->ca_file);
    g_free(access);
}

const char *pt_access_find_host(const PtForgeOptions *options, GStrv environment, GError **error)
{
    g_auto(Choice) choice = {0};

    return choose(&choice, options, environment, error) ? g_intern_string(choice.host) : NULL;
}
