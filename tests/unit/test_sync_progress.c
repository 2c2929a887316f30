#include "unit.h"

#include "net/limits.h"
#include "sync/progress.h"

static void hear(PtAllowance *allowance, const char *prefix, gint64 remaining, gint64 reset)
{
    g_autoptr(PtHttpReply) reply = pt_http_reply_new();
    const char *const names[] = {"Limit", "Remaining", "Reset"};
    const gint64 values[] = {1000, remaining, reset};

    pt_http_reply_set_header(reply, "Date", "Thu, 01 Jan 1970 00:00:00 GMT");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = g_strconcat(prefix, names[i], NULL);
        g_autofree char *value = g_strdup_printf("%" G_GINT64_FORMAT, values[i]);

        pt_http_reply_set_header(reply, name, value);
    }
    pt_limits_read(allowance, reply);
}

TEST(spending_is_counted_over_windows_whose_ends_waver)
{
    PtAllowance allowance = {0};

    hear(&allowance, "RateLimit-", 50, 60);
    hear(&allowance, "RateLimit-", 47, 59);
    hear(&allowance, "RateLimit-", 48, 60);
    assert_int_equal(allowance.remaining, 47);
    hear(&allowance, "RateLimit-", 900, 120);
    assert_int_equal(allowance.remaining, 900);
    assert_int_equal(allowance.spent, 5);
    assert_int_equal(allowance.window_seconds, PT_MINUTE);
}

TEST(the_forecast_adds_the_windows_that_the_work_needs)
{
    const PtAllowance allowance = {.limit = 1000,
                                   .remaining = 100,
                                   .window_seconds = PT_HOUR,
                                   .renewal_us = (gint64)600 * G_USEC_PER_SEC};
    static const struct {
        double cost, work_seconds;
        int seconds;
    } cases[] = {{100, 50, 50},   {200, 50, 625},    {1100, 110, 700},
                 {1101, 0, 4200}, {2600, 260, 7850}, {200, 9000, 9000}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_int_equal((int)pt_allowance_forecast(&allowance, cases[i].cost, cases[i].work_seconds, 0),
                         cases[i].seconds);
    assert_int_equal((int)pt_allowance_forecast(&(PtAllowance){0}, 1e6, 50, 0), 50);
}

TEST(waits_are_rounded_up)
{
    static const struct {
        double seconds;
        const char *text;
    } cases[] = {{0.1, "1 s"}, {60, "60 s"}, {61, "2 min"}, {3590, "1 h"}, {7441, "2 h 5 min"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = pt_wait_format(cases[i].seconds);
        assert_string_equal(text, cases[i].text);
    }
}

TEST(waits_for_all_servers_add_up)
{
    gint64 patience_us = 100;
    PtAllowance one = {.patience_us = &patience_us}, other = one;

    assert_true(pt_limits_grant_wait(&one, 60, "one", "a limit", NULL));
    assert_false(pt_limits_grant_wait(&other, 60, "other", "a limit", NULL));
    assert_true(pt_limits_grant_wait(&other, 40, "other", "a limit", NULL));
}

static void log_notice(G_GNUC_UNUSED PtNotice kind, const char *line, void *log)
{
    g_string_append_printf(log, "%.60s\n", line);
}

static void log_progress(const PtProgress *progress, void *log)
{
    g_string_append_printf(log, "%s | %.2f | %s\n", progress->line, progress->fraction,
                           progress->time_left ? progress->time_left : "?");
}

TEST(a_step_that_the_limit_holds_up_says_so_once)
{
    g_autoptr(GString) log = g_string_new(NULL);
    PtAllowance allowance = {0};
    PtListener listener = {log_notice, log};
    PtWatcher watcher = {log_progress, log};
    PtMeter *meter = pt_meter_new(&listener, &watcher, &allowance);

    /* The window ends half a minute short of 30 minutes, so that rounding hides the test's own time. */
    for (gint64 done = 0; done <= 20; done += 10) {
        hear(&allowance, "X-RateLimit-", 100 - 2 * done, 1770);
        pt_meter_tell(meter, &(PtSyncStep){"a/b", "reading", "things", done, 551});
    }
    pt_meter_tell(meter, &(PtSyncStep){"a/b", "walking", "commits", 7, 0});
    pt_meter_free(meter);
    assert_string_equal(log->str, "a/b: reading, 0 of 551 things | 0.00 | ?\n"
                                  "a/b: reading will take about 1 h 30 min with waits: it needs\n"
                                  "a/b: reading, 10 of 551 things | 0.02 | 1 h 30 min\n"
                                  "a/b: reading, 20 of 551 things | 0.04 | 1 h 30 min\n"
                                  "a/b: walking, 7 commits | -1.00 | ?\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spending_is_counted_over_windows_whose_ends_waver),
        cmocka_unit_test(the_forecast_adds_the_windows_that_the_work_needs),
        cmocka_unit_test(waits_are_rounded_up),
        cmocka_unit_test(waits_for_all_servers_add_up),
        cmocka_unit_test(a_step_that_the_limit_holds_up_says_so_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
