#include "stats/replay/scratch.h"

#include "base/text.h"
#include "stats/replay/replayed.h"

static GHashTable *new_table(PtArena *arena, GHashFunc hash, GEqualFunc equal)
{
    return pt_arena_keep(arena, g_hash_table_new(hash, equal), (GDestroyNotify)g_hash_table_unref);
}

PtScratch *pt_scratch_new(PtArena *arena)
{
    PtScratch *scratch = pt_arena_new0(arena, PtScratch);

    *scratch = (PtScratch){
        .pauses = pt_arena_array(arena, sizeof(PtPause)),
        .requests = pt_arena_array(arena, sizeof(PtRequest)),
        .re_reviews = pt_arena_array(arena, sizeof(PtReReview)),
        .asked_people = new_table(arena, NULL, NULL),
        .asked_teams = new_table(arena, pt_text_hash_caseless, pt_text_equal_caseless),
        .reviewers = new_table(arena, NULL, NULL),
        .approvers = new_table(arena, NULL, NULL),
        .dismissed = new_table(arena, NULL, NULL),
        .objectors = new_table(arena, NULL, NULL),
    };
    return scratch;
}
