#include "forge/gitea/events.h"

#include "base/each.h"
#include "forge/gitea/parse.h"
#include "forge/rest/json.h"

/* One that was submitted. */
typedef struct {
    gint64 id;
    const json_t *node;
    PtVerdict verdict;
    PtTime at;
    const json_t *event; /* The one that submitted it, or NULL. */
    gboolean was_dismissed;
    const char *pushed; /* The commit that an erased push brought since the review before, or NULL. */
    PtTime pushed_after;
} Review;

typedef struct {
    GPtrArray *all;    /* Review, in order of time. */
    GHashTable *by_id; /* The same. */
} Reviews;

static void reviews_clear(Reviews *reviews)
{
    g_ptr_array_unref(reviews->all);
    g_hash_table_unref(reviews->by_id);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reviews, reviews_clear)

static gboolean is(const json_t *event, const char *type)
{
    return pt_node_is(event, "type", type);
}

/* The other states are those of pending reviews and of requests. */
static gboolean read_verdict(const json_t *review, PtVerdict *verdict)
{
    *verdict = pt_node_is(review, "state", "APPROVED")          ? PT_VERDICT_APPROVED
               : pt_node_is(review, "state", "REQUEST_CHANGES") ? PT_VERDICT_CHANGES_REQUESTED
                                                                : PT_VERDICT_COMMENTED;
    return *verdict != PT_VERDICT_COMMENTED || pt_node_is(review, "state", "COMMENT");
}

static Review *find_review(const Reviews *reviews, const json_t *event)
{
    gint64 id = pt_node_count(event, "review_id");

    return g_hash_table_lookup(reviews->by_id, &id);
}

/* submitted_at is when a review was begun, and that too may have logged an event. */
static void date_reviews(const Reviews *reviews, const json_t *timeline)
{
    PT_EACH_JSON (event, timeline) {
        Review *review = find_review(reviews, event);

        if (review && is(event, "review") && pt_node_time(event, "created_at") != PT_TIME_NONE) {
            review->at = pt_node_time(event, "created_at");
            review->event = event;
        } else if (review && is(event, "dismiss_review")) {
            review->was_dismissed = TRUE;
        }
    }
}

/* Returns the time of the first push on record if some push was forced; else PT_TIME_NONE. */
static PtTime find_erasure(const json_t *timeline)
{
    PtTime first = PT_TIME_NONE;

    PT_EACH_JSON (event, timeline) {
        const char *body = is(event, "pull_push") ? pt_node_text(event, "body") : NULL;
        json_auto_t *push = body ? json_loads(body, 0, NULL) : NULL;

        if (body && first == PT_TIME_NONE)
            first = pt_node_time(event, "created_at");
        if (pt_node_flag(push, "is_force_push"))
            return first;
    }
    return PT_TIME_NONE;
}

static void find_erased_pushes(const Reviews *reviews, PtTime erased_until)
{
    const Review *before = NULL;

    PT_EACH (Review, review, reviews->all) {
        const char *commit = pt_node_text(review->node, "commit_id");
        PtOid oid;

        if (review->at >= erased_until || !pt_oid_parse(&oid, commit))
            continue;
        if (before && !pt_node_is(before->node, "commit_id", commit)) {
            review->pushed = commit;
            review->pushed_after = before->at;
        }
        before = review;
    }
}

static gint compare_reviews(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(const Review *const *)a)->at, (*(const Review *const *)b)->at);
}

static Reviews read_reviews(const PtGiteaDetails *details)
{
    Reviews reviews = {g_ptr_array_new_with_free_func(g_free), g_hash_table_new(g_int64_hash, g_int64_equal)};

    PT_EACH_JSON (node, details->reviews) {
        Review review = {
            .id = pt_node_count(node, "id"), .node = node, .at = pt_node_time(node, "submitted_at")};

        if (!read_verdict(node, &review.verdict) || g_hash_table_contains(reviews.by_id, &review.id))
            continue;
        Review *kept = g_memdup2(&review, sizeof review);
        g_ptr_array_add(reviews.all, kept);
        g_hash_table_insert(reviews.by_id, &kept->id, kept);
    }
    date_reviews(&reviews, details->timeline);
    g_ptr_array_sort(reviews.all, compare_reviews);
    find_erased_pushes(&reviews, find_erasure(details->timeline));
    return reviews;
}

