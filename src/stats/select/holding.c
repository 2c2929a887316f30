#include "stats/select/holding.h"

#include "base/each.h"

/* Of carriers that were merged within one second. */
#define MAX_DEPTH 1000

typedef struct {
    gint64 number;
    PtTime merged_at;
    const char *base;
    guint commit;
    guint id;         /* Its place among all carriers. */
    guint place;      /* Among those with its head. */
    guint first_from; /* The lowest such place from which it is the first into its base. */
    const GPtrArray *fellows;
} Carrier;

struct PtCarriers {
    const PtHistory *history;
    GPtrArray *all;      /* Carrier, in the order of merging. */
    GHashTable *by_head; /* Lists of them, in that order. */
};

typedef struct {
    PtHolder own;    /* Of the carrier. */
    PtHolder onward; /* Of a pull request for which it is the first carrier. */
    gboolean has_own, has_onward;
} Memo;

struct PtHolding {
    const PtCarriers *carriers;
    PtReach *reach;
    Memo *memos;  /* By id, made when first needed. */
    guint solved; /* The carriers from this id on have their own. */
};

static gint order_by_merging(gconstpointer a, gconstpointer b)
{
    return pt_pull_compare_closings(*(const PtPull *const *)a, *(const PtPull *const *)b);
}

/* Most heads are no pull request's base, and carry nothing. */
static GPtrArray *list_carrying(const PtRepo *repo)
{
    g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
    GPtrArray *pulls = g_ptr_array_new();
    const char *last = NULL;

    PT_EACH (const PtPull, pull, repo->pulls) {
        if (pull->state == PT_STATE_MERGED && pull->base && pull->base != last)
            g_hash_table_add(bases, (gpointer)(last = pull->base));
    }
    PT_EACH (PtPull, pull, repo->pulls) {
        if (pull->state == PT_STATE_MERGED && pull->head && pull->head != pull->base &&
            g_hash_table_contains(bases, pull->head))
            g_ptr_array_add(pulls, pull);
    }
    g_ptr_array_sort(pulls, order_by_merging);
    return pulls;
}

static void add_carrier(PtCarriers *carriers, const PtPull *pull)
{
    GPtrArray *fellows = g_hash_table_lookup(carriers->by_head, pull->head);
    Carrier *carrier = g_new(Carrier, 1);

    if (!fellows)
        g_hash_table_insert(carriers->by_head, (gpointer)pull->head, fellows = g_ptr_array_new());
    guint from = fellows->len;
    while (from && ((const Carrier *)fellows->pdata[from - 1])->base != pull->base)
        from--;
    *carrier = (Carrier){.number = pull->number,
                         .merged_at = pull->closed_at,
                         .base = pull->base,
                         .commit = pt_history_find_merge(carriers->history, pull),
                         .id = carriers->all->len,
                         .place = fellows->len,
                         .first_from = from,
                         .fellows = fellows};
    g_ptr_array_add(fellows, carrier);
    g_ptr_array_add(carriers->all, carrier);
}

PtCarriers *pt_carriers_new(const PtRepo *repo)
{
    PtCarriers *carriers = g_new(PtCarriers, 1);
    g_autoptr(GPtrArray) pulls = list_carrying(repo);

    *carriers = (PtCarriers){repo->history, g_ptr_array_new_with_free_func(g_free),
                             g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
    PT_EACH (const PtPull, pull, pulls)
        add_carrier(carriers, pull);
    return carriers;
}

void pt_carriers_free(PtCarriers *carriers)
{
    if (!carriers)
        return;
    g_hash_table_unref(carriers->by_head);
    g_ptr_array_unref(carriers->all);
    g_free(carriers);
}

/* Returns the first that took the branch @head anywhere at or after @time, or NULL. */
static const Carrier *find_first(const PtCarriers *carriers, const char *head, PtTime time)
{
    const GPtrArray *list = carriers->all->len ? g_hash_table_lookup(carriers->by_head, head) : NULL;
    guint low = 0;

    for (guint high = list ? list->len : 0; low < high;) {
        guint middle = low + (high - low) / 2;
        if (((const Carrier *)list->pdata[middle])->merged_at < time)
            low = middle + 1;
        else
            high = middle;
    }
    return list && low < list->len ? list->pdata[low] : NULL;
}

gboolean pt_carriers_carry(const PtCarriers *carriers, const PtPull *pull)
{
    return find_first(carriers, pull->base, pull->closed_at) != NULL;
}

PtHolding *pt_holding_new(const PtCarriers *carriers, const PtTrunk *trunk, const GArray *tips)
{
    PtHolding *holding = g_new(PtHolding, 1);

    *holding = (PtHolding){carriers, tips ? pt_reach_new(trunk, tips) : NULL, NULL, carriers->all->len};
    return holding;
}

void pt_holding_free(PtHolding *holding)
{
    if (!holding)
        return;
    pt_reach_free(holding->reach);
    g_free(holding->memos);
    g_free(holding);
}

static guint find_commit(const PtHolding *holding, guint commit)
{
    if (commit == PT_NO_COMMIT)
        return PT_NO_COMMIT;
    return holding->reach ? pt_reach_find(holding->reach, commit) : 0;
}

static PtHolder sooner(PtHolder a, PtHolder b)
{
    return b.position < a.position ? b : a;
}

static PtHolder find_onward(PtHolding *holding, const Carrier *first, guint depth);

static PtHolder find_own(PtHolding *holding, const Carrier *carrier, guint depth)
{
    Memo *memo = &holding->memos[carrier->id];

    if (memo->has_own)
        return memo->own;
    memo->own = (PtHolder){find_commit(holding, carrier->commit), carrier->number};
    memo->has_own = TRUE;
    const Carrier *next = find_first(holding->carriers, carrier->base, carrier->merged_at);
    if (next && depth < MAX_DEPTH)
        memo->own = sooner(memo->own, find_onward(holding, next, depth + 1));
    return memo->own;
}

static PtHolder find_onward(PtHolding *holding, const Carrier *first, guint depth)
{
    Memo *memo = &holding->memos[first->id];
    PtHolder hold = {PT_NO_COMMIT, 0};

    if (memo->has_onward)
        return memo->onward;
    for (guint place = first->place; place < first->fellows->len; place++) {
        const Carrier *carrier = first->fellows->pdata[place];
        if (carrier->first_from <= first->place)
            hold = sooner(hold, find_own(holding, carrier, depth));
    }
    memo->has_onward = TRUE;
    return memo->onward = hold;
}

PtHolder pt_holding_find(PtHolding *holding, const PtPull *pull)
{
    const PtCarriers *carriers = holding->carriers;

    if (pull->state != PT_STATE_MERGED)
        return (PtHolder){PT_NO_COMMIT, 0};
    PtHolder hold = {find_commit(holding, pt_history_find_merge(carriers->history, pull)), 0};
    const Carrier *first = find_first(carriers, pull->base, pull->closed_at);
    if (!first)
        return hold;
    if (!holding->memos)
        holding->memos = g_new0(Memo, carriers->all->len);
    /* The latest first, so that branches that are merged to and fro for years need no deep recursion. */
    while (holding->solved > first->id)
        find_own(holding, carriers->all->pdata[--holding->solved], 0);
    return sooner(hold, find_onward(holding, first, 0));
}

const PtReach *pt_holding_get_reach(const PtHolding *holding)
{
    return holding->reach;
}
