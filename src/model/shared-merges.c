#include "model/shared-merges.h"

#include "base/arena.h"
#include "base/each.h"

struct PtSharedMerges {
    GArray *repos;      /* PtOverlap, with no merges. */
    GHashTable *owners; /* An index in those, by PtOid. */
    PtArena *oids;
};

PtSharedMerges *pt_shared_merges_new(void)
{
    PtSharedMerges *merges = g_new(PtSharedMerges, 1);

    *merges = (PtSharedMerges){g_array_new(FALSE, FALSE, sizeof(PtOverlap)),
                               g_hash_table_new(pt_oid_hash, pt_oid_equal), pt_arena_new()};
    return merges;
}

void pt_shared_merges_free(PtSharedMerges *merges)
{
    if (!merges)
        return;
    g_array_unref(merges->repos);
    g_hash_table_unref(merges->owners);
    pt_arena_free(merges->oids);
    g_free(merges);
}

GArray *pt_shared_merges_find(const PtSharedMerges *merges, const PtRepo *repo)
{
    g_autofree guint *counts = g_new0(guint, merges->repos->len + 1);
    GArray *overlaps = g_array_new(FALSE, FALSE, sizeof(PtOverlap));

    PT_EACH (const PtPull, pull, repo->pulls) {
        gpointer owner = NULL;
        if (g_hash_table_lookup_extended(merges->owners, &pull->merge_oid, NULL, &owner))
            counts[GPOINTER_TO_UINT(owner)]++;
    }
    for (guint i = 0; i < merges->repos->len; i++) {
        PtOverlap overlap = g_array_index(merges->repos, PtOverlap, i);
        overlap.merges = counts[i];
        if (overlap.merges)
            g_array_append_val(overlaps, overlap);
    }
    return overlaps;
}

GArray *pt_shared_merges_add(PtSharedMerges *merges, const PtRepo *repo)
{
    GArray *overlaps = pt_shared_merges_find(merges, repo);
    PtOverlap added = {pt_repo_get_id(repo), repo->as_of, 0};

    PT_EACH (const PtPull, pull, repo->pulls) {
        if (!pull->merge_oid.length || g_hash_table_contains(merges->owners, &pull->merge_oid))
            continue;
        PtOid *oid = pt_arena_new0(merges->oids, PtOid);
        *oid = pull->merge_oid;
        g_hash_table_insert(merges->owners, oid, GUINT_TO_POINTER(merges->repos->len));
    }
    g_array_append_val(merges->repos, added);
    return overlaps;
}
