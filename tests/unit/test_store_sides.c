/* What format 2 added: tagged fields, side tables, what was asked for, and accounts' ids. */
#include "unit.h"

#include "store/load.h"
#include "store/packed.h"
#include "store/save.h"

#define PATH "acme/widgets"

static const PtOid commit = {.length = 20, .bytes = {7}};

static PtStore *open_empty(void)
{
    return pt_store_open("no such store", FALSE, NULL, NULL);
}

static GPtrArray *list_of(const char *path)
{
    GPtrArray *paths = g_ptr_array_new();

    if (path)
        g_ptr_array_add(paths, (gpointer)g_intern_string(path));
    return paths;
}

static PtPull *add_pull(PtRepo *repo, gint64 number, PtTime updated_at)
{
    PtPull *pull = pt_pull_new(number);

    pull->created_at = 1;
    pull->updated_at = updated_at;
    g_ptr_array_add(repo->pulls, pull);
    return pull;
}

/* Frees @repo. */
static void save(PtStore *store, PtRepo *repo)
{
    assert_true(pt_store_save(store, &(PtBatch){repo, 0}, NULL));
    pt_repo_free(repo);
}

static PtRepo *load_whole(PtStore *store)
{
    PtRepoId id = pt_repo_id_make(PT_DEFAULT_HOST, PATH);

    return pt_store_load_whole(store, &id, NULL);
}

TEST(fields_of_a_later_release_are_passed_over_and_unasked)
{
    g_autoptr(PtPull) pull = pt_pull_new(1);
    g_autoptr(PtPull) back = pt_pull_new(1);
    g_autoptr(PtNames) names = pt_names_new();
    g_autoptr(GByteArray) details = g_byte_array_new();
    g_autoptr(GByteArray) events = g_byte_array_new();

    pt_pull_add_label(pull, "bug");
    pull->head = g_intern_string("topic");
    pull->prompter = g_intern_string("ann");
    pull->asked = PT_ASKED_ORIGIN | (PT_ASKED_ALL + 1);
    pt_pack_details(pull, names, details);
    pt_pack_events(pull->events, names, events);
    pt_put_number_field(details, 900, G_MAXUINT64);
    pt_put_number_field(events, 900, 0);

    assert_true(pt_unpack_details(details->data, details->len, names, back));
    assert_true(back->labels->len == 1 && back->head == pull->head && back->prompter == pull->prompter);
    assert_int_equal(back->asked, PT_ASKED_ORIGIN);
    g_autoptr(GArray) none = pt_unpack_events(events->data, events->len, names);
    assert_int_equal(none->len, 0);
    assert_false(pt_unpack_details(details->data, details->len - 1, names, back));
}

TEST(paths_tell_unasked_from_unknown_from_none_and_load_on_demand)
{
    g_autoptr(PtStore) store = open_empty();
    PtRepo *batch = pt_repo_new(PATH);
    PtRepoId id = pt_repo_get_id(batch);

    add_pull(batch, 1, 5);
    add_pull(batch, 2, 5)->asked = PT_ASKED_PATHS;
    add_pull(batch, 3, 5)->paths = list_of(NULL);
    add_pull(batch, 4, 5)->paths = list_of("src/a.c");
    save(store, batch);

    g_autoptr(PtRepo) repo = pt_store_load(store, &id, NULL);
    PtPull **pulls = (PtPull **)repo->pulls->pdata;
    assert_null(pulls[3]->paths);
    assert_true(pt_store_load_pull_paths(store, repo, repo->pulls, NULL));
    assert_true(!(pulls[0]->asked & PT_ASKED_PATHS) && !pulls[0]->paths);
    assert_true(pulls[1]->asked & PT_ASKED_PATHS && !pulls[1]->paths);
    assert_int_equal(pulls[2]->paths->len, 0);
    assert_string_equal(pulls[3]->paths->pdata[0], "src/a.c");
}

TEST(a_source_without_paths_takes_none_away_but_a_change_has_them_asked_for_again)
{
    g_autoptr(PtStore) store = open_empty();
    PtRepo *first = pt_repo_new(PATH), *second = pt_repo_new(PATH);

    for (gint64 number = 1; number <= 2; number++) {
        PtPull *pull = add_pull(first, number, 5);
        pull->paths = list_of("a");
        pull->head = g_intern_string("topic");
        add_pull(second, number, 4 + number);
    }
    save(store, first);
    save(store, second);

    g_autoptr(PtRepo) repo = load_whole(store);
    for (gint64 number = 1; number <= 2; number++) {
        const PtPull *pull = pt_repo_get_pull(repo, number);
        assert_string_equal(pull->paths->pdata[0], "a");
        assert_string_equal(pull->head, "topic");
        assert_int_equal((pull->asked & PT_ASKED_PATHS) != 0, number == 1);
    }
}

static PtRepo *with_commit(void)
{
    PtRepo *repo = pt_repo_new(PATH);

    pt_history_add_commit(repo->history, &commit, NULL, 0, 9);
    return repo;
}

