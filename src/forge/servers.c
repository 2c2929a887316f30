#include "forge/servers.h"

#include "base/error.h"
#include "base/host.h"
#include "net/url.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

const char *pt_environment_find(GStrv environment, const char *const *names)
{
    for (; *names; names++) {
        const char *value = g_environ_getenv(environment, *names);

        if (value && value[strspn(value, " \t\r\n")])
            return *names;
    }
    return NULL;
}

static const char *get_first(GStrv environment, const char *const *names)
{
    const char *name = pt_environment_find(environment, names);

    return name ? g_environ_getenv(environment, name) : NULL;
}

static char *add_scheme(const char *address)
{
    g_autofree char *text = g_strstrip(g_strdup(address));
    g_autofree char *host = NULL;

    if (strstr(text, "://"))
        return g_steal_pointer(&text);
    g_autofree char *plain = g_strconcat("http://", text, NULL);
    g_uri_split_network(plain, PT_URL_FLAGS, NULL, &host, NULL, NULL);
    return host && pt_host_is_loopback(host) ? g_steal_pointer(&plain) : g_strconcat("https://", text, NULL);
}

/* Returns what stands before the API's own part of @path, with no slash at its end. */
static char *find_folder(const char *path)
{
    g_autoptr(GRegex) tail = g_regex_new("(/api(/v[14]|/graphql)?)?/*$", G_REGEX_RAW, 0, NULL);

    return g_regex_replace_literal(tail, path, -1, 0, "", 0, NULL);
}

PtServer *pt_server_new(PtForgeKind kind, const char *address, GError **error)
{
    g_autofree char *whole = add_scheme(address);
    g_autoptr(GUri) url = pt_url_parse_api(whole, error);

    if (!url)
        return NULL;
    const char *scheme = g_uri_get_scheme(url);
    g_autofree char *host = g_ascii_strdown(g_uri_get_host(url), -1);
    int port = g_uri_get_port(url), usual_port = g_str_equal(scheme, "https") ? 443 : 80;
    g_autofree char *folder = find_folder(g_uri_get_path(url));
    g_autofree char *root = g_strconcat(folder, kind == PT_FORGE_GITLAB ? "/api/v4/" : "/api/v1/", NULL);
    g_autofree char *pages =
        g_uri_join(PT_URL_FLAGS, NULL, NULL, host, port == usual_port ? -1 : port, folder, NULL, NULL);
    PtServer *server = g_new(PtServer, 1);

    *server = (PtServer){g_ascii_strdown(pages + strlen("//"), -1),
                         g_uri_build(PT_URL_FLAGS, scheme, NULL, host, port, root, NULL, NULL)};
    return server;
}

void pt_server_free(PtServer *server)
{
    if (!server)
        return;
    g_free(server->host);
    g_uri_unref(server->api);
    g_free(server);
}

PtServer *pt_server_from_variable(PtForgeKind kind, GStrv environment, GError **error)
{
    const char *const *names = kind == PT_FORGE_GITLAB ? NAMES("GITLAB_HOST", "GITLAB_URI", "GL_HOST")
                                                       : NAMES("GITEA_HOST", "FORGEJO_HOST");
    const char *name = pt_environment_find(environment, names);
    PtServer *server = name ? pt_server_new(kind, g_environ_getenv(environment, name), NULL) : NULL;

    if (name && !server)
        pt_fail(error, PT_ERROR_USAGE,
                "%s is not a host or an https:// address with no password in it. Correct it", name);
    return server;
}

static const char *find_job_address(PtForgeKind kind, GStrv environment)
{
    if (kind == PT_FORGE_GITLAB)
        return get_first(environment, NAMES("GITLAB_CI"))
                   ? get_first(environment, NAMES("CI_API_V4_URL", "CI_SERVER_URL"))
                   : NULL;
    /* Their runners imitate GitHub's variables. */
    if (kind == PT_FORGE_GITEA &&
        get_first(environment, NAMES("FORGEJO_SERVER_URL", "FORGEJO_ACTIONS", "GITEA_ACTIONS")))
        return get_first(environment, NAMES("FORGEJO_SERVER_URL", "GITHUB_SERVER_URL"));
    return NULL;
}

PtServer *pt_server_from_job(PtForgeKind kind, GStrv environment)
{
    const char *address = find_job_address(kind, environment);

    return address ? pt_server_new(kind, address, NULL) : NULL;
}

gboolean pt_job_is_of(PtForgeKind kind, GStrv environment)
{
    return find_job_address(kind, environment) != NULL;
}

const char *pt_job_get_path(PtForgeKind kind, GStrv environment)
{
    if (!pt_job_is_of(kind, environment))
        return NULL;
    return get_first(environment, kind == PT_FORGE_GITLAB ? NAMES("CI_PROJECT_PATH")
                                                          : NAMES("FORGEJO_REPOSITORY", "GITHUB_REPOSITORY"));
}

PtForgeKind pt_forge_kind_of_api(const char *api_url)
{
    if (g_regex_match_simple("/api/v4/*$", api_url, G_REGEX_RAW, 0))
        return PT_FORGE_GITLAB;
    return g_regex_match_simple("/api/v1/*$", api_url, G_REGEX_RAW, 0) ? PT_FORGE_GITEA : PT_FORGE_GITHUB;
}
