#include "stats/plan/memo.h"

#include "base/each.h"
#include "stats/replay/replay.h"

typedef struct {
    const PtRepo *repo;
    PtReleases *releases; /* Both are NULL until needed. */
    PtBelonging *belonging;
} Part;

/* The replays up to one time. */
typedef struct {
    PtTime as_of;
    PtArena *arena;
    GHashTable *by_pull;
    gboolean used; /* By the present plan. */
} Replays;

struct PtMemo {
    const PtSettings *settings;
    PtArena *arena;
    GArray *parts;      /* Part */
    GPtrArray *replays; /* Replays */
    PtRules rules;
};

static void replays_free(gpointer data)
{
    Replays *replays = data;

    g_hash_table_unref(replays->by_pull);
    pt_arena_free(replays->arena);
    g_free(replays);
}

static void part_clear(gpointer data)
{
    Part *part = data;

    pt_belonging_free(part->belonging);
    pt_releases_free(part->releases);
}

PtMemo *pt_memo_new(void)
{
    PtMemo *memo = g_new0(PtMemo, 1);

    memo->parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(memo->parts, part_clear);
    memo->replays = g_ptr_array_new_with_free_func(replays_free);
    return memo;
}

void pt_memo_free(PtMemo *memo)
{
    if (!memo)
        return;
    g_ptr_array_unref(memo->replays);
    g_array_unref(memo->parts);
    pt_arena_free(memo->arena);
    g_free(memo);
}

static gboolean is_about(const PtMemo *memo, const GPtrArray *repos, const PtSettings *settings)
{
    if (memo->settings != settings || memo->parts->len != repos->len)
        return FALSE;
    for (guint i = 0; i < repos->len; i++)
        if (g_array_index(memo->parts, Part, i).repo != repos->pdata[i])
            return FALSE;
    return TRUE;
}

/* Each period has a time of its own, and only its neighbours come back to it. */
static void drop_unused(PtMemo *memo)
{
    for (guint i = memo->replays->len; i-- > 0;) {
        Replays *replays = memo->replays->pdata[i];

        if (replays->used)
            replays->used = FALSE;
        else
            g_ptr_array_remove_index_fast(memo->replays, i);
    }
}

void pt_memo_begin(PtMemo *memo, const GPtrArray *repos, const PtSettings *settings)
{
    if (is_about(memo, repos, settings)) {
        drop_unused(memo);
        return;
    }
    g_ptr_array_set_size(memo->replays, 0);
    g_array_set_size(memo->parts, 0);
    pt_arena_free(memo->arena);
    memo->arena = pt_arena_new();
    memo->settings = settings;
    memo->rules = pt_rules_new(memo->arena, settings);
    PT_EACH (const PtRepo, repo, repos)
        g_array_append_vals(memo->parts, &(Part){.repo = repo}, 1);
}

PtReleases *pt_memo_get_releases(PtMemo *memo, guint index, const char *const *named)
{
    Part *part = &g_array_index(memo->parts, Part, index);

    if (!part->releases)
        part->releases = pt_releases_new(part->repo, memo->settings, NULL);
    for (; *named; named++)
        if (!pt_releases_find(part->releases, *named, NULL))
            return NULL;
    return part->releases;
}

PtBelonging *pt_memo_read_pulls(PtMemo *memo, guint index)
{
    Part *part = &g_array_index(memo->parts, Part, index);

    if (!part->belonging)
        part->belonging = pt_releases_read_pulls(part->releases);
    return part->belonging;
}

const PtRules *pt_memo_get_rules(const PtMemo *memo)
{
    return pt_people_are_respelt(memo->rules.people) ? NULL : &memo->rules;
}

static Replays *get_replays(PtMemo *memo, PtTime as_of)
{
    PT_EACH (Replays, known, memo->replays) {
        if (known->as_of == as_of)
            return known;
    }
    Replays *replays = g_new(Replays, 1);

    *replays = (Replays){as_of, pt_arena_new(), g_hash_table_new(NULL, NULL), FALSE};
    g_ptr_array_add(memo->replays, replays);
    return replays;
}

PtReplayedPull *pt_memo_replay(PtMemo *memo, PtArena *arena, const PtRepo *repo, const PtPull *pull,
                               PtTime as_of)
{
    Replays *replays = get_replays(memo, as_of);
    PtReplayedPull *replayed = g_hash_table_lookup(replays->by_pull, pull);

    replays->used = TRUE;
    if (!replayed) {
        replayed = pt_replay_pull(replays->arena, &memo->rules, repo, pull, as_of);
        g_hash_table_insert(replays->by_pull, (gpointer)pull, replayed);
    }
    return pt_arena_keep(arena, g_memdup2(replayed, sizeof *replayed), g_free);
}
