#include "forge/github/query.h"

#include "base/arena.h"
#include "base/error.h"

#define ACTED "createdAt actor{...Who}"
#define ASKED "fragment Asked on RequestedReviewer{__typename ...Who"

static const char *const asked_fragments[] = {
    [PT_TEAMS_NONE] = ASKED "}",
    [PT_TEAMS_OF_ORGANIZATIONS] = ASKED " ...on Team{combinedSlug}}",
    [PT_TEAMS_ALL] = ASKED " ...on Team{combinedSlug} ...on EnterpriseTeam{slug}}",
};

/* A query may hold only the fragments that it uses. Each comes before those that it uses itself. */
static const struct {
    const char *use, *text; /* With no text, it is one of asked_fragments. */
} fragments[] = {
    {"...Entry",
     "fragment Entry on PullRequest{...Head labels(first:100){pageInfo{hasNextPage} nodes{name}}}"},
    {"...Head",
     "fragment Head on PullRequest{number title state isDraft createdAt updatedAt closedAt mergedAt"
     " baseRefName author{...Who} mergedBy{...Who} mergeCommit{oid} milestone{title}"
     " headRefName isCrossRepository}"},
    {"...Review", "fragment Review on PullRequestReview{id state submittedAt body author{...Who}}"},
    {"...Event", "fragment Event on PullRequestTimelineItems{__typename"
                 " ...on IssueComment{createdAt author{...Who} body}"
                 " ...on PullRequestCommit{commit{committedDate}}"
                 " ...on MergedEvent{landed:commit{oid}}"
                 " ...on ReviewDismissedEvent{previousReviewState review{id}}"
                 " ...on ReviewRequestedEvent{" ACTED " requestedReviewer{...Asked}}"
                 " ...on ReviewRequestRemovedEvent{" ACTED " requestedReviewer{...Asked}}"
                 " ...on LabeledEvent{" ACTED " label{name}}"
                 " ...on UnlabeledEvent{" ACTED " label{name}}"
                 " ...on ReadyForReviewEvent{" ACTED "}"
                 " ...on ConvertToDraftEvent{" ACTED "}"
                 " ...on HeadRefForcePushedEvent{" ACTED "}"
                 " ...on ClosedEvent{" ACTED "}"
                 " ...on ReopenedEvent{" ACTED "}}"},
    {"...Asked", NULL},
    {"...Who", "fragment Who on Actor{__typename login ...on Node{id}}"},
    {"...Tip", "fragment Tip on Commit{oid committedDate}"},
};

struct PtGql {
    const char *operation;
    GString *declarations, *selection;
    json_t *variables;
    PtArena *arena;
};

PtGql *pt_gql_new(const char *operation)
{
    PtGql *query = g_new(PtGql, 1);

    *query = (PtGql){operation, g_string_new(NULL), g_string_new(NULL), json_object(), pt_arena_new()};
    return query;
}

void pt_gql_free(PtGql *query)
{
    if (!query)
        return;
    g_string_free(query->declarations, TRUE);
    g_string_free(query->selection, TRUE);
    json_decref(query->variables);
    pt_arena_free(query->arena);
    g_free(query);
}

void pt_gql_add(PtGql *query, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(query->selection, format, arguments);
    va_end(arguments);
    g_string_append_c(query->selection, ' ');
}

static const char *bind(PtGql *query, const char *name, const char *type, json_t *value)
{
    const char *variable =
        json_object_get(query->variables, name)
            ? pt_arena_printf(query->arena, "$%s%zu", name, json_object_size(query->variables))
            : pt_arena_printf(query->arena, "$%s", name);

    json_object_set_new(query->variables, variable + 1, value ? value : json_null());
    g_string_append_printf(query->declarations, "%s:%s ", variable, type);
    return variable;
}

const char *pt_gql_bind_text(PtGql *query, const char *name, const char *type, const char *text)
{
    return bind(query, name, type, json_string(text));
}

const char *pt_gql_bind_number(PtGql *query, const char *name, gint64 number)
{
    return bind(query, name, "Int!", json_integer(number));
}

void pt_gql_open_repository(PtGql *query, const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", 2);
    const char *owner = pt_gql_bind_text(query, "owner", "String!", parts[0]);

    pt_gql_add(query, "repository(owner:%s,name:%s){", owner,
               pt_gql_bind_text(query, "name", "String!", parts[0] ? parts[1] : NULL));
}

char *pt_gql_format(const PtGql *query, PtTeamReach teams)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "query %s", query->operation);
    if (query->declarations->len)
        g_string_append_printf(text, "(%s)", query->declarations->str);
    g_string_append_printf(text, "{rateLimit{cost} %s}", query->selection->str);
    for (gsize i = 0; i < G_N_ELEMENTS(fragments); i++) {
        if (strstr(text->str, fragments[i].use))
            g_string_append_printf(text, "\n%s",
                                   fragments[i].text ? fragments[i].text : asked_fragments[teams]);
    }
    json_auto_t *body = json_pack("{s:s,s:s,s:O}", "operationName", query->operation, "query", text->str,
                                  "variables", query->variables);
    return json_dumps(body, JSON_COMPACT);
}

void pt_cursor_clear(PtCursor *cursor)
{
    g_clear_pointer(&cursor->after, g_free);
    g_clear_pointer(&cursor->used, g_hash_table_unref);
}

void pt_gql_add_list(PtGql *query, const char *name, const char *arguments, guint size,
                     const PtCursor *cursor, const char *fields)
{
    pt_gql_add(query, "%s(first:%u", name, size);
    if (cursor->after)
        pt_gql_add(query, "after:%s", pt_gql_bind_text(query, "after", "String", cursor->after));
    pt_gql_add(query, "%s){pageInfo{hasNextPage endCursor} nodes{%s}}", arguments, fields);
}

gboolean pt_cursor_advance(PtCursor *cursor, const json_t *list, GError **error)
{
    const json_t *nodes = json_object_get(list, "nodes");
    const json_t *has_more = pt_node_get(list, "pageInfo.hasNextPage");
    const char *end = pt_node_text(list, "pageInfo.endCursor");

    cursor->lacks |= !json_is_array(nodes) || !json_is_boolean(has_more);
    for (size_t i = 0; i < json_array_size(nodes); i++)
        cursor->lacks |= !json_is_object(json_array_get(nodes, i));
    cursor->done = !json_is_true(has_more);
    if (cursor->done)
        return TRUE;
    if (!cursor->used)
        cursor->used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!end || !g_hash_table_add(cursor->used, g_strdup(end)))
        return pt_fail(error, PT_ERROR_INPUT,
                       "the pages of a list do not lead to its end. Try again later, and check any proxy");
    g_free(cursor->after);
    cursor->after = g_strdup(end);
    return TRUE;
}
