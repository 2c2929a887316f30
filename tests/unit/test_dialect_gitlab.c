#include "unit.h"

#include "base/each.h"
#include "dialect/gitlab/events.h"
#include "dialect/gitlab/objects.h"
#include "dialect/gitlab/system-notes.h"
#include "forge/gitlab/diffs.h"

#define START "2026-03-02T00:00:00Z"

/* Reads JSON that is written with single quotes. */
static json_t *parse(const char *text)
{
    g_autofree char *proper = g_strdelimit(g_strdup(text), "'", '"');
    json_t *json = json_loads(proper, 0, NULL);

    assert_non_null(json);
    return json;
}

static PtPull *read_merge_request(const char *fields, PtGitlabFacts *facts)
{
    json_auto_t *json =
        parse("{'iid':7,'state':'opened','created_at':'" START "','author':{'username':'ann'},"
              "'updated_at':'2026-03-03T00:00:00.5Z'}");
    json_auto_t *more = parse(fields);
    const char *lacking = NULL;

    json_object_update(json, more);
    return pt_gitlab_read_merge_request(json, facts, &lacking);
}

/* A line is "SECOND USER TEXT", where the text of a system note starts with "*", and one on a diff with ">".
 */
static void add_note(const char *line, int id, GArray *items)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    g_autofree char *at = pt_time_format(pt_time_parse(START) + g_ascii_strtoll(words[0], NULL, 10));
    gboolean system = *words[2] == '*', on_diff = *words[2] == '>';
    json_auto_t *json = json_pack("{s:i,s:s,s:{s:s},s:b,s:s?,s:s}", "id", id, "created_at", at, "author",
                                  "username", words[1], "system", system, "type", on_diff ? "DiffNote" : NULL,
                                  "body", words[2] + (system || on_diff));

    assert_true(pt_gitlab_read_item(PT_GITLAB_NOTES, json, items));
}

static char *describe(const PtPull *pull)
{
    GString *text = g_string_new(NULL);

    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        g_string_append_printf(text, "%s%d %s %s", text->len ? "; " : "", (int)(event->at - pull->created_at),
                               event->actor ? event->actor : "-",
                               event->kind == PT_EVENT_REVIEW ? pt_verdict_names[event->verdict]
                                                              : pt_event_kind_names[event->kind]);
        if (event->kind == PT_EVENT_REQUESTED || event->kind == PT_EVENT_UNREQUESTED)
            g_string_append_printf(text, " %s", event->subject ? event->subject : "-");
        g_string_append_printf(text, "%s%s", event->approves ? " approves" : "",
                               event->dismissed ? " dismissed" : "");
    }
    return g_string_free(text, FALSE);
}

/* The notes, parted by "|", are given newest first and twice, as saved pages may hold them. */
static void check(const char *fields, const char *notes, const char *expected)
{
    g_autoptr(PtGitlabFacts) facts = pt_gitlab_facts_new();
    g_autoptr(PtPull) pull = read_merge_request(fields, facts);
    g_autoptr(GHashTable) bots = g_hash_table_new(NULL, NULL);
    g_auto(GStrv) lines = g_strsplit(notes, "|", -1);
    int count = (int)g_strv_length(lines);

    for (int i = 2 * count; i-- > 0;)
        add_note(lines[i % count], i % count, facts->items);
    pt_gitlab_make_events(pull, facts);
    g_hash_table_add(bots, (gpointer)g_intern_string("renovate"));
    pt_gitlab_mark_bots(pull, bots);
    g_autofree char *events = describe(pull);
    assert_string_equal(events, expected);
}

