#include "import/formats/graphql-events.h"

#include <string.h>

#include "import/formats/graphql-lists.h"
#include "import/formats/pulls.h"
#include "model/automation.h"

typedef struct {
    PtRecord *record;
    GHashTable *former_states; /* Of dismissed reviews, by id. */
} Reader;

/* Returns FALSE if the node lacks what makes it of use. */
typedef gboolean (*ReadNode)(const Reader *reader, const json_t *node);

static const char *peek_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* gh says whether an account is an app only for authors and mergers, so the others go by name. */
static gboolean is_unmarked_app(const json_t *account, const char *login)
{
    return login && !json_object_get(account, "is_bot") && !json_object_get(account, "__typename") &&
           pt_automation_is_app(login);
}

const char *pt_graphql_read_account(PtRecord *record, const json_t *object, const char *key)
{
    const json_t *account = json_object_get(object, key);
    const char *login = pt_field_name(record, object, key, "login");
    const char *path = peek_text(account, "resourcePath");

    if (login && g_str_has_prefix(login, "app/"))
        return pt_account_intern(login + strlen("app/"), TRUE);
    gboolean bot = pt_field_flag(record, account, "is_bot") ||
                   g_strcmp0(peek_text(account, "__typename"), "Bot") == 0 ||
                   (path && g_str_has_prefix(path, "/apps/")) || is_unmarked_app(account, login);
    return pt_record_note_account(record, pt_account_intern(login, bot), peek_text(account, "id"));
}

PtTime pt_graphql_read_time(PtRecord *record, const json_t *object, const char *key)
{
    PtTime time = pt_field_time(record, object, key);

    /* Some versions of gh write no time as Go's zero, in the year 1. */
    return time < 0 ? PT_TIME_NONE : time;
}

static gboolean read_review(const Reader *reader, const json_t *node)
{
    PtRecord *record = reader->record;
    const char *time = json_object_get(node, "submittedAt") ? "submittedAt" : "createdAt";
    const char *id = peek_text(node, "id");
    const char *former = id ? g_hash_table_lookup(reader->former_states, id) : NULL;
    const char *state = pt_field_text(record, node, "state");
    PtEvent event = {.at = pt_graphql_read_time(record, node, time),
                     .actor = pt_graphql_read_account(record, node, "author")};

    if (!state || !json_object_get(node, time) || !json_object_get(node, "author"))
        return FALSE;
    event = pt_review_make(event, former ? former : state, pt_field_body(record, node));
    event.dismissed |= former != NULL;
    pt_record_add_event(record, event);
    return TRUE;
}

static gboolean read_comment(const Reader *reader, const json_t *node)
{
    PtRecord *record = reader->record;
    PtEvent event = {.at = pt_graphql_read_time(record, node, "createdAt"), .kind = PT_EVENT_COMMENT};

    if (event.at == PT_TIME_NONE || !json_object_get(node, "author"))
        return FALSE;
    event.actor = pt_graphql_read_account(record, node, "author");
    event.approves = (guint8)pt_text_is_approving(pt_field_body(record, node));
    pt_record_add_event(record, event);
    return TRUE;
}

static gboolean read_commit(const Reader *reader, const json_t *node)
{
    const json_t *inner = json_object_get(node, "commit");

    pt_record_add_event(reader->record, (PtEvent){.at = pt_graphql_read_time(
                                                      reader->record, inner ? inner : node, "committedDate"),
                                                  .kind = PT_EVENT_PUSH});
    return TRUE;
}

/* Returns how whole the list is, once the nodes of no use are left out. */
static PtListState read_nodes(const Reader *reader, const PtNodeList *list, ReadNode read)
{
    gsize unread = 0;

    PT_EACH_JSON (node, list->nodes)
        unread += !read(reader, node);
    if (!unread)
        return list->state;
    return unread == json_array_size(list->nodes) ? PT_LIST_MISSING : MIN(list->state, PT_LIST_CUT);
}

/* Takes the list @key or, where that was not asked for, the items of @type in the timeline. With none there,
 * nothing shows that the query asked for them. */
