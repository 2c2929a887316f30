/* Merge requests in full. For each batch: their own fields in one list, their notes and sizes in one query,
 * and then what each still lacks over REST. The fields come first, so that a change meanwhile shows in the
 * next run. */
#include "base/each.h"
#include "dialect/gitlab/events.h"
#include "dialect/gitlab/objects.h"
#include "forge/gitlab/diffs.h"
#include "forge/gitlab/entries.h"
#include "forge/gitlab/graphql.h"
#include "forge/gitlab/parts.h"
#include "forge/gitlab/people.h"
#include "forge/gitlab/reads.h"

#define SELECTION                                                                                            \
    "diffStatsSummary{additions deletions fileCount} "                                                       \
    "notes(first:100){pageInfo{hasNextPage} nodes{id system body createdAt author{id username name bot}}}"
enum {
    PER_BATCH = 25,
    KINDS_SHOWN = 3,
};

typedef struct {
    PtGitlab *gitlab;
    PtGitlabProject *project;
    GArray *fetched;  /* PtFetchedPull */
    GPtrArray *facts; /* PtGitlabFacts, for each of those. */
    GArray *parts;    /* PtGitlabParts, likewise. */
    PtTime date;
} Batch;

/* The system notes that were not understood. */
typedef struct {
    guint count;
    GPtrArray *kinds; /* The first few. */
} Unreadable;

static PtFetchedPull *get_fetched(const Batch *batch, guint nth)
{
    return &g_array_index(batch->fetched, PtFetchedPull, nth);
}

static void take_own_fields(const Batch *batch, const json_t *json)
{
    for (guint i = 0; i < batch->fetched->len; i++) {
        PtFetchedPull *fetched = get_fetched(batch, i);
        const char *lacking = NULL;

        if (!fetched->gone || fetched->number != pt_node_count(json, "iid"))
            continue;
        fetched->gone = FALSE;
        fetched->pull = pt_gitlab_read_merge_request(json, batch->facts->pdata[i], &lacking);
    }
}

static gboolean read_own_fields(Batch *batch, GError **error)
{
    g_autoptr(GString) address = g_string_new(batch->project->address);

    g_string_append_printf(address, "/merge_requests?state=all&per_page=%d", PT_GITLAB_PAGE);
    PT_EACH_VALUE (const PtFetchedPull, fetched, batch->fetched)
        g_string_append_printf(address, "&iids%%5B%%5D=%" G_GINT64_FORMAT, fetched->number);
    g_autoptr(PtRestReply) list = pt_gitlab_get_list(batch->gitlab, address->str, 0, error);
    if (!list || !pt_gitlab_check_listed(batch->project, list, error))
        return FALSE;
    batch->date = list->date;
    PT_EACH_JSON (json, list->json)
        take_own_fields(batch, json);
    return TRUE;
}

/* Tells whether its size is settled, if only as unknown. */
static gboolean take_size(const Batch *batch, const json_t *node, PtPull *pull)
{
    const PtPull *measured = g_hash_table_lookup(batch->project->measured, &pull->number);

    if (json_is_object(pt_node_get(node, "diffStatsSummary"))) {
        pt_gitlab_read_size(node, pull);
        return TRUE;
    }
    if (!measured)
        return FALSE;
    pull->additions = measured->additions;
    pull->deletions = measured->deletions;
    pull->changed_files = measured->changed_files;
    return g_hash_table_remove(batch->project->measured, &pull->number);
}

static void take_node(const Batch *batch, guint nth, const json_t *node)
{
    PtPull *pull = get_fetched(batch, nth)->pull;
    const PtGitlabFacts *facts = batch->facts->pdata[nth];
    PtGitlabParts *parts = &g_array_index(batch->parts, PtGitlabParts, nth);

    if (!pull)
        return;
    parts->number = pull->number;
    parts->wanted[PT_GITLAB_PART_NOTES] = !pt_gitlab_read_notes(node, facts->items);
    parts->wanted[PT_GITLAB_PART_STATES] = TRUE;
    parts->wanted[PT_GITLAB_PART_LABELS] = !batch->project->has_no_labels;
    parts->wanted[PT_GITLAB_PART_DIFFS] = !take_size(batch, node, pull);
    if (parts->wanted[PT_GITLAB_PART_NOTES])
        pull->lacks = PT_LACKS_LISTS;
}

/* Tells whether all of it could be read. */
static gboolean add_items(const PtGitlabParts *parts, PtGitlabPart part, PtGitlabList list, GArray *items)
{
    gboolean whole = pt_gitlab_get_part(parts, part) != NULL;

    PT_EACH_JSON (json, pt_gitlab_get_part(parts, part))
        whole &= pt_gitlab_read_item(list, json, items);
    return whole;
}

