/* The deck model, on documents that no report would give. */
#include "unit.h"

#include "base/each.h"
#include "hard-charts.h"
#include "inputs.h"
#include "render/slides/compose.h"
#include "render/slides/type.h"

#define SLACK 0.01

static PtSection *new_section(PtDocument *document)
{
    document->title = "Deck";
    return pt_document_add_section(document, "one", "One");
}

static const PtShape *get_content(const PtSlide *slide)
{
    PT_EACH (const PtShape, shape, slide->shapes)
        if (shape->role == PT_SHAPE_CONTENT)
            return shape;
    return NULL;
}

static void assert_grid_fits(const PtType *type, const PtGrid *grid)
{
    PT_EACH_VALUE (const PtGridRow, row, grid->rows) {
        for (guint i = 0; i < grid->widths->len; i++) {
            const PtGridCell *cell = &g_array_index(row->cells, PtGridCell, i);
            double width = g_array_index(grid->widths, double, i) - cell->left - cell->right + SLACK;

            assert_true(pt_type_height(type, cell->paragraphs, width) + row->top + row->bottom <=
                        row->height + SLACK);
        }
    }
}

static void assert_slide_fits(const PtType *type, const PtSlide *slide)
{
    PT_EACH (const PtShape, shape, slide->shapes) {
        assert_true(pt_box_contains((PtBox){0, 0, PT_SLIDE_WIDTH, PT_SLIDE_HEIGHT}, shape->box));
        PT_EACH (const PtShape, other, slide->shapes)
            assert_true(other == shape || !pt_box_overlaps(pt_box_grow(shape->box, -SLACK), other->box));
        if (shape->paragraphs)
            assert_true(pt_type_height(type, shape->paragraphs, shape->box.width) <=
                        shape->box.height + SLACK);
        if (shape->grid)
            assert_grid_fits(type, shape->grid);
    }
}

/* Also checks that all of it fits. */
static const PtDeck *compose(const PtDocument *document, gboolean whole)
{
    const PtDeck *deck = pt_deck_compose(document->arena, document, whole, NULL);
    g_autoptr(PtCanvas) canvas = pt_canvas_new(NULL, &deck->theme, NULL);
    PtType type = {document->arena, canvas};

    PT_EACH (const PtSlide, slide, deck->slides)
        assert_slide_fits(&type, slide);
    return deck;
}

static void add_table(PtSection *section, const char *text, guint columns, guint rows)
{
    PtBlock *table = pt_section_add_block(section, PT_BLOCK_TABLE);

    table->part = "workload-table";
    table->title = table->subtitle = table->footnote = text;
    for (guint i = 0; i < columns; i++)
        pt_block_add_column(table, (PtColumn){text, .numeric = i > 1, .flexible = i == 0});
    for (guint i = 0; i < rows; i++) {
        PtRow *row = pt_block_add_row(table);

        for (guint column = 0; column < columns; column++)
            *pt_row_add_cell(row, NULL, PT_TONE_NORMAL) =
                (PtCell){text, .value = rows - i, .bar = column == 1};
    }
}

TEST(every_block_fits_with_long_text_or_none)
{
    static const PtBlockKind kinds[] = {PT_BLOCK_LEAD,     PT_BLOCK_TEXT, PT_BLOCK_TILES,
                                        PT_BLOCK_FINDINGS, PT_BLOCK_LIST, PT_BLOCK_CHANGES};
    g_autoptr(PtArena) arena = pt_arena_new();
    const char *texts[] = {NULL, "", input_repeat(arena, "W1. ", 60)};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        PtDocument *document = pt_document_new(arena);
        PtSection *section = new_section(document);
        const char *text = texts[i];

        document->kicker = document->title = document->subtitle = document->source = document->footer = text;
        for (gsize k = 0; k < G_N_ELEMENTS(kinds); k++) {
            PtBlock *block = pt_section_add_block(section, kinds[k]);

            block->title = block->subtitle = block->footnote = block->text = text;
            for (guint item = 0; item < 5; item++)
                *pt_block_add_item(block, NULL, NULL) = (PtItem){text, text, text, .change = text};
        }
        add_table(section, text, 12, 2);
        assert_true(compose(document, TRUE)->slides->len >= 6);
    }
}

TEST(a_tall_table_takes_two_slides_on_one_scale)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);

    add_table(new_section(document), "x", 2, 16);

    const PtDeck *deck = compose(document, FALSE);

    assert_int_equal(deck->slides->len, 3);

    const PtSlide *first = deck->slides->pdata[1], *second = deck->slides->pdata[2];

    assert_int_equal(first->bars->len + second->bars->len, 16);
    assert_string_equal(second->title, "x (continued)");
    assert_true(G_APPROX_VALUE(g_array_index(first->bars, PtPatch, 0).box.width,
                               2 * g_array_index(second->bars, PtPatch, 0).box.width, 0.1));
}

TEST(a_deck_stops_at_fourteen_slides_unless_it_is_whole)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);

    for (guint i = 0; i < 8; i++)
        add_table(new_section(document), "x", 1, 15);
    assert_int_equal(compose(document, FALSE)->slides->len, 13);
    assert_int_equal(compose(document, TRUE)->slides->len, 17);
}

