#include "unit.h"

#include "chart/canvas.h"
#include "inputs.h"
#include "pdf-reader.h"
#include "render/render.h"

#include <fontconfig/fontconfig.h>
#include <signal.h>

#define URL "https://example.com/acme/widgets/pull/1"
#define OBJECTS "qpdf --json \"$1\""
#define assert_holds(text, part) assert_non_null(strstr(text, part))

static GBytes *render(const PtDocument *document, PtRenderOptions options)
{
    g_autoptr(GError) error = NULL;
    GBytes *pdf = pt_render_pdf(document, &options, &error);

    if (!pdf)
        fail_msg("%s", error->message);
    return pt_arena_keep(document->arena, pdf, (GDestroyNotify)g_bytes_unref);
}

static const char *read_back(const PtDocument *document, const char *command)
{
    return pdf_run(document->arena, render(document, (PtRenderOptions){0}), command);
}

static PtBlock *add_block(PtSection *section, PtBlockKind kind, const char *text, guint items)
{
    PtBlock *block = pt_section_add_block(section, kind);

    block->title = block->subtitle = block->footnote = block->text = text;
    for (guint i = 0; i < items; i++)
        *pt_block_add_item(block, NULL, NULL) =
            (PtItem){text, text, text, text, .url = URL, .section_id = "detail"};
    return block;
}

/* With no @text, the rows are named "row0", "row1" and so on. */
static PtBlock *add_table(PtSection *section, const char *text, guint columns, guint rows)
{
    PtBlock *table = add_block(section, PT_BLOCK_TABLE, text, 0);

    for (guint i = 0; i < columns; i++)
        pt_block_add_column(table, (PtColumn){text ? text : "Header", .numeric = i > 1, .flexible = i == 0});
    for (guint i = 0; i < rows; i++) {
        PtRow *row = pt_block_add_row(table);

        /* The second row is a cell short. */
        for (guint j = 0; j < columns - (i == 1); j++)
            *pt_row_add_cell(row, NULL, PT_TONE_NORMAL) =
                (PtCell){text ? text : pt_arena_printf(section->arena, "row%u", i), j ? NULL : URL,
                         .value = i, .bar = j == 1};
    }
    return table;
}

static PtChart *add_chart(PtSection *section, const char *text)
{
    PtChart *chart = pt_chart_new(section->arena, "bars", PT_CHART_BARS);

    chart->title = chart->subtitle = chart->footnote = text;
    pt_chart_add_category(chart, text, PT_TONE_FOCUS);
    pt_series_add_point(pt_chart_add_series(chart, NULL, PT_TONE_NORMAL), 3, "3");
    pt_section_add_chart(section, chart)->half = TRUE;
    return chart;
}

/* Every kind of block, with @text wherever text goes. */
static PtDocument *everything(PtArena *arena, const char *text)
{
    PtDocument *document = pt_document_new(arena);
    PtSection *first = pt_document_add_section(document, "glance", text);
    PtSection *second = pt_document_add_section(document, "detail", text);

    document->kicker = document->source = document->title = document->subtitle = text;
    document->footer = document->organisation = second->aside = text;
    add_block(first, PT_BLOCK_LEAD, text, 0);
    add_block(first, PT_BLOCK_TILES, text, 7);
    add_block(first, PT_BLOCK_FINDINGS, text, 2);
    add_chart(second, text);
    add_block(second, PT_BLOCK_LIST, text, 3)->half = TRUE;
    add_block(second, PT_BLOCK_TEXT, text, 0);
    add_block(second, PT_BLOCK_LIST, text, 5);
    add_block(second, PT_BLOCK_NOTES, text, 5);
    add_table(second, text, 7, 4);
    return document;
}

TEST(any_text_stays_within_its_place_on_both_papers)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    const char *texts[] = {NULL,
                           "",
                           " ",
                           "12 h 33 min",
                           "1,234,567 d 23 h and then some more",
                           "<b>&amp; =1+1 \"a\" 'b' |(\\\r\nEMC\n\033[31m \xFF \xEF\xBF\xBF 🎉",
                           input_repeat(arena, "W", 3000),
                           input_repeat(arena, "words of 5 ", 273)};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        for (int letter = 0; letter < 2; letter++) {
            GBytes *pdf = render(everything(arena, texts[i]), (PtRenderOptions){.letter = letter});

            pdf_assert_tidy(arena, pdf);
            assert_holds(pdf_run(arena, pdf, "qpdf --check \"$1\" && pdfinfo \"$1\""),
                         letter ? "(letter)" : "(A4)");
        }
    }
}

