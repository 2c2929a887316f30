#include "unit.h"

#include "base/error.h"
#include "forge/github/access.h"
#include "net/pace.h"
#include "net/url.h"

/* Each variable holds its own name. No gh client is on this path. */
static const char *const tokens[] = {"PATH=/nonexistent", "GH_TOKEN=GH_TOKEN", "GITHUB_TOKEN=GITHUB_TOKEN",
                                     "GH_ENTERPRISE_TOKEN=GH_ENTERPRISE_TOKEN", NULL};

TEST(each_host_has_its_endpoint_and_its_token)
{
    static const struct {
        const char *pasted, *api_url, *variable, *value;
        const char *api, *host, *token;
    } cases[] = {
        {.api = "https://api.github.com/graphql", "github.com", "GH_TOKEN"},
        {NULL, NULL, "GH_TOKEN", "", "https://api.github.com/graphql", "github.com", "GITHUB_TOKEN"},
        {"acme.ghe.com", .api = "https://api.acme.ghe.com/graphql", "acme.ghe.com", "GH_TOKEN"},
        {NULL, NULL, "GH_HOST", " Git.Example\n", "https://git.example/api/graphql", "git.example",
         "GH_ENTERPRISE_TOKEN"},
        {"git.example", NULL, "GH_HOST", "https://git.example:8443/", "https://git.example:8443/api/graphql",
         "git.example:8443", "GH_ENTERPRISE_TOKEN"},
        {"github.com", NULL, "GH_HOST", "git.example", "https://api.github.com/graphql", "github.com",
         "GH_TOKEN"},
        {NULL, "https://git.example/api/graphql", .api = "https://git.example/api/graphql", "git.example",
         "GH_ENTERPRISE_TOKEN"},
        {NULL, "https://api.github.com:443/graphql", .api = "https://api.github.com/graphql", "github.com",
         "GH_TOKEN"},
        {NULL, "http://[::1]:8000/graphql", .api = "http://[::1]:8000/graphql", "github.com", "GH_TOKEN"},
        /* A pasted address alone earns a server no token. */
        {"other.example", .api = "https://other.example/api/graphql", "other.example", NULL},
        {"git.exam", NULL, "GH_HOST", "git.example", "https://git.exam/api/graphql", "git.exam", NULL},
        {NULL, NULL, "GH_TOKEN", "two\nlines", "https://api.github.com/graphql", "github.com", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) environment = g_strdupv((GStrv)tokens);
        PtForgeOptions options = {.host = cases[i].pasted, .api_url = cases[i].api_url};
        g_autoptr(GError) error = NULL;
        const char *source = NULL;

        if (cases[i].variable)
            environment = g_environ_setenv(environment, cases[i].variable, cases[i].value, TRUE);
        g_autoptr(PtGithubSite) site = pt_github_site_new(&options, environment, NULL);
        g_autofree char *api = g_uri_to_string(site->api);
        g_autofree char *token = pt_github_find_token(site, environment, &source, &error);
        assert_string_equal(api, cases[i].api);
        assert_string_equal(site->host, cases[i].host);
        assert_string_equal(token ? token : "none", cases[i].token ? cases[i].token : "none");
        assert_true(token || g_error_matches(error, PT_ERROR, PT_ERROR_AUTH));
    }
}

TEST(a_workflow_on_a_server_uses_its_own_token)
{
    const char *environment[] = {"GITHUB_SERVER_URL=https://git.example", "GITHUB_TOKEN=job", NULL};
    g_autoptr(PtGithubSite) site = pt_github_site_new(&(PtForgeOptions){0}, (GStrv)environment, NULL);
    const char *source = NULL;
    g_autofree char *token = pt_github_find_token(site, (GStrv)environment, &source, NULL);

    assert_string_equal(site->host, "git.example");
    assert_string_equal(token, "job");
}

TEST(unsafe_addresses_are_refused_and_not_repeated)
{
    static const char *const addresses[] = {
        "http://git.example/secret",
        "http://127.0.0.1.example/secret",
        "https://ann:secret@git.example/",
        "ftp://git.example/secret",
        "git.example/secret",
        "https:///secret",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(addresses); i++) {
        g_autoptr(GError) error = NULL;

        assert_null(pt_url_parse_api(addresses[i], &error));
        assert_int_equal(error->code, PT_ERROR_USAGE);
        assert_null(strstr(error->message, "secret"));
    }
}

TEST(an_address_and_an_endpoint_must_agree)
{
    PtForgeOptions options = {.host = "github.com", .api_url = "https://git.example/api/graphql"};
    g_autoptr(GError) error = NULL;

    assert_null(pt_github_site_new(&options, (GStrv)tokens, &error));
    assert_int_equal(error->code, PT_ERROR_USAGE);
}

TEST(pages_shrink_to_one_item_and_then_its_lists_do)
{
    PtPace pace = pt_pace_start(25);

    for (int i = 0; i < 4; i++)
        pt_pace_shrink(&pace);
    assert_int_equal(pace.count, 1);
    assert_int_equal(pace.nested, 100);
    for (int i = 0; i < 9; i++)
        pt_pace_shrink(&pace);
    assert_int_equal(pace.nested, 10);
    for (int i = 0; i < 48; i++)
        pt_pace_grow(&pace);
    assert_int_equal(pace.count, 25);
    assert_int_equal(pace.nested, 100);
}

TEST(a_size_that_times_out_is_tried_ever_more_rarely)
{
    PtPace pace = pt_pace_start(100);
    guint timeouts = 0, items = 0;

    for (int i = 0; i < 500; i++) {
        if (pace.count > 40) {
            timeouts++;
            pt_pace_shrink(&pace);
        } else {
            items += pace.count;
            pt_pace_grow(&pace);
        }
    }
    assert_in_range(timeouts, 3, 9);
    assert_in_range(items, 500 * 30, 500 * 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_host_has_its_endpoint_and_its_token),
        cmocka_unit_test(a_workflow_on_a_server_uses_its_own_token),
        cmocka_unit_test(unsafe_addresses_are_refused_and_not_repeated),
        cmocka_unit_test(an_address_and_an_endpoint_must_agree),
        cmocka_unit_test(pages_shrink_to_one_item_and_then_its_lists_do),
        cmocka_unit_test(a_size_that_times_out_is_tried_ever_more_rarely),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