TEST(a_chart_loses_rows_before_it_gets_too_small_to_read)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtSection *section = new_section(document);
    HardCase few = {"few", 8, 1, "name", .largest = 10}, many = {"many", 40, 1, "name", .largest = 10};

    pt_section_add_chart(section, hard_chart_new(arena, &few, PT_CHART_BARS));
    PtChart *tall = hard_chart_new(arena, &many, PT_CHART_BARS);

    PT_EACH (PtCategory, category, tall->categories)
        category->tone = category == tall->categories->pdata[30] ? PT_TONE_FOCUS : PT_TONE_NORMAL;
    pt_section_add_chart(section, tall);

    const PtDeck *deck = compose(document, TRUE);

    assert_true(get_content(deck->slides->pdata[1])->zoom * deck->theme.sizes->label >= 16);

    const PtShape *extract = get_content(deck->slides->pdata[2]);
    const GArray *shown = ((const PtSeries *)extract->chart->series->pdata[0])->points;
    const GArray *all = ((const PtSeries *)tall->series->pdata[0])->points;

    assert_true(extract->zoom * deck->theme.sizes->label >= 12);
    assert_int_equal(shown->len, 12);
    assert_ptr_equal(extract->chart->categories->pdata[11], tall->categories->pdata[30]);
    assert_true(g_array_index(shown, PtPoint, 11).value == g_array_index(all, PtPoint, 30).value);
}

static PtProse *add_words(PtArena *arena, PtProse *parent, PtProseKind kind, const char *text)
{
    PtProse *node = pt_prose_add(arena, parent, kind);

    g_array_append_vals(node->runs, &(PtRun){.text = text}, 1);
    return node;
}

static guint count_in(const GPtrArray *paragraphs, char letter)
{
    guint count = 0;

    PT_EACH (const PtParagraph, paragraph, paragraphs)
        PT_EACH_VALUE (const PtSlideSpan, span, paragraph->spans)
            for (const char *at = span->text; *at; at++)
                count += *at == letter;
    return count;
}

static guint count_in_grid(const PtGrid *grid, char letter)
{
    guint count = 0;

    PT_EACH_VALUE (const PtGridRow, row, grid->rows)
        PT_EACH_VALUE (const PtGridCell, cell, row->cells)
            count += count_in(cell->paragraphs, letter);
    return count;
}

static guint count_shown(const PtDeck *deck, char letter)
{
    guint count = 0;

    PT_EACH (const PtSlide, slide, deck->slides)
        PT_EACH (const PtShape, shape, slide->shapes)
            if (shape->role == PT_SHAPE_CONTENT)
                count +=
                    shape->grid ? count_in_grid(shape->grid, letter) : count_in(shape->paragraphs, letter);
    return count;
}

TEST(commentary_keeps_a_small_table_between_its_paragraphs)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtProse *body = pt_prose_add(arena, NULL, PT_PROSE_BODY);

    pt_section_add_block(new_section(document), PT_BLOCK_COMMENTARY)->prose = body;
    add_words(arena, body, PT_PROSE_PARAGRAPH, "x");
    add_words(arena, pt_prose_add(arena, pt_prose_add(arena, body, PT_PROSE_TABLE), PT_PROSE_ROW),
              PT_PROSE_CELL, "x");
    add_words(arena, body, PT_PROSE_PARAGRAPH, "x");
    assert_int_equal(compose(document, FALSE)->slides->len, 2);
    pt_prose_add(arena, body, PT_PROSE_RULE);
    add_words(arena, body, PT_PROSE_PARAGRAPH, "x");

    const PtDeck *deck = compose(document, FALSE);

    assert_int_equal(deck->slides->len, 3);
    assert_int_equal(count_shown(deck, 'x'), 4);
}

TEST(commentary_loses_no_letter)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtProse *body = pt_prose_add(arena, NULL, PT_PROSE_BODY), *item = body;

    pt_section_add_block(new_section(document), PT_BLOCK_COMMENTARY)->prose = body;
    add_words(arena, body, PT_PROSE_PARAGRAPH, input_repeat(arena, "1.1 p ", 900));
    add_words(arena, body, PT_PROSE_HEADING, input_repeat(arena, "H", 300))->level = 1;
    for (guint depth = 0; depth < 12; depth++) {
        item = pt_prose_add(arena, pt_prose_add(arena, item, PT_PROSE_LIST), PT_PROSE_ITEM);
        add_words(arena, item, PT_PROSE_PARAGRAPH, input_repeat(arena, "W", 50));
    }

    PtProse *table = pt_prose_add(arena, body, PT_PROSE_TABLE);

    for (guint i = 0; i < 3; i++) {
        PtProse *row = pt_prose_add(arena, table, PT_PROSE_ROW);

        for (guint column = 0; column < 10; column++)
            add_words(arena, row, PT_PROSE_CELL, input_repeat(arena, i ? "c " : "t ", 100));
    }

    const PtDeck *deck = compose(document, FALSE);

    assert_int_equal(count_shown(deck, 'p'), 900);
    assert_int_equal(count_shown(deck, 'H'), 300);
    assert_int_equal(count_shown(deck, 'W'), 600);
    assert_int_equal(count_shown(deck, 'c'), 2000);
    assert_true(count_shown(deck, 't') >= 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_block_fits_with_long_text_or_none),
        cmocka_unit_test(a_tall_table_takes_two_slides_on_one_scale),
        cmocka_unit_test(a_deck_stops_at_fourteen_slides_unless_it_is_whole),
        cmocka_unit_test(a_chart_loses_rows_before_it_gets_too_small_to_read),
        cmocka_unit_test(commentary_keeps_a_small_table_between_its_paragraphs),
        cmocka_unit_test(commentary_loses_no_letter),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
