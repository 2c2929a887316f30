#include "store/packed.h"
#include "unit.h"

static PtPull *make_pull(void)
{
    PtPull *pull = pt_pull_new(7);
    const PtEvent events[] = {
        {1700000000, g_intern_string("bob"), NULL, PT_EVENT_REVIEW, PT_VERDICT_CHANGES_REQUESTED, TRUE, TRUE},
        {-5, NULL, g_intern_string("acme/core"), PT_EVENT_REQUESTED, 0, FALSE, FALSE},
    };

    pt_pull_set_title(pull, "Größe");
    pt_pull_add_label(pull, "bug");
    pt_oid_parse(&pull->merge_oid, "0123456789abcdef0123456789abcdef01234567");
    pull->additions = G_MAXINT64;
    pull->base = g_intern_string("main");
    g_array_append_vals(pull->events, events, G_N_ELEMENTS(events));
    return pull;
}

TEST(details_come_back)
{
    g_autoptr(PtPull) pull = make_pull();
    g_autoptr(PtPull) back = pt_pull_new(7);
    g_autoptr(PtNames) names = pt_names_new();
    g_autoptr(GByteArray) bytes = g_byte_array_new();

    pt_pack_details(pull, names, bytes);
    assert_true(pt_unpack_details(bytes->data, bytes->len, names, back));
    assert_string_equal(back->title, "Größe");
    assert_true(pt_pull_has_label(back, "bug"));
    assert_true(pt_oid_equal(&back->merge_oid, &pull->merge_oid));
    assert_true(back->additions == G_MAXINT64 && back->deletions == PT_UNKNOWN);
    assert_ptr_equal(back->base, pull->base);
    assert_null(back->milestone);
}

TEST(events_have_fixed_bytes)
{
    static const guint8 expected[] = {2, 0xE0, 0x80, 0xC4, 0x9F, 0xD5, 0x0C, 1, 0,
                                      2, 0x89, 0xC4, 0x9F, 0xD5, 0x0C, 0,    2};
    g_autoptr(PtPull) pull = make_pull();
    g_autoptr(PtNames) names = pt_names_new();
    g_autoptr(GByteArray) bytes = g_byte_array_new();

    pt_pack_events(pull->events, names, bytes);
    assert_int_equal(bytes->len, sizeof expected);
    assert_memory_equal(bytes->data, expected, sizeof expected);

    g_autoptr(GArray) back = pt_unpack_events(expected, sizeof expected, names);
    const PtEvent *events = (const PtEvent *)back->data;
    assert_int_equal(back->len, 2);
    assert_true(events[0].dismissed && events[0].approves &&
                events[0].verdict == PT_VERDICT_CHANGES_REQUESTED);
    assert_true(events[1].at == -5);
    assert_string_equal(events[1].subject, "acme/core");
}

TEST(cut_events_and_unknown_names_are_refused)
{
    g_autoptr(PtPull) pull = make_pull();
    g_autoptr(PtNames) names = pt_names_new();
    g_autoptr(PtNames) none = pt_names_new();
    g_autoptr(GByteArray) bytes = g_byte_array_new();

    pt_pack_events(pull->events, names, bytes);
    for (guint size = 0; size < bytes->len; size++) {
        g_autofree guint8 *cut = g_memdup2(bytes->data, size);
        assert_null(pt_unpack_events(cut, size, names));
    }
    assert_null(pt_unpack_events(bytes->data, bytes->len, none));
}

TEST(any_changed_byte_gives_a_valid_pull_or_none)
{
    g_autoptr(PtPull) pull = make_pull();
    g_autoptr(PtNames) names = pt_names_new();
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint refused = 0;

    pt_pack_details(pull, names, bytes);
    for (guint i = 0; i < bytes->len * 256; i++) {
        g_autofree guint8 *changed = g_memdup2(bytes->data, bytes->len);
        g_autoptr(PtPull) back = pt_pull_new(7);
        changed[i / 256] = (guint8)i;
        if (pt_unpack_details(changed, bytes->len, names, back))
            assert_true(g_utf8_validate(back->title, -1, NULL) && back->additions >= PT_UNKNOWN);
        else
            refused++;
    }
    assert_true(refused > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(details_come_back),
        cmocka_unit_test(events_have_fixed_bytes),
        cmocka_unit_test(cut_events_and_unknown_names_are_refused),
        cmocka_unit_test(any_changed_byte_gives_a_valid_pull_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
