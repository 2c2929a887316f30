#include "render/html/prose.h"

#include "base/each.h"

#define LOWEST_HEADING 6

static const struct {
    PtMarks mark;
    const char *tag;
} mark_tags[] = {
    {PT_MARK_STRONG, "strong"}, {PT_MARK_EMPHASIS, "em"}, {PT_MARK_STRUCK, "del"}, {PT_MARK_CODE, "code"}};

static const char *or_none(const char *attributes)
{
    return attributes ? attributes : "";
}

static void append_escaped(GString *out, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);

    g_string_append(out, escaped);
}

static void append_run(GString *out, const PtRun *run, const PtProseLook *look)
{
    for (guint i = 0; i < G_N_ELEMENTS(mark_tags); i++)
        if (run->marks & mark_tags[i].mark)
            g_string_append_printf(out, "<%s%s>", mark_tags[i].tag,
                                   mark_tags[i].mark == PT_MARK_CODE ? or_none(look->code) : "");
    append_escaped(out, run->text);
    for (guint i = G_N_ELEMENTS(mark_tags); i-- > 0;)
        if (run->marks & mark_tags[i].mark)
            g_string_append_printf(out, "</%s>", mark_tags[i].tag);
}

static void append_runs(GString *out, const PtProse *node, const PtProseLook *look)
{
    const char *url = NULL;

    PT_EACH_VALUE (const PtRun, run, node->runs) {
        gboolean moves = g_strcmp0(url, run->url) != 0;

        g_string_append(out, moves && url ? "</a>" : "");
        if (run->starts_line)
            g_string_append(out, node->kind == PT_PROSE_CODE ? "\n" : "<br>\n");
        if (moves && run->url) {
            g_string_append(out, "<a href=\"");
            append_escaped(out, run->url);
            g_string_append_printf(out, "\"%s>", or_none(look->link));
        }
        url = run->url;
        append_run(out, run, look);
    }
    g_string_append(out, url ? "</a>" : "");
}

static gboolean is_header_cell(const PtProse *node)
{
    return node->kind == PT_PROSE_CELL && node->parent->parent->children->pdata[0] == node->parent;
}

static char *name_tag(const PtProse *node, const PtProseLook *look)
{
    static const char *const tags[] = {
        [PT_PROSE_PARAGRAPH] = "p",      [PT_PROSE_CODE] = "pre", [PT_PROSE_RULE] = "hr",
        [PT_PROSE_TABLE] = "table",      [PT_PROSE_ROW] = "tr",   [PT_PROSE_CELL] = "td",
        [PT_PROSE_QUOTE] = "blockquote", [PT_PROSE_LIST] = "ul",  [PT_PROSE_ITEM] = "li"};

    if (node->kind == PT_PROSE_HEADING)
        return g_strdup_printf("h%u", MIN(look->heading_level + node->level - 1, LOWEST_HEADING));
    if (node->kind == PT_PROSE_LIST && node->numbered)
        return g_strdup("ol");
    return g_strdup(is_header_cell(node) && node->runs->len > 0 ? "th" : tags[node->kind]);
}

static void open_tag(GString *out, const char *tag, const PtProse *node, const PtProseLook *look)
{
    static const char *const aligns[] = {
        [PT_PROSE_LEFT] = "left", [PT_PROSE_CENTRE] = "center", [PT_PROSE_RIGHT] = "right"};

    g_string_append_printf(out, "<%s%s", tag,
                           or_none(is_header_cell(node) ? look->header_cell : look->nodes[node->kind]));
    if (node->kind == PT_PROSE_CELL)
        g_string_append_printf(out, " align=\"%s\"", aligns[node->align]);
    if (g_str_equal(tag, "th"))
        g_string_append(out, " scope=\"col\"");
    if (g_str_equal(tag, "ol"))
        g_string_append_printf(out, " start=\"%u\"", ((const PtProse *)node->children->pdata[0])->number);
    g_string_append(out, node->kind == PT_PROSE_PARAGRAPH ? " dir=\"auto\">" : ">");
}

static void append_node(GString *out, const PtProse *node, const PtProseLook *look)
{
    g_autofree char *tag = name_tag(node, look);

    if (node->kind == PT_PROSE_TABLE)
        g_string_append_printf(out, "<div%s>", or_none(look->table_frame));
    open_tag(out, tag, node, look);
    append_runs(out, node, look);
    pt_html_append_prose(out, node, look);
    if (node->kind != PT_PROSE_RULE)
        g_string_append_printf(out, "</%s>", tag);
    g_string_append(out, node->kind == PT_PROSE_TABLE ? "</div>\n" : "\n");
}

void pt_html_append_prose(GString *out, const PtProse *body, const PtProseLook *look)
{
    PT_EACH (const PtProse, child, body->children)
        append_node(out, child, look);
}