gboolean pt_gitea_tells_of_reviews(const json_t *timeline)
{
    PT_EACH_JSON (event, timeline) {
        if (is(event, "review") || !json_is_object(event))
            return TRUE;
    }
    return FALSE;
}

gboolean pt_gitea_may_have_replies(const json_t *review)
{
    PtVerdict verdict;

    return read_verdict(review, &verdict) && pt_node_count(review, "id") > 0 &&
           pt_node_count(review, "comments_count") > 1;
}

GPtrArray *pt_gitea_list_erased_pushes(const PtGiteaDetails *details)
{
    g_auto(Reviews) reviews = read_reviews(details);
    GPtrArray *commits = g_ptr_array_new();

    PT_EACH (const Review, review, reviews.all) {
        if (review->pushed)
            g_ptr_array_add(commits, (gpointer)review->pushed);
    }
    return commits;
}

static void add(PtPull *pull, PtEvent event)
{
    if (event.at == PT_TIME_NONE)
        pull->lacks |= PT_LACKS_TAIL;
    else
        g_array_append_val(pull->events, event);
}

static PtEvent read_event(const json_t *node, PtEventKind kind)
{
    return (PtEvent){.kind = (guint8)kind,
                     .at = pt_node_time(node, "created_at"),
                     .actor = pt_gitea_account(node, "user")};
}

/* It is dated by its commit, or else just before the review that saw it. */
static void add_erased_push(PtPull *pull, const Review *review, const PtGiteaDetails *details)
{
    PtTime at = pt_node_time(json_object_get(details->commits, review->pushed), "commit.committer.date");

    if (at <= review->pushed_after || at > review->at)
        at = review->at - (review->at > review->pushed_after);
    add(pull, (PtEvent){.kind = PT_EVENT_PUSH, .at = at});
}

/* Each is a commenting review, as on GitHub. */
static void add_replies(PtPull *pull, const Review *review, const PtGiteaDetails *details)
{
    g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, review->id);
    const json_t *comments = json_object_get(details->threads, id);

    if (json_is_null(comments))
        pull->lacks |= PT_LACKS_TAIL;
    PT_EACH_JSON (comment, comments) {
        PtEvent reply = read_event(comment, PT_EVENT_REVIEW);

        if (reply.at > review->at || reply.actor != pt_gitea_account(review->node, "user"))
            add(pull, reply);
    }
}

/* A review's own flag is also set by its writer's next verdict, and the event stays if it is taken back. */
static void add_review(PtPull *pull, const Review *review, const PtGiteaDetails *details)
{
    if (review->pushed)
        add_erased_push(pull, review, details);
    add(pull, (PtEvent){
                  .kind = PT_EVENT_REVIEW,
                  .at = review->at,
                  .actor = pt_gitea_account(review->node, "user"),
                  .verdict = (guint8)review->verdict,
                  .dismissed = review->was_dismissed && pt_node_flag(review->node, "dismissed"),
                  .approves = (guint8)pt_text_is_approving(pt_node_text(review->node, "body")),
              });
    add_replies(pull, review, details);
}

/* Returns the prefixes that this server must be using, for the title of @pull to agree with its flag. */
static GPtrArray *list_draft_prefixes(const PtPull *pull)
{
    GPtrArray *prefixes = g_ptr_array_new_with_free_func(g_free);
    gboolean explained = !pull->draft || !*pull->title;

    for (const char *const *prefix = pt_gitea_draft_prefixes; *prefix; prefix++) {
        gboolean has_it = pt_gitea_has_prefix(pull->title, *prefix);

        explained |= has_it;
        if (pull->draft || !has_it)
            g_ptr_array_add(prefixes, g_strdup(*prefix));
    }
    if (!explained)
        g_ptr_array_add(prefixes, g_strndup(pull->title, strcspn(pull->title, ":] ") + 1));
    return prefixes;
}

