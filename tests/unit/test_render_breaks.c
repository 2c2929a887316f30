#include "unit.h"

#include "base/arena.h"
#include "render/pdf/breaks.h"

#define PAGE 700.0

typedef struct {
    PtArena *arena;
    GPtrArray *slots;
} Flow;

static int start(void **state)
{
    PtArena *arena = pt_arena_new();
    Flow *flow = pt_arena_new0(arena, Flow);

    *flow = (Flow){arena, pt_arena_list(arena)};
    *state = flow;
    return 0;
}

static int end(void **state)
{
    pt_arena_free(((Flow *)*state)->arena);
    return 0;
}

static PtSlot *add(Flow *flow, PtPageSpan height, PtBreak before)
{
    PtSlot *slot = pt_arena_new0(flow->arena, PtSlot);

    *slot = (PtSlot){.height = height, .before = before};
    g_ptr_array_add(flow->slots, slot);
    return slot;
}

static guint place(Flow *flow)
{
    return pt_breaks_place(flow->slots, PAGE);
}

TEST(a_little_too_much_is_squeezed_onto_the_page)
{
    add(*state, (PtPageSpan){300, 380, 450}, PT_BREAK_BLOCK);
    const PtSlot *last = add(*state, (PtPageSpan){300, 380, 450}, PT_BREAK_BLOCK);

    assert_int_equal(place(*state), 1);
    assert_float_equal(last->top_pt, 350, 0.01);
    assert_float_equal(last->height_pt, 350, 0.01);
}

TEST(pages_are_stretched_to_their_end_but_not_a_short_last_one)
{
    const PtSlot *first = add(*state, (PtPageSpan){600, 650, 750}, PT_BREAK_BLOCK);
    const PtSlot *last = add(*state, (PtPageSpan){300, 400, 500}, PT_BREAK_BLOCK);

    assert_int_equal(place(*state), 2);
    assert_float_equal(first->height_pt, PAGE, 0.01);
    assert_float_equal(last->height_pt, 400, 0.01);
}

TEST(a_heading_moves_with_what_follows_it)
{
    add(*state, pt_span_fixed(500), PT_BREAK_BLOCK);
    const PtSlot *heading = add(*state, pt_span_fixed(150), PT_BREAK_SECTION);

    add(*state, pt_span_fixed(400), PT_BREAK_KEEP);
    assert_int_equal(place(*state), 2);
    assert_int_equal(heading->page, 1);
}

TEST(an_earlier_page_gives_way_so_that_the_last_is_not_nearly_empty)
{
    const PtSlot *slots[8];

    for (gsize i = 0; i < G_N_ELEMENTS(slots); i++)
        slots[i] = add(*state, (PtPageSpan){100, 100, 120}, PT_BREAK_BLOCK);
    assert_int_equal(place(*state), 2);
    assert_int_equal(slots[6]->page, 1);
}

TEST(a_repeated_header_takes_room_only_at_the_top_of_a_page)
{
    PtSlot *slots[3];

    for (gsize i = 0; i < G_N_ELEMENTS(slots); i++) {
        slots[i] = add(*state, pt_span_fixed(350), PT_BREAK_ROW);
        slots[i]->restart_pt = i ? 20 : 0;
    }
    assert_int_equal(place(*state), 2);
    assert_float_equal(slots[1]->top_pt, 350, 0.01);
    assert_float_equal(slots[2]->top_pt, 20, 0.01);
}

TEST(what_no_page_can_hold_together_is_parted)
{
    add(*state, pt_span_fixed(500), PT_BREAK_KEEP);
    add(*state, pt_span_fixed(900), PT_BREAK_KEEP);
    add(*state, pt_span_fixed(500), PT_BREAK_KEEP);
    assert_int_equal(place(*state), 3);
}

#define FLOW_TEST(name) cmocka_unit_test_setup_teardown(name, start, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FLOW_TEST(a_little_too_much_is_squeezed_onto_the_page),
        FLOW_TEST(pages_are_stretched_to_their_end_but_not_a_short_last_one),
        FLOW_TEST(a_heading_moves_with_what_follows_it),
        FLOW_TEST(an_earlier_page_gives_way_so_that_the_last_is_not_nearly_empty),
        FLOW_TEST(a_repeated_header_takes_room_only_at_the_top_of_a_page),
        FLOW_TEST(what_no_page_can_hold_together_is_parted),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
