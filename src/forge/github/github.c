#include "forge/github/github.h"

#include "forge/github/access.h"
#include "forge/github/client.h"
#include "forge/github/cuts.h"
#include "forge/github/reads.h"
#include "forge/github/survey.h"

static void forget(PtGithub *github)
{
    g_clear_pointer(&github->survey, pt_survey_free);
    g_clear_pointer(&github->team_jobs, g_ptr_array_unref);
}

static void expect(PtForge *forge, const GArray *repos, const GPtrArray *teams)
{
    PtGithub *github = (PtGithub *)forge;

    forget(github);
    /* Alone, a new repository gains nothing: its first pages would be smaller than those it needs. */
    if (repos->len == 1 && g_array_index(repos, PtComingRepo, 0).is_new)
        return;
    github->survey = pt_survey_new(repos);
    github->team_jobs = pt_github_list_team_jobs(teams);
}

static void close_github(PtForge *forge)
{
    PtGithub *github = (PtGithub *)forge;

    forget(github);
    pt_client_free(github->client);
    g_free(github->host);
    g_free(github->token);
    g_free(github);
}

static const PtForgeOps ops = {
    .read_outline = pt_survey_read_outline,
    .read_history = pt_survey_read_history,
    .read_index = pt_survey_read_index,
    .read_pulls = pt_github_read_pulls,
    .read_paths = pt_github_read_paths,
    .read_marks = pt_github_read_marks,
    .read_teams = pt_github_read_teams,
    .read_repos = pt_github_read_repos,
    .close = close_github,
    .expect = expect,
};

static PtClient *open_client(const PtGithubSite *site, const char *token, const PtForgeOptions *options,
                             GError **error)
{
    PtClientOptions chosen = {
        .http = {options->proxy, options->ca_file, options->timeout_seconds},
        .name = site->host,
        .retries = options->retries,
        .most_in_flight = MAX(options->connections, 1),
        .listener = options->listener,
        .allowance = options->allowance,
    };

    return pt_client_new(site->api, token, &chosen, error);
}

PtForge *pt_github_open(const PtForgeOptions *options, GError **error)
{
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(PtGithubSite) site = pt_github_site_new(options, environment, error);
    const char *token_source = NULL;
    g_autofree char *token = site ? pt_github_find_token(site, environment, &token_source, error) : NULL;
    PtClient *client = token ? open_client(site, token, options, error) : NULL;

    if (!client)
        return NULL;
    PtGithub *github = g_new(PtGithub, 1);
    *github = (PtGithub){
        .client = client,
        .host = g_steal_pointer(&site->host),
        .token = g_steal_pointer(&token),
        .token_source = token_source,
        .listener = options->listener,
        .rest_prefix = g_str_has_suffix(g_uri_get_path(site->api), "/api/graphql") ? "v3/" : "",
        .read_backup = options->read_backup,
        .n_connections = MAX(options->connections, 1),
        .teams = PT_TEAMS_OF_ORGANIZATIONS,
        .most_teams = PT_TEAMS_ALL,
        .most_timelines = PT_GITHUB_MOST_TIMELINES,
    };
    github->forge = (PtForge){&ops, github->host};
    return &github->forge;
}
