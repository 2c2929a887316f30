#include "store/merge.h"
#include "unit.h"

#define FROM_GH PT_LACKS_TIMELINE

/* An open pull request with a review at each of the times 1 to @reviews. */
static PtPull *make_pull(const char *title, PtTime updated_at, guint lacks, guint reviews)
{
    PtPull *pull = pt_pull_new(1);

    pt_pull_set_title(pull, title);
    pt_pull_add_label(pull, title);
    pull->created_at = 0;
    pull->updated_at = updated_at;
    pull->lacks = lacks;
    for (PtEvent event = {.at = 1}; event.at <= reviews; event.at++)
        g_array_append_val(pull->events, event);
    return pull;
}

static PtPull *merged_at(PtPull *pull, PtTime time)
{
    pull->state = PT_STATE_MERGED;
    pull->closed_at = time;
    return pull;
}

static PtPull *merge(const PtPull *stored, const PtPull *incoming, gboolean synced)
{
    return pt_merge_pull(&(PtVersion){stored, PT_TIME_NONE}, &(PtVersion){incoming, PT_TIME_NONE}, synced);
}

static void check(const PtPull *pull, const char *title, guint lacks, guint events)
{
    assert_string_equal(pull->title, title);
    assert_int_equal(pull->lacks, lacks);
    assert_int_equal(pull->events->len, events);
}

/* Takes over @a and @b. Neither their order nor importing one again may matter. */
static void check_imports(PtPull *a, PtPull *b, const char *title, guint lacks, guint events)
{
    PtPull *sources[] = {a, b};

    for (guint i = 0; i < 4; i++) {
        g_autoptr(PtPull) once = merge(sources[i % 2], sources[1 - i % 2], FALSE);
        g_autoptr(PtPull) again = merge(once, sources[i / 2], FALSE);
        check(once, title, lacks, events);
        check(again, title, lacks, events);
    }
    pt_pull_free(a);
    pt_pull_free(b);
}

TEST(the_newer_of_two_whole_ones_wins)
{
    check_imports(make_pull("old", 5, 0, 3), make_pull("new", 9, 0, 2), "new", 0, 2);
}

TEST(the_richer_of_two_equally_old_ones_wins)
{
    check_imports(make_pull("rich", 5, 0, 2), make_pull("poor", 5, FROM_GH, 3), "rich", 0, 2);
}

TEST(a_newer_poorer_one_keeps_the_events_of_an_ended_one)
{
    check_imports(merged_at(make_pull("old", 5, 0, 3), 5),
                  merged_at(make_pull("new", 9, FROM_GH | PT_LACKS_REVIEWS, 0), 5), "new", 0, 3);
}

TEST(a_newer_poorer_one_continues_an_open_one)
{
    PtPull *old = make_pull("old", 3, 0, 3);

    g_array_append_vals(old->events, &(PtEvent){.at = 1, .kind = PT_EVENT_REQUESTED}, 1);
    check_imports(old, merged_at(make_pull("new", 9, FROM_GH, 5), 9), "new", FROM_GH, 6);
}

TEST(without_update_times_the_later_source_wins)
{
    g_autoptr(PtPull) old = make_pull("old", PT_TIME_NONE, 0, 1);
    g_autoptr(PtPull) new = make_pull("new", PT_TIME_NONE, 0, 1);
    g_autoptr(PtPull) kept = pt_merge_pull(&(PtVersion){new, 200}, &(PtVersion){old, 100}, FALSE);

    check(kept, "new", 0, 1);
}

TEST(an_unchanged_index_entry_refreshes_labels_only)
{
    g_autoptr(PtPull) stored = make_pull("old", 5, 0, 3);
    g_autoptr(PtPull) entry = make_pull("new", 5, PT_LACKS_DETAILS, 0);

    entry->milestone = g_intern_string("1.0");
    g_autoptr(PtPull) kept = merge(stored, entry, TRUE);
    check(kept, "old", 0, 3);
    assert_true(pt_pull_has_label(kept, "new") && !pt_pull_has_label(kept, "old"));
    assert_string_equal(kept->milestone, "1.0");
}

TEST(a_changed_index_entry_asks_for_details)
{
    g_autoptr(PtPull) stored = make_pull("old", 5, 0, 3);
    g_autoptr(PtPull) later = make_pull("new", 6, PT_LACKS_DETAILS, 0);
    g_autoptr(PtPull) same_second = merged_at(make_pull("new", 5, PT_LACKS_DETAILS, 0), 5);
    g_autoptr(PtPull) first = merge(stored, later, TRUE);
    g_autoptr(PtPull) second = merge(stored, same_second, TRUE);

    check(first, "new", PT_LACKS_DETAILS, 3);
    check(second, "new", PT_LACKS_DETAILS, 3);
}

TEST(details_from_the_forge_always_replace)
{
    g_autoptr(PtPull) stored = make_pull("old", 9, 0, 3);
    g_autoptr(PtPull) fetched = make_pull("new", 5, PT_LACKS_TAIL, 1);
    g_autoptr(PtPull) kept = merge(stored, fetched, TRUE);

    check(kept, "new", PT_LACKS_TAIL, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_newer_of_two_whole_ones_wins),
        cmocka_unit_test(the_richer_of_two_equally_old_ones_wins),
        cmocka_unit_test(a_newer_poorer_one_keeps_the_events_of_an_ended_one),
        cmocka_unit_test(a_newer_poorer_one_continues_an_open_one),
        cmocka_unit_test(without_update_times_the_later_source_wins),
        cmocka_unit_test(an_unchanged_index_entry_refreshes_labels_only),
        cmocka_unit_test(a_changed_index_entry_asks_for_details),
        cmocka_unit_test(details_from_the_forge_always_replace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
