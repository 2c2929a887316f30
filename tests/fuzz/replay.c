/* Runs a harness without libFuzzer. Its seeds must be accepted; its findings need only do no harm. */
#include "fuzz.h"

#include "../unit/unit.h"

gboolean fuzz_is_thorough(void)
{
    return TRUE;
}

static gboolean replay(const char *path)
{
    g_autofree char *data = NULL;
    gsize size = 0;

    assert_true(g_file_get_contents(path, &data, &size, NULL));
    return fuzz_read(data, size);
}

static void test_seed(void **path)
{
    assert_true(replay(*path));
}

static void test_finding(void **path)
{
    replay(*path);
}

static void add_tests(GArray *tests, PtArena *arena, const char *kind, const char *harness,
                      CMUnitTestFunction run)
{
    const char *path = pt_arena_printf(arena, "tests/fuzz/%s/%s", kind, harness);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        const char *file = pt_arena_printf(arena, "%s/%s", path, name);
        struct CMUnitTest test = {.name = file, .test_func = run, .initial_state = (void *)file};
        g_array_append_val(tests, test);
    }
}

int main(int argc, char **argv)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    GArray *tests = pt_arena_array(arena, sizeof(struct CMUnitTest));

    g_assert(argc == 2);
    add_tests(tests, arena, "seeds", argv[1], test_seed);
    g_assert(tests->len > 0);
    add_tests(tests, arena, "findings", argv[1], test_finding);
    return _cmocka_run_group_tests(argv[1], (struct CMUnitTest *)(void *)tests->data, tests->len, NULL, NULL);
}
