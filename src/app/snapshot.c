/* Plans each query, fetches what the store lacks for it, and loads all of it in one reading. */
#include "app/snapshot.h"

#include "app/pseudonym-key.h"
#include "app/sides.h"
#include "base/each.h"
#include "base/error.h"
#include "base/worker.h"
#include "stats/select/period.h"
#include "store/load.h"

/* Details can move a pull request into the scope, or show that it has changed again. */
#define MAX_FETCH_ROUNDS 4

static void snapshot_clear(gpointer data)
{
    PtSnapshot *snapshot = data;

    pt_plan_free(snapshot->plan);
    pt_arena_free(snapshot->arena);
    pt_sources_free(snapshot->sources);
}

PtSnapshot *pt_snapshot_ref(PtSnapshot *snapshot)
{
    return g_atomic_rc_box_acquire(snapshot);
}

void pt_snapshot_free(PtSnapshot *snapshot)
{
    if (snapshot)
        g_atomic_rc_box_release_full(snapshot, snapshot_clear);
}

static gboolean loads_while_planning(const PtSnapshot *snapshot)
{
    const PtInquiry *only = snapshot->narrow ? snapshot->inquiries->pdata[0] : NULL;

    return only && pt_plan_can_start_without_pulls(&only->query->question);
}

typedef struct {
    const PtInquiry *inquiry;
    const PtSettings *settings;
    PtMemo *memo;
    PtPlan *plan;
    GError *error;
} Start;

static void start_plan(gpointer data)
{
    Start *start = data;

    start->plan = pt_plan_start(start->inquiry->repos, start->settings, &start->inquiry->query->question,
                                start->memo, &start->error);
}

/* With a @store, it loads the first repository's pull requests meanwhile. */
static PtPlan *start_beside_loading(Start *start, PtStore *store, GError **error)
{
    PtRepo *first = store && start->inquiry->repos->len ? start->inquiry->repos->pdata[0] : NULL;
    PtWorker *worker = first ? pt_worker_new() : NULL;

    pt_worker_add(worker, start_plan, start);
    GPtrArray *pulls = first ? pt_store_list_pulls(store, first, error) : NULL;
    pt_worker_finish(worker);
    if (pulls)
        g_ptr_array_extend_and_steal(first->pulls, pulls);
    if (first && !pulls) {
        g_clear_error(&start->error);
        g_clear_pointer(&start->plan, pt_plan_free);
    } else if (!start->plan) {
        g_propagate_error(error, start->error);
    }
    return start->plan;
}

static PtPlan *make_plan(const PtSnapshot *snapshot, PtStore *store, const PtInquiry *inquiry, PtMemo *memo,
                         GError **error)
{
    Start start = {inquiry, snapshot->session->settings, memo, NULL, NULL};
    const GPtrArray *repos = inquiry->repos;
    gboolean in_turn = loads_while_planning(snapshot);
    g_autoptr(PtPlan) plan = start_beside_loading(&start, in_turn ? store : NULL, error);

    for (guint i = 0; plan && i < repos->len; i++) {
        if ((in_turn && i > 0 && !pt_store_load_pulls(store, repos->pdata[i], error)) ||
            (store && !pt_sides_load_paths(store, repos->pdata[i], pt_plan_get_trains(plan, i), error)))
            return NULL;
        pt_plan_take(plan, i, in_turn);
    }
    return plan && pt_plan_finish(plan, error) ? g_steal_pointer(&plan) : NULL;
}

PtPlan *pt_snapshot_take_plan(PtSnapshot *snapshot, const PtInquiry *inquiry, PtMemo *memo, GError **error)
{
    return snapshot->narrow ? g_steal_pointer(&snapshot->plan)
                            : make_plan(snapshot, NULL, inquiry, memo, error);
}

/* One reading of the store. */
typedef struct {
    PtSnapshot *snapshot;
    gboolean retry;       /* What the forge gave only in part before is to be asked for again. */
    GHashTable *lacking;  /* By PtSource: the PtPull whose details must be fetched. */
    GHashTable *noted;    /* The set of all those. */
    gboolean wants_sides; /* Paths or marks are to be fetched first, as they may change the scope. */
} Round;

static void note_lacking(Round *round, PtSource *source, const GPtrArray *needed)
{
    PT_EACH (PtPull, pull, needed) {
        gboolean worth_a_try = round->retry && source->sync && pt_sync_can_add_to(pull);

        if (!(pull->lacks & PT_LACKS_DETAILS || worth_a_try) || !g_hash_table_add(round->noted, pull))
            continue;
        if (!g_hash_table_contains(round->lacking, source))
            g_hash_table_insert(round->lacking, source, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(round->lacking, source), pull);
    }
}

