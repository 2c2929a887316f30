/* What a page leaves out, or sets apart, so that the rest can be read. */
#include "unit.h"

#include "report/pages/charts.h"
#include "report/pages/report.h"
#include "scene.h"

#define MARCH() scene_text(scene_context(arena, fixture, PT_SCOPE_MONTH, "2026-03"))
#define CHART(name) pt_report_compose_chart(arena, fixture_analyse(fixture, PT_SCOPE_MONTH, "2026-03"), name)

TEST(a_trend_has_no_point_from_a_stub_of_a_week_or_from_few_waits)
{
    SCENE("");
    for (guint week = 0; week < 4; week++)
        scene_merge(fixture, week == 1 ? 9 : 10, "ann", "bob", 168 * week, 1 + week);
    /* The month starts on a Sunday and ends on a Tuesday. */
    const PtChart *chart = CHART("wait-trend");
    const GArray *points = ((const PtSeries *)chart->series->pdata[0])->points;

    assert_int_equal(points->len, 4);
    assert_holds(chart->footnote, "Left out: under half a week");
    assert_true(g_array_index(points, PtPoint, 0).value == 3600);
    assert_false(g_array_index(points, PtPoint, 1).value >= 0);
    assert_string_equal(chart->title, "The median wait varied between 1 h and 4 h");
}

TEST(a_trend_names_no_step_as_the_slowest_by_chance)
{
    SCENE("");
    for (guint week = 0; week < 4; week++) {
        for (guint i = 0; i < 12; i++)
            scene_merge(fixture, 1, "ann", "bob", 168 * week + i, 1 + i + week);
    }
    assert_string_equal(CHART("wait-trend")->title, "The median wait varied between 7 h and 10 h");
    for (guint i = 0; i < 41; i++)
        scene_merge(fixture, 1, "ann", "bob", 168 + 20 + i, 20 + i / 10.0);
    assert_string_equal(CHART("wait-trend")->title,
                        "The median wait was longest in the week of 9 Mar, at 21 h");
}

TEST(the_queue_says_how_much_of_it_is_dormant)
{
    SCENE("");
    scene_merge(fixture, 5, "ann", "bob", 0, 50);
    fixture_open(fixture, "ann", 100);
    assert_lacks(CHART("queue")->footnote, "dormant");
    fixture_open(fixture, "ann", -24 * 100);
    assert_holds(CHART("queue")->footnote, "Of the 2 at the end, 1 was dormant.");
}

TEST(tests_are_given_in_method_alone)
{
    SCENE("");
    scene_merge(fixture, 8, "ann", "bob", 0, 50);
    fixture_tag(fixture, "v1.0", 200);
    scene_merge(fixture, 8, "ann", "bob", 300, 2);
    fixture_tag(fixture, "v2.0", 500);
    const char *text = scene_text(scene_context(arena, fixture, PT_SCOPE_RELEASE, "v2.0"));

    assert_holds(text, "Tested: the wait (p");
    assert_true(strstr(text, "(p") > strstr(text, "\nMethod\n"));
}

TEST(stage_shares_leave_out_drafts)
{
    SCENE("");
    for (guint i = 0; i < 5; i++) {
        PtPull *pull = fixture_open(fixture, "ann", i);

        fixture_event(pull, PT_EVENT_READY, "ann", i + 96);
        fixture_approve(pull, "bob", i + 99);
        fixture_merge(fixture, pull, i + 100);
    }
    const PtSeries *waiting = CHART("stages")->series->pdata[0];

    assert_string_equal(g_array_index(waiting->points, PtPoint, 0).text, "75%");
}

TEST(the_footer_and_method_keep_to_the_period)
{
    SCENE("");
    scene_merge(fixture, 1, "ann", "bob", 0, 1);
    fixture_tag(fixture, "v1.0", 10);
    scene_merge(fixture, 1, "ann", "bob", 800, 1)->merge_oid.bytes[19] = 1;
    assert_holds(MARCH(), "Monthly review · Data to the end of 31 March 2026\n");
    assert_lacks(MARCH(), "cannot be placed");
    const char *april = scene_text(scene_context(arena, fixture, PT_SCOPE_MONTH, "2026-04"));
    assert_holds(april, "Data as of 12 April 2026");
    assert_holds(april, "One merge from this period cannot be placed");
}

TEST(the_title_names_the_organization_that_owns_them_all)
{
    SCENE("");
    fixture_add_repo(fixture, "Acme/gadgets");
    fixture_add_repo(fixture, "acme/tools");
    assert_holds(MARCH(), "three repositories\nacme, March 2026\n");
    fixture_add_repo(fixture, "acme-labs/toys");
    assert_holds(MARCH(), "\nFour repositories, March 2026\n");
}

