#include "unit.h"

#include "forge/github/parse.h"
#include "forge/github/reply.h"
#include "inputs.h"

#define RESET_IN_90 "x-ratelimit-reset:1767268890"
#define SHA_A "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
#define SHA_B "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
#define AT "'2026-01-01T00:00:00Z'"
#define HEAD "'number':7,'state':'OPEN','createdAt':" AT ",'updatedAt':" AT

static PtGithubReply *reply_of(long status, const char *headers, const char *body)
{
    g_autoptr(PtHttpReply) http = input_http_reply(status, headers, body);

    return pt_github_reply_new(http, "s3cret");
}

TEST(replies_are_judged_by_status_then_errors_then_data)
{
    static const struct {
        long status;
        const char *headers, *body;
        PtReplyKind kind;
        gint64 wait_seconds;
    } cases[] = {
        {200, "x-ratelimit-remaining:9|" RESET_IN_90, "{'data':{}}", PT_REPLY_DATA, PT_UNKNOWN},
        {200, "x-ratelimit-remaining:0|" RESET_IN_90, "{'data':{}}", PT_REPLY_DATA, 90},
        {200, "", "{'data':{'title':'\\u0000 \xff \\ud800 rate limit'}}", PT_REPLY_DATA, PT_UNKNOWN},
        {200, "x-ratelimit-remaining:9|" RESET_IN_90, "{'errors':[{'type':'RATE_LIMIT'}]}",
         PT_REPLY_THROTTLED, 90},
        {403, "x-ratelimit-remaining:0|" RESET_IN_90, "", PT_REPLY_THROTTLED, 90},
        {403, "x-ratelimit-remaining:9|" RESET_IN_90, "{'message':'A secondary rate limit'}",
         PT_REPLY_THROTTLED, PT_UNKNOWN},
        {403, "Retry-After:5|x-ratelimit-remaining:0|" RESET_IN_90, "", PT_REPLY_THROTTLED, 5},
        {429, "retry-after:Thu, 01 Jan 2026 12:00:30 GMT", "slow down", PT_REPLY_THROTTLED, 30},
        {503, "retry-after:7", "", PT_REPLY_TOO_HEAVY, 7},
        {200, "", "", PT_REPLY_TOO_HEAVY, PT_UNKNOWN},
        {200, "", "{'data':{'repos", PT_REPLY_TOO_HEAVY, PT_UNKNOWN},
        {200, "", "{'data':{},'errors':[{'type':'NOT_FOUND','message':'no rate limit'}]}", PT_REPLY_DATA,
         PT_UNKNOWN},
        {200, "", "{'errors':[{'type':'INSUFFICIENT_SCOPES'}]}", PT_REPLY_NO_SCOPE, PT_UNKNOWN},
        {401, "", "{'message':'s3cret is bad'}", PT_REPLY_BAD_TOKEN, PT_UNKNOWN},
        {403, "", "{'errors':[{'message':'s3cret is bad'}]}", PT_REPLY_REFUSED, PT_UNKNOWN},
        {200, "", "{'data':null,'errors':[{'type':'INTERNAL'}]}", PT_REPLY_TOO_HEAVY, PT_UNKNOWN},
        {200, "", "[]", PT_REPLY_REFUSED, PT_UNKNOWN},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtGithubReply) reply = reply_of(cases[i].status, cases[i].headers, cases[i].body);

        if (reply->kind != cases[i].kind || reply->wait_seconds != cases[i].wait_seconds)
            fail_msg("case %zu: kind %d, wait %" G_GINT64_FORMAT, i, reply->kind, reply->wait_seconds);
        assert_false(reply->reason && strstr(reply->reason, "s3cret"));
    }
}

TEST(only_what_jansson_would_refuse_is_replaced)
{
    g_autoptr(PtGithubReply) reply =
        reply_of(200, "", "{'text':'\\uD83D\\uDE00 \\\\ud800 \\ud83d \\u0000.'}");

    assert_string_equal(pt_node_text(reply->root, "text"), "\U0001F600 \\ud800 \uFFFD \uFFFD.");
}