static gboolean marks_draft(const GPtrArray *prefixes, const char *title)
{
    PT_EACH (const char, prefix, prefixes) {
        if (pt_gitea_has_prefix(title, prefix))
            return TRUE;
    }
    return FALSE;
}

static void add_retitling(PtPull *pull, const json_t *node, const GPtrArray *prefixes)
{
    gboolean is_draft = marks_draft(prefixes, pt_node_text(node, "new_title"));

    if (is_draft != marks_draft(prefixes, pt_node_text(node, "old_title")))
        add(pull, read_event(node, is_draft ? PT_EVENT_DRAFT : PT_EVENT_READY));
}

/* One to a deleted account or team has no subject. */
static void add_request(PtPull *pull, const json_t *node, const char *path)
{
    PtEvent event =
        read_event(node, pt_node_flag(node, "removed_assignee") ? PT_EVENT_UNREQUESTED : PT_EVENT_REQUESTED);
    const char *name = pt_node_name(node, "assignee_team.name");
    g_autofree char *team = name ? g_strdup_printf("%.*s/%s", (int)strcspn(path, "/"), path, name) : NULL;

    event.subject = team ? g_intern_string(team) : pt_gitea_account(node, "assignee");
    add(pull, event);
}

static void add_labelling(PtPull *pull, const json_t *node)
{
    PtEvent event = read_event(node, pt_node_is(node, "body", "1") ? PT_EVENT_LABELED : PT_EVENT_UNLABELED);

    event.subject = pt_node_name(node, "label.name");
    if (event.subject)
        add(pull, event);
}

static void add_comment(PtPull *pull, const json_t *node)
{
    PtEvent event = read_event(node, PT_EVENT_COMMENT);

    event.approves = (guint8)pt_text_is_approving(pt_node_text(node, "body"));
    add(pull, event);
}

static void add_other(PtPull *pull, const json_t *node, const char *path, const GPtrArray *prefixes)
{
    if (!pt_node_text(node, "type")) /* What the server fails to convert comes as null. */
        pull->lacks |= PT_LACKS_TAIL;
    else if (is(node, "comment"))
        add_comment(pull, node);
    else if (is(node, "review_request"))
        add_request(pull, node, path);
    else if (is(node, "label"))
        add_labelling(pull, node);
    else if (is(node, "change_title"))
        add_retitling(pull, node, prefixes);
    else if (is(node, "close"))
        add(pull, read_event(node, PT_EVENT_CLOSED));
    else if (is(node, "reopen"))
        add(pull, read_event(node, PT_EVENT_REOPENED));
    else if (is(node, "pull_push"))
        add(pull, read_event(node, PT_EVENT_PUSH));
    else if (is(node, "merge_pull") && pull->state == PT_STATE_MERGED && !pull->merged_by)
        pull->merged_by = pt_gitea_account(node, "user");
}

void pt_gitea_parse_events(PtPull *pull, const char *path, const PtGiteaDetails *details)
{
    g_auto(Reviews) reviews = read_reviews(details);
    g_autoptr(GPtrArray) prefixes = list_draft_prefixes(pull);

    pull->asked |= PT_ASKED_EVENTS;
    pull->lacks = !details->timeline ? PT_LACKS_LISTS : !details->reviews ? PT_LACKS_REVIEWS : 0;
    if (!details->timeline)
        return;
    PT_EACH_JSON (node, details->timeline) {
        const Review *review = find_review(&reviews, node);

        if (review && review->event == node)
            add_review(pull, review, details);
        else
            add_other(pull, node, path, prefixes);
    }
    PT_EACH (const Review, review, reviews.all) {
        if (!review->event)
            add_review(pull, review, details);
    }
}
