#include "unit.h"

#include "base/file-names.h"

TEST(a_name_keeps_its_words_and_nothing_else)
{
    static const char *const cases[][2] = {
        {"acme/core", "acme-core"},
        {"v1.2.0", "v1.2.0"},
        {"../../etc/passwd", "etc-passwd"},
        {"-rf *", "rf"},
        {".hidden.", "hidden"},
        {"Zoe\u0308 設計", "Zo\u00eb-設計"},
        {"a\\b:c\n", "a-b-c"},
        {"NUL.txt", "x-NUL.txt"},
        {"bad\xff\u202ebytes", "bad-bytes"},
    };
    g_autoptr(PtArena) arena = pt_arena_new();
    PtFileNames *names = pt_file_names_new(arena);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_string_equal(pt_file_names_add(names, cases[i][0]), cases[i][1]);
        assert_true(pt_file_name_is_plain(cases[i][1]));
    }
}

TEST(names_differ_whatever_the_letter_case)
{
    g_autofree char *long_text = g_strnfill(400, 'x');
    g_autofree char *longer_text = g_strnfill(401, 'x');
    const char *const texts[] = {"a/b", "A b", "a-b",     "a-b",     "",         "..",
                                 "🚀",   "É",   "e\u0301", long_text, longer_text};
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    PtFileNames *names = pt_file_names_new(arena);

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *name = pt_file_names_add(names, texts[i]);

        assert_true(pt_file_name_is_plain(name));
        assert_in_range(strlen(name), 1, 200);
        assert_true(g_hash_table_add(seen, g_utf8_casefold(name, -1)));
    }
}

TEST(what_could_leave_a_folder_is_not_plain)
{
    static const char *const names[] = {"", ".", "..", "/etc", "a/b", "a\\b", ".git", "a b", "\xff"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        assert_false(pt_file_name_is_plain(names[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_keeps_its_words_and_nothing_else),
        cmocka_unit_test(names_differ_whatever_the_letter_case),
        cmocka_unit_test(what_could_leave_a_folder_is_not_plain),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
