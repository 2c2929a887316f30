#include "report/data/json-commentary.h"

#include "base/each.h"
#include "base/json.h"
#include "document/prose-lines.h"
#include "report/data/values.h"

#define ENDING "\n}\n"

static json_t *sections_json(const PtDocument *document)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    json_t *rows = json_array();

    PT_EACH (const PtSection, section, document->sections) {
        PT_EACH (const PtBlock, block, section->blocks) {
            if (!block->prose)
                continue;
            g_autofree char *text = g_strchomp(g_strdup(pt_prose_to_text(arena, block->prose, G_MAXINT)));

            json_array_append_new(rows, json_pack("{so so so}", "id", pt_json_text(section->id), "title",
                                                  pt_json_text(section->title), "text", pt_json_text(text)));
        }
    }
    return rows;
}

GBytes *pt_json_add_own_words(GBytes *report, const char *title, const char *markdown,
                              const PtDocument *document)
{
    if (!title && !markdown)
        return report;

    json_auto_t *words = json_object();
    g_autoptr(GString) added = g_string_new(NULL);
    GByteArray *whole = g_bytes_unref_to_array(report);

    if (title)
        pt_json_put(words, "title", pt_json_text(title));
    if (markdown)
        pt_json_put(words, "commentary",
                    json_pack("{sb so so}", "computed", FALSE, "markdown", pt_json_text(markdown), "sections",
                              sections_json(document)));
    pt_json_append_line(added, words, JSON_INDENT(2));
    added->str[0] = ',';
    g_byte_array_set_size(whole, whole->len - (guint)strlen(ENDING));
    return g_byte_array_free_to_bytes(
        g_byte_array_append(whole, (const guint8 *)added->str, (guint)added->len));
}
