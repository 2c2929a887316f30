#include "stats/measures/parts.h"

#include "base/each.h"
#include "base/text.h"
#include "stats/measures/reviewers.h"

static void file_part(PtArena *arena, GHashTable *index, gconstpointer key, PtPart part)
{
    GArray *parts = g_hash_table_lookup(index, key);

    if (!parts) {
        parts = pt_arena_array(arena, sizeof(PtPart));
        g_hash_table_insert(index, (gpointer)key, parts);
    }
    g_array_append_val(parts, part);
}

static void add_pull(PtArena *arena, PtParts *parts, const PtScope *scope, const PtReplayedPull *replayed)
{
    g_autoptr(GPtrArray) pulls = g_ptr_array_new();
    g_autoptr(GPtrArray) reviewers = g_ptr_array_new();
    g_autoptr(GPtrArray) teams = g_ptr_array_new();
    PtScopeFigures alone = {.scope = *scope, .pulls = pulls, .reviewers = reviewers, .teams = teams};

    g_ptr_array_add(pulls, (gpointer)replayed);
    pt_reviewers_count(arena, &alone);
    PT_EACH (const PtReviewer, reviewer, reviewers) {
        PtPart part = {replayed, reviewer, &reviewer->kinds};

        g_array_append_val(parts->of_people, part);
        file_part(arena, parts->by_person, reviewer->person, part);
    }
    PT_EACH (const PtTeamFigures, team, teams)
        file_part(arena, parts->by_team, team->name, (PtPart){replayed, NULL, &team->kinds});
}

const PtParts *pt_parts_new(PtArena *arena, const PtScope *scope, const GPtrArray *pulls)
{
    PtParts *parts = pt_arena_new0(arena, PtParts);

    parts->of_people = pt_arena_array(arena, sizeof(PtPart));
    parts->by_person = pt_arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    parts->by_team = pt_arena_keep(arena, g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless),
                                   (GDestroyNotify)g_hash_table_unref);
    PT_EACH (const PtReplayedPull, replayed, pulls)
        add_pull(arena, parts, scope, replayed);
    return parts;
}
