#include "forge/gitlab/parts.h"

#include "base/each.h"

/* Some versions fail on more than 30 diffs to a page. */
static const char *const addresses_of_parts[PT_GITLAB_N_PARTS] = {
    [PT_GITLAB_PART_NOTES] = "notes?order_by=created_at&sort=asc&per_page=100",
    [PT_GITLAB_PART_STATES] = "resource_state_events?per_page=100",
    [PT_GITLAB_PART_LABELS] = "resource_label_events?per_page=100",
    [PT_GITLAB_PART_DIFFS] = "diffs?per_page=30",
};

static void clear_parts(gpointer data)
{
    for (PtGitlabPart part = 0; part < PT_GITLAB_N_PARTS; part++)
        pt_rest_reply_free(((PtGitlabParts *)data)->replies[part]);
}

GArray *pt_gitlab_parts_new(void)
{
    GArray *all = g_array_new(FALSE, TRUE, sizeof(PtGitlabParts));

    g_array_set_clear_func(all, clear_parts);
    return all;
}

gboolean pt_gitlab_fetch_parts(PtGitlab *gitlab, PtGitlabProject *project, GArray *all, GError **error)
{
    g_autoptr(GPtrArray) addresses = pt_addresses_new();
    guint taken = 0;

    PT_EACH_VALUE (PtGitlabParts, parts, all) {
        for (PtGitlabPart part = 0; part < PT_GITLAB_N_PARTS; part++) {
            parts->wanted[part] = parts->wanted[part] && !project->refused[part];
            if (parts->wanted[part])
                pt_addresses_add(addresses, "%s/merge_requests/%" G_GINT64_FORMAT "/%s", project->address,
                                 parts->number, addresses_of_parts[part]);
        }
    }
    g_autoptr(GPtrArray) replies = pt_gitlab_gather_lists(
        gitlab, addresses, pt_gitlab_get_optional_flags(gitlab) | PT_REST_MAY_FAIL, error);
    if (!replies)
        return FALSE;
    PT_EACH_VALUE (PtGitlabParts, parts, all) {
        for (PtGitlabPart part = 0; part < PT_GITLAB_N_PARTS; part++) {
            if (!parts->wanted[part])
                continue;
            parts->replies[part] = replies->pdata[taken];
            replies->pdata[taken++] = NULL;
            /* A 403 may be about this one alone, as when its author is banned. */
            project->refused[part] |= parts->replies[part]->status == 401;
        }
    }
    return TRUE;
}

const json_t *pt_gitlab_get_part(const PtGitlabParts *parts, PtGitlabPart part)
{
    return parts->replies[part] ? parts->replies[part]->json : NULL;
}
