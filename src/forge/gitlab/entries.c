#include "forge/gitlab/entries.h"

#include "base/error.h"
#include "dialect/gitlab/objects.h"
#include "forge/gitlab/people.h"

gboolean pt_gitlab_add_entries(PtGitlab *gitlab, const PtRestReply *list, PtIndexPage *page, GError **error)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)pt_gitlab_facts_free);
    guint first = page->pulls->len;

    PT_EACH_JSON (json, list->json) {
        g_autoptr(PtGitlabFacts) facts = pt_gitlab_facts_new();
        const char *lacking = NULL;
        g_autoptr(PtPull) pull = pt_gitlab_read_merge_request(json, facts, &lacking);

        if (!pull || pull->updated_at == PT_TIME_NONE) {
            page->refused++;
            continue;
        }
        pull->lacks = PT_LACKS_DETAILS;
        g_ptr_array_add(page->pulls, g_steal_pointer(&pull));
        g_ptr_array_add(all, g_steal_pointer(&facts));
    }
    if (!pt_gitlab_look_up_people(gitlab, all, error))
        return FALSE;
    for (guint i = 0; i < all->len; i++)
        pt_gitlab_name_people(gitlab, page->pulls->pdata[first + i], all->pdata[i], list->date,
                              page->accounts);
    return TRUE;
}

gboolean pt_gitlab_check_listed(const PtGitlabProject *project, const PtRestReply *list, GError **error)
{
    if (list->status == 403)
        return pt_fail(
            error, PT_ERROR_AUTH,
            "GitLab did not list the merge requests of %s (%s). Use a token with the scope read_api and "
            "the role Reporter, and check that the project has merge requests turned on",
            project->path, list->message);
    if (list->status >= 300)
        return pt_rest_reply_check(list, project->path, error);
    return json_is_array(list->json) ||
           pt_fail(error, PT_ERROR_INPUT,
                   "the reply about %s is no list of merge requests. Check --forge, --api-url and any proxy",
                   project->path);
}