static void list_repos(PtInquiry *inquiry)
{
    g_ptr_array_set_size(inquiry->repos, 0);
    PT_EACH (const PtSource, source, inquiry->sources)
        g_ptr_array_add(inquiry->repos, source->repo);
}

static gboolean load_for(Round *round, PtStore *store, PtInquiry *inquiry, PtMemo *memo, GError **error)
{
    list_repos(inquiry);
    g_autoptr(PtPlan) plan = make_plan(round->snapshot, store, inquiry, memo, error);
    if (!plan)
        return FALSE;
    for (guint i = 0; i < inquiry->sources->len; i++) {
        const PtSource *source = inquiry->sources->pdata[i];

        round->wants_sides |= pt_sides_want_for_plan(source, plan, i);
        /* For areas and the notes. */
        if (!inquiry->query->question.scope_only)
            round->wants_sides |= pt_sides_want_paths_of(source, pt_plan_get_wanted(plan, i));
    }
    if (round->wants_sides)
        return TRUE;
    for (guint i = 0; i < inquiry->sources->len; i++) {
        PtSource *source = inquiry->sources->pdata[i];

        note_lacking(round, source, source->sync ? pt_plan_get_wanted(plan, i) : pt_plan_get_needed(plan, i));
        if (source->sync)
            note_lacking(round, source, pt_plan_get_extra(plan, i));
    }
    if (g_hash_table_size(round->lacking))
        return TRUE;
    for (guint i = 0; i < inquiry->repos->len; i++)
        if (!pt_store_load_events(store, inquiry->repos->pdata[i], pt_plan_get_needed(plan, i), error) ||
            (!inquiry->query->question.scope_only &&
             !pt_sides_load_paths_of(store, inquiry->repos->pdata[i], pt_plan_get_needed(plan, i), error)))
            return FALSE;
    if (round->snapshot->narrow)
        round->snapshot->plan = g_steal_pointer(&plan);
    return TRUE;
}

static gboolean derive_queries(PtSnapshot *snapshot, GError **error)
{
    g_ptr_array_set_size(snapshot->inquiries, 0);
    list_repos(snapshot->whole);
    return snapshot->derive(snapshot, snapshot->whole, snapshot->derive_data, error);
}

static gboolean load_round(PtStore *store, void *data, GError **error)
{
    Round *round = data;
    PtSnapshot *snapshot = round->snapshot;
    g_autoptr(PtMemo) memo = snapshot->narrow ? NULL : pt_memo_new();

    if (!pt_sources_load(snapshot->sources, store, error) ||
        (!loads_while_planning(snapshot) && !pt_sources_load_all_pulls(snapshot->sources, store, error)) ||
        (snapshot->derive && !derive_queries(snapshot, error)))
        return FALSE;
    PT_EACH (PtInquiry, inquiry, snapshot->inquiries) {
        if (load_for(round, store, inquiry, memo, error))
            continue;
        if (snapshot->derive && inquiry->sources->len < snapshot->whole->sources->len)
            g_prefix_error(error, "%s: ", ((const PtRepo *)inquiry->repos->pdata[0])->name);
        return FALSE;
    }
    return TRUE;
}

/* This ends, since a run wants nothing twice. */
static gboolean read_round(Round *round, GError **error)
{
    while (pt_session_read(round->snapshot->session, load_round, round, error)) {
        if (!round->wants_sides)
            return TRUE;
        if (!pt_sides_fetch(round->snapshot->sources, error))
            return FALSE;
        round->wants_sides = FALSE;
        g_hash_table_remove_all(round->lacking);
        g_hash_table_remove_all(round->noted);
    }
    return FALSE;
}

static gboolean load(PtSnapshot *snapshot, GError **error)
{
    for (guint count = 0; count < MAX_FETCH_ROUNDS; count++) {
        g_autoptr(GHashTable) lacking =
            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
        g_autoptr(GHashTable) noted = g_hash_table_new(NULL, NULL);

        if (!read_round(&(Round){snapshot, count == 0, lacking, noted, FALSE}, error))
            return FALSE;
        if (!g_hash_table_size(lacking))
            return TRUE;
        PT_EACH (const PtSource, source, snapshot->sources->all) {
            GPtrArray *pulls = g_hash_table_lookup(lacking, source);

            if (pulls && !pt_source_fetch_details(source, pulls, error))
                return FALSE;
        }
    }
    return pt_fail(error, PT_ERROR_NETWORK,
                   "the forge did not give all the reviews that this needs. Try again in a few minutes");
}

