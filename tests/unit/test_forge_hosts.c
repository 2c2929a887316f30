/* Which forge and server an address means, and which token goes there. Nothing here is sent anywhere. */
#include "unit.h"

#include <glib/gstdio.h>

#include "app/hosts.h"
#include "forge/access.h"
#include "forge/github/access.h"

#define LAB PT_FORGE_GITLAB
#define TEA PT_FORGE_GITEA
#define LAB_JOB "GITLAB_CI=true CI_API_V4_URL=https://ci.example/lab/api/v4 CI_PROJECT_PATH=own/project"
#define TEA_JOB "FORGEJO_ACTIONS=true GITHUB_SERVER_URL=https://ci.example GITHUB_REPOSITORY=own/project"

/* Each token's variable holds its own name, unless @more sets it. No client is on this path. */
static GStrv make_environment(const char *more)
{
    g_autofree char *all = g_strconcat(more ? more : "",
                                       " PATH=/nonexistent GITLAB_TOKEN=GITLAB_TOKEN GITEA_TOKEN=GITEA_TOKEN "
                                       "GITHUB_TOKEN=GITHUB_TOKEN CI_JOB_TOKEN=CI_JOB_TOKEN",
                                       NULL);

    return g_strsplit(all, " ", -1);
}

TEST(a_token_goes_only_to_the_server_that_the_user_named)
{
    static const struct {
        PtForgeKind kind;
        const char *host, *api_url, *variables;
        const char *expected; /* The API, the host and the token. */
    } cases[] = {
        {LAB, NULL, NULL, NULL, "https://gitlab.com/api/v4/ gitlab.com GITLAB_TOKEN"},
        {TEA, NULL, NULL, NULL, "https://codeberg.org/api/v1/ codeberg.org GITEA_TOKEN"},
        {LAB, NULL, NULL, "GL_HOST=Git.Example", "https://git.example/api/v4/ git.example GITLAB_TOKEN"},
        {LAB, "git.example", NULL, "GITLAB_HOST=https://git.example:8443/Lab/",
         "https://git.example:8443/Lab/api/v4/ git.example:8443/lab GITLAB_TOKEN"},
        {LAB, NULL, "https://git.example:443/api/graphql", NULL,
         "https://git.example/api/v4/ git.example GITLAB_TOKEN"},
        {TEA, "git.example", "http://127.0.0.1:81/api/v1", NULL,
         "http://127.0.0.1:81/api/v1/ git.example GITEA_TOKEN"},
        {TEA, NULL, NULL, "GITEA_HOST=localhost:3000",
         "http://localhost:3000/api/v1/ localhost:3000 GITEA_TOKEN"},
        {LAB, NULL, NULL, LAB_JOB, "https://ci.example/lab/api/v4/ ci.example/lab GITLAB_TOKEN"},
        {TEA, NULL, NULL, TEA_JOB " GITEA_TOKEN=", "https://ci.example/api/v1/ ci.example GITHUB_TOKEN"},
        /* What an address, a remote or the settings name earns no token. */
        {LAB, "other.example", NULL, NULL, "https://other.example/api/v4/ other.example none"},
        {LAB, "gitlab.com:8443", NULL, NULL, "https://gitlab.com:8443/api/v4/ gitlab.com:8443 none"},
        {LAB, "gitlab.com/ann", NULL, NULL, "https://gitlab.com/ann/api/v4/ gitlab.com/ann none"},
        {LAB, "localhost:81", NULL, NULL, "http://localhost:81/api/v4/ localhost:81 none"},
        {TEA, "gitlab.com", NULL, NULL, "https://gitlab.com/api/v1/ gitlab.com none"},
        {TEA, "gitea.com", NULL, NULL, "https://gitea.com/api/v1/ gitea.com none"},
        {LAB, "git.exam", NULL, "GITLAB_HOST=git.example", "https://git.exam/api/v4/ git.exam none"},
        {LAB, "git.example:81", NULL, "GITLAB_HOST=git.example",
         "https://git.example:81/api/v4/ git.example:81 none"},
        /* Nor does the public host, once the token is known to be another's. */
        {LAB, "gitlab.com", NULL, "GITLAB_HOST=git.example", "https://gitlab.com/api/v4/ gitlab.com none"},
        {LAB, "gitlab.com", NULL, LAB_JOB, "https://gitlab.com/api/v4/ gitlab.com none"},
        {LAB, "gitlab.com", NULL, "GITLAB_CI=true CI_SERVER_URL=http://ci.example",
         "https://gitlab.com/api/v4/ gitlab.com none"},
        {TEA, "codeberg.org", NULL, TEA_JOB, "https://codeberg.org/api/v1/ codeberg.org none"},
        {LAB, NULL, "https://other.example/api/v4", "GITLAB_HOST=git.example",
         "https://other.example/api/v4/ other.example none"},
        /* A job's token is too weak on GitLab, and GitHub's is not Gitea's. */
        {LAB, NULL, NULL, LAB_JOB " GITLAB_TOKEN=", "https://ci.example/lab/api/v4/ ci.example/lab none"},
        {TEA, NULL, NULL, "GITEA_TOKEN=", "https://codeberg.org/api/v1/ codeberg.org none"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) environment = make_environment(cases[i].variables);
        PtForgeOptions options = {.kind = cases[i].kind, .host = cases[i].host, .api_url = cases[i].api_url};
        g_autoptr(PtAccess) access = pt_access_find(&options, environment, NULL);
        g_autofree char *api = g_uri_to_string(access->api);
        g_autofree char *found =
            g_strjoin(" ", api, access->host, access->token ? access->token : "none", NULL);

        assert_string_equal(found, cases[i].expected);
    }
}

