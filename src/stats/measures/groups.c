#include "stats/measures/groups.h"

#include "base/each.h"
#include "stats/measures/tally.h"

static gint by_falling_merges(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtGroup *const *)b)->figures->summary.merged,
                      (*(PtGroup *const *)a)->figures->summary.merged);
}

GPtrArray *pt_groups_by_repo(PtArena *arena, const GPtrArray *repos, const PtScopeFigures *figures)
{
    g_autoptr(GHashTable) by_repo = g_hash_table_new(NULL, NULL);
    GPtrArray *groups = pt_arena_list(arena);

    PT_EACH (PtRepo, repo, repos)
        g_hash_table_insert(by_repo, repo, pt_arena_list(arena));
    PT_EACH (PtReplayedPull, replayed, figures->pulls)
        g_ptr_array_add(g_hash_table_lookup(by_repo, replayed->repo), replayed);
    PT_EACH (PtRepo, repo, repos) {
        GPtrArray *pulls = g_hash_table_lookup(by_repo, repo);
        PtGroup *group = pt_arena_new0(arena, PtGroup);

        *group =
            (PtGroup){.name = repo->name,
                      .repo = repo,
                      .figures = repos->len == 1 ? figures : pt_tally_scope(arena, &figures->scope, pulls)};
        g_ptr_array_add(groups, group);
    }
    g_ptr_array_sort(groups, by_falling_merges);
    return groups;
}

GPtrArray *pt_groups_by_team(PtArena *arena, const PtPeople *people, const PtScopeFigures *figures,
                             guint least_members)
{
    g_autoptr(GPtrArray) names = pt_people_list_teams(people);
    GPtrArray *groups = pt_arena_list(arena);

    PT_EACH (const char, name, names) {
        GHashTable *members = pt_people_get_members(people, name);
        GPtrArray *pulls = pt_arena_list(arena);
        PtGroup *group = pt_arena_new0(arena, PtGroup);

        *group = (PtGroup){.name = name, .members = g_hash_table_size(members)};
        PT_EACH (PtReplayedPull, replayed, figures->pulls)
            if (replayed->author && g_hash_table_contains(members, replayed->author))
                g_ptr_array_add(pulls, replayed);
        PT_EACH (PtReviewer, reviewer, figures->reviewers)
            if (g_hash_table_contains(members, reviewer->person))
                group->workload += reviewer->pulls_reviewed;
        if (group->members < least_members || pulls->len + group->workload == 0)
            continue;
        group->figures = pt_tally_scope(arena, &figures->scope, pulls);
        g_ptr_array_add(groups, group);
    }
    g_ptr_array_sort(groups, by_falling_merges);
    return groups;
}