TEST(no_tag_is_empty)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    const char *texts[] = {NULL, "", " ", "\u200B", "a"};
    const char *count =
        "qpdf --qdf \"$1\" - | awk '/MCID.*BDC$/ { open = 1; empty++ } "
        "open && /(Tj|TJ| f| S|^f|^S| Do)( |$)/ { open = 0; empty-- } END { print empty + 0 }'";

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_string_equal(read_back(everything(arena, texts[i]), count), "0\n");
}

TEST(a_host_keeps_its_fonts_and_signals)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    FcConfig *config = FcConfigGetCurrent();
    struct sigaction action;

    assert_holds(read_back(everything(arena, "a"), "pdffonts \"$1\""), "Inter");
    assert_ptr_equal(FcConfigGetCurrent(), config);
    assert_null(FcConfigGetFonts(config, FcSetApplication));
    sigaction(SIGTERM, NULL, &action);
    assert_true(action.sa_handler == SIG_DFL);
}

TEST(markup_is_shown_as_typed)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    const PtDocument *document = everything(arena, "<b>3x4</b> &lt; (\\");

    assert_holds(read_back(document, "pdftotext \"$1\" -"), "<b>3x4</b> &lt; (\\");
    assert_holds(read_back(document, "pdfinfo -meta \"$1\""), "&lt;b&gt;3x4&lt;/b&gt; &amp;lt; (\\");
}

TEST(a_document_with_nothing_in_it_has_one_page)
{
    g_autoptr(PtArena) arena = pt_arena_new();

    assert_holds(read_back(pt_document_new(arena), "pdftotext \"$1\" -"), "Page 1 of 1");
}

TEST(a_long_table_repeats_its_header_and_leaves_no_row_alone)
{
    for (guint rows = 46; rows <= 52; rows++) {
        g_autoptr(PtArena) arena = pt_arena_new();
        PtDocument *document = pt_document_new(arena);

        pt_document_add_section(document, "glance", NULL);
        add_table(pt_document_add_section(document, "detail", "Detail"), NULL, 2, rows);

        const char *text = read_back(document, "pdftotext -layout \"$1\" -");
        const char *second_page = strchr(text, '\f') + 1;

        for (guint i = 0; i < rows; i++)
            assert_holds(text, pt_arena_printf(arena, "row%u", i));
        if (rows == 52 || *second_page) {
            assert_true(g_regex_match_simple("^Detail, continued\\s+Header", second_page, 0, 0));
            assert_holds(second_page, pt_arena_printf(arena, "row%u ", rows - 3));
        }
    }
}

TEST(a_finding_names_the_page_of_its_chart_or_else_of_its_section)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtBlock *findings =
        add_block(pt_document_add_section(document, "glance", NULL), PT_BLOCK_FINDINGS, NULL, 0);
    PtSection *detail = pt_document_add_section(document, "detail", "Detail");

    *pt_block_add_item(findings, NULL, NULL) =
        (PtItem){"Charted", .section_id = "detail", .chart_name = "bars"};
    *pt_block_add_item(findings, NULL, NULL) =
        (PtItem){"Tabled", .section_id = "detail", .chart_name = "gone"};
    *pt_block_add_item(findings, NULL, NULL) = (PtItem){"Unproven", .section_id = "gone"};
    add_table(detail, NULL, 2, 100);
    add_chart(detail, "Evidence");

    const char *text = read_back(document, "pdftotext -layout \"$1\" - | tr -s ' '");

    assert_holds(read_back(document, "pdftotext -f 3 -l 3 \"$1\" -"), "Evidence");
    assert_holds(text, "Charted Page 3\n");
    assert_holds(text, "Tabled Page 1\n");
    assert_holds(text, "Unproven\n");
}

