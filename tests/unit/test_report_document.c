#include "unit.h"

#include "report/pages/charts.h"
#include "report/pages/report.h"
#include "scene.h"

#define TEXT(kind, name) scene_text(scene_context(arena, fixture, kind, name))

static void add_releases(Fixture *fixture, const guint *sizes, guint count)
{
    for (guint i = 0; i < count; i++) {
        g_autofree char *tag = g_strdup_printf("v%u.0", i + 1);

        scene_merge(fixture, sizes[i], "ann", "bob", i * 120, 1);
        fixture_tag(fixture, tag, i * 120 + 96);
    }
}

TEST(the_headline_names_a_record_only_after_a_run)
{
    SCENE("");
    add_releases(fixture, (const guint[]){9, 2, 3, 4, 8, 8, 1}, 7);
    assert_holds(TEXT(PT_SCOPE_RELEASE, "v1.0"),
                 "Nine pull requests merged. The median wait for review was about 1\u00A0h.\n");
    assert_holds(TEXT(PT_SCOPE_RELEASE, "v4.0"), "Four pull requests merged, 1 more than in v3.0.\n");
    assert_holds(TEXT(PT_SCOPE_RELEASE, "v5.0"), "Eight pull requests merged, the most since v1.0.");
    assert_holds(TEXT(PT_SCOPE_RELEASE, "v6.0"), "Eight pull requests merged, the same as in v5.0.");
    assert_holds(TEXT(PT_SCOPE_RELEASE, "v7.0"),
                 "One pull request merged, the fewest of the last seven releases.");
}

TEST(a_first_release_is_left_out_only_where_it_dwarfs_the_rest)
{
    SCENE("");
    add_releases(fixture, (const guint[]){19, 6, 6, 7}, 4);
    assert_holds(TEXT(PT_SCOPE_RELEASE, "v3.0"),
                 "Left out: v1.0, the first release, with all 19 pull requests");
    assert_lacks(TEXT(PT_SCOPE_RELEASE, "v4.0"), "Left out: v1.0");
}

TEST(unreleased_work_is_not_called_a_release)
{
    SCENE("");
    add_releases(fixture, (const guint[]){6, 6}, 2);
    scene_merge(fixture, 2, "ann", "bob", 300, 1);
    const char *text = TEXT(PT_SCOPE_UNRELEASED, NULL);
    assert_holds(text, "Two pull requests since v2.0");
    assert_lacks(text, "These releases hold");
}

TEST(a_milestone_says_what_is_still_open)
{
    SCENE("");
    scene_merge(fixture, 1, "ann", "bob", 0, 1)->milestone = g_intern_string("Oak");
    assert_holds(TEXT(PT_SCOPE_MILESTONE, "Oak"), "One pull request merged.\n");
    fixture_open(fixture, "ann", 5)->milestone = g_intern_string("Oak");
    assert_holds(TEXT(PT_SCOPE_MILESTONE, "Oak"), "One pull request merged, and one still open.\n");
}

TEST(long_names_stay_out_of_narrow_columns)
{
    SCENE("");
    scene_merge(fixture, 5, "ann", "bob", 0, 1);
    fixture_tag(fixture, "a-long-component-v1.0", 100);
    scene_merge(fixture, 6, "ann", "bob", 200, 9);
    fixture_tag(fixture, "a-long-component-v2.0", 300);
    const char *text = TEXT(PT_SCOPE_RELEASE, "latest");
    assert_holds(text, "|Wait for a first review|Slower|9 h|");
    assert_holds(text, "|Before||1 h|");
    assert_holds(text, "1 more\n5 before");
}

TEST(the_90th_percentile_needs_twenty)
{
    SCENE("");
    scene_merge(fixture, 19, "ann", "bob", 0, 2);
    assert_holds(TEXT(PT_SCOPE_ALL, NULL), "|2 h|–|0 of 19|");
    scene_merge(fixture, 1, "ann", "bob", 50, 2);
    assert_holds(TEXT(PT_SCOPE_ALL, NULL), "|2 h|2 h|0 of 20|");
}

TEST(responses_need_five_requests)
{
    SCENE("");
    for (guint i = 0; i < 4; i++)
        fixture_request(scene_merge(fixture, 1, "ann", "bob", i, 2), "bob", i);
    assert_holds(TEXT(PT_SCOPE_ALL, NULL), "only four review requests to a person were made");
    assert_lacks(TEXT(PT_SCOPE_ALL, NULL), "reviewer-response");
    fixture_request(scene_merge(fixture, 1, "ann", "cy", 9, 2), "bob", 9);
    const char *text = TEXT(PT_SCOPE_MONTH, "2026-03");
    assert_holds(text, "Reviewers answered four of five requests to them");
    assert_holds(text, "|bob|5|4|0|1|0|2 h|");
}