static PtListState read_list(const Reader *reader, const json_t *json, const char *key, gsize cap,
                             const PtNodeList *timeline, const char *type, ReadNode read)
{
    g_auto(PtNodeList) list = pt_node_list_read(reader->record, json, key, cap);

    if (list.state == PT_LIST_MISSING && !json_array_size(list.nodes)) {
        PT_EACH_JSON (item, timeline->nodes) {
            if (g_strcmp0(peek_text(item, "__typename"), type) == 0)
                json_array_append(list.nodes, (json_t *)item);
        }
        list.state = json_array_size(list.nodes) ? timeline->state : PT_LIST_MISSING;
    }
    return read_nodes(reader, &list, read);
}

static const char *read_requested(PtRecord *record, const json_t *item)
{
    const json_t *asked = pt_field_object(record, item, "requestedReviewer");
    const char *team = pt_field_text(record, asked, "combinedSlug");
    const char *slug = pt_field_text(record, asked, "slug");

    if (team || slug)
        return team ? g_intern_string(team) : pt_record_name_team(record, slug);
    return pt_graphql_read_account(record, item, "requestedReviewer");
}

static void read_timeline_item(const Reader *reader, const json_t *item)
{
    static const char *const elsewhere[] = {"PullRequestReview", "IssueComment", "PullRequestCommit", NULL};
    static const char *const types[] = {"ReviewRequestedEvent",
                                        "ReviewRequestRemovedEvent",
                                        "LabeledEvent",
                                        "UnlabeledEvent",
                                        "ReadyForReviewEvent",
                                        "ConvertToDraftEvent",
                                        "ClosedEvent",
                                        "ReopenedEvent",
                                        "HeadRefForcePushedEvent",
                                        NULL};
    static const guint8 kinds[] = {PT_EVENT_REQUESTED, PT_EVENT_UNREQUESTED, PT_EVENT_LABELED,
                                   PT_EVENT_UNLABELED, PT_EVENT_READY,       PT_EVENT_DRAFT,
                                   PT_EVENT_CLOSED,    PT_EVENT_REOPENED,    PT_EVENT_PUSH};
    PtRecord *record = reader->record;
    const char *type = pt_field_text(record, item, "__typename");
    const char *dismissed = peek_text(json_object_get(item, "review"), "id");
    int found = pt_word_find(types, type);

    if (dismissed) {
        g_hash_table_insert(reader->former_states, (gpointer)dismissed,
                            (gpointer)peek_text(item, "previousReviewState"));
    } else if (found >= 0) {
        PtEvent event = {.at = pt_graphql_read_time(record, item, "createdAt"), .kind = kinds[found]};
        event.actor = pt_graphql_read_account(record, item, "actor");
        event.subject = json_object_get(item, "label")
                            ? g_intern_string(pt_field_inner_text(record, item, "label", "name"))
                            : read_requested(record, item);
        pt_record_add_event(record, event);
    } else if (pt_word_find(elsewhere, type) < 0) {
        pt_record_skip_event(record, type ? type : "with no __typename");
    }
}

/* A query that asked only for the changes to a draft would leave a pull request one for ever. */
static void drop_unanswered_drafts(PtPull *pull)
{
    for (guint i = pull->events->len; !pull->draft && i-- > 0;) {
        guint8 kind = g_array_index(pull->events, PtEvent, i).kind;
        if (kind == PT_EVENT_READY)
            return;
        if (kind == PT_EVENT_DRAFT)
            g_array_remove_index_fast(pull->events, i);
    }
}

/* A reply does not show which kinds of event its query asked for, so its timeline never counts as whole. */
void pt_graphql_read_events(PtRecord *record, const json_t *json, gsize cap)
{
    g_autoptr(GHashTable) former_states = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(PtNodeList) timeline = pt_node_list_read(record, json, "timelineItems", 0);
    Reader reader = {record, former_states};

    PT_EACH_JSON (item, timeline.nodes)
        read_timeline_item(&reader, item);
    drop_unanswered_drafts(record->pull);
    read_list(&reader, json, "commits", cap, &timeline, "PullRequestCommit", read_commit);
    PtListState reviews =
        read_list(&reader, json, "reviews", cap, &timeline, "PullRequestReview", read_review);
    PtListState comments = read_list(&reader, json, "comments", cap, &timeline, "IssueComment", read_comment);
    record->pull->lacks = PT_LACKS_TIMELINE | (reviews == PT_LIST_MISSING ? PT_LACKS_REVIEWS : 0U) |
                          (comments == PT_LIST_MISSING ? PT_LACKS_COMMENTS : 0U) |
                          (reviews == PT_LIST_CUT || comments == PT_LIST_CUT ? PT_LACKS_TAIL : 0U);
}
