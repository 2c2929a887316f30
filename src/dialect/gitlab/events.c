#include "dialect/gitlab/events.h"

#include "base/each.h"

enum {
    /* A review is published note by note, with its verdict last, and nothing else ties those together. */
    SAME_REVIEW_SECONDS = 3,
};

/* One person's comments that came all at once. They are the last of the events. */
typedef struct {
    const char *user; /* NULL if there are none. */
    guint start;
    PtTime first_at, last_at;
    gboolean on_diff, approves;
} Burst;

typedef struct {
    PtPull *pull;
    Burst burst;
    GHashTable *approvals; /* The index of each user's latest. */
} Making;

static gint compare_items(gconstpointer a, gconstpointer b)
{
    const PtGitlabItem *first = a, *second = b;

    if (first->at != second->at)
        return PT_COMPARE(first->at, second->at);
    if (first->list != second->list)
        return PT_COMPARE(first->list, second->list);
    if (first->id != second->id)
        return PT_COMPARE(first->id, second->id);
    return first->id == PT_UNKNOWN ? 0 : PT_COMPARE(first->nth, second->nth);
}

static void sort_items(GArray *items)
{
    guint kept = 0;

    g_array_sort(items, compare_items);
    PT_EACH_VALUE (const PtGitlabItem, item, items) {
        if (!kept || item->id == PT_UNKNOWN ||
            compare_items(item, &g_array_index(items, PtGitlabItem, kept - 1)))
            g_array_index(items, PtGitlabItem, kept++) = *item;
    }
    g_array_set_size(items, kept);
}

static PtEvent *add_event(PtPull *pull, const PtGitlabItem *item, PtEventKind kind)
{
    PtEvent event = {
        .at = item->at, .actor = item->user.name, .subject = item->subject, .kind = (guint8)kind};

    g_array_append_val(pull->events, event);
    return &g_array_index(pull->events, PtEvent, pull->events->len - 1);
}

static void join_burst(Making *making, const PtGitlabItem *item)
{
    Burst *burst = &making->burst;

    if (!burst->user || burst->user != item->user.name || item->at - burst->last_at > SAME_REVIEW_SECONDS)
        *burst = (Burst){.user = item->user.name, .start = making->pull->events->len, .first_at = item->at};
    burst->last_at = item->at;
}

static void take_comment(Making *making, const PtGitlabItem *item)
{
    Burst *burst = &making->burst;

    join_burst(making, item);
    if (item->kind == PT_GITLAB_COMMENT)
        add_event(making->pull, item, PT_EVENT_COMMENT)->approves = (guint8)item->approves;
    else if (!burst->on_diff)
        add_event(making->pull, item, PT_EVENT_REVIEW);
    burst->on_diff |= item->kind == PT_GITLAB_DIFF_COMMENT;
    burst->approves |= item->approves;
}

static void take_review(Making *making, const PtGitlabItem *item, PtVerdict verdict)
{
    join_burst(making, item);
    g_array_set_size(making->pull->events, making->burst.start);
    PtEvent *review = add_event(making->pull, item, PT_EVENT_REVIEW);

    review->at = making->burst.first_at;
    review->verdict = (guint8)verdict;
    review->approves = (guint8)making->burst.approves;
    if (verdict == PT_VERDICT_APPROVED)
        g_hash_table_insert(making->approvals, (gpointer)item->user.name,
                            GUINT_TO_POINTER(making->burst.start));
    making->burst.user = NULL;
}

static void take_back_approval(const Making *making, const char *user)
{
    gpointer index = NULL;

    if (g_hash_table_lookup_extended(making->approvals, user, NULL, &index))
        g_array_index(making->pull->events, PtEvent, GPOINTER_TO_UINT(index)).dismissed = TRUE;
}

static void take(Making *making, const PtGitlabItem *item)
{
    static const PtEventKind plain[PT_GITLAB_UNREADABLE + 1] = {
        [PT_GITLAB_REQUESTED] = PT_EVENT_REQUESTED, [PT_GITLAB_UNREQUESTED] = PT_EVENT_UNREQUESTED,
        [PT_GITLAB_READY] = PT_EVENT_READY,         [PT_GITLAB_DRAFT] = PT_EVENT_DRAFT,
        [PT_GITLAB_PUSH] = PT_EVENT_PUSH,           [PT_GITLAB_CLOSED] = PT_EVENT_CLOSED,
        [PT_GITLAB_REOPENED] = PT_EVENT_REOPENED,   [PT_GITLAB_LABELED] = PT_EVENT_LABELED,
        [PT_GITLAB_UNLABELED] = PT_EVENT_UNLABELED,
    };

    if (item->kind == PT_GITLAB_COMMENT || item->kind == PT_GITLAB_DIFF_COMMENT) {
        take_comment(making, item);
    } else if (item->kind == PT_GITLAB_APPROVED) {
        take_review(making, item, PT_VERDICT_APPROVED);
    } else if (item->kind == PT_GITLAB_CHANGES_REQUESTED) {
        take_review(making, item, PT_VERDICT_CHANGES_REQUESTED);
    } else if (item->kind == PT_GITLAB_REVIEWED) {
        take_review(making, item, PT_VERDICT_COMMENTED);
    } else if (item->kind == PT_GITLAB_UNAPPROVED) {
        take_back_approval(making, item->subject);
    } else if (plain[item->kind] != PT_EVENT_REVIEW) {
        add_event(making->pull, item, plain[item->kind]);
        making->burst.user = NULL;
    }
}