TEST(a_source_without_reviews_reads_as_unknown)
{
    SCENE("");
    for (guint i = 0; i < 8; i++)
        scene_merge(fixture, 1, "ann", NULL, i, 2)->lacks = PT_LACKS_REVIEWS;
    const char *text = TEXT(PT_SCOPE_MONTH, "2026-03");
    assert_holds(text, "People who reviewed\n–\nNot known");
    assert_lacks(text, "without a review.");
    assert_lacks(text, "waiting for a first review");
}

TEST(hundreds_of_reviewers_fold_into_one_row)
{
    SCENE("");
    for (guint i = 0; i < 500; i++)
        scene_merge(fixture, 1, "ann", pt_arena_printf(arena, "r%03u", i), i, 1);
    const char *text = TEXT(PT_SCOPE_ALL, NULL);
    assert_holds(text, "|488 others|1 each|488|488|");
    assert_holds(text, "r000, r001, r002 and 497 more reviewed one pull request each");
    assert_holds(text, "the busiest 250");
}

TEST(filters_and_gaps_are_stated)
{
    SCENE("");
    pt_pull_add_label(scene_merge(fixture, 1, "ann", "bob", 0, 1), "docs");
    g_ptr_array_add(fixture->repo->gaps, g_strdup("The teams could not be read"));
    fixture->question.excluded_labels = (const char *const[]){"docs", NULL};
    const char *text = TEXT(PT_SCOPE_ALL, NULL);
    assert_holds(text, "None with the label docs");
    assert_holds(text, "passes the filters.");
    assert_holds(text, "The teams could not be read.");
}

TEST(repositories_and_teams_stand_side_by_side)
{
    SCENE("[team acme/big]\nmembers = ann, bob, cy\n[team acme/solo]\nmembers = dee\n");
    scene_merge(fixture, 6, "ann", "bob", 0, 2);
    fixture_add_repo(fixture, "acme/gadgets");
    scene_merge(fixture, 5, "dee", "bob", 0, 9);
    const char *text = TEXT(PT_SCOPE_MONTH, "2026-03");
    assert_holds(text, "Work in gadgets waited longest for review: 9 h, against 2 h overall");
    assert_holds(text, "acme/big\n11\n2 h\n3 h\n0\nacme/solo\n0\n9 h\n10 h\n0\n");
    assert_holds(TEXT(PT_SCOPE_ALL, NULL), "|gadgets#1|");
    assert_lacks(text, "All two repositories");
    fixture->question.no_people = TRUE;
    assert_lacks(TEXT(PT_SCOPE_MONTH, "2026-03"), "acme/solo");

    for (guint i = 0; i < 28; i++)
        fixture_add_repo(fixture, pt_arena_printf(arena, "acme/r%u", i));
    assert_holds(TEXT(PT_SCOPE_MONTH, "2026-03"), "Appendix\nAll 30 repositories\n");
    assert_holds(TEXT(PT_SCOPE_MONTH, "2026-03"), "With no pull requests: r0, r1,");
}

/* The rest runs the report over random histories. */

static const char *any_account(GRand *random, gint32 people)
{
    static const char *const accounts[] = {
        "user-a", "user-b", "user-c", "dep[bot]", NULL, "user-d", "copilot-swe-agent[bot]", "user-e"};

    return accounts[g_rand_int_range(random, 0, people)];
}

static void add_random_pull(Fixture *fixture, GRand *random, gint32 people, double at)
{
    static const char *const labels[] = {"type: a", "type: b", "P0", "P1", "misc"};
    PtPull *pull = fixture_open(fixture, any_account(random, people), at);

    pull->additions = pull->deletions = g_rand_int_range(random, -1, 60);
    for (gint32 i = g_rand_int_range(random, 0, 3); i > 0; i--)
        pt_pull_add_label(pull, labels[g_rand_int_range(random, 0, G_N_ELEMENTS(labels))]);
    for (gint32 i = g_rand_int_range(random, 0, 5); i > 0; i--) {
        const char *account = any_account(random, people);
        gint32 kind = g_rand_int_range(random, 0, 8);

        at += g_rand_int_range(random, 0, 3) * g_rand_int_range(random, 0, 40);
        if (kind < 4)
            fixture_approve(pull, account, at);
        else if (kind < 6)
            fixture_request(pull, account ? account : "acme/core", at);
        else
            fixture_event(pull, kind == 6 ? PT_EVENT_DRAFT : PT_EVENT_READY, account, at);
    }
    gint32 end = g_rand_int_range(random, 0, 6);
    if (end < 4)
        fixture_merge(fixture, pull, at + end);
    else if (end == 4)
        fixture_close(pull, at + 1);
}