TEST(requests_by_bots_and_fleeting_ones_stand_apart)
{
    SCENE("");
    for (guint i = 0; i < 5; i++)
        fixture_request(scene_merge(fixture, 1, "ann", "bob", i, 2), "bob", i);
    assert_lacks(MARCH(), "By a bot");
    assert_lacks(MARCH(), "Undone");

    PtPull *pull = fixture_open(fixture, "ann", 20);
    fixture_event(pull, PT_EVENT_REQUESTED, "helper[bot]", 20)->subject = g_intern_string("bob");
    fixture_request(pull, "cy", 20);
    fixture_event(pull, PT_EVENT_UNREQUESTED, "ann", 20.01)->subject = g_intern_string("cy");
    assert_holds(MARCH(), "Reviewers answered all five requests to them");
    assert_holds(MARCH(), "|bob|5|5|0|0|0|2 h|0 of 1|0|\n|cy|0|0|0|0|0|–|0|1|");
    assert_holds(scene_text(scene_context(arena, fixture, PT_SCOPE_ALL, NULL)),
                 "Set apart: 1 that a bot made (0 answered) and 1 withdrawn within five minutes.");
}

TEST(rounds_need_pushes)
{
    SCENE("");
    PtPull *pull = scene_merge(fixture, 5, "ann", "bob", 0, 2);

    assert_lacks(MARCH(), "Rounds");
    fixture_event(pull, PT_EVENT_PUSH, "ann", 4);
    assert_holds(MARCH(), "Rounds");
}

TEST(a_team_is_credited_with_what_it_reviewed_for_others)
{
    SCENE("[team acme/core]\nmembers = ann, bob, cy\n[team acme/web]\nmembers = dee, eve, "
          "fay\n[targets]\nfirst_review = 1h\n");
    scene_merge(fixture, 1, "ann", "eve", 0, 2);
    scene_merge(fixture, 2, "ann", "bob", 0, 2);
    scene_merge(fixture, 3, "dee", "bob", 0, 2);
    assert_lacks(MARCH(), "The team reviewed");
    fixture->question.teams = (const char *const[]){"acme/core", NULL};
    assert_holds(MARCH(), "The team reviewed three pull requests by others");
    assert_holds(MARCH(), "|bob|3|0|3|3|2|");
    assert_lacks(MARCH(), "acme/web");
    assert_lacks(MARCH(), "acme/core missed it");
    fixture->question.no_people = TRUE;
    assert_holds(MARCH(), "The team reviewed three pull requests by others");
    assert_lacks(MARCH(), "bob");
}

TEST(depth_lists_only_what_happened)
{
    SCENE("");
    PtPull *pull = scene_merge(fixture, 5, "ann", "bob", 0, 2);

    assert_lacks(MARCH(), "second look");
    fixture_event(pull, PT_EVENT_PUSH, "ann", 6.5);
    assert_holds(MARCH(), "|Changed after the last approval|1|0|#5|");
}

TEST(of_many_repositories_the_slow_one_is_drawn_however_small)
{
    SCENE("");
    for (guint i = 0; i < 12; i++) {
        fixture_add_repo(fixture, pt_arena_printf(arena, "acme/r%02u", i));
        scene_merge(fixture, 20 - i, "ann", "bob", 0, i == 11 ? 4 : i == 10 ? 3 : 2);
    }
    const PtChart *chart = CHART("repos");

    assert_int_equal(chart->categories->len, 8);
    assert_string_equal(((const PtCategory *)chart->categories->pdata[6])->label, "r06");
    assert_string_equal(((const PtCategory *)chart->categories->pdata[7])->label, "r11");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trend_has_no_point_from_a_stub_of_a_week_or_from_few_waits),
        cmocka_unit_test(a_trend_names_no_step_as_the_slowest_by_chance),
        cmocka_unit_test(the_queue_says_how_much_of_it_is_dormant),
        cmocka_unit_test(tests_are_given_in_method_alone),
        cmocka_unit_test(stage_shares_leave_out_drafts),
        cmocka_unit_test(the_footer_and_method_keep_to_the_period),
        cmocka_unit_test(the_title_names_the_organization_that_owns_them_all),
        cmocka_unit_test(requests_by_bots_and_fleeting_ones_stand_apart),
        cmocka_unit_test(rounds_need_pushes),
        cmocka_unit_test(a_team_is_credited_with_what_it_reviewed_for_others),
        cmocka_unit_test(depth_lists_only_what_happened),
        cmocka_unit_test(of_many_repositories_the_slow_one_is_drawn_however_small),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