TEST(sentences_of_every_age_are_understood)
{
    static const struct {
        PtGitlabItemKind kind;
        const char *text;
    } cases[] = {
        {PT_GITLAB_APPROVED, "Approved this merge request"},
        {PT_GITLAB_UNAPPROVED, "unapproved this merge request"},
        {PT_GITLAB_CHANGES_REQUESTED, "requested changes"},
        {PT_GITLAB_REVIEWED, "left review comments"},
        {PT_GITLAB_READY, "marked this merge request as **ready**"},
        {PT_GITLAB_READY, "unmarked as a **Work In Progress**"},
        {PT_GITLAB_DRAFT, "marked this merge request as **draft** from 0a1b2c3d"},
        {PT_GITLAB_DRAFT, "marked as a **Work In Progress** from 0a1b2c3d"},
        {PT_GITLAB_PUSH, "added 12 commits\n\n<ul><li>approved this merge request</li></ul>"},
        {PT_GITLAB_PUSH, "Added 1 commit:\n\n* 0a1b2c3d - x"},
        {PT_GITLAB_CLOSED, "closed via commit 0a1b2c3d"},
        {PT_GITLAB_REOPENED, "Status changed to reopened"},
        {PT_GITLAB_MERGED, "merged"},
        {PT_GITLAB_IDLE, "changed title from **approved this merge request** to **x**"},
        {PT_GITLAB_IDLE, "<p>changed title from <code>a</code> to <code>b</code></p>"},
        {PT_GITLAB_IDLE, "added 1h 30m of time spent"},
        {PT_GITLAB_IDLE, "assigned to @bob and unassigned @cy"},
        {PT_GITLAB_IDLE, "enabled an automatic merge when all merge checks for 0a1b2c3d pass"},
        {PT_GITLAB_IDLE, "added this merge request to the merge train at position 2"},
        {PT_GITLAB_UNREADABLE, "hat diesen Merge Request genehmigt"},
        {PT_GITLAB_UNREADABLE, "requested review from @"},
        {PT_GITLAB_UNREADABLE, ""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(PtGitlabItem));

        pt_gitlab_read_system_note(cases[i].text, (PtGitlabItem){0}, items);
        assert_int_equal(items->len, 1);
        if (g_array_index(items, PtGitlabItem, 0).kind != cases[i].kind)
            fail_msg("%s", cases[i].text);
    }
}

TEST(one_note_asks_several_and_withdraws_others)
{
    check(
        "{}",
        "5 ann *requested review from @b.b, @c-c, and @renovate and removed review request for @d_d and @e.",
        "5 ann requested b.b; 5 ann requested c-c; 5 ann requested renovate[bot]; 5 ann unrequested d_d; "
        "5 ann unrequested e");
}

TEST(an_approval_is_taken_back_in_three_ways)
{
    check("{}",
          "10 bob *approved this merge request|20 bob *unapproved this merge request|30 bob *approved this "
          "merge request",
          "10 bob approved dismissed; 30 bob approved");
    check("{}",
          "10 bob *approved this merge request|11 cy *approved this merge request|"
          "20 ann *reset approvals from @cy by pushing to the branch",
          "10 bob approved; 11 cy approved dismissed");
    check("{}", "10 bob *approved this merge request|20 ann *requested review from @bob and removed approval",
          "10 bob approved dismissed; 20 ann requested bob");
}

TEST(what_is_published_at_once_is_one_review)
{
    check("{}", "10 bob >a|12 bob >b|14 bob summary|15 bob *requested changes", "10 bob changes_requested");
    check("{}", "10 bob >a|11 bob >b|60 bob >LGTM|61 cy >d",
          "10 bob commented; 60 bob commented; 61 cy commented");
    check("{}", "10 bob LGTM|10 bob *left review comments|11 bob *approved this merge request",
          "10 bob commented approves; 11 bob approved");
    check("{}", "10 bob LGTM|11 ann *added 1 commit|12 bob *approved this merge request",
          "10 bob comment approves; 11 ann push; 12 bob approved");
}

TEST(a_comment_that_quotes_a_system_note_is_a_comment)
{
    check("{}", "10 bob approved this merge request", "10 bob comment");
}

TEST(the_present_reviewers_mend_the_notes)
{
    static const char bob[] = "{'reviewers':[{'username':'bob'}]}";

    check(bob, "10 bob >a", "0 ann requested bob; 10 bob commented");
    check(bob, "5 ann *requested review from @robert", "5 ann requested bob");
    check(bob, "5 ann *requested review from @bob and @gone", "5 ann requested bob; 5 ann requested -");
    check(bob, "5 ann *requested review from @bob|90000 ann *requested review from @later",
          "5 ann requested bob; 90000 ann requested later");
}

