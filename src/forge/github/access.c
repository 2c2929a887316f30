#include "forge/github/access.h"

#include "base/error.h"
#include "base/host.h"
#include "base/program.h"
#include "forge/servers.h"
#include "net/url.h"

static const char *const cloud_variables[] = {"GH_TOKEN", "GITHUB_TOKEN", NULL};
static const char *const server_variables[] = {"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", NULL};
/* A workflow's own token goes by the usual names on Enterprise Server too. */
static const char *const workflow_variables[] = {"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_TOKEN",
                                                 "GITHUB_TOKEN", NULL};

static const char *get_variable(GStrv environment, const char *name)
{
    const char *value = g_environ_getenv(environment, name);

    return value && value[strspn(value, " \t\r\n")] ? value : NULL;
}

static gboolean is_cloud(const char *host)
{
    return g_str_equal(host, PT_DEFAULT_HOST) || g_str_has_suffix(host, ".ghe.com");
}

/* Returns the host of the web pages that go with @url, with its port if that is not the usual one. */
static char *web_host_of(GUri *url)
{
    g_autofree char *host = g_ascii_strdown(g_uri_get_host(url), -1);
    int port = g_uri_get_port(url);

    if (g_str_has_prefix(host, "api.") && is_cloud(host + strlen("api.")))
        return g_strdup(host + strlen("api."));
    return port < 0 || port == 443 ? g_steal_pointer(&host) : g_strdup_printf("%s:%d", host, port);
}

/* Reads a variable that holds a host or an address. */
static char *get_host(GStrv environment, const char *name)
{
    const char *value = get_variable(environment, name);

    if (!value)
        return NULL;
    g_autofree char *typed = g_strstrip(g_strdup(value));
    g_autofree char *address = g_strconcat(strstr(typed, "://") ? "" : "https://", typed, NULL);
    g_autoptr(GUri) url = g_uri_parse(address, PT_URL_FLAGS, NULL);
    return url && g_uri_get_host(url) ? web_host_of(url) : g_strdup(value);
}

/* A repository's address gives its host without the port. */
static gboolean is_same_host(const char *with_port, const char *host)
{
    return with_port && g_str_has_prefix(with_port, host) && strchr(":", with_port[strlen(host)]);
}

/* Forgejo's and Gitea's runners put their own server and token into GitHub's variables. */
static gboolean is_foreign_job(GStrv environment)
{
    return pt_job_is_of(PT_FORGE_GITEA, environment);
}

static void choose_host(PtGithubSite *site, const char *pasted, GStrv environment)
{
    const char *const variables[] = {"GH_HOST", is_foreign_job(environment) ? NULL : "GITHUB_SERVER_URL",
                                     NULL};

    for (gsize i = 0; variables[i]; i++) {
        g_autofree char *host = get_host(environment, variables[i]);

        if (host && (!pasted || is_same_host(host, pasted))) {
            site->host = g_steal_pointer(&host);
            site->named = TRUE;
            return;
        }
    }
    site->host = g_strdup(pasted ? pasted : PT_DEFAULT_HOST);
}

PtGithubSite *pt_github_site_new(const PtForgeOptions *options, GStrv environment, GError **error)
{
    g_autoptr(PtGithubSite) site = g_new0(PtGithubSite, 1);

    choose_host(site, options->host, environment);
    g_autofree char *usual = is_cloud(site->host) ? g_strdup_printf("https://api.%s/graphql", site->host)
                                                  : g_strdup_printf("https://%s/api/graphql", site->host);
    site->api = pt_url_parse_api(options->api_url ? options->api_url : usual, error);
    if (!site->api)
        return NULL;
    site->named |= options->api_url != NULL;
    if (pt_host_is_loopback(g_uri_get_host(site->api)))
        return g_steal_pointer(&site);

    g_free(site->host);
    site->host = web_host_of(site->api);
    if (options->host && !is_same_host(site->host, options->host)) {
        pt_fail(error, PT_ERROR_USAGE,
                "the repository is on %s, but --api-url is that of %s. Correct one of them, or use "
                "another store with --db",
                options->host, site->host);
        return NULL;
    }
    return g_steal_pointer(&site);
}

void pt_github_site_free(PtGithubSite *site)
{
    if (!site)
        return;
    g_clear_pointer(&site->api, g_uri_unref);
    g_free(site->host);
    g_free(site);
}

static const char *const *list_variables(const PtGithubSite *site, GStrv environment)
{
    static const char *const none[] = {NULL}, *const own_variable[] = {"GH_TOKEN", NULL};
    g_autofree char *workflow_host = get_host(environment, "GITHUB_SERVER_URL");

    if (is_cloud(site->host))
        return is_foreign_job(environment) ? own_variable : cloud_variables;
    if (!is_foreign_job(environment) && g_strcmp0(workflow_host, site->host) == 0)
        return workflow_variables;
    return site->named ? server_variables : none;
}

static char *ask_gh(const char *host, GStrv environment)
{
    const char *command[] = {"gh", "auth", "token", "--hostname", host, NULL};
    g_auto(GStrv) without_tokens = g_strdupv(environment);

    /* gh would hand out the enterprise token of the environment for any host at all. */
    for (const char *const *name = workflow_variables; *name; name++)
        without_tokens = g_environ_unsetenv(without_tokens, *name);
    return pt_program_ask(command, NULL, without_tokens);
}

static void explain_missing_token(const PtGithubSite *site, GError **error)
{
    g_autofree char *where = is_cloud(site->host) ? g_strdup("set GH_TOKEN")
                             : site->named
                                 ? g_strdup("set GH_ENTERPRISE_TOKEN")
                                 : g_strdup_printf("set GH_HOST=%s and set GH_ENTERPRISE_TOKEN", site->host);

    if (!site->named && !is_cloud(site->host)) {
        pt_fail(error, PT_ERROR_AUTH,
                "no token for %s, and nothing says what it runs. For GitLab, Gitea or Forgejo, add --forge "
                "gitlab or "
                "--forge gitea, or set forge under [host %s] in the settings.\n"
                "For GitHub Enterprise Server, run 'gh auth login --hostname %s', or %s to a token from "
                "https://%s/settings/tokens",
                site->host, site->host, site->host, where, site->host);
        return;
    }
    pt_fail(error, PT_ERROR_AUTH,
            "no token for %s, whose API answers nobody without one.\n"
            "Run 'gh auth login --hostname %s', or %s to a token from https://%s/settings/tokens",
            site->host, site->host, where, site->host);
}

char *pt_github_find_token(const PtGithubSite *site, GStrv environment, const char **source, GError **error)
{
    const char *const *name = list_variables(site, environment);

    while (*name && !get_variable(environment, *name))
        name++;
    *source = *name ? *name : "the gh client";
    g_autofree char *token =
        *name ? g_strstrip(g_strdup(get_variable(environment, *name))) : ask_gh(site->host, environment);
    if (!token) {
        explain_missing_token(site, error);
        return NULL;
    }
    if (!g_regex_match_simple("^[!-~]+$", token, G_REGEX_RAW, 0)) {
        pt_fail(error, PT_ERROR_AUTH,
                "the token from %s holds spaces or characters that no token has. Copy it again", *source);
        return NULL;
    }
    return g_steal_pointer(&token);
}
