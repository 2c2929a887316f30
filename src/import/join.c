#include "import/join.h"

#include "base/each.h"
#include "dialect/gitlab/events.h"
#include "import/formats/items.h"
#include "import/formats/pulls.h"
#include "import/gitlab-join.h"

/* All that is told of one number. */
typedef struct {
    gint64 number;
    GArray *items;
    guint lists;          /* The PtLacks that its items or its records' own lists make good. */
    guint loose;          /* How many of its items were records of their own. */
    PtRecord *record;     /* The best version, or NULL. */
    PtGitlabFacts *facts; /* The items of a GitLab merge request, or NULL. */
} Entry;

struct PtJoin {
    gboolean complete;
    GPtrArray *entries; /* In the order met. */
    GHashTable *by_number;
    GHashTable *milestones; /* PtMilestone, by address. */
    guint lists;            /* As in Entry, of the items that were records of their own. */
    GHashTable *bots;       /* The set of GitLab's users that some record shows as bots. */
    GPtrArray *joined;
};

static void entry_free(gpointer data)
{
    Entry *entry = data;

    g_clear_pointer(&entry->items, g_array_unref);
    pt_record_free(entry->record);
    pt_gitlab_facts_free(entry->facts);
    g_free(entry);
}

PtJoin *pt_join_new(gboolean complete)
{
    PtJoin *join = g_new(PtJoin, 1);

    *join = (PtJoin){
        .complete = complete,
        .entries = g_ptr_array_new_with_free_func(entry_free),
        .by_number = g_hash_table_new(g_int64_hash, g_int64_equal),
        .milestones = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .bots = g_hash_table_new(NULL, NULL),
        .joined = g_ptr_array_new(),
    };
    return join;
}

void pt_join_free(PtJoin *join)
{
    if (!join)
        return;
    g_hash_table_unref(join->by_number);
    g_ptr_array_unref(join->entries);
    g_hash_table_unref(join->milestones);
    g_hash_table_unref(join->bots);
    g_ptr_array_unref(join->joined);
    g_free(join);
}

static Entry *get_entry(PtJoin *join, gint64 number)
{
    Entry *entry = g_hash_table_lookup(join->by_number, &number);

    if (!entry) {
        entry = g_new(Entry, 1);
        *entry = (Entry){.number = number, .items = g_array_new(FALSE, FALSE, sizeof(PtItem))};
        g_ptr_array_add(join->entries, entry);
        g_hash_table_insert(join->by_number, &entry->number, entry);
    }
    return entry;
}

static guint list_of(const PtItem *item)
{
    if (item->kind == PT_ITEM_INLINE_COMMENT)
        return 0;
    return item->kind == PT_ITEM_REVIEW    ? PT_LACKS_REVIEWS
           : item->kind == PT_ITEM_COMMENT ? PT_LACKS_COMMENTS
                                           : PT_LACKS_TIMELINE;
}

/* The newer is the better, unless it is told as an issue and the other has the same end. */
static gboolean is_better(const PtRecord *offered, const PtRecord *kept)
{
    if (offered->as_issue != kept->as_issue && offered->pull->closed_at != PT_TIME_NONE &&
        kept->pull->closed_at != PT_TIME_NONE)
        return !offered->as_issue;
    if (offered->pull->updated_at != kept->pull->updated_at)
        return offered->pull->updated_at > kept->pull->updated_at;
    if (offered->as_issue != kept->as_issue)
        return !offered->as_issue;
    /* Only a pull request that was asked for alone has its size. */
    return offered->pull->additions != PT_UNKNOWN || kept->pull->additions == PT_UNKNOWN;
}

static void add_pull(Entry *entry, PtRecord *record)
{
    entry->lists |= PT_LACKS_LISTS & ~record->pull->lacks;
    if (entry->record && !is_better(record, entry->record)) {
        if (entry->record->comment_count == PT_UNKNOWN)
            entry->record->comment_count = record->comment_count;
        return;
    }
    pt_record_free(entry->record);
    entry->record = pt_record_steal(record);
}

static void add_gitlab_items(PtJoin *join, Entry *entry, const GArray *items)
{
    if (!entry->facts)
        entry->facts = pt_gitlab_facts_new();
    PT_EACH_VALUE (const PtGitlabItem, item, items) {
        g_array_append_vals(entry->facts->items, item, 1);
        if (item->list == PT_GITLAB_NOTES)
            join->lists = PT_LACKS_LISTS;
    }
}

