#include "unit.h"

#include "render/terminal.h"

TEST(a_summary_holds_no_escapes_but_its_own)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtSection *section = pt_document_add_section(document, "summary", "Summary");

    document->title = "a\033[2J\nb";
    pt_block_add_item(pt_section_add_block(section, PT_BLOCK_TILES), "Merged", NULL)->value = "12";
    pt_block_add_item(pt_section_add_block(section, PT_BLOCK_FINDINGS), "One\rclaim", "Its evidence");
    g_autofree char *plain = pt_render_summary(document, PT_COLOURING_NONE);
    g_autofree char *coloured = pt_render_summary(document, PT_COLOURING_ANSI);
    assert_string_equal(plain, "a [2J b\n\n  Merged  12\n\n  • One claim\n");
    assert_true(g_str_has_prefix(coloured, "\033[1ma [2J b\033[0m\n"));
}

TEST(columns_line_up_under_wide_characters)
{
    static const char *const rows[][2] = {{"日本語", "7"}, {"v1", "120"}};
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtBlock *table = pt_section_add_block(pt_document_add_section(document, "id", "Title"), PT_BLOCK_TABLE);

    pt_block_add_column(table, (PtColumn){.title = "TAG"});
    pt_block_add_column(table, (PtColumn){.title = "N", .numeric = TRUE});
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        PtRow *row = pt_block_add_row(table);
        pt_row_add_cell(row, rows[i][0], PT_TONE_NORMAL);
        pt_row_add_cell(row, rows[i][1], PT_TONE_NORMAL);
    }
    g_autofree char *text = pt_render_listing(document, PT_COLOURING_NONE);
    assert_string_equal(text, "Title\n\n  TAG       N\n  日本語    7\n  v1      120\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_holds_no_escapes_but_its_own),
        cmocka_unit_test(columns_line_up_under_wide_characters),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