/* A misspelt period should not have to wait for a sync. */
static gboolean check_period(const PtSnapshot *snapshot, const PtQuestion *question, GError **error)
{
    const PtSettings *settings = snapshot->session->settings;
    PtAlmanac almanac = {snapshot->arena, settings->calendar->zone, settings->fiscal_year_start,
                         g_get_real_time() / G_USEC_PER_SEC};
    PtScope period = {.kind = question->kind};

    if (question->kind == PT_SCOPE_RANGE)
        return pt_period_parse_range(&almanac, question->since, question->until, 0, &period, error);
    return !pt_scope_is_period(&period) ||
           pt_period_parse(&almanac, question->kind, question->name, &period, error);
}

static gboolean choose_pseudonyms(PtArena *arena, PtQuery *query, GError **error)
{
    /* With only no people shown, pseudonyms are a second guard, and need no secret. */
    if (!query->anonymize) {
        query->question.pseudonym_key = query->question.no_people ? "" : NULL;
        return TRUE;
    }
    query->question.pseudonym_key = pt_arena_keep(arena, pt_pseudonym_key_load(error), g_free);
    return query->question.pseudonym_key != NULL;
}

static gboolean add_inquiry(PtSnapshot *snapshot, const PtQuery *query, GError **error)
{
    PtArena *arena = snapshot->arena;
    PtInquiry *inquiry = pt_arena_new0(arena, PtInquiry);

    inquiry->query = pt_arena_keep(arena, pt_query_copy(query), (GDestroyNotify)pt_query_free);
    inquiry->repos = pt_arena_list(arena);
    g_ptr_array_add(snapshot->inquiries, inquiry);
    return choose_pseudonyms(arena, inquiry->query, error) &&
           check_period(snapshot, &inquiry->query->question, error);
}

PtQuery *pt_snapshot_add(PtSnapshot *snapshot, const PtInquiry *like, PtSource *source)
{
    PtArena *arena = snapshot->arena;
    PtInquiry *inquiry = pt_arena_new0(arena, PtInquiry);

    *inquiry = (PtInquiry){pt_arena_keep(arena, pt_query_copy(like->query), (GDestroyNotify)pt_query_free),
                           source ? pt_arena_list(arena) : like->sources, pt_arena_list(arena)};
    if (source)
        g_ptr_array_add(inquiry->sources, source);
    list_repos(inquiry);
    g_ptr_array_add(snapshot->inquiries, inquiry);
    return inquiry->query;
}

static PtSnapshot *start_snapshot(PtSession *session, const PtQuery *const *queries, gboolean narrow,
                                  GError **error)
{
    g_autoptr(PtSnapshot) snapshot = g_atomic_rc_box_new0(PtSnapshot);
    PtArena *arena = pt_arena_new();

    *snapshot = (PtSnapshot){session, arena, pt_sources_new(session), pt_arena_list(arena), .narrow = narrow};
    for (; *queries; queries++)
        if (!add_inquiry(snapshot, *queries, error))
            return NULL;
    PT_EACH (PtInquiry, inquiry, snapshot->inquiries) {
        inquiry->sources = pt_sources_add(snapshot->sources, inquiry->query, error);
        if (!inquiry->sources)
            return NULL;
        pt_arena_keep(arena, inquiry->sources, (GDestroyNotify)g_ptr_array_unref);
    }
    return g_steal_pointer(&snapshot);
}

static PtSnapshot *take_snapshot(PtSession *session, const PtQuery *const *queries, gboolean narrow,
                                 GError **error)
{
    g_autoptr(PtSnapshot) snapshot = start_snapshot(session, queries, narrow, error);

    return snapshot && (!*queries || load(snapshot, error)) ? g_steal_pointer(&snapshot) : NULL;
}

PtSnapshot *pt_snapshot_new_derived(PtSession *session, const PtQuery *query, PtDeriveFunc derive, void *data,
                                    GError **error)
{
    g_autoptr(PtSnapshot) snapshot =
        start_snapshot(session, (const PtQuery *const[]){query, NULL}, FALSE, error);

    if (!snapshot)
        return NULL;
    snapshot->whole = snapshot->inquiries->pdata[0];
    snapshot->derive = derive;
    snapshot->derive_data = data;
    return load(snapshot, error) ? g_steal_pointer(&snapshot) : NULL;
}

PtSnapshot *pt_snapshot_new(PtSession *session, const PtQuery *const *queries, GError **error)
{
    return take_snapshot(session, queries, FALSE, error);
}

PtSnapshot *pt_snapshot_new_narrow(PtSession *session, const PtQuery *query, GError **error)
{
    return take_snapshot(session, (const PtQuery *const[]){query, NULL}, TRUE, error);
}