void pt_join_add(PtJoin *join, PtRecord *record)
{
    if (record->kind == PT_RECORD_MIGRATED_MILESTONE) {
        g_hash_table_insert(join->milestones, g_steal_pointer(&record->name),
                            g_memdup2(&record->milestone, sizeof record->milestone));
        return;
    }
    Entry *entry = get_entry(join, record->number);
    g_autoptr(GArray) items = g_steal_pointer(&record->items);

    if (items)
        g_array_append_vals(entry->items, items->data, items->len);
    if (record->facts)
        pt_gitlab_join_note_bots(record->facts, join->bots);
    if (record->facts && !record->pull) {
        add_gitlab_items(join, entry, record->facts->items);
        return;
    }
    if (record->pull) {
        add_pull(entry, record);
        return;
    }
    entry->loose++;
    PT_EACH_VALUE (const PtItem, item, items) {
        entry->lists |= list_of(item);
        join->lists |= list_of(item);
    }
}

/* Tells whether its events name whoever was asked to review it. */
static gboolean explains_requests(const PtRecord *record)
{
    gboolean found = FALSE;

    PT_EACH_VALUE (const PtEvent, event, record->pull->events)
        found |= event->kind == PT_EVENT_REQUESTED && event->subject;
    return found || !record->has_requests;
}

/* Of a review that is listed twice the first counts, so it learns what a later version knows. */
static void update_reviews(GArray *items)
{
    g_autoptr(GHashTable) first = g_hash_table_new(g_int64_hash, g_int64_equal);

    PT_EACH_VALUE (PtItem, item, items) {
        PtItem *earlier =
            item->kind == PT_ITEM_REVIEW && item->id ? g_hash_table_lookup(first, &item->id) : NULL;
        if (earlier && earlier->event.at == PT_TIME_NONE)
            earlier->event = item->event;
        else if (earlier)
            earlier->event.dismissed |= item->event.dismissed;
        else if (item->kind == PT_ITEM_REVIEW)
            g_hash_table_insert(first, &item->id, item);
    }
}

static void join_entry(const PtJoin *join, Entry *entry)
{
    PtRecord *record = entry->record;
    PtPull *pull = record->pull;
    /* An export's lists are of the whole repository. A reply's may be of some pull requests only. */
    gboolean migrated = record->kind == PT_RECORD_MIGRATED_PULL;
    guint lists = entry->lists | (migrated || join->complete ? join->lists : 0) |
                  (migrated && join->complete ? PT_LACKS_LISTS : 0);
    const PtMilestone *milestone = record->name ? g_hash_table_lookup(join->milestones, record->name) : NULL;

    update_reviews(entry->items);
    guint comments = pt_record_apply_items(record, entry->items);
    g_clear_pointer(&entry->items, g_array_unref);
    pull->lacks = (PT_LACKS_LISTS & ~lists) | (explains_requests(record) ? 0U : PT_LACKS_TIMELINE);
    if (record->comment_count == 0)
        pull->lacks &= ~(guint)PT_LACKS_COMMENTS;
    else if (record->comment_count > comments)
        pull->lacks |= PT_LACKS_COMMENTS;
    if (milestone) {
        record->milestone = *milestone;
        pull->milestone = milestone->title;
    }
    pt_record_finish_pull(record);
}

GPtrArray *pt_join_finish(PtJoin *join, PtSkipped *skipped, guint *undecided)
{
    *undecided = 0;
    PT_EACH (Entry, entry, join->entries) {
        if (!entry->record) {
            pt_skipped_add_records(skipped, "part of a pull request that is not there", entry->loose);
        } else if (entry->record->end_unknown) {
            ++*undecided;
        } else if (entry->record->facts) {
            pt_gitlab_join(entry->record, entry->facts, join->complete, join->complete && join->lists,
                           skipped);
            pt_gitlab_mark_bots(entry->record->pull, join->bots);
            g_ptr_array_add(join->joined, entry->record);
        } else {
            join_entry(join, entry);
            g_ptr_array_add(join->joined, entry->record);
        }
    }
    pt_skipped_add_records(skipped, "closed pull request with no merged_at", *undecided);
    return join->joined;
}
