#include "report/listings/draft-review.h"

#include "base/each.h"
#include "stats/measures/customs.h"
#include "stats/replay/replay.h"

/* One setting serves every repository, so it follows the one that asks least. */
static PtApprovalCustom find_least(const PtDraft *draft, const PtRepo **where)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    const PtRules rules = pt_rules_new(arena, draft->defaults);
    PtApprovalCustom least = {0};

    PT_EACH (const PtRepo, repo, draft->repos) {
        PtApprovalCustom custom = pt_customs_find_approvals(repo, &rules);

        if (custom.approvals && (!least.approvals || custom.approvals < least.approvals)) {
            least = custom;
            *where = repo;
        }
    }
    return least;
}

static void write_approvals(PtDraft *draft)
{
    const PtRepo *repo = NULL;
    PtApprovalCustom custom = find_least(draft, &repo);

    g_string_append(draft->text,
                    "# How many people must approve before it is no longer the reviewers' turn.\n");
    if (repo && custom.approvals > 1)
        g_string_append_printf(draft->text, "# Of the last %u approved merges in %s, %u had %u or more.\n",
                               custom.merges, repo->name, custom.having, custom.approvals);
    else if (repo)
        g_string_append_printf(draft->text, "# In %s, one is often enough.\n", repo->name);
    g_string_append_printf(draft->text, "# approvals = %u\n", MAX(custom.approvals, 1));
}

static void write_author_labels(PtDraft *draft)
{
    const GPtrArray *found = pt_customs_find_author_labels(draft->arena, draft->repos);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    g_string_append(draft->text, "# Labels that make it the author's turn.\n");
    PT_EACH (const PtAuthorLabel, label, found) {
        if (!pt_draft_can_write(label->name, "\""))
            continue;
        g_ptr_array_add(names, (gpointer)label->name);
        g_string_append_printf(draft->text, "# - \"%s\", on %u open now: ", label->name, label->open);
        if (label->by_name)
            g_string_append(draft->text, "its name suggests so.\n");
        else
            g_string_append_printf(draft->text,
                                   "%u of its %u removals came within a day of the author's acting.\n",
                                   label->after_author, label->removals);
    }
    g_string_append(draft->text, names->len ? "# author_labels = " : "# author_labels = needs rebase");
    for (guint i = 0; i < names->len; i++)
        pt_draft_add_item(draft, i, names->pdata[i]);
    g_string_append_c(draft->text, '\n');
}

void pt_draft_write_review(PtDraft *draft)
{
    g_string_append(draft->text, "\n[review]\n# Off, comments such as LGTM and ACK are no approvals.\n"
                                 "# approval_comments = off\n");
    write_approvals(draft);
    write_author_labels(draft);
}
