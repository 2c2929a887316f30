#include "forge/gitlab/people.h"

#include "base/each.h"
#include "dialect/gitlab/events.h"
#include "dialect/gitlab/objects.h"
#include "forge/gitlab/graphql.h"

static void learn(PtGitlab *gitlab, PtGitlabUser user)
{
    if (!user.name || user.bot == PT_UNKNOWN)
        return;
    g_hash_table_add(gitlab->looked_up, (gpointer)user.name);
    if (user.bot)
        g_hash_table_add(gitlab->bots, (gpointer)user.name);
}

static void want(PtGitlab *gitlab, GArray *wanted, PtGitlabUser user)
{
    if (user.name && g_hash_table_add(gitlab->looked_up, (gpointer)user.name))
        g_array_append_val(wanted, user);
}

/* Those whom only a note names come last, since only the others have the id that REST needs. */
static GArray *list_wanted(PtGitlab *gitlab, const GPtrArray *all)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(PtGitlabItem));
    GArray *wanted = g_array_new(FALSE, FALSE, sizeof(PtGitlabUser));

    PT_EACH (const PtGitlabFacts, facts, all)
        g_array_append_vals(items, facts->items->data, facts->items->len);
    PT_EACH_VALUE (const PtGitlabItem, item, items)
        learn(gitlab, item->user);
    PT_EACH_VALUE (const PtGitlabItem, item, items) {
        if (item->kind < PT_GITLAB_IDLE)
            want(gitlab, wanted, item->user);
    }
    PT_EACH_VALUE (const PtGitlabItem, item, items) {
        if (item->kind == PT_GITLAB_REQUESTED && !gitlab->without_graphql)
            want(gitlab, wanted, (PtGitlabUser){item->subject, PT_UNKNOWN, PT_UNKNOWN});
    }
    return wanted;
}

static gboolean ask_rest(PtGitlab *gitlab, const PtGitlabUser *users, guint count, GError **error)
{
    g_autoptr(GPtrArray) addresses = pt_addresses_new();

    for (guint i = 0; i < count && !gitlab->users_refused; i++) {
        if (users[i].id != PT_UNKNOWN)
            pt_addresses_add(addresses, "users/%" G_GINT64_FORMAT, users[i].id);
    }
    g_autoptr(GPtrArray) replies = pt_rest_gather(
        gitlab->rest, addresses, pt_gitlab_get_optional_flags(gitlab) | PT_REST_MAY_FAIL, error);
    if (!replies)
        return FALSE;
    PT_EACH (const PtRestReply, reply, replies) {
        gitlab->users_refused |= pt_gitlab_is_refusal(reply);
        learn(gitlab, pt_gitlab_read_user(reply->json));
    }
    return TRUE;
}

static gboolean ask(PtGitlab *gitlab, const PtGitlabUser *users, guint count, GError **error)
{
    static const char query[] =
        "query($names:[String!]){users(usernames:$names,first:100){nodes{username bot}}}";
    json_t *names = json_array();
    json_auto_t *data = NULL;

    for (guint i = 0; i < count; i++)
        json_array_append_new(names, json_string(users[i].name));
    if (!pt_gitlab_query(gitlab, query, json_pack("{s:o}", "names", names), &data, error))
        return FALSE;
    PT_EACH_JSON (user, pt_node_get(data, "users.nodes"))
        learn(gitlab, pt_gitlab_read_user(user));
    return json_is_array(pt_node_get(data, "users.nodes")) || ask_rest(gitlab, users, count, error);
}

gboolean pt_gitlab_look_up_people(PtGitlab *gitlab, const GPtrArray *all, GError **error)
{
    g_autoptr(GArray) wanted = list_wanted(gitlab, all);

    /* REST shows a user only to a proper token. */
    gitlab->users_refused |= gitlab->limited;
    for (guint done = 0; done < wanted->len; done += PT_GITLAB_PAGE) {
        if (!ask(gitlab, &g_array_index(wanted, PtGitlabUser, done), MIN(wanted->len - done, PT_GITLAB_PAGE),
                 error))
            return FALSE;
    }
    return TRUE;
}

void pt_gitlab_name_people(const PtGitlab *gitlab, PtPull *pull, const PtGitlabFacts *facts, PtTime seen_at,
                           GArray *accounts)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);

    pt_gitlab_mark_bots(pull, gitlab->bots);
    PT_EACH_VALUE (const PtGitlabItem, item, facts->items) {
        if (item->kind >= PT_GITLAB_IDLE || !item->user.name || item->user.id == PT_UNKNOWN ||
            !g_hash_table_add(listed, (gpointer)item->user.name))
            continue;
        PtAccountLogin account = {pt_gitlab_global_id("User", item->user.id),
                                  pt_gitlab_name_account(item->user.name, gitlab->bots), seen_at};
        g_array_append_val(accounts, account);
    }
}