TEST(a_known_commit_gains_marks_and_paths_and_keeps_them)
{
    const PtMark marks[] = {{PT_MARK_NAMES, .number = 300},
                            {PT_MARK_REVERTS, .oid = commit},
                            {PT_MARK_CO_AUTHOR, .text = g_intern_string("bob")}};
    g_autoptr(PtStore) store = open_empty();
    PtRepo *marked = with_commit(), *with_paths = with_commit();

    pt_history_set_marks(marked->history, 0,
                         g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *marks), marks, 3));
    pt_history_set_paths(with_paths->history, 0, list_of("README"));
    g_hash_table_insert(with_paths->files, g_strdup("CODEOWNERS"), NULL);
    save(store, with_commit());
    save(store, marked);
    save(store, with_paths);
    save(store, with_commit());

    g_autoptr(PtRepo) repo = load_whole(store);
    const GArray *back = pt_history_get_marks(repo->history, 0);
    assert_int_equal(pt_history_get(repo->history, 0)->asked, PT_ASKED_MARKS | PT_ASKED_PATHS);
    assert_int_equal(back->len, 3);
    assert_int_equal(g_array_index(back, PtMark, 0).number, 300);
    assert_true(pt_oid_equal(&g_array_index(back, PtMark, 1).oid, &commit));
    assert_string_equal(g_array_index(back, PtMark, 2).text, "bob");
    assert_string_equal(pt_history_get_paths(repo->history, 0)->pdata[0], "README");
    assert_true(g_hash_table_contains(repo->files, "CODEOWNERS"));
}

static void save_by(PtStore *store, const char *path, gint64 number, const char *id, const char *login,
                    PtTime seen_at)
{
    PtRepo *repo = pt_repo_new(path);
    PtPull *pull = add_pull(repo, number, 5);

    pull->author = g_intern_string(login);
    g_array_append_vals(pull->events, &(PtEvent){2, pull->author, pull->author, .kind = PT_EVENT_LABELED}, 1);
    g_array_append_vals(repo->accounts, &(PtAccountLogin){g_intern_string(id), pull->author, seen_at}, 1);
    save(store, repo);
}

TEST(an_account_goes_by_its_latest_login_unless_two_had_the_old_one)
{
    g_autoptr(PtStore) store = open_empty();

    save_by(store, "acme/other", 1, "U_1", "anna", 20);
    save_by(store, PATH, 1, "U_1", "ann", 10);
    save_by(store, PATH, 2, "U_2", "bob", 10);
    save_by(store, PATH, 3, "U_3", "bob", 20);
    save_by(store, PATH, 4, "U_2", "rob", 20);

    g_autoptr(PtRepo) repo = load_whole(store);
    const PtEvent *event = &g_array_index(pt_repo_get_pull(repo, 1)->events, PtEvent, 0);
    assert_string_equal(pt_repo_get_pull(repo, 1)->author, "anna");
    assert_string_equal(event->actor, "anna");
    assert_string_equal(event->subject, "ann");
    assert_string_equal(pt_repo_get_pull(repo, 3)->author, "bob");
    assert_int_equal(repo->accounts->len, 3);
}

TEST(paths_are_found_in_any_order_and_across_any_gap)
{
    static const gint64 asked[] = {2, 3, 4, 5, 40, 41, 100, 6, 1, 99, 98, 8};
    g_autoptr(PtStore) store = open_empty();
    PtRepo *saved = pt_repo_new(PATH);
    PtRepoId id = pt_repo_get_id(saved);

    for (gint64 number = 1; number <= 100; number++) {
        g_autofree char *path = g_strdup_printf("%d.c", (int)number);

        add_pull(saved, number, 1)->paths = number % 2 == 0 && number < 100 ? list_of(path) : NULL;
    }
    save(store, saved);
    g_autoptr(PtRepo) repo = pt_store_load(store, &id, NULL);
    g_autoptr(GPtrArray) pulls = g_ptr_array_new();

    for (gsize i = 0; i < G_N_ELEMENTS(asked); i++)
        g_ptr_array_add(pulls, pt_repo_get_pull(repo, asked[i]));
    assert_true(pt_store_load_pull_paths(store, repo, pulls, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(asked); i++) {
        const GPtrArray *paths = pt_repo_get_pull(repo, asked[i])->paths;

        assert_int_equal(paths ? g_ascii_strtoll(paths->pdata[0], NULL, 10) : 0,
                         asked[i] % 2 == 0 && asked[i] < 100 ? asked[i] : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_of_a_later_release_are_passed_over_and_unasked),
        cmocka_unit_test(paths_tell_unasked_from_unknown_from_none_and_load_on_demand),
        cmocka_unit_test(a_source_without_paths_takes_none_away_but_a_change_has_them_asked_for_again),
        cmocka_unit_test(a_known_commit_gains_marks_and_paths_and_keeps_them),
        cmocka_unit_test(an_account_goes_by_its_latest_login_unless_two_had_the_old_one),
        cmocka_unit_test(paths_are_found_in_any_order_and_across_any_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
