#include <string.h>

#include "import/import.h"
#include "import/text/prune.h"
#include "unit.h"

#define HEAD "{\"type\":\"archive\",\"version\":1,\"repo\":\"a/b\"}\n"
#define PULL                                                                                                 \
    "{\"type\":\"pull\",\"number\":%u,\"state\":\"open\",\"draft\":false,\"title\":\"\\\\ \\ud83d\\ude00 "   \
    "é\",\"created_at\":\"2026-01-01T00:00:00Z\"}\n"

static char *prune(const char *text)
{
    g_autoptr(PtProfiles) profiles = pt_profiles_new();
    PtPrune scan = {.at = text, .end = text + strlen(text), .profiles = profiles, .out = g_string_new(NULL)};

    if (!pt_prune_value(&scan))
        g_string_assign(scan.out, scan.fault ? scan.fault : "short");
    return g_string_free(scan.out, FALSE);
}

TEST(pruning_keeps_what_is_read_and_checks_the_rest)
{
    static const char *const cases[][2] = {
        {"{ \"x\": [1, {\"title\": \"}\\\"\"}], \"title\" : \"a\" }", "{\"title\":\"a\"}"},
        {"{\"url\":1,\"pull\":{\"url\":2,\"user\":{\"url\":3}}}",
         "{\"url\":1,\"pull\":{\"url\":2,\"user\":{}}}"},
        {"{\"author\":null,\"pull\":{\"user\":null}}", "{\"author\":null,\"pull\":{}}"},
        {"[{\"event\":\"mentioned\"},{\"event\":\"merged\"},{\"event\":\"subscribed\"}]",
         "[{\"event\":\"merged\"}]"},
        {"\"\\ud83d \\u0000 \\\\u0000 \xFF \\ud83d\\ude00\"",
         "\"\xEF\xBF\xBD \xEF\xBF\xBD \\\\u0000 \xEF\xBF\xBD \\ud83d\\ude00\""},
        {"{\"x\":[1 2]}", "a comma or a closing bracket was expected"},
        {"{\"x\":[1,]}", "a value was expected"},
        {"{\"x\":\"a\nb\"}", "a line ends inside a text"},
        {"{\"x\":\"a\\", "short"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *pruned = prune(cases[i][0]);
        assert_string_equal(pruned, cases[i][1]);
    }
}

static gboolean count_in_order(const PtBatch *batch, void *data, G_GNUC_UNUSED GError **error)
{
    gint64 *count = data;

    for (guint i = 0; i < batch->repo->pulls->len; i++) {
        const PtPull *pull = batch->repo->pulls->pdata[i];
        assert_int_equal(pull->number, ++*count);
        assert_string_equal(pull->title, "\\ 😀 é");
    }
    return TRUE;
}

TEST(records_keep_their_order_across_windows_threads_and_batches)
{
    g_autoptr(GString) text = g_string_new(HEAD);
    gint64 count = 0;
    PtImport import = {.take = count_in_order, .data = &count};
    gsize size = 0;

    for (guint number = 1; number <= 25000; number++)
        g_string_append_printf(text, PULL, number);
    assert_true(pt_import_read_text(&import, "text", text->str, text->len, NULL));
    assert_int_equal(count, 25000);

    g_autofree char *wide = g_convert(text->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    count = 0;
    assert_true(pt_import_read_text(&import, "text", wide, size, NULL));
    assert_int_equal(count, 25000);
}

TEST(a_profile_seen_before_is_pruned_as_the_first_time)
{
#define PADDING "\"avatar_url\": \"https://example.org/a-long-address-that-all-share\",\n"
    static const char *const texts[] = {
        "{\"user\":{" PADDING "\"login\":\"ann\",\"url\":1}}",
        "{\"user\":{" PADDING "\"login\":\"bob\",\"url\":1}}",
        "{\"pull\":{\"user\":{" PADDING "\"login\":\"bob\",\"url\":1}}}",
        "{\"user\":{" PADDING "\"login\":\"bob\"",
        "{\"user\":{" PADDING "\"login\":\"b\xFF\"}}",
        "{\"user\":{" PADDING "\"nodes\":[{\"event\":\"subscribed\"}]}}",
    };
    g_autoptr(PtProfiles) shared = pt_profiles_new();

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(texts); i++) {
        const char *text = texts[i / 2];
        g_autoptr(PtProfiles) fresh = pt_profiles_new();
        g_autoptr(GString) first = g_string_new(NULL), again = g_string_new(NULL);
        PtPrune a = {.at = text, .end = text + strlen(text), .profiles = fresh, .out = first};
        PtPrune b = {.at = text, .end = a.end, .profiles = shared, .out = again};

        assert_int_equal(pt_prune_value(&a), pt_prune_value(&b));
        assert_string_equal(first->str, again->str);
        assert_true(a.at == b.at && a.lines == b.lines && a.values == b.values && a.repaired == b.repaired);
        assert_memory_equal(a.dropped_events, b.dropped_events, sizeof a.dropped_events);
        if (i == 0)
            assert_non_null(pt_profiles_find(shared, strchr(text + 1, '{'), a.end, 1));
    }
}

TEST(a_record_cut_anywhere_is_refused_with_its_line)
{
    g_autofree char *text = g_strdup_printf(HEAD PULL, 1U);
    gint64 count = 0;
    PtImport import = {.take = count_in_order, .data = &count};

    for (gsize size = strlen(HEAD) + 1; size < strlen(text) - 1; size++) {
        g_autoptr(GError) error = NULL;
        assert_false(pt_import_read_text(&import, "text", text, size, &error));
        assert_true(g_str_has_prefix(error->message, "text, line 2, byte"));
        assert_non_null(strstr(error->message, "cut off"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pruning_keeps_what_is_read_and_checks_the_rest),
        cmocka_unit_test(records_keep_their_order_across_windows_threads_and_batches),
        cmocka_unit_test(a_profile_seen_before_is_pruned_as_the_first_time),
        cmocka_unit_test(a_record_cut_anywhere_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
