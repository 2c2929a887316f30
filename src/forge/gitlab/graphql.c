#include "forge/gitlab/graphql.h"

#include "base/error.h"
#include "base/json.h"

enum {
    MOST_TRIES = 3,
    MOST_FAILURES = 4, /* In a row, before GraphQL is left alone. */
};

static void go_without(PtGitlab *gitlab, const char *reason)
{
    gitlab->without_graphql = TRUE;
    pt_notify(gitlab->listener, PT_NOTICE_INFO,
              "%s does not answer in GraphQL (%s). Going on with REST alone, which takes more requests",
              gitlab->forge.host, reason);
}

/* GitLab reports its own time limit with HTTP 200. */
static gboolean has_timed_out(const json_t *root)
{
    PT_EACH_JSON (fault, json_object_get(root, "errors")) {
        const char *message = pt_node_text(fault, "message");

        if (message && (strstr(message, "Timeout") || strstr(message, "timed out")))
            return TRUE;
    }
    return FALSE;
}

/* Sets @answer to NULL if there is none to be had. */
static gboolean send_query(PtGitlab *gitlab, const char *body, PtRestReply **answer, GError **error)
{
    PtClient *client = pt_rest_get_client(gitlab->rest);
    PtTries tries = {0};

    for (;;) {
        g_autoptr(GError) refusal = NULL;
        g_autoptr(PtRestReply) reply =
            pt_rest_send(gitlab->rest, &(PtHttpRequest){"../graphql", body}, &refusal);

        if (!reply) {
            go_without(gitlab, refusal->code == PT_ERROR_AUTH ? "HTTP 401" : "no reply of an API");
            return TRUE;
        }
        if (reply->judgement.kind == PT_JUDGED_FAULT &&
            (tries.failures + 1 >= MOST_TRIES || pt_client_is_last_try(client, &tries)))
            return TRUE;
        if (!pt_client_settle(client, &tries, &reply->judgement, error))
            return FALSE;
        if (reply->judgement.kind == PT_JUDGED_ANSWERED) {
            *answer = g_steal_pointer(&reply);
            return TRUE;
        }
    }
}

gboolean pt_gitlab_query(PtGitlab *gitlab, const char *query, json_t *variables, json_t **data,
                         GError **error)
{
    json_auto_t *request = json_pack("{s:s,s:o}", "query", query, "variables", variables);
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(PtRestReply) reply = NULL;

    *data = NULL;
    pt_json_append_line(body, request, JSON_COMPACT);
    if (!gitlab->without_graphql && !send_query(gitlab, body->str, &reply, error))
        return FALSE;
    if (gitlab->without_graphql)
        return TRUE;
    /* With any error, a null cannot be told from a value. */
    if (reply && json_is_object(pt_node_get(reply->json, "data")) &&
        !json_array_size(pt_node_get(reply->json, "errors"))) {
        gitlab->graphql_failures = 0;
        *data = json_incref(pt_node_get(reply->json, "data"));
    } else if (reply && !pt_node_get(reply->json, "data") && !has_timed_out(reply->json)) {
        g_autofree char *status = g_strdup_printf("HTTP %ld", reply->status);
        go_without(gitlab, reply->json ? "it refuses the query" : status);
    } else if (++gitlab->graphql_failures == MOST_FAILURES) {
        go_without(gitlab, "it keeps failing");
    }
    return TRUE;
}

static gboolean add_nodes(PtGitlab *gitlab, const PtGitlabProject *project, const char *query,
                          const gint64 *numbers, guint count, json_t *nodes, gboolean *answered,
                          GError **error)
{
    json_t *iids = json_array();
    json_auto_t *data = NULL;

    for (guint i = 0; i < count; i++)
        json_array_append_new(iids, json_sprintf("%" G_GINT64_FORMAT, numbers[i]));
    if (!pt_gitlab_query(gitlab, query,
                         json_pack("{s:s,s:o,s:i}", "path", project->path, "iids", iids, "count", (int)count),
                         &data, error))
        return FALSE;
    *answered = data != NULL;
    PT_EACH_JSON (node, pt_node_get(data, "project.mergeRequests.nodes")) {
        if (pt_node_text(node, "iid"))
            json_object_set(nodes, pt_node_text(node, "iid"), node);
    }
    return TRUE;
}

gboolean pt_gitlab_query_merge_requests(PtGitlab *gitlab, const PtGitlabProject *project,
                                        const char *selection, const gint64 *numbers, guint count,
                                        json_t **nodes, GError **error)
{
    g_autofree char *query =
        g_strdup_printf("query($path:ID!,$iids:[String!],$count:Int){project(fullPath:$path){"
                        "mergeRequests(iids:$iids,first:$count){nodes{iid %s}}}}",
                        selection);

    *nodes = json_object();
    for (guint done = 0, size = count; done < count && !gitlab->without_graphql;) {
        gboolean answered = FALSE;

        size = MIN(size, count - done);
        if (!add_nodes(gitlab, project, query, numbers + done, size, *nodes, &answered, error))
            return FALSE;
        /* A query that was too heavy is halved, until REST would cost little more. */
        if (answered || size <= count / 4 + 1)
            done += size;
        else
            size = (size + 1) / 2;
    }
    return TRUE;
}

const json_t *pt_gitlab_find_node(const json_t *nodes, gint64 number)
{
    g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT, number);

    return json_object_get(nodes, key);
}