TEST(what_would_expose_a_token_is_refused_and_not_repeated)
{
    static const struct {
        const char *host, *api_url, *variables, *cause;
    } cases[] = {
        {NULL, "http://git.example/secret", NULL, "unencrypted"},
        {NULL, NULL, "GITLAB_HOST=http://git.example/secret", "GITLAB_HOST"},
        {NULL, NULL, "GITLAB_HOST=https://ann:secret@git.example", "GITLAB_HOST"},
        {NULL, NULL, "GITLAB_CI=true CI_SERVER_URL=http://ci.example", "unencrypted"},
        {"gitlab.com", "https://git.example/api/v4", NULL, "the repository is on gitlab.com"},
        {NULL, NULL, "GITLAB_TOKEN=secret\nline", "Copy it again"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) environment = make_environment(cases[i].variables);
        PtForgeOptions options = {.kind = LAB, .host = cases[i].host, .api_url = cases[i].api_url};
        g_autoptr(GError) error = NULL;

        assert_null(pt_access_find(&options, environment, &error));
        assert_non_null(strstr(error->message, cases[i].cause));
        assert_null(strstr(error->message, "secret"));
    }
}

static char *fail_on_github(const char *host, const char *variables)
{
    g_auto(GStrv) environment = make_environment(variables);
    g_autoptr(PtGithubSite) site = pt_github_site_new(&(PtForgeOptions){.host = host}, environment, NULL);
    g_autoptr(GError) error = NULL;
    const char *source = NULL;

    assert_null(pt_github_find_token(site, environment, &source, &error));
    return g_strdup(error->message);
}

TEST(the_token_of_a_job_on_forgejo_never_goes_to_github)
{
    g_autofree char *message = fail_on_github(NULL, TEA_JOB);

    assert_true(g_str_has_prefix(message, "no token for github.com"));
}

TEST(an_unknown_host_is_told_what_to_do)
{
    g_autofree char *message = fail_on_github("git.example", NULL);

    assert_non_null(strstr(message, "--forge gitlab"));
    assert_non_null(strstr(message, "[host git.example]"));
    assert_non_null(strstr(message, "GH_HOST=git.example"));
}

typedef struct {
    const char *typed;
    const char *given; /* Variables and --flag=value, parted by spaces. */
    const char *expected;
} Address;

static const char settings[] =
    "[host lab.example]\nforge = GitLab\n[host https://Sub.Example:8443/lab/]\nforge = gitlab\n"
    "[host tea.example]\nforge = forgejo\n";

static PtOptions *apply(const char *given, const char *folder)
{
    g_auto(GStrv) words = g_strsplit(given, " ", -1);
    g_autofree char *db = g_build_filename(folder, "none.db", NULL);
    g_autofree char *config = g_build_filename(folder, "settings.ini", NULL);
    PtOptions *options = pt_options_new();

    assert_true(g_file_set_contents(config, settings, -1, NULL));
    pt_options_set(options, "db", db, NULL);
    pt_options_set(options, "config", config, NULL);
    for (GStrv word = words; *word; word++) {
        g_auto(GStrv) pair = g_strsplit(*word, "=", 2);

        assert_true(g_str_has_prefix(*word, "--") ? pt_options_set(options, pair[0] + 2, pair[1], NULL)
                                                  : g_setenv(pair[0], pair[1], TRUE));
    }
    return options;
}

static void clear_environment(void)
{
    g_auto(GStrv) names = g_listenv();

    for (GStrv name = names; *name; name++)
        if (g_regex_match_simple("^(GH|GL|GITHUB|GITLAB|GITEA|FORGEJO|CI)_", *name, 0, 0))
            g_unsetenv(*name);
}

