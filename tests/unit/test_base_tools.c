/* The arena, the sort, the lookaside and the worker. */
#include "unit.h"

#include "base/arena.h"
#include "base/each.h"
#include "base/lookaside.h"
#include "base/sort.h"
#include "base/text.h"
#include "base/worker.h"

TEST(an_arena_gives_zeroed_aligned_room_that_stays_put)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    guint8 *pieces[300];

    for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++) {
        pieces[i] = pt_arena_alloc0(arena, i * 31 + 1);
        assert_int_equal(GPOINTER_TO_SIZE(pieces[i]) % sizeof(gint64), 0);
        assert_int_equal(pieces[i][0] | pieces[i][i * 31], 0);
        memset(pieces[i], (int)(i % 255) + 1, i * 31 + 1);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++) {
        assert_int_equal(pieces[i][0], i % 255 + 1);
        assert_int_equal(pieces[i][i * 31], i % 255 + 1);
    }
}

TEST(a_frozen_array_outlives_changes_to_its_source)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    GArray *source = g_array_append_vals(pt_arena_array(arena, sizeof(int)), (int[]){4, 5}, 2);
    const GArray *frozen = pt_arena_freeze(arena, source, sizeof(int));

    g_array_index(source, int, 1) = 6;
    assert_int_equal(frozen->len, 2);
    assert_int_equal(g_array_index(frozen, int, 1), 5);
    assert_int_equal(pt_arena_freeze(arena, g_array_set_size(source, 0), sizeof(int))->len, 0);
}

typedef struct {
    gint key;
    guint place;
} Item;

static gboolean precedes(const Item *a, const Item *b)
{
    return a->key < b->key;
}

PT_DEFINE_SORT(sort_items, Item, precedes)

static gint compare_items(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const Item *)a)->key, ((const Item *)b)->key);
}

TEST(the_sort_agrees_with_glibs_stable_one)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint count = 1; count < 200; count++) {
        g_autoptr(GArray) theirs = g_array_new(FALSE, FALSE, sizeof(Item));

        for (guint i = 0; i < count; i++)
            g_array_append_vals(theirs, &(Item){g_rand_int_range(random, 0, 20), i}, 1);
        g_autofree Item *ours = g_memdup2(theirs->data, count * sizeof(Item));
        sort_items(ours, count);
        g_array_sort(theirs, compare_items);
        assert_memory_equal(ours, theirs->data, count * sizeof(Item));
    }
}

TEST(a_lookaside_answers_as_its_table_does_with_more_keys_than_places)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GHashTable) table = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    GPtrArray *keys = pt_arena_list(arena);
    PtLookaside aside = {0};

    for (guint i = 0; i < 4000; i++)
        g_ptr_array_add(keys, (gpointer)pt_arena_printf(arena, i % 2 ? "KEY%u" : "key%u", i / 2));
    PT_EACH (char, key, keys) {
        if (!pt_lookaside_find(&aside, table, key))
            pt_lookaside_add(&aside, table, key, key);
    }
    for (guint i = keys->len; i-- > 0;)
        assert_ptr_equal(pt_lookaside_find(&aside, table, keys->pdata[i]), keys->pdata[i - i % 2]);
}

static void count_run(gpointer runs)
{
    ++*(guint *)runs;
}

TEST(each_job_is_done_once_with_a_worker_or_without)
{
    guint runs[1000] = {0};
    PtWorker *worker = pt_worker_new();

    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++)
        pt_worker_add(i % 10 ? worker : NULL, count_run, &runs[i]);
    pt_worker_finish(worker);
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++)
        assert_int_equal(runs[i], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_gives_zeroed_aligned_room_that_stays_put),
        cmocka_unit_test(a_frozen_array_outlives_changes_to_its_source),
        cmocka_unit_test(the_sort_agrees_with_glibs_stable_one),
        cmocka_unit_test(a_lookaside_answers_as_its_table_does_with_more_keys_than_places),
        cmocka_unit_test(each_job_is_done_once_with_a_worker_or_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
