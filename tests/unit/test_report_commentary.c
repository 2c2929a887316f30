/* Reading commentary, and sharing it out among sections. */
#include "unit.h"

#include "base/each.h"
#include "document/prose-lines.h"
#include "report/commentary/place.h"
#include "report/commentary/read.h"

static void hear(G_GNUC_UNUSED PtNotice kind, const char *line, void *heard)
{
    g_string_append_printf(heard, "%s\n", line);
}

/* Returns each section's id with its commentary as text, then the warnings; or else the error. */
static char *place(const char *markdown)
{
    static const char *const sections[][2] = {
        {"glance", "At a glance"}, {"speed", "Review speed"}, {"method", "Method"}};
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) heard = g_string_new(NULL);
    PtListener listener = {hear, heard};
    const PtCommentary *commentary = pt_commentary_parse(arena, markdown, "f", &listener, &error);
    PtDocument *document = pt_document_new(arena);

    if (!commentary)
        return g_strdup(error->message);

    GString *out = g_string_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
        pt_section_add_block(pt_document_add_section(document, sections[i][0], sections[i][1]),
                             PT_BLOCK_LEAD);
    pt_commentary_place(commentary, document, pt_layout_built_in(arena, TRUE), &listener);
    PT_EACH (const PtSection, section, document->sections)
        PT_EACH (const PtBlock, block, section->blocks)
            if (block->prose)
                g_string_append_printf(out, "<%s>%s", section->id,
                                       pt_prose_to_text(arena, block->prose, 999));
    return g_string_free(g_string_append(out, heard->str), FALSE);
}

static void check(const char *markdown, const char *expected)
{
    g_autofree char *placed = place(markdown);

    assert_string_equal(placed, expected);
}

static void check_holds(const char *markdown, const char *part)
{
    g_autofree char *placed = place(markdown);

    if (!strstr(placed, part))
        fail_msg("'%s' is not in '%.300s'", part, placed);
}

TEST(a_heading_names_a_section_by_id_or_title_however_it_is_typed)
{
    const char *const headings[] = {"# speed", "###  REVIEW   Speed: ##", "Review-speed\n---",
                                    "##\u00A0*Review*\u00A0speed"};

    for (guint i = 0; i < G_N_ELEMENTS(headings); i++) {
        g_autofree char *markdown = g_strdup_printf("a\n\n%s\nb", headings[i]);

        check(markdown, "<glance>a\n<speed>b\n");
    }
    check("a\n# Speed\nb\n# at a glance\nc\n# Review speed\nd", "<glance>a\n\nc\n<speed>b\n\nd\n");
}

TEST(other_headings_make_sections_before_the_method)
{
    check("# Method\na\n# Our plans\nb\n## Later\nc\n# 计划\nd\n# 风险\ne",
          "<commentary-our-plans>b\n\nLater\n\nc\n<commentary>d\n<commentary-3>e\n<method>a\n");
    check("## Side by side\na", "<groups>a\n");
}

TEST(headings_as_high_as_a_named_one_are_no_subheadings)
{
    check("# Q3\n## Hiring\na\n## Speed\nb\n### Why\nc",
          "<speed>b\n\nWhy\n\nc\n<commentary-hiring>a\n"
          "f: nothing stands under the heading 'Q3', so it is not shown. For a title, give --title\n");
}

TEST(a_file_as_windows_saves_it_reads_the_same)
{
    check("\uFEFF# Speed \r\n\r\na\r\nb\r\n\r\n```\r\nc\r\n\r\n\td\r\n```\r\n", "<speed>a b\n\nc\n\n    d\n");
}