static void check_address(const Address *address, gboolean of_owner)
{
    g_autofree char *folder = g_dir_make_tmp("pulltally-XXXXXX", NULL);

    clear_environment();
    g_autoptr(PtOptions) options = apply(address->given, folder);
    g_autoptr(PtSession) session = pt_session_open(options, NULL, NULL, NULL);
    PtRepoId id;

    assert_true((of_owner ? pt_hosts_locate_owner : pt_hosts_locate)(session, address->typed, &id, NULL));
    g_autofree char *found =
        g_strjoin(" ", pt_forge_kind_get_traits(id.forge)->key, id.host ? id.host : "-", id.path, NULL);
    assert_int_equal(g_unlink(options->config) + g_rmdir(folder), 0);
    assert_string_equal(found, address->expected);
}

TEST(an_address_leads_to_its_forge)
{
    static const Address addresses[] = {
        {"https://gitlab.com/a/b/c/-/merge_requests/7/diffs#note_1", "", "gitlab gitlab.com a/b/c"},
        {"git@gitlab.com:a/b/c.git", "--forge=gitea", "gitlab gitlab.com a/b/c"},
        {"ssh://git@altssh.gitlab.com:443/a/b.git", "", "gitlab gitlab.com a/b"},
        {"https://codeberg.org/a/b/src/branch/main", "", "gitea codeberg.org a/b"},
        {"https://git.example:8443/a/b/-/tree/main", "", "gitlab git.example:8443 a/b"},
        {"https://git.example:8443/a/b/pull/7", "", "github git.example a/b"},
        {"https://git.example/a/b/issues", "--forge=gitlab", "gitlab git.example a/b/issues"},
        {"https://git.example/a/b/merge_requests/7", "--forge=gitlab", "gitlab git.example a/b"},
        {"https://git.example:3000/git/a/b/pulls/7", "--forge=forgejo", "gitea git.example:3000/git a/b"},
        {"localhost:3000/a/b", "--forge=gitea", "gitea localhost:3000 a/b"},
        {"ssh://git@git.example:2222/a/b.git", "GITEA_HOST=git.example:3000", "gitea git.example:3000 a/b"},
        {"git.example/a/b", "--api-url=https://git.example/api/v4/", "gitlab git.example a/b"},
        {"git.example/a/b", "--api-url=https://git.example/api/graphql", "github git.example a/b"},
        {"git@lab.example:a/b/c.git", "", "gitlab lab.example a/b/c"},
        {"lab.example/a/b", "--forge=gitea", "gitea lab.example a/b"},
        {"https://tea.example/a/b/releases/tag/v1%2B2", "", "gitea tea.example a/b"},
        {"https://sub.example:8443/lab/a/b/-/tags", "", "gitlab sub.example:8443/lab a/b"},
        {"git@sub.example:a/b.git", "", "gitlab sub.example:8443/lab a/b"},
        {"git@sub.example:lab/a/b.git", "", "gitlab sub.example:8443/lab lab/a/b"},
        {"https://x.example/tea/a/b", "GITLAB_HOST=x.example/lab GITEA_HOST=x.example/tea",
         "gitea x.example/tea a/b"},
        {"https://gitlab-ci-token:secret@ci.example/lab/own/project.git", LAB_JOB,
         "gitlab ci.example/lab own/project"},
        {"a/b", "GITLAB_HOST=git.example", "github - a/b"},
        {"a/b", "--forge=gitlab", "gitlab gitlab.com a/b"},
        {"a/b/c", "GITLAB_HOST=git.example", "gitlab git.example a/b/c"},
        {"a/b", LAB_JOB, "gitlab ci.example/lab a/b"},
        {"a/b", LAB_JOB " GH_TOKEN=x", "github - a/b"},
        {"own/project", LAB_JOB " GH_TOKEN=x", "gitlab ci.example/lab own/project"},
        {"a/b", TEA_JOB " GITHUB_TOKEN=x", "gitea ci.example a/b"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(addresses); i++)
        check_address(&addresses[i], FALSE);
}

TEST(so_does_an_organisation)
{
    static const Address owners[] = {
        {"acme", "", "github - acme"},
        {"acme", "--forge=gitea", "gitea codeberg.org acme"},
        {"acme/tools", "", "gitlab gitlab.com acme/tools"},
        {"https://gitlab.com/groups/acme/tools/", "", "gitlab gitlab.com acme/tools"},
        {"tea.example/acme", "", "gitea tea.example acme"},
        {"github.com/acme", "", "github github.com acme"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(owners); i++)
        check_address(&owners[i], TRUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_goes_only_to_the_server_that_the_user_named),
        cmocka_unit_test(what_would_expose_a_token_is_refused_and_not_repeated),
        cmocka_unit_test(the_token_of_a_job_on_forgejo_never_goes_to_github),
        cmocka_unit_test(an_unknown_host_is_told_what_to_do),
        cmocka_unit_test(an_address_leads_to_its_forge),
        cmocka_unit_test(so_does_an_organisation),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