static gboolean is_request(const PtEvent *event)
{
    return event->kind == PT_EVENT_REQUESTED || event->kind == PT_EVENT_UNREQUESTED;
}

/* Returns the set of names that the notes leave as reviewers, and adds to @named all that they name. */
static GHashTable *list_standing(const PtPull *pull, GHashTable *named)
{
    GHashTable *standing = g_hash_table_new(NULL, NULL);

    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        if (is_request(event))
            g_hash_table_add(named, (gpointer)event->subject);
        /* The list of reviewers may be older than the notes. */
        if (event->kind == PT_EVENT_REQUESTED && event->at < pull->updated_at)
            g_hash_table_add(standing, (gpointer)event->subject);
        else if (is_request(event))
            g_hash_table_remove(standing, event->subject);
    }
    return standing;
}

/* Notes keep the names that people had then. One that they leave standing, and that is no reviewer's, is of
 * an account that was renamed or deleted. A reviewer whom no note names was there from the start. */
static void match_reviewers(PtPull *pull, const PtGitlabFacts *facts)
{
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) stale = list_standing(pull, named);
    g_autoptr(GArray) unnamed = g_array_new(FALSE, FALSE, sizeof(PtEvent));

    PT_EACH_VALUE (const PtGitlabItem, item, facts->items) {
        PtEvent request = {pull->created_at, pull->author, item->user.name, .kind = PT_EVENT_REQUESTED};

        if (item->kind != PT_GITLAB_REVIEWER)
            continue;
        g_hash_table_remove(stale, request.subject);
        if (g_hash_table_add(named, (gpointer)request.subject))
            g_array_append_val(unnamed, request);
    }
    gboolean renamed = unnamed->len == 1 && g_hash_table_size(stale) == 1;
    PT_EACH_VALUE (PtEvent, event, pull->events) {
        if (is_request(event) && g_hash_table_contains(stale, event->subject))
            event->subject = renamed ? g_array_index(unnamed, PtEvent, 0).subject : NULL;
    }
    if (!renamed)
        g_array_prepend_vals(pull->events, unnamed->data, unnamed->len);
}

static void mend_end(PtPull *pull, const PtGitlabFacts *facts)
{
    PT_EACH_VALUE (const PtGitlabItem, item, facts->items) {
        if (item->kind != (pull->state == PT_STATE_MERGED ? PT_GITLAB_MERGED : PT_GITLAB_CLOSED))
            continue;
        if (facts->end_guessed)
            pull->closed_at = item->at;
        if (pull->state == PT_STATE_MERGED && !pull->merged_by)
            pull->merged_by = item->user.name;
    }
}

void pt_gitlab_make_events(PtPull *pull, PtGitlabFacts *facts)
{
    g_autoptr(GHashTable) approvals = g_hash_table_new(NULL, NULL);
    Making making = {.pull = pull, .approvals = approvals};

    sort_items(facts->items);
    PT_EACH_VALUE (const PtGitlabItem, item, facts->items)
        take(&making, item);
    if (facts->lists_reviewers)
        match_reviewers(pull, facts);
    if (facts->before_reviewers)
        pull->lacks |= PT_LACKS_TIMELINE;
    mend_end(pull, facts);
}

static gboolean is_named_as_bot(const char *name)
{
    static const char pattern[] =
        "^(?:(?:project|group)_\\d+_bot(?:\\d*|_\\w+)|service_account_(?:\\w+_)?[0-9a-f]{32}"
        "|gitlab_security_policy_project_\\d+_bot\\w*|GitLabDuo)$";
    static GRegex *regex;

    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex, g_regex_new(pattern, G_REGEX_RAW, 0, NULL));
    return g_regex_match(regex, name, 0, NULL);
}

const char *pt_gitlab_name_account(const char *name, GHashTable *bots)
{
    return name && (g_hash_table_contains(bots, name) || is_named_as_bot(name))
               ? pt_account_intern(name, TRUE)
               : name;
}

void pt_gitlab_mark_bots(PtPull *pull, GHashTable *bots)
{
    pull->author = pt_gitlab_name_account(pull->author, bots);
    pull->merged_by = pt_gitlab_name_account(pull->merged_by, bots);
    PT_EACH_VALUE (PtEvent, event, pull->events) {
        event->actor = pt_gitlab_name_account(event->actor, bots);
        if (is_request(event))
            event->subject = pt_gitlab_name_account(event->subject, bots);
    }
}
