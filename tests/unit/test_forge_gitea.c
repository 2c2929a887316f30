/* What a real Gitea 1.25 does not show, or cannot cheaply be brought to. */
#include "unit.h"

#include "base/each.h"
#include "forge/gitea/events.h"
#include "forge/gitea/paging.h"
#include "forge/gitea/parse.h"

#define AT(second) "'1970-01-01T02:00:" #second "+02:00'"
#define SHA_A "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
#define SHA_B "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
#define OPEN "'number':7,'state':'open','created_at':" AT(01) ",'updated_at':" AT(59)
#define EVENT(type, second, more) "{'type':'" type "','created_at':" AT(second) more "}"
#define RETITLED(second, from, to)                                                                           \
    EVENT("change_title", second, ",'old_title':'" from "','new_title':'" to "'")
#define PUSH(second, forced) EVENT("pull_push", second, ",'body':'{\\'is_force_push\\':" #forced "}'")
#define REVIEW(id, second, more) "{'id':" #id ",'state':'APPROVED','submitted_at':" AT(second) more "}"
#define TWO_COMMITS                                                                                          \
    "[" REVIEW(1, 10, ",'commit_id':'" SHA_A "'") "," REVIEW(2, 20, ",'commit_id':'" SHA_B "'") "]"

/* ' stands for ". */
static json_t *parse(const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    json_t *json = json_loads(quoted, 0, NULL);

    assert_non_null(json);
    return json;
}

static PtPull *read_pull(const char *head, const char *timeline, const char *reviews)
{
    json_auto_t *node = parse(head);
    json_auto_t *events = timeline ? parse(timeline) : NULL;
    json_auto_t *listed = reviews ? parse(reviews) : NULL;
    PtPull *pull = pt_gitea_parse_pull(node, PT_TIME_NONE);

    pt_gitea_parse_events(pull, "acme/widgets", &(PtGiteaDetails){events, listed, NULL, NULL});
    return pull;
}

static void check_events(const char *head, const char *timeline, const char *reviews, const char *expected)
{
    g_autoptr(PtPull) pull = read_pull(head, timeline, reviews);
    g_autoptr(GString) told = g_string_new(NULL);

    PT_EACH_VALUE (const PtEvent, event, pull->events)
        g_string_append_printf(told, "%s%s@%d ", pt_event_kind_names[event->kind],
                               event->dismissed ? "(dismissed)" : "", (int)event->at);
    assert_string_equal(g_strchomp(told->str), expected);
}

TEST(the_draft_flag_outranks_the_title)
{
    check_events("{" OPEN ",'draft':false,'title':'WIP: a'}", "[" RETITLED(10, "a", "WIP: a") "]", "[]", "");
    check_events("{" OPEN ",'draft':true,'title':'[Hold] b'}",
                 "[" RETITLED(10, "a", "[hold] a") "," RETITLED(20, "[hold] a", "WIP: a") "," RETITLED(
                     30, "WIP: a", "[Hold] b") "]",
                 "[]", "draft@10");
    g_autoptr(PtPull) old = read_pull("{" OPEN ",'title':'[wip] a'}", "[]", "[]");
    assert_true(old->draft);
}

TEST(a_push_is_inferred_only_where_a_force_push_has_erased_it)
{
    check_events("{" OPEN "}", "[" PUSH(30, true) "]", TWO_COMMITS, "push@30 review@10 push@19 review@20");
    check_events("{" OPEN "}", "[" PUSH(01, false) "," PUSH(30, true) "]", TWO_COMMITS,
                 "push@1 push@30 review@10 review@20");
    check_events("{" OPEN "}", "[" PUSH(30, false) "]", TWO_COMMITS, "push@30 review@10 review@20");
}

TEST(pending_and_deleted_reviews_do_not_count)
{
    check_events("{" OPEN "}",
                 "[" EVENT("review", 10, ",'review_id':1") "," EVENT("review", 20, ",'review_id':2") "]",
                 "[{'id':1,'state':'PENDING','submitted_at':" AT(10) "}]", "");
}

TEST(a_dismissal_can_be_taken_back)
{
    const char *timeline = "[" EVENT("dismiss_review", 20, ",'review_id':1") "]";

    check_events("{" OPEN "}", timeline, "[" REVIEW(1, 10, ",'dismissed':true") "]", "review(dismissed)@10");
    check_events("{" OPEN "}", timeline, "[" REVIEW(1, 10, ",'dismissed':false") "]", "review@10");
}

