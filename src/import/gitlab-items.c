#include "import/gitlab-items.h"

#include "base/each.h"

typedef struct {
    gint64 id, number;
    PtRepoId repo;
    gboolean shared; /* Another server has given the same id to another one. */
} Owner;

struct PtGitlabItems {
    GPtrArray *records;
    GHashTable *owners; /* By id. */
};

PtGitlabItems *pt_gitlab_items_new(void)
{
    PtGitlabItems *items = g_new(PtGitlabItems, 1);

    *items = (PtGitlabItems){g_ptr_array_new_with_free_func((GDestroyNotify)pt_record_free),
                             g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free)};
    return items;
}

void pt_gitlab_items_free(PtGitlabItems *items)
{
    g_ptr_array_unref(items->records);
    g_hash_table_unref(items->owners);
    g_free(items);
}

void pt_gitlab_items_add(PtGitlabItems *items, PtRecord *record)
{
    g_ptr_array_add(items->records, pt_record_steal(record));
}

void pt_gitlab_items_add_owner(PtGitlabItems *items, const PtRecord *record)
{
    Owner *owner = g_hash_table_lookup(items->owners, &record->facts->id);

    if (owner) {
        owner->shared |= owner->number != record->number || owner->repo.host != record->repo.host;
    } else if (record->facts->id != PT_UNKNOWN) {
        owner = g_memdup2(&(Owner){record->facts->id, record->number, record->repo, FALSE}, sizeof *owner);
        g_hash_table_insert(items->owners, &owner->id, owner);
    }
}

gboolean pt_gitlab_items_release(PtGitlabItems *items, PtDumps *dumps, const char *path, PtSkipped *skipped,
                                 GError **error)
{
    PT_EACH (PtRecord, record, items->records) {
        const Owner *owner = g_hash_table_lookup(items->owners, &record->facts->id);

        if (!owner || owner->shared || (record->number != PT_UNKNOWN && record->number != owner->number)) {
            pt_skipped_add_records(skipped, "part of a merge request that is not there", 1);
            continue;
        }
        record->repo = owner->repo;
        record->number = owner->number;
        if (!pt_dumps_add(dumps, PT_RECORD_GITLAB_PULL, record, &(PtOrigin){.name = path}, error))
            return FALSE;
    }
    return TRUE;
}
