/* What charts say: their ticks, their names, and where their marks stand. */
#include "unit.h"

#include "chart/scale.h"
#include "chart/swarm.h"
#include "drawing.h"
#include "hard-charts.h"

static PtChart *new_hard_chart(PtArena *arena, const char *name, PtChartKind kind)
{
    const HardCase *hard = hard_cases;

    while (!g_str_equal(hard->name, name))
        hard++;
    return hard_chart_new(arena, hard, kind);
}

static PtScale new_scale(const PtChart *chart, double low, double high)
{
    PtPlot plot = {.chart = chart, .arena = chart->arena, .box.width = 487};
    PtScale scale = pt_scale_new(&plot, (PtRange){low, high}, 110, FALSE);

    scale.to = 100;
    return scale;
}

static PtBox box_of(const Drawing *drawing, const char *text)
{
    const PtDrawnText *drawn = drawing_find(drawing, text);

    if (!drawn || drawn->shortened)
        fail_msg("'%s' is not drawn in full", text);
    return drawn ? drawn->box : (PtBox){0};
}

TEST(count_ticks_are_few_whole_and_enclose_the_data)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    const PtChart *chart = pt_chart_new(arena, "test", PT_CHART_LINES);

    for (int high = 0; high < 100000000; high += 1 + high / 9) {
        PtScale scale = new_scale(chart, 0, high);

        assert_true(scale.low == 0 && scale.high >= high && scale.high <= 1.34 * high + 1);
        assert_in_range(scale.ticks->len, 2, 10);
        PT_EACH_VALUE (PtTick, tick, scale.ticks)
            assert_true(tick->value == floor(tick->value));
    }
}

TEST(a_share_axis_stops_at_the_whole)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtChart *chart = pt_chart_new(arena, "test", PT_CHART_LINES);

    chart->axis = PT_AXIS_SHARE;
    for (int percent = 1; percent <= 100; percent++)
        assert_in_range(lround(100 * new_scale(chart, 0, percent / 100.0).high), percent, 100);
    assert_true(new_scale(chart, 0, 1 + 1e-12).high == 1);
}

TEST(durations_are_logarithmic_with_a_slot_for_zero)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtChart *chart = pt_chart_new(arena, "test", PT_CHART_DOTS);

    hard_chart_use_durations(chart);

    PtScale scale = new_scale(chart, 0, 1e9);

    assert_string_equal(g_array_index(scale.ticks, PtTick, 0).label, "under 1 min");
    assert_true(pt_scale_at(&scale, 0) == 0 && pt_scale_at(&scale, 59) == 0 && pt_scale_at(&scale, 60) > 0);
    assert_true(scale.high >= 1e9);
    assert_float_equal((pt_scale_at(&scale, 60) + pt_scale_at(&scale, 6000)), (2 * pt_scale_at(&scale, 600)),
                       1e-4);
    scale = new_scale(chart, 4000, 80000);
    assert_true(scale.low == 3600 && scale.high == 86400);
    scale = new_scale(chart, 3600, 3600);
    assert_true(scale.low < 3600 && scale.high > 3600);
}

TEST(bars_start_at_zero_and_unknown_is_a_dash)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_auto(Drawing) drawing = drawing_new();
    PtChart *chart = pt_chart_new(arena, "test", PT_CHART_BARS);
    PtSeries *series = pt_chart_add_series(chart, NULL, PT_TONE_NORMAL);
    const double values[] = {3000, 2000, 1000, NAN};

    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        pt_chart_add_category(chart, "ann", PT_TONE_NORMAL);
        pt_series_add_point(series, values[i], NULL);
    }
    drawing_draw(&drawing, chart, 487, 0);

    double thousand = box_of(&drawing, "3,000").x - box_of(&drawing, "2,000").x;

    assert_true(thousand > 120);
    /* Text stands a little off the end of its bar. */
    assert_float_equal((box_of(&drawing, "1,000").x - box_of(&drawing, "–").x), (thousand + 4), 0.01);
    assert_null(drawing_find(&drawing, "0"));
}

TEST(names_lose_a_shared_prefix_before_any_is_left_out)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_auto(Drawing) drawing = drawing_new();

    drawing_draw(&drawing, new_hard_chart(arena, "prefix", PT_CHART_COLUMNS), 487, 0);
    box_of(&drawing, "… stands for draft-irtf-cfrg-vdaf-");
    for (int i = 1; i < 12; i++)
        assert_true(box_of(&drawing, pt_arena_printf(arena, "…%d", i - 1)).x <
                    box_of(&drawing, pt_arena_printf(arena, "…%d", i)).x);
}

TEST(thinning_keeps_the_subject)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_auto(Drawing) drawing = drawing_new();

    drawing_draw(&drawing, new_hard_chart(arena, "days", PT_CHART_LINES), 232, 0);
    box_of(&drawing, "Jan 365");
    assert_null(drawing_find(&drawing, "Jan 364"));
}