TEST(what_was_not_given_is_unknown)
{
    g_autoptr(PtPull) torn =
        read_pull("{" OPEN ",'additions':0,'deletions':0,'changed_files':0}", "[null]", "[]");
    g_autoptr(PtPull) unreviewed = read_pull("{" OPEN "}", "[]", NULL);
    g_autoptr(PtPull) blank = read_pull("{" OPEN "}", NULL, "[]");
    json_auto_t *files = parse("[{'filename':'a'}]");

    assert_int_equal(torn->lacks, PT_LACKS_TAIL);
    assert_int_equal(torn->additions, PT_UNKNOWN);
    assert_int_equal(unreviewed->lacks, PT_LACKS_REVIEWS);
    assert_int_equal(blank->lacks, PT_LACKS_LISTS);
    assert_null(pt_gitea_parse_paths(files, 2));
}

TEST(a_merge_is_no_later_than_its_closing)
{
    g_autoptr(PtPull) pull =
        read_pull("{" OPEN ",'merged':true,'merged_at':" AT(50) ",'closed_at':" AT(20) "}", "[]", "[]");

    assert_int_equal(pull->closed_at, 20);
}

TEST(actions_is_a_bot)
{
    g_autoptr(PtPull) pull = read_pull("{" OPEN ",'user':{'id':-2,'login':'forgejo-actions'}}", "[]", "[]");

    assert_string_equal(pull->author, "forgejo-actions[bot]");
}

TEST(a_list_is_read_past_pages_with_hidden_rows)
{
    json_auto_t *none = json_array();
    json_auto_t *two = parse("[1,2]");

    assert_true(pt_gitea_list_goes_on(&(PtRestReply){.json = none, .total = 5}, 2, 2, 2));
    assert_false(pt_gitea_list_goes_on(&(PtRestReply){.json = none, .total = 5}, 3, 2, 2));
    assert_false(pt_gitea_list_goes_on(&(PtRestReply){.json = two, .total = 4}, 2, 2, 2));
    assert_true(pt_gitea_list_goes_on(&(PtRestReply){.json = two, .total = 3, .more = TRUE}, 1, 50, 0));
    assert_true(pt_gitea_list_goes_on(&(PtRestReply){.json = two, .total = PT_UNKNOWN}, 1, 2, 0));
    assert_false(pt_gitea_list_goes_on(&(PtRestReply){.json = none, .total = G_MAXINT32}, 101, 50, 0));
}

TEST(a_timeline_is_read_past_inline_comments)
{
    static const struct {
        PtTime updated_at;
        guint n_inline, n_pages;
        gboolean last_was_empty, goes_on;
    } cases[] = {
        {10, 0, 1, FALSE, FALSE},  {10, 49, 1, FALSE, TRUE}, {11, 0, 1, FALSE, TRUE},
        {11, 0, 2, TRUE, FALSE},   {11, 120, 2, TRUE, TRUE}, {11, 120, 3, TRUE, TRUE},
        {11, 120, 4, TRUE, FALSE},
    };
    json_auto_t *events = parse("[" EVENT("comment", 10, "") "]");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        json_auto_t *reviews = json_pack("[{si}]", "comments_count", (int)cases[i].n_inline);
        PtGiteaTimelineWalk walk = {events,           reviews, cases[i].updated_at,
                                    cases[i].n_pages, 50,      cases[i].last_was_empty};

        assert_int_equal(pt_gitea_timeline_goes_on(&walk), cases[i].goes_on);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_draft_flag_outranks_the_title),
        cmocka_unit_test(a_push_is_inferred_only_where_a_force_push_has_erased_it),
        cmocka_unit_test(pending_and_deleted_reviews_do_not_count),
        cmocka_unit_test(a_dismissal_can_be_taken_back),
        cmocka_unit_test(what_was_not_given_is_unknown),
        cmocka_unit_test(a_merge_is_no_later_than_its_closing),
        cmocka_unit_test(actions_is_a_bot),
        cmocka_unit_test(a_list_is_read_past_pages_with_hidden_rows),
        cmocka_unit_test(a_timeline_is_read_past_inline_comments),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