static void check_charts(const PtPageContext *context)
{
    for (guint i = 0; pt_report_get_chart_info(i); i++) {
        const PtChart *chart =
            pt_report_compose_chart(context->arena, context->analysis, pt_report_get_chart_info(i)->name);

        assert_holds(chart->alt, chart->title);
        assert_int_equal(chart->series->len == 0, chart->empty_reason != NULL);
        PT_EACH (PtCategory, category, chart->categories)
            assert_int_equal(category->notes->len, chart->note_titles->len);
        PT_EACH (PtSeries, series, chart->series)
            if (chart->kind != PT_CHART_CURVE && chart->kind != PT_CHART_DOTS)
                assert_int_equal(series->points->len, chart->categories->len);
    }
}

static void assert_no_line(const char *text, const char *pattern)
{
    g_autofree char *line = g_strdup_printf(".*(?:%s).*", pattern);
    g_autoptr(GRegex) regex = g_regex_new(line, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (g_regex_match(regex, text, 0, &match))
        fail_msg("/%s/ matches: %s", pattern, g_match_info_fetch(match, 0));
}

static void check_text(const PtPageContext *context)
{
    const char *text = scene_text(context);

    assert_no_line(text, "\\(null\\)|\\bnan\\b|4,294,967|  |\\.\\.");
    assert_no_line(text, "\\b(?:was|against|within|of|to|from) –|\\bof no\\b|\\bof one (?!of)");
    assert_no_line(text, "\\b[Oo]ne (?:pull requests|waits|people|merges|reviewers)\\b");
    if (context->words->calendar->has_hours)
        assert_no_line(text, "\\d[ \u00A0](?:d|wk|yr)\\b");
    if (!context->people) {
        assert_lacks(text, "user-");
        assert_lacks(text, "#");
    }
}

TEST(any_history_gives_a_well_formed_report)
{
    static const struct {
        PtScopeKind kind;
        const char *name;
    } scopes[] = {{PT_SCOPE_ALL, NULL},        {PT_SCOPE_RELEASE, "latest"}, {PT_SCOPE_UNRELEASED, NULL},
                  {PT_SCOPE_MONTH, "2026-03"}, {PT_SCOPE_MONTH, "2026-04"},  {PT_SCOPE_YEAR, "2026"}};
    guint checked = 0;

    for (guint seed = 0; seed < 150; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *settings =
            g_strconcat("[targets]\nfirst_review = 1d\n[team acme/core]\nmembers = user-a, user-b, user-c\n",
                        seed % 2 ? "[calendar]\nhours = 09:00-17:00\n" : "", NULL);
        SCENE(settings);
        gint32 people = g_rand_int_range(random, 1, 9),
               count = g_rand_int_range(random, 0, seed % 3 ? 120 : 8);

        for (gint32 i = 0; i < count; i++) {
            add_random_pull(fixture, random, people, 900.0 * i / count);
            if (seed % 7 == 0)
                ((PtPull *)fixture->repo->pulls->pdata[i])->lacks = (guint)g_rand_int_range(random, 0, 16);
            if (fixture->repo->history->commits->len > 0 && g_rand_int_range(random, 0, 15) == 0)
                fixture_tag(fixture, pt_arena_printf(arena, "v%d.0", i), 900.0 * i / count);
        }
        fixture->question.no_people = seed % 5 == 0;
        for (gsize i = 0; i < G_N_ELEMENTS(scopes); i++) {
            fixture->question.kind = scopes[i].kind;
            fixture->question.name = scopes[i].name;
            const PtAnalysis *analysis = fixture_try(fixture, NULL);
            if (!analysis)
                continue;
            check_text(pt_context_new(arena, analysis));
            check_charts(pt_context_new(arena, analysis));
            checked++;
        }
    }
    assert_true(checked > 750);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_headline_names_a_record_only_after_a_run),
        cmocka_unit_test(a_first_release_is_left_out_only_where_it_dwarfs_the_rest),
        cmocka_unit_test(unreleased_work_is_not_called_a_release),
        cmocka_unit_test(a_milestone_says_what_is_still_open),
        cmocka_unit_test(long_names_stay_out_of_narrow_columns),
        cmocka_unit_test(the_90th_percentile_needs_twenty),
        cmocka_unit_test(responses_need_five_requests),
        cmocka_unit_test(a_source_without_reviews_reads_as_unknown),
        cmocka_unit_test(hundreds_of_reviewers_fold_into_one_row),
        cmocka_unit_test(filters_and_gaps_are_stated),
        cmocka_unit_test(repositories_and_teams_stand_side_by_side),
        cmocka_unit_test(any_history_gives_a_well_formed_report),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