TEST(every_series_is_named)
{
    static const PtChartKind kinds[] = {PT_CHART_COLUMNS, PT_CHART_LINES, PT_CHART_BARS, PT_CHART_SHARES,
                                        PT_CHART_HEATMAP};
    g_autoptr(PtArena) arena = pt_arena_new();
    g_auto(Drawing) drawing = drawing_new();

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        const PtChart *chart = new_hard_chart(arena, i % 2 ? "equal" : "millions", kinds[i / 2]);

        drawing_draw(&drawing, chart, 232, 0);
        PT_EACH (PtSeries, series, chart->series)
            box_of(&drawing, series->name);
    }
}

TEST(curves_are_named_on_their_own_sides)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_auto(Drawing) drawing = drawing_new();
    PtChart *chart = pt_chart_new(arena, "test", PT_CHART_CURVE);

    hard_chart_use_durations(chart);
    chart->remark = "A remark.";
    for (int fast = 0; fast < 2; fast++) {
        PtSeries *series = pt_chart_add_series(chart, fast ? "fast" : "slow", PT_TONE_NORMAL);

        for (int i = 1; i <= 20; i++)
            pt_series_add_point(series, i / 20.0, i == 10 ? "median" : NULL)->x =
                (fast ? 60 : 80) * pow(1.6, i);
    }
    drawing_draw(&drawing, chart, 487, 0);
    assert_true(box_of(&drawing, "fast").x < box_of(&drawing, "slow").x);
    assert_true(box_of(&drawing, "fast").y < box_of(&drawing, "slow").y);
    box_of(&drawing, "A remark.");
}

TEST(a_strip_always_names_the_rest)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_auto(Drawing) drawing = drawing_new();
    const PtChart *chart = new_hard_chart(arena, "crowd", PT_CHART_STRIP);

    for (guint i = 9; i < chart->categories->len; i++)
        ((PtCategory *)chart->categories->pdata[i])->label = i == 9 ? "491 others" : NULL;
    drawing_draw(&drawing, chart, 232, 0);
    assert_true(box_of(&drawing, "someone0").x < box_of(&drawing, "491 others").x);
}

TEST(the_reason_stands_in_place_of_the_plot)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_auto(Drawing) drawing = drawing_new();
    PtChart *chart = new_hard_chart(arena, "plain", PT_CHART_COLUMNS);

    chart->empty_reason = "No reviews in March";
    drawing_draw(&drawing, chart, 232, 0);
    assert_true(box_of(&drawing, chart->title).y < box_of(&drawing, "No reviews in March").y);
    assert_null(drawing_find(&drawing, "v0.10"));
}

static GArray *new_dots(PtArena *arena, guint count, double pitch)
{
    static const PtPoint plain;
    GArray *dots = pt_arena_array(arena, sizeof(PtDot));

    for (guint i = count; i-- > 0;)
        g_array_append_vals(dots, &(PtDot){&plain, i * pitch, 0}, 1);
    return dots;
}

TEST(dots_with_room_do_not_touch)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    GArray *dots = new_dots(arena, 60, 1);

    pt_swarm_sample(dots, 100);
    pt_swarm_spread(dots, 4, 15);
    assert_int_equal(dots->len, 60);
    PT_EACH_VALUE (PtDot, dot, dots)
        PT_EACH_VALUE (PtDot, other, dots)
            assert_true(fabs(dot->y) <= 15 &&
                        (dot == other || hypot(dot->x - other->x, dot->y - other->y) > 3.99));
}

TEST(a_sample_of_dots_keeps_the_ends_the_median_and_the_labelled)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    GArray *dots = new_dots(arena, 13000, 1);
    const PtPoint labelled = {.text = "#7"};

    g_array_index(dots, PtDot, 7).point = &labelled;
    pt_swarm_sample(dots, 500);
    assert_int_equal(dots->len, 502);
    assert_true(g_array_index(dots, PtDot, 0).x == 0 && g_array_index(dots, PtDot, 501).x == 12999);
    assert_true(g_array_index(dots, PtDot, 250).x == 6500);
    assert_ptr_equal(g_array_index(dots, PtDot, 500).point, &labelled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(count_ticks_are_few_whole_and_enclose_the_data),
        cmocka_unit_test(a_share_axis_stops_at_the_whole),
        cmocka_unit_test(durations_are_logarithmic_with_a_slot_for_zero),
        cmocka_unit_test(bars_start_at_zero_and_unknown_is_a_dash),
        cmocka_unit_test(names_lose_a_shared_prefix_before_any_is_left_out),
        cmocka_unit_test(thinning_keeps_the_subject),
        cmocka_unit_test(every_series_is_named),
        cmocka_unit_test(curves_are_named_on_their_own_sides),
        cmocka_unit_test(a_strip_always_names_the_rest),
        cmocka_unit_test(the_reason_stands_in_place_of_the_plot),
        cmocka_unit_test(dots_with_room_do_not_touch),
        cmocka_unit_test(a_sample_of_dots_keeps_the_ends_the_median_and_the_labelled),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