TEST(text_stays_as_it_was_meant)
{
    check("from ~5 to ~3 days", "<glance>from ~5 to ~3 days\n");
    check("#12 &copy; &lt;b&gt; &nosuch; <i>x</i> a\033[2Jb", "<glance>#12 © <b> &nosuch; <i>x</i> a [2Jb\n");
    check("<div>\n# Speed\na", "<glance><div>\n<speed>a\n");
    check("3. a\n   - b\n\n     > c\n9. \n   - d", "<glance>3. a\n   –  b\n\n>       c\n4. \n   –  d\n");
    check("[https://a.org](https://a.org) [b](HTTP://b.org/é \"tip\") [](https://c.org)",
          "<glance>https://a.org b <http://b.org/%C3%A9> (tip) https://c.org\n");
    check("# [Plans](https://a.org)", "<commentary-plans>Plans <https://a.org>\n");
}

TEST(tables_are_read_as_on_github)
{
    check("a\n|b|c|\n|-|-:|\n| - | - |\n|d|e|f|",
          "<glance>a\n\nb | c\n- | -\nd | e\n"
          "f:5: this row has more cells than its table's header, and the last are not shown. Add a column, "
          "or write \\| for a bar\n");
    check("> a\n> b|c\n> -|-", "<glance>> a\n\n> b | c\n");
    check("```\na|b\n-|-\n```", "<glance>a|b\n-|-\n");
}

TEST(what_cannot_be_shown_is_said)
{
    check_holds("[a](javascript:b)",
                "<glance>a (javascript:b)\nf: the link to javascript:b is shown as text");
    check_holds("![a](b.png)", "<glance>a (b.png)\nf: the image b.png is not drawn");
    check_holds("a\n\n[Update]: done", "f:3: this defines a link that nothing uses");
    check_holds("| a |\n| - |\n| b |\n| c | d |", "f:4: this row has more cells");
    check_holds("---\ntitle: a\n---\nb", "<glance>b\nf:1: the front matter is not shown");
    check_holds("# Reveiw speed\na", "Did you mean 'Review speed'?");
    check_holds(" \n", "f: it holds no text");
    check("| [a][b] | `c|d` |\n| - | - |\n\n[b]: https://b.org", "<glance>a <https://b.org> | c|d\n");
}

static void check_repeated(const char *start, const char *unit, guint count, const char *end,
                           const char *part)
{
    g_autoptr(GString) markdown = g_string_new(start);

    for (guint i = 0; i < count; i++)
        g_string_append(markdown, unit);
    check_holds(g_string_append(markdown, end)->str, part);
}

TEST(each_limit_holds)
{
    check_repeated("", "> ", 8, "a", "> a");
    check_repeated("", "> ", 9, "a", "nested over 8 levels");
    check_repeated("", "- ", 5000, "a", "nested over 8 levels");
    check_repeated("# ", "é", 200, "\na", ">a");
    check_repeated("\n# ", "é", 201, "\na", "f, near line 2: a heading has over 200");
    check_repeated("", "# a\nb\n", 1001, "", "over 1000 headings");
    check_repeated("a|b\n", "|-", 16, "|", "a | b");
    check_repeated("a|b\n", "|-", 17, "|", "over 16 columns");
    check_repeated("", "a\n\n", 15001, "", "over 30000");
    check_repeated("[a](https://a.org/", "b", 2000, ")", "over 2000 bytes");
    check_repeated("[a]: https://example.org/a/rather/long/address/to/be/used/over/and/over\n\n", "[a] ",
                   9000, "", "over 512 KiB");
    check_repeated("", "a", 256 * 1024 + 1, "", "over the 256 KiB");
    check("a\n\xE9t\xE9", "f:2: this is not UTF-8 text. Save the file as UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heading_names_a_section_by_id_or_title_however_it_is_typed),
        cmocka_unit_test(other_headings_make_sections_before_the_method),
        cmocka_unit_test(headings_as_high_as_a_named_one_are_no_subheadings),
        cmocka_unit_test(a_file_as_windows_saves_it_reads_the_same),
        cmocka_unit_test(text_stays_as_it_was_meant),
        cmocka_unit_test(tables_are_read_as_on_github),
        cmocka_unit_test(what_cannot_be_shown_is_said),
        cmocka_unit_test(each_limit_holds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
