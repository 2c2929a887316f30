#include "unit.h"

#include "base/error.h"
#include "forge/rest/reply.h"
#include "inputs.h"

#define RESET_IN_90 "1767268890"

static PtRestReply *reply_of(long status, const char *headers, const char *body, GError **error)
{
    g_autoptr(PtHttpReply) http = input_http_reply(status, headers, body);

    return pt_rest_reply_new(http, "s3cret", FALSE, error);
}

TEST(replies_are_judged_by_status_and_by_any_style_of_rate_limit)
{
    static const struct {
        long status;
        const char *headers, *body;
        PtJudgementKind kind;
        gint64 wait_seconds;
    } cases[] = {
        {200, "RateLimit-Remaining:9|RateLimit-Reset:" RESET_IN_90, "[]", PT_JUDGED_ANSWERED, PT_UNKNOWN},
        {200, "RateLimit-Remaining:0|RateLimit-Reset:" RESET_IN_90, "[]", PT_JUDGED_ANSWERED, 90},
        {200, "X-RateLimit-Remaining:0|X-RateLimit-Reset:37", "null", PT_JUDGED_ANSWERED, 37},
        {200, "RateLimit:\"baseline\";r=10;t=600", "{}", PT_JUDGED_ANSWERED, PT_UNKNOWN},
        {200, "RateLimit:\"baseline\";r=0;t=600", "{}", PT_JUDGED_ANSWERED, 600},
        {200, "", "['\\u0000 \xff \\ud800']", PT_JUDGED_ANSWERED, PT_UNKNOWN},
        {403, "", "{'message':'no'}", PT_JUDGED_ANSWERED, PT_UNKNOWN},
        {404, "", "<html>", PT_JUDGED_ANSWERED, PT_UNKNOWN},
        {403, "Retry-After:5", "", PT_JUDGED_THROTTLED, 5},
        {429, "RateLimit-Reset:" RESET_IN_90, "Retry later", PT_JUDGED_THROTTLED, 90},
        {429, "", "", PT_JUDGED_THROTTLED, PT_UNKNOWN},
        {503, "Retry-After:7", "", PT_JUDGED_FAULT, 7},
        {200, "", "", PT_JUDGED_FAULT, PT_UNKNOWN},
        {200, "", "[{'id':", PT_JUDGED_FAULT, PT_UNKNOWN},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtRestReply) reply = reply_of(cases[i].status, cases[i].headers, cases[i].body, NULL);

        assert_int_equal(reply->judgement.kind, cases[i].kind);
        assert_int_equal(reply->judgement.wait_seconds, cases[i].wait_seconds);
        assert_int_equal(reply->json != NULL, cases[i].status == 200 && cases[i].kind == PT_JUDGED_ANSWERED);
    }
}

TEST(a_web_page_is_no_reply)
{
    g_autoptr(GError) error = NULL;

    assert_null(reply_of(200, "", "<!DOCTYPE html>", &error));
    assert_true(g_error_matches(error, PT_ERROR, PT_ERROR_INPUT));
}

TEST(a_refusal_never_repeats_the_token)
{
    g_autoptr(PtRestReply) reply = reply_of(401, "", "{'message':'no such token [sha: s3cret]'}", NULL);

    assert_string_equal(reply->message, "no such token [sha: ***]");
}

TEST(a_list_with_a_refused_page_is_unknown)
{
    g_autoptr(PtRestReply) list = reply_of(200, "X-Total-Count:3", "[1]", NULL);
    g_autoptr(PtRestReply) second = reply_of(200, "", "[2]", NULL);
    g_autoptr(PtRestReply) third = reply_of(403, "", "{'message':'no'}", NULL);

    pt_rest_reply_append(list, second);
    assert_int_equal(json_array_size(list->json), 2);
    assert_int_equal(list->total, 3);
    pt_rest_reply_append(list, third);
    assert_null(list->json);
    assert_int_equal(list->status, 403);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replies_are_judged_by_status_and_by_any_style_of_rate_limit),
        cmocka_unit_test(a_web_page_is_no_reply),
        cmocka_unit_test(a_refusal_never_repeats_the_token),
        cmocka_unit_test(a_list_with_a_refused_page_is_unknown),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
