#include "stats/measures/retention.h"

#include "base/each.h"
#include "stats/measures/workload.h"

static void count_work(GHashTable *by_person, const PtScopeFigures *now)
{
    PT_EACH (const PtReplayedPull, replayed, now->pulls) {
        PtReturn *back = g_hash_table_lookup(by_person, replayed->author);
        if (!back)
            continue;
        back->opened += pt_scope_counts(&now->scope, replayed->pull->created_at) != 0;
        back->merged += pt_scope_figures_counts_merge(now, replayed) != 0;
    }
}

const PtRetention *pt_retention_new(PtArena *arena, const PtScopeFigures *before, const PtScopeFigures *now)
{
    if (!before || before->summary.newcomers == PT_UNKNOWN || before->scope.from > now->scope.from)
        return NULL;

    g_autoptr(GHashTable) by_person = g_hash_table_new(NULL, NULL);
    const GPtrArray *newcomers = pt_workload_list_newcomers(arena, before);
    PtRetention *retention = pt_arena_new0(arena, PtRetention);

    retention->newcomers = pt_arena_list(arena);
    PT_EACH (const PtAuthor, newcomer, newcomers) {
        PtReturn *back = pt_arena_new0(arena, PtReturn);
        g_ptr_array_add(retention->newcomers, back);
        g_hash_table_insert(by_person, (gpointer)newcomer->person, back);
    }
    count_work(by_person, now);
    PT_EACH (const PtReturn, back, retention->newcomers) {
        retention->returned += back->opened + back->merged > 0;
        retention->merged_again += back->merged > 0;
    }
    return retention;
}
