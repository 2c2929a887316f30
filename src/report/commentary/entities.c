#include "report/commentary/entities.h"

#include <md4c-html.h>

static void collect(const MD_CHAR *text, MD_SIZE size, void *out)
{
    g_string_append_len(out, text, size);
}

/* Only md4c's HTML writer has their names. */
void pt_entity_append(GString *out, const char *reference, gsize length)
{
    static const char *const undone[][2] = {{"<p>", ""},   {"</p>\n", ""},   {"&lt;", "<"},
                                            {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}};
    g_autoptr(GString) html = g_string_new(NULL);

    md_html(reference, (MD_SIZE)length, collect, html, 0, 0);
    for (guint i = 0; i < G_N_ELEMENTS(undone); i++)
        g_string_replace(html, undone[i][0], undone[i][1], 1);
    g_string_append(out, html->str);
}

char *pt_entity_read_attribute(const MD_ATTRIBUTE *attribute)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; attribute->size > 0 && attribute->substr_offsets[i] < attribute->size; i++) {
        const char *start = attribute->text + attribute->substr_offsets[i];
        MD_SIZE length = attribute->substr_offsets[i + 1] - attribute->substr_offsets[i];

        if (attribute->substr_types[i] == MD_TEXT_ENTITY)
            pt_entity_append(text, start, length);
        else
            g_string_append_len(text, start, length);
    }
    return g_string_free(text, FALSE);
}
