#include "render/html/lists.h"

#include <math.h>

#include "base/each.h"
#include "render/html/escape.h"

typedef struct {
    GString *items;
    GHashTable *numbers; /* From 1, by the markup of the item. */
} Remarks;

static guint number_remark(Remarks *remarks, const PtEvidenceEntry *entry)
{
    g_autoptr(GString) item = g_string_new("<li");
    char value[G_ASCII_DTOSTR_BUF_SIZE];

    if (!isnan(entry->value))
        pt_html_printf(item, " data-value=\"%s\"", g_ascii_dtostr(value, sizeof value, entry->value));
    pt_html_printf(item, ">%s</li>", entry->remark);
    if (!g_hash_table_contains(remarks->numbers, item->str)) {
        g_hash_table_insert(remarks->numbers, g_strdup(item->str),
                            GUINT_TO_POINTER(g_hash_table_size(remarks->numbers) + 1));
        g_string_append(remarks->items, item->str);
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(remarks->numbers, item->str)) - 1;
}

static void append_list(GString *out, Remarks *remarks, const PtEvidenceList *list)
{
    const char *gap = "";

    pt_html_printf(out, "<p data-key=\"%s\" title=\"%s\"", list->key, list->title);
    if (list->remark_title)
        pt_html_printf(out, " data-column=\"%s\"", list->remark_title);
    g_string_append(out, " data-rows=\"");
    PT_EACH_VALUE (const PtEvidenceEntry, entry, list->entries) {
        g_string_append_printf(out, "%s%u", gap, entry->row);
        if (list->remark_title)
            g_string_append_printf(out, ":%u", number_remark(remarks, entry));
        gap = " ";
    }
    pt_html_printf(out, "\">%s</p>\n", list->text);
}

void pt_html_append_lists(GString *out, const PtEvidence *evidence)
{
    g_autoptr(GString) items = g_string_new(NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Remarks remarks = {items, numbers};

    g_string_append(out, "<template class=\"lists\">\n");
    PT_EACH (const PtEvidenceList, list, evidence->lists)
        append_list(out, &remarks, list);
    g_string_append_printf(out, "<ol>%s</ol></template>\n", items->str);
}
