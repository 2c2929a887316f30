/* The input is one GitLab merge request. Its first line is the object itself, as REST or GraphQL has it. Each
 * other line is a note, a state event, a label event or a list of diffs in JSON, or else the text of a system
 * note. */
#include "fuzz.h"

#include "base/each.h"
#include "dialect/gitlab/events.h"
#include "dialect/gitlab/objects.h"
#include "dialect/gitlab/system-notes.h"
#include "forge/gitlab/diffs.h"
#include "store/save.h"

static void read_line(const char *line, guint nth, PtPull *pull, GArray *items)
{
    json_auto_t *json = json_loads(line, 0, NULL);
    guint before = items->len;

    if (json_is_array(json) && !pull->paths) {
        pt_gitlab_measure_diffs(json, pull);
    } else if (json) {
        pt_gitlab_read_item(json_object_get(json, "state")    ? PT_GITLAB_STATE_EVENTS
                            : json_object_get(json, "action") ? PT_GITLAB_LABEL_EVENTS
                                                              : PT_GITLAB_NOTES,
                            json, items);
    } else {
        PtGitlabItem note = {.list = PT_GITLAB_NOTES,
                             .id = nth,
                             .at = MIN(pull->created_at + nth, PT_TIME_LATEST),
                             .user.name = g_intern_string(nth % 3 ? "bob" : "cy")};

        pt_gitlab_read_system_note(line, note, items);
        g_assert(items->len > before);
    }
}

static void check_events(const PtPull *pull)
{
    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        g_assert(event->at != PT_TIME_NONE);
        g_assert(!event->subject || g_utf8_validate(event->subject, -1, NULL));
        g_assert(!event->dismissed || event->verdict == PT_VERDICT_APPROVED);
    }
}

static void report_on(PtPull *pull)
{
    PtRepoId id = pt_repo_id_make("gitlab.com", "acme/widgets");
    g_autoptr(PtStore) store = fuzz_store_new();
    g_autoptr(PtRepo) repo = pt_repo_new_for(&id);

    repo->as_of = MIN(pt_pull_get_last_activity(pull) + 1, PT_TIME_LATEST);
    g_ptr_array_add(repo->pulls, pull);
    g_assert(pt_store_begin(store, NULL) && pt_store_save(store, &(PtBatch){repo, 0}, NULL) &&
             pt_store_commit(store, NULL));
    fuzz_report(store, NULL, NULL, pull->events->len);
}

gboolean fuzz_read(const char *data, gsize size)
{
    g_autofree char *text = g_utf8_make_valid(data, (gssize)size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    json_auto_t *json = *lines ? json_loads(*lines, 0, NULL) : NULL;
    g_autoptr(PtGitlabFacts) facts = pt_gitlab_facts_new();
    g_autoptr(GHashTable) bots = g_hash_table_new(NULL, NULL);
    const char *lacking = NULL;
    PtPull *pull = pt_gitlab_read_merge_request(json, facts, &lacking);

    g_assert(!pull != !lacking);
    if (!pull)
        return FALSE;
    pt_gitlab_read_notes(json, facts->items);
    pt_gitlab_read_size(json, pull);
    pt_gitlab_read_paths(json, pull);
    for (guint i = 1; lines[i]; i++)
        read_line(lines[i], i, pull, facts->items);
    pt_gitlab_make_events(pull, facts);
    pt_gitlab_mark_bots(pull, bots);
    check_events(pull);
    if (fuzz_is_thorough())
        report_on(pull);
    else
        pt_pull_free(pull);
    return TRUE;
}
