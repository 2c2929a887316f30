/* What `glab mr list -F json` and `glab api` print. dialect/gitlab/ says what it means. */
#include <string.h>

#include "dialect/gitlab/objects.h"
#include "import/bounds.h"
#include "import/formats/readers.h"

static const char *peek_text(const json_t *json, const char *key)
{
    return json_string_value(json_object_get(json, key));
}

/* Older addresses have no "/-" before the page. */
static void read_project(const char *address, PtRecord *record)
{
    const char *page = address ? g_strrstr(address, "/merge_requests/") : NULL;
    g_autofree char *project = page ? g_strndup(address, (gsize)(page - address)) : NULL;
    g_autofree char *modern =
        project ? g_strconcat(project, g_str_has_suffix(project, "/-") ? "" : "/-", page, NULL) : NULL;

    pt_record_set_repo(record, modern);
    record->repo.forge = PT_FORGE_GITLAB;
}

/* dialect/ takes what is wrong for absent, but a file that people may have edited is refused. */
static void check_fields(const json_t *json, PtRecord *record)
{
    static const char *const times[] = {"created_at", "updated_at", "merged_at", "closed_at",
                                        "createdAt",  "updatedAt",  "mergedAt",  "closedAt"};
    const json_t *labels = json_object_get(json, "labels");

    for (gsize i = 0; i < G_N_ELEMENTS(times); i++)
        pt_field_time(record, json, times[i]);
    pt_field_text(record, json, "title");
    pt_field_object(record, json, "author");
    if (json_array_size(json_is_object(labels) ? json_object_get(labels, "nodes") : labels) > PT_MAX_LABELS)
        pt_record_fail(record, "it is past the limit of labels on a merge request, %d", PT_MAX_LABELS);
}

static void read_merge_request(const json_t *json, const char *address, PtRecord *record)
{
    const char *lacking = json_object_get(json, "author") ? NULL : "author";

    record->kind = PT_RECORD_GITLAB_PULL;
    record->facts = pt_gitlab_facts_new();
    check_fields(json, record);
    if (!lacking)
        record->pull = pt_gitlab_read_merge_request(json, record->facts, &lacking);
    if (!record->pull) {
        pt_record_fail(record, "a merge request has no %s", lacking);
        return;
    }
    read_project(address, record);
    record->forge_id = pt_gitlab_global_id("Project", record->facts->project_id);
    record->number = record->pull->number;
    record->milestone = (PtMilestone){
        record->pull->milestone, pt_gitlab_read_due_date(json_object_get(json, "milestone")), PT_TIME_NONE};
    record->pull->lacks = pt_gitlab_read_notes(json, record->facts->items) ? 0 : PT_LACKS_LISTS;
    pt_gitlab_read_size(json, record->pull);
    pt_gitlab_read_paths(json, record->pull);
}

static void pass_over(PtRecord *record, const char *type)
{
    record->kind = PT_RECORD_OTHER;
    record->type = type;
}

/* These name their merge request only by the server's own number for it. */
static void read_item(const json_t *json, PtGitlabList list, const char *type_key, const char *id_key,
                      PtRecord *record)
{
    if (g_strcmp0(peek_text(json, type_key), "MergeRequest") != 0) {
        pass_over(record, "part of an issue");
        return;
    }
    record->kind = PT_RECORD_GITLAB_ITEM;
    record->facts = pt_gitlab_facts_new();
    record->facts->id = pt_gitlab_read_number(json_object_get(json, id_key));
    record->number = pt_gitlab_read_number(json_object_get(json, "noteable_iid"));
    pt_field_time(record, json, "created_at");
    if (!pt_gitlab_read_item(list, json, record->facts->items))
        pt_record_fail(record, "a note needs 'body', 'system' and 'created_at', and an event 'created_at'");
}

gboolean pt_read_gitlab(const json_t *json, const char *under, PtRecord *record)
{
    const char *address = peek_text(json, json_object_get(json, "webUrl") ? "webUrl" : "web_url");
    gboolean is_queried =
        json_is_string(json_object_get(json, "iid")) && ((under && g_str_has_prefix(under, "mergeRequest")) ||
                                                         (address && strstr(address, "/merge_requests/")));

    if (json_object_get(json, "noteable_type"))
        read_item(json, PT_GITLAB_NOTES, "noteable_type", "noteable_id", record);
    else if (json_object_get(json, "resource_type"))
        read_item(json, json_object_get(json, "action") ? PT_GITLAB_LABEL_EVENTS : PT_GITLAB_STATE_EVENTS,
                  "resource_type", "resource_id", record);
    else if (is_queried || json_object_get(json, "target_branch"))
        read_merge_request(json, address, record);
    else if (json_object_get(json, "iid"))
        pass_over(record, address && strstr(address, "/merge_requests/") ? "merge request in brief"
                                                                         : "issue, milestone or approvals");
    return record->kind != PT_RECORD_UNKNOWN;
}