static PtPull *pull_of(const char *text, guint *lacks)
{
    g_autoptr(PtGithubReply) reply = reply_of(200, "", text);

    return pt_github_parse_pull(reply->root, "acme/widgets", lacks);
}

TEST(a_pull_request_is_read_as_github_tells_it)
{
    guint lacks = 0;
    PtOid landed;
    g_autoptr(PtPull) pull = pull_of(
        "{" HEAD ",'mergedAt':" AT ",'mergeCommit':{'oid':'" SHA_A "'},'labels':{'nodes':[]},"
        "'author':{'__typename':'Bot','login':'renovate'},'timelineItems':{'nodes':["
        "{'__typename':'PullRequestCommit','commit':{'committedDate':" AT "}},"
        "{'__typename':'ReviewRequestedEvent','createdAt':" AT ",'requestedReviewer':{'__typename':'Team'}},"
        "{'__typename':'ReviewDismissedEvent','previousReviewState':'APPROVED','review':{'id':'R'}},"
        "{'__typename':'SomethingNew'},{'__typename':'MergedEvent','landed':{'oid':'" SHA_B "'}}]},"
        "'reviews':{'nodes':[{'id':'P','state':'PENDING','submittedAt':null},"
        "{'id':'R','state':'DISMISSED','submittedAt':" AT ",'author':null,'body':'LGTM'}]}}",
        &lacks);

    pt_oid_parse(&landed, SHA_B);
    assert_true(pt_oid_equal(&pull->merge_oid, &landed));
    assert_int_equal(pull->state, PT_STATE_MERGED);
    assert_string_equal(pull->author, "renovate[bot]");
    assert_int_equal(pull->additions, PT_UNKNOWN);
    assert_int_equal(pull->lacks, 0);
    assert_int_equal(lacks, PT_FETCH_LACKS_TEAMS);
    assert_int_equal(pull->events->len, 3);
    assert_int_equal(g_array_index(pull->events, PtEvent, 0).kind, PT_EVENT_PUSH);
    const PtEvent *review = &g_array_index(pull->events, PtEvent, 2);
    assert_true(review->dismissed && review->approves && !review->actor);
    assert_int_equal(review->verdict, PT_VERDICT_APPROVED);
}

TEST(null_lists_are_unknown_not_empty)
{
    guint lacks = 0;
    g_autoptr(PtPull) pull = pull_of("{" HEAD ",'reviews':null,'timelineItems':{'nodes':[null]}}", &lacks);

    assert_int_equal(pull->lacks, PT_LACKS_REVIEWS | PT_LACKS_TAIL);
    assert_int_equal(lacks, PT_FETCH_LACKS_LABELS);
    assert_null(pull_of("{'number':'seven'}", &lacks));
}

TEST(a_commit_with_an_unreadable_parent_stays_missing)
{
    g_autoptr(PtHistory) history = pt_history_new();
    g_autoptr(PtGithubReply) torn = reply_of(200, "", "{'oid':'" SHA_A "','parents':{'nodes':[null]}}");
    g_autoptr(PtGithubReply) root = reply_of(200, "", "{'oid':'" SHA_A "','parents':{'nodes':[]}}");

    assert_false(pt_github_parse_commit(torn->root, history));
    assert_true(pt_github_parse_commit(root->root, history));
    assert_false(pt_github_parse_commit(root->root, history));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replies_are_judged_by_status_then_errors_then_data),
        cmocka_unit_test(only_what_jansson_would_refuse_is_replaced),
        cmocka_unit_test(a_pull_request_is_read_as_github_tells_it),
        cmocka_unit_test(null_lists_are_unknown_not_empty),
        cmocka_unit_test(a_commit_with_an_unreadable_parent_stays_missing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
