/* The one loop through which every GraphQL request goes: it pages, and asks for less after a timeout. */
#pragma once

#include "forge/github/query.h"
#include "forge/github/reply.h"
#include "forge/ops.h"
#include "net/client.h"
#include "net/pace.h"

typedef struct {
    PtForge forge; /* First, so that a PtForge * is a PtGithub *. */
    PtClient *client;
    char *host, *token;
    const char *token_source;
    const PtListener *listener;
    const char *rest_prefix; /* Of REST addresses, relative to the GraphQL endpoint. */
    PtBackupReader read_backup;
    guint n_requests, n_connections;
    struct PtSurvey *survey; /* NULL unless several repositories are expected. */
    GPtrArray *team_jobs;    /* Likewise. They keep what has been read of teams. */

    /* What this run has learnt of the server and the token. */
    gboolean token_worked;
    PtTeamReach teams;      /* What queries ask for. */
    PtTeamReach most_teams; /* What has not been refused. */
    gboolean hides_teams;   /* A team has come as null with no error. */
    guint most_timelines;   /* In one query. */
} PtGithub;

/* One kind of paged work. */
typedef struct {
    const char *operation;
    guint most; /* The page size to start from. */
    /* Writes the next request, or returns FALSE when all is read. It is asked again after a fault. */
    gboolean (*ask)(void *work, const PtPace *pace, PtGql *query);
    /* Takes the data that the last request brought. */
    gboolean (*take)(void *work, const PtGithubReply *reply, GError **error);
    /* Hands over what @take has made of it, while the next request is on its way: @ask may come between them,
     * and nothing else. May be NULL. */
    gboolean (*store)(void *work, GError **error);
    gboolean needs_teams; /* It ends, with no error, if the token lacks their scope. */
    /* Hears of each timeout, and may get the request's items in another way. May be NULL. */
    gboolean (*rescue)(void *work, gboolean *rescued, GError **error);
    /* Drops the one item of the last request, which times out though the server answers others. Without it,
     * that ends the work. */
    gboolean (*skip)(void *work, GError **error);
} PtPaging;

/* Counts a request, and tells of it in the verbose log. */
void pt_github_log_request(PtGithub *github, const char *operation, guint page_size, const PtHttpReply *http,
                           const PtGithubReply *reply);

gboolean pt_github_page(PtGithub *github, const PtPaging *paging, void *work, GError **error);
/* The same over all connections. @lanes holds the work of each, in @lane_size bytes. They share what there is
 * to do, so one that had nothing to ask is asked again after every reply. */
gboolean pt_github_page_in_lanes(PtGithub *github, const PtPaging *paging, void *lanes, gsize lane_size,
                                 GError **error);