TEST(web_addresses_are_encoded_and_others_are_not_linked)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtBlock *list = add_block(pt_document_add_section(document, "glance", NULL), PT_BLOCK_LIST, "Name", 2);

    ((PtItem *)list->items->pdata[0])->url = "https://example.com/it's é(%20?a=b";
    ((PtItem *)list->items->pdata[1])->url = "file:///notes.txt";

    const char *links = read_back(document, "pdfinfo -url \"$1\"");

    assert_holds(links, "https://example.com/it%27s%20%C3%A9%28%20?a=b");
    assert_null(strstr(links, "notes"));
}

TEST(tags_hold_the_text_that_was_drawn_for_them)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtDocument *document = pt_document_new(arena);
    PtSection *section = pt_document_add_section(document, "glance", "Glance");

    document->title = "Widgets";
    document->footer = "Decoration";
    add_table(section, NULL, 2, 80);
    add_chart(section, "Plain");
    add_chart(section, "Described")->alt = "Three of a kind";

    const char *tree = read_back(document, "pdfinfo -struct-text \"$1\" | tr -s ' \\n' ' '");

    assert_holds(tree, "H1 (block) \"Widgets\"");
    assert_holds(tree, "\"row79\" Object");
    assert_holds(tree, "H2 (block) \"Described\"");
    assert_null(strstr(tree, "Decoration"));
    assert_holds(read_back(document, OBJECTS), "\"/Alt\": \"u:Plain. Plain\"");
    assert_holds(read_back(document, OBJECTS), "\"/Alt\": \"u:Three of a kind\"");
}

static cairo_status_t collect(void *file, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(file, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *new_png(int width, int height)
{
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    GByteArray *file = g_byte_array_new();

    cairo_set_source_rgba(cr, 0.8, 0.2, 0.1, 0.5);
    cairo_paint(cr);
    cairo_surface_write_to_png_stream(image, collect, file);
    return g_byte_array_free_to_bytes(file);
}

TEST(the_masthead_takes_an_accent_a_name_and_a_logo)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GBytes) logo = new_png(321, 100);
    PtDocument *document = everything(arena, "Text");

    document->organisation = "Acme";
    document->logo = logo;
    document->has_accent = TRUE;
    document->accent = 0xFFEE11;
    assert_holds(read_back(document, OBJECTS), "Logo of Acme");
    assert_holds(read_back(document, "pdfimages -list \"$1\""), " 321 ");
    assert_holds(read_back(document, "pdftoppm -l 1 -x 9 -y 3 -W 1 -H 1 \"$1\" | od -An -tx1"), "ff ee 11");
}

TEST(a_logo_that_is_damaged_or_huge_is_refused)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GBytes) whole = new_png(300, 100), huge = new_png(5000, 1), empty = g_bytes_new(NULL, 0);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) - 40);
    GBytes *logos[] = {huge, empty, cut};
    PtDocument *document = pt_document_new(arena);

    for (gsize i = 0; i < G_N_ELEMENTS(logos); i++) {
        g_autoptr(GError) error = NULL;

        document->logo = logos[i];
        assert_null(pt_render_pdf(document, &(PtRenderOptions){0}, &error));
        assert_holds(error->message, logos[i] == huge ? "5000 by 1" : "not a whole PNG");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_keeps_its_fonts_and_signals),
        cmocka_unit_test(no_tag_is_empty),
        cmocka_unit_test(any_text_stays_within_its_place_on_both_papers),
        cmocka_unit_test(markup_is_shown_as_typed),
        cmocka_unit_test(a_document_with_nothing_in_it_has_one_page),
        cmocka_unit_test(a_long_table_repeats_its_header_and_leaves_no_row_alone),
        cmocka_unit_test(a_finding_names_the_page_of_its_chart_or_else_of_its_section),
        cmocka_unit_test(web_addresses_are_encoded_and_others_are_not_linked),
        cmocka_unit_test(tags_hold_the_text_that_was_drawn_for_them),
        cmocka_unit_test(the_masthead_takes_an_accent_a_name_and_a_logo),
        cmocka_unit_test(a_logo_that_is_damaged_or_huge_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
