/* A site's XML files. */
#include "unit.h"

#include "render/site/badge.h"
#include "render/site/feed.h"

#define TAG "v1\xEF\xBF\xBE.0\xEF\xBF\xBF"

static void assert_title_is_clean(GBytes *file)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(file, &size);

    assert_non_null(g_strstr_len(data, (gssize)size, "<title>v1.0</title>"));
    assert_null(g_strstr_len(data, (gssize)size, "\xEF\xBF"));
}

TEST(a_feed_has_no_character_that_xml_forbids)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(PtFeedEntry));
    g_autoptr(GBytes) file =
        pt_render_feed(&(PtFeed){.key = "key", .title = TAG, .author = TAG, .entries = entries}, NULL);

    assert_title_is_clean(file);
}

TEST(a_badge_has_no_character_that_xml_forbids)
{
    g_autoptr(GBytes) file =
        pt_render_badge(&(PtBadge){.label = "release", .value = TAG, .title = TAG}, &(PtDocument){0}, NULL);

    assert_title_is_clean(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_feed_has_no_character_that_xml_forbids),
        cmocka_unit_test(a_badge_has_no_character_that_xml_forbids),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
