#include "unit.h"

#include <string.h>

#include "base/text.h"
#include "model/repo.h"

TEST(approving_text_is_told_from_the_rest)
{
    static const char *const yes[] = {"LGTM",
                                      "/approve",
                                      "utACK 1a2b3c",
                                      "bors r+",
                                      "Nice.\r\n\r\n**re-ACK** abc",
                                      " code review ACK",
                                      "lgtm\ncancel"};
    static const char *const no[] = {"Concept ACK",  "NACK", "> LGTM", "ack, will fix",
                                     "/lgtm cancel", "ACKs", "",       NULL};

    for (gsize i = 0; i < G_N_ELEMENTS(yes); i++)
        assert_true(pt_text_is_approving(yes[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(no); i++)
        assert_false(pt_text_is_approving(no[i]));
}

TEST(repositories_are_read_from_what_people_paste)
{
    static const char *const forms[][2] = {
        {" acme/widgets.js/ ", NULL},
        {"https://www.GitHub.com/acme/widgets.js/pull/7#top", "github.com"},
        {"git@git.example.com:acme/widgets.js.git", "git.example.com"},
        {"ssh://git@github.com:22/acme/widgets.js.git", "github.com"},
        {"github.com/acme/widgets.js", "github.com"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *name = NULL;
        g_autofree char *host = NULL;
        assert_true(pt_repo_name_parse(forms[i][0], &name, &host, NULL));
        assert_string_equal(name, "acme/widgets.js");
        assert_int_equal(g_strcmp0(host, forms[i][1]), 0);
    }
}

TEST(a_wrong_address_is_refused_without_its_password)
{
    static const char *const wrong[] = {"widgets", "a/b/c", "acme/..", "https://me:secret@github.com/acme"};

    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *name = NULL;
        g_autoptr(GError) error = NULL;
        assert_false(pt_repo_name_parse(wrong[i], &name, NULL, &error));
        assert_null(strstr(error->message, "secret"));
    }
}

TEST(times_take_offsets_and_fractions)
{
    g_autofree char *text = pt_time_format(pt_time_parse("2026-03-02T17:00:00.75+02:00"));

    assert_string_equal(text, "2026-03-02T15:00:00Z");
    assert_int_equal(pt_time_parse("2026-02-30T00:00:00Z"), PT_TIME_NONE);
}

TEST(commits_may_come_before_their_parents)
{
    g_autoptr(PtHistory) history = pt_history_new();
    PtOid child;
    PtOid parent;

    assert_true(pt_oid_parse(&child, "E9D71F5EE7C92D6DC9E92FFDAD17B8BD49418F98"));
    assert_false(pt_oid_parse(&parent, "e9d71f5"));
    assert_true(pt_oid_parse(&parent, "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"));
    assert_true(pt_history_add_commit(history, &child, &parent, 1, 2));
    assert_int_equal(pt_history_find(history, &parent), PT_NO_COMMIT);
    assert_true(pt_history_add_commit(history, &parent, NULL, 0, 1));
    assert_false(pt_history_add_commit(history, &parent, NULL, 0, 1));
    const PtCommit *commit = pt_history_get(history, pt_history_find(history, &child));
    assert_int_equal(pt_history_get_parent(history, commit, 0), pt_history_find(history, &parent));
}

TEST(a_part_of_a_name_suggests_the_whole)
{
    static const char *const names[] = {"target",  "P0",     "wait-curve", "type: bug", "unreleased",
                                        "release", "v1.1.0", "v1.10.0",    NULL};
    static const char *const cases[][2] = {
        {"wait", "wait-curve"}, {"bugg", "type: bug"}, {"relase", "release"}, {"v1.10", "v1.10.0"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *nearest = pt_text_nearest(cases[i][0], names, 1);
        assert_string_equal(nearest, cases[i][1]);
    }
}

TEST(a_line_holds_no_controls)
{
    g_autofree char *line = pt_text_one_line("a\x1b[1m\r\nb\xc2\x9b\xff");

    assert_string_equal(line, "a [1m  b \xef\xbf\xbd");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(approving_text_is_told_from_the_rest),
        cmocka_unit_test(repositories_are_read_from_what_people_paste),
        cmocka_unit_test(a_wrong_address_is_refused_without_its_password),
        cmocka_unit_test(times_take_offsets_and_fractions),
        cmocka_unit_test(commits_may_come_before_their_parents),
        cmocka_unit_test(a_part_of_a_name_suggests_the_whole),
        cmocka_unit_test(a_line_holds_no_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