TEST(accounts_of_tokens_are_bots_and_the_ghost_is_nobody)
{
    json_auto_t *ghost = parse("{'username':'ghost1','name':'Ghost User'}");
    json_auto_t *writer = parse("{'username':'ghostwriter','name':'G. Writer'}");

    check("{}", "10 project_12_bot_0a1b x|20 group_114_bot2 x|30 project_bottom x",
          "10 project_12_bot_0a1b[bot] comment; 20 group_114_bot2[bot] comment; 30 project_bottom comment");
    assert_null(pt_gitlab_read_user(ghost).name);
    assert_string_equal(pt_gitlab_read_user(writer).name, "ghostwriter");
}

TEST(a_merge_without_a_time_takes_that_of_its_note)
{
    g_autoptr(PtGitlabFacts) facts = pt_gitlab_facts_new();
    g_autoptr(PtPull) pull =
        read_merge_request("{'state':'merged','merged_at':null,'target_branch':'main'}", facts);

    assert_int_equal(pull->closed_at, pull->updated_at);
    add_note("50 bob *merged", 1, facts->items);
    pt_gitlab_make_events(pull, facts);
    assert_int_equal(pull->closed_at, pull->created_at + 50);
    assert_string_equal(pull->merged_by, "bob");
    assert_int_equal(pull->lacks, PT_LACKS_TIMELINE); /* It has no list of reviewers. */
}

TEST(a_locked_one_is_open_and_merged_by_nobody)
{
    g_autoptr(PtGitlabFacts) facts = pt_gitlab_facts_new();
    g_autoptr(PtPull) pull = read_merge_request("{'state':'locked','merge_user':{'username':'bob'}}", facts);

    assert_int_equal(pull->state, PT_STATE_OPEN);
    assert_null(pull->merged_by);
    assert_null(read_merge_request("{'state':'active'}", facts));
}

static void check_diffs(const char *text, gint64 additions, gint64 deletions, gint64 files)
{
    json_auto_t *diffs = parse(text);
    g_autoptr(PtPull) pull = pt_pull_new(1);

    pt_gitlab_measure_diffs(diffs, pull);
    assert_int_equal(pull->additions, additions);
    assert_int_equal(pull->deletions, deletions);
    assert_int_equal(pull->changed_files, files);
}

TEST(a_diff_that_was_withheld_makes_the_size_unknown)
{
    check_diffs("[{'new_path':'a','diff':'--- a\\n+++ b\\n@@ -1 +1 @@\\n---\\n+x\\n+\\n y'}]", 2, 1, 1);
    check_diffs("[{'new_path':'a','diff':'','renamed_file':true}]", 0, 0, 1);
    check_diffs("[{'new_path':'a','diff':'','a_mode':'100644','b_mode':'100755'}]", 0, 0, 1);
    check_diffs("[{'new_path':'a','diff':'','a_mode':'100644','b_mode':'100644'}]", PT_UNKNOWN, PT_UNKNOWN,
                1);
    check_diffs("[{'new_path':'a','diff':'','too_large':false,'collapsed':true}]", PT_UNKNOWN, PT_UNKNOWN, 1);
    check_diffs("[]", PT_UNKNOWN, PT_UNKNOWN, PT_UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_of_every_age_are_understood),
        cmocka_unit_test(one_note_asks_several_and_withdraws_others),
        cmocka_unit_test(an_approval_is_taken_back_in_three_ways),
        cmocka_unit_test(what_is_published_at_once_is_one_review),
        cmocka_unit_test(a_comment_that_quotes_a_system_note_is_a_comment),
        cmocka_unit_test(the_present_reviewers_mend_the_notes),
        cmocka_unit_test(accounts_of_tokens_are_bots_and_the_ghost_is_nobody),
        cmocka_unit_test(a_merge_without_a_time_takes_that_of_its_note),
        cmocka_unit_test(a_locked_one_is_open_and_merged_by_nobody),
        cmocka_unit_test(a_diff_that_was_withheld_makes_the_size_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