static void take_parts(const Batch *batch, guint nth)
{
    PtFetchedPull *fetched = get_fetched(batch, nth);
    const PtGitlabParts *parts = &g_array_index(batch->parts, PtGitlabParts, nth);
    const PtRestReply *states = parts->replies[PT_GITLAB_PART_STATES];
    GArray *items = ((PtGitlabFacts *)batch->facts->pdata[nth])->items;
    /* Before there were state events, notes told of closings. */
    gboolean is_too_old = states && states->status == 404 && !batch->gitlab->limited;

    if (!fetched->pull)
        return;
    if (add_items(parts, PT_GITLAB_PART_NOTES, PT_GITLAB_NOTES, items))
        fetched->pull->lacks = 0;
    if (!add_items(parts, PT_GITLAB_PART_STATES, PT_GITLAB_STATE_EVENTS, items) && !is_too_old)
        fetched->lacks |= PT_FETCH_LACKS_CLOSINGS;
    add_items(parts, PT_GITLAB_PART_LABELS, PT_GITLAB_LABEL_EVENTS, items);
    pt_gitlab_measure_diffs(pt_gitlab_get_part(parts, PT_GITLAB_PART_DIFFS), fetched->pull);
}

static void finish_pull(const Batch *batch, guint nth, Unreadable *unreadable)
{
    PtFetchedPull *fetched = get_fetched(batch, nth);
    PtGitlabFacts *facts = batch->facts->pdata[nth];

    if (!fetched->pull)
        return;
    if (!fetched->pull->lacks)
        pt_gitlab_make_events(fetched->pull, facts);
    pt_gitlab_name_people(batch->gitlab, fetched->pull, facts, batch->date, fetched->accounts);
    PT_EACH_VALUE (const PtGitlabItem, item, facts->items) {
        if (item->kind != PT_GITLAB_UNREADABLE)
            continue;
        unreadable->count++;
        if (unreadable->kinds->len < KINDS_SHOWN && !g_ptr_array_find(unreadable->kinds, item->subject, NULL))
            g_ptr_array_add(unreadable->kinds, (gpointer)item->subject);
    }
}

static GArray *read_batch(PtGitlab *gitlab, const char *name, const gint64 *numbers, guint count,
                          Unreadable *unreadable, GError **error)
{
    g_autoptr(GArray) fetched = pt_fetched_pulls_new();
    g_autoptr(GPtrArray) facts = g_ptr_array_new_with_free_func((GDestroyNotify)pt_gitlab_facts_free);
    g_autoptr(GArray) parts = g_array_set_size(pt_gitlab_parts_new(), count);
    Batch batch = {gitlab, pt_gitlab_get_project(gitlab, name), fetched, facts, parts, PT_TIME_NONE};
    json_auto_t *nodes = NULL;

    for (guint i = 0; i < count; i++) {
        pt_fetched_pulls_add(fetched, numbers[i])->gone = TRUE;
        g_ptr_array_add(facts, pt_gitlab_facts_new());
    }
    if (!read_own_fields(&batch, error) ||
        !pt_gitlab_query_merge_requests(gitlab, batch.project, SELECTION, numbers, count, &nodes, error))
        return NULL;
    for (guint i = 0; i < count; i++)
        take_node(&batch, i, pt_gitlab_find_node(nodes, numbers[i]));
    if (!pt_gitlab_fetch_parts(gitlab, batch.project, parts, error))
        return NULL;
    for (guint i = 0; i < count; i++)
        take_parts(&batch, i);
    if (!pt_gitlab_look_up_people(gitlab, facts, error))
        return NULL;
    for (guint i = 0; i < count; i++)
        finish_pull(&batch, i, unreadable);
    return g_steal_pointer(&fetched);
}

static void tell_unreadable(const PtGitlab *gitlab, const char *name, const Unreadable *unreadable)
{
    g_autoptr(GString) kinds = g_string_new(NULL);

    PT_EACH (const char, kind, unreadable->kinds)
        g_string_append_printf(kinds, "%s'%s...'", kinds->len ? ", " : "", kind);
    if (unreadable->count)
        pt_notify(gitlab->listener, PT_NOTICE_WARNING, "%s: skipped %u system %s not understood, such as %s",
                  name, unreadable->count, unreadable->count == 1 ? "note that was" : "notes that were",
                  kinds->str);
}

gboolean pt_gitlab_read_pulls(PtForge *forge, const char *name, const GArray *numbers, PtPullsFunc func,
                              void *data, GError **error)
{
    PtGitlab *gitlab = (PtGitlab *)forge;
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    Unreadable unreadable = {0, kinds};

    for (guint done = 0; done < numbers->len; done += PER_BATCH) {
        g_autoptr(GArray) fetched = read_batch(gitlab, name, &g_array_index(numbers, gint64, done),
                                               MIN(numbers->len - done, PER_BATCH), &unreadable, error);

        if (!fetched || !func(fetched, data, error))
            return FALSE;
    }
    tell_unreadable(gitlab, name, &unreadable);
    return TRUE;
}
