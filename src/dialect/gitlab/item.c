#include "dialect/gitlab/item.h"

PtGitlabFacts *pt_gitlab_facts_new(void)
{
    PtGitlabFacts *facts = g_new(PtGitlabFacts, 1);

    *facts = (PtGitlabFacts){
        .items = g_array_new(FALSE, FALSE, sizeof(PtGitlabItem)),
        .id = PT_UNKNOWN,
        .project_id = PT_UNKNOWN,
        .n_comments = PT_UNKNOWN,
    };
    return facts;
}

void pt_gitlab_facts_free(PtGitlabFacts *facts)
{
    if (!facts)
        return;
    g_array_unref(facts->items);
    g_free(facts);
}

const char *pt_gitlab_global_id(const char *type, gint64 id)
{
    g_autofree char *text = id < 0 ? NULL : g_strdup_printf("gid://gitlab/%s/%" G_GINT64_FORMAT, type, id);

    return g_intern_string(text);
}
