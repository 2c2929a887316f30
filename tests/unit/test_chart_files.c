#include "unit.h"

#include "base/error.h"
#include "chart/theme.h"
#include "hard-charts.h"
#include "render/render.h"

#include <png.h>
#include <string.h>

typedef GBytes *(*Writer)(const PtChart *, const PtRenderOptions *, GError **);
static const Writer writers[] = {pt_render_chart_png, pt_render_chart_svg, pt_render_chart_pdf};

static const PtChart *new_chart(PtArena *arena)
{
    static const HardCase hard = {"<a> & \"b\"", 12, 2, "v1.", 40, 1, FALSE, TRUE, 0};

    return hard_chart_new(arena, &hard, PT_CHART_COLUMNS);
}

/* Checks that the image is opaque, marked, and blank all round its edge. Returns its header. */
static png_image check_png(PtRenderOptions options)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GBytes) file = pt_render_chart_png(new_chart(arena), &options, NULL);
    png_image image = {.version = PNG_IMAGE_VERSION};
    guint marked = 0;

    assert_true(
        png_image_begin_read_from_memory(&image, g_bytes_get_data(file, NULL), g_bytes_get_size(file)));
    assert_int_equal(image.format, PNG_FORMAT_RGB);

    g_autofree guint8 *pixels = g_malloc0_n((gsize)image.width * image.height, 3);

    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    for (gsize i = 0; i < (gsize)image.width * image.height; i++) {
        PtColour colour = (PtColour)(pixels[3 * i] << 16 | pixels[3 * i + 1] << 8 | pixels[3 * i + 2]);

        if (colour == pt_theme_get(options.dark)->background)
            continue;
        assert_in_range(i % image.width, 6, image.width - 6);
        assert_in_range(i / image.width, 6, image.height - 6);
        marked++;
    }
    assert_true(marked > image.width * image.height / 20);
    return image;
}

TEST(a_png_has_the_size_and_theme_asked_for)
{
    png_image image = check_png((PtRenderOptions){.dark = TRUE, .width = 600, .height = 400, .scale = 1.5});

    assert_int_equal(image.width, 900);
    assert_int_equal(image.height, 600);
    assert_int_equal(check_png((PtRenderOptions){0}).width, PT_CHART_WIDTH * PT_CHART_SCALE);
}

TEST(a_chart_that_needs_more_height_is_drawn_smaller)
{
    PtRenderOptions options = {.width = PT_CHART_LEAST_WIDTH, .height = PT_CHART_LEAST_HEIGHT, .scale = 1};

    assert_int_equal(check_png(options).height, PT_CHART_LEAST_HEIGHT);
}

TEST(the_same_data_gives_the_same_bytes)
{
    g_autoptr(PtArena) arena = pt_arena_new();

    for (gsize i = 0; i < G_N_ELEMENTS(writers); i++) {
        g_autoptr(GBytes) first = writers[i](new_chart(arena), &(PtRenderOptions){0}, NULL);
        g_autoptr(GBytes) dark = writers[i](new_chart(arena), &(PtRenderOptions){.dark = TRUE}, NULL);
        g_autoptr(GBytes) again = writers[i](new_chart(arena), &(PtRenderOptions){0}, NULL);

        assert_true(g_bytes_equal(first, again));
        assert_false(g_bytes_equal(first, dark));
    }
}

TEST(an_svg_is_well_formed_and_has_its_alt_text)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GBytes) file = pt_render_chart_svg(new_chart(arena), &(PtRenderOptions){.width = 600}, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    static const GMarkupParser parser;
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);

    assert_true(g_markup_parse_context_parse(context, text, -1, NULL) &&
                g_markup_parse_context_end_parse(context, NULL));
    assert_non_null(strstr(text, "width=\"600px\""));
    assert_non_null(strstr(text, "<title>&lt;a&gt; &amp; &quot;b&quot;. Made-up figures</title>"));
    assert_null(strstr(text, "<image"));
}

TEST(sizes_beyond_the_limits_are_refused)
{
    static const int wrong[][3] = {
        {PT_CHART_LEAST_WIDTH - 1, 0, 0}, {PT_CHART_MOST_SIZE + 1, 0, 0}, {0, -1, 0}, {0, 0, 5}};
    g_autoptr(PtArena) arena = pt_arena_new();

    for (gsize i = 0; i < G_N_ELEMENTS(wrong) * G_N_ELEMENTS(writers); i++) {
        const int *size = wrong[i / G_N_ELEMENTS(writers)];
        PtRenderOptions options = {.width = size[0], .height = size[1], .scale = size[2]};
        g_autoptr(GError) error = NULL;

        assert_null(writers[i % G_N_ELEMENTS(writers)](new_chart(arena), &options, &error));
        assert_true(g_error_matches(error, PT_ERROR, PT_ERROR_USAGE));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_has_the_size_and_theme_asked_for),
        cmocka_unit_test(a_chart_that_needs_more_height_is_drawn_smaller),
        cmocka_unit_test(the_same_data_gives_the_same_bytes),
        cmocka_unit_test(an_svg_is_well_formed_and_has_its_alt_text),
        cmocka_unit_test(sizes_beyond_the_limits_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
