#include "render/markdown/prose.h"

#include "base/each.h"
#include "base/shown.h"

#define WORD_JOINER "&#8288;"
#define LOWEST_HEADING 6

typedef struct {
    PtArena *arena;
    const PtMarkdownEscaper *escaper;
    guint heading_level;
} Writer;

static const char *keep(const Writer *writer, GString *text)
{
    return pt_arena_keep(writer->arena, g_string_free(text, FALSE), g_free);
}

static const char *escape_code(const Writer *writer, const char *code, gboolean linked)
{
    /* The dialects differ over these in a code span. */
    if (strpbrk(code, linked ? "`|\\<[]" : "`|\\<"))
        return pt_arena_printf(writer->arena, "<code>%s</code>", pt_markdown_label(writer->escaper, code));
    return *code ? pt_arena_printf(writer->arena, "`%s`", code) : "";
}

/* Without isolates, which would set the runs of a right-to-left sentence from left to right. */
static const char *escape_run(const Writer *writer, const PtRun *run)
{
    g_autofree char *text = g_strstrip(g_strdup(run->text));
    GString *escaped = g_string_new(run->marks & PT_MARK_CODE ? escape_code(writer, text, run->url != NULL)
                                    : run->url                ? pt_markdown_label(writer->escaper, text)
                                                              : pt_markdown_text(writer->escaper, text));

    g_string_replace(escaped, PT_ISOLATE, "", 0);
    g_string_replace(escaped, PT_END_ISOLATE, "", 0);
    return keep(writer, escaped);
}

static const char *wrap(const Writer *writer, const char *text, const char *open, const char *close)
{
    return pt_arena_printf(writer->arena, "%s%s%s", open, text, close);
}

/* Stars work only where a run stands @apart from its neighbours. */
static const char *mark_up(const Writer *writer, const char *text, guint marks, gboolean apart)
{
    if (marks & PT_MARK_STRUCK)
        text = wrap(writer, text, "<del>", "</del>");
    if (marks & PT_MARK_EMPHASIS)
        text = wrap(writer, text, apart ? "*" : "<em>", apart ? "*" : "</em>");
    if (marks & PT_MARK_STRONG)
        text = wrap(writer, text, apart ? "**" : "<strong>", apart ? "**" : "</strong>");
    return text;
}

static char get_last(const GString *out)
{
    return *(out->len > 0 ? &out->str[out->len - 1] : " ");
}

static void append_space(GString *out)
{
    if (get_last(out) != ' ')
        g_string_append_c(out, ' ');
}

static void append_run(const Writer *writer, GString *out, const PtRun *run, const PtRun *next)
{
    const char *text = escape_run(writer, run);
    gboolean ends_apart = !next || g_str_has_suffix(run->text, " ") || *next->text == ' ' ||
                          (!next->marks && *next->text && strchr(".,;:!?)", *next->text));

    if (*run->text == ' ' || !*text)
        append_space(out);
    if (!*text)
        return;
    text = mark_up(writer, text, run->marks, ends_apart && strchr(" ([", get_last(out)));
    /* Two code spans would be read as others if they touched. */
    if (*text == '`' && get_last(out) == '`')
        g_string_append(out, WORD_JOINER);
    g_string_append(out, text);
    if (g_str_has_suffix(run->text, " "))
        append_space(out);
}

static void change_link(GString *out, const char *from, const char *to)
{
    if (g_strcmp0(from, to) == 0)
        return;
    if (from) {
        g_autofree char *address = g_uri_escape_string(from, ":/?#=%&@+,", FALSE);

        g_string_append_printf(out, "](%s)", address);
    }
    /* After "!" it would be an image. */
    if (to)
        g_string_append(out, get_last(out) == '!' ? WORD_JOINER "[" : "[");
}

static const char *write_runs(const Writer *writer, const PtProse *node, guint more_marks)
{
    GString *out = g_string_new(NULL);
    const char *url = NULL;

    for (guint i = 0; i < node->runs->len; i++) {
        const PtRun *run = &g_array_index(node->runs, PtRun, i);
        PtRun marked = *run;

        marked.marks |= more_marks;
        change_link(out, url, run->url);
        url = run->url;
        g_string_append(out, run->starts_line ? "<br>" : "");
        append_run(writer, out, &marked, i + 1 < node->runs->len ? run + 1 : NULL);
    }
    change_link(out, url, NULL);
    if (out->len == 0 && node->kind != PT_PROSE_CELL)
        g_string_append(out, WORD_JOINER);
    return keep(writer, out);
}

static const char *indent(const Writer *writer, const char *text, const char *first, const char *others)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *out = g_string_new(NULL);

    for (GStrv line = lines; *line; line++) {
        g_autofree char *whole = g_strconcat(line == lines ? first : others, *line, NULL);

        g_string_append_printf(out, "%s%s", line == lines ? "" : "\n", g_strchomp(whole));
    }
    return keep(writer, out);
}

static const char *write_table(const Writer *writer, const PtProse *table)
{
    static const char *const aligns[] = {
        [PT_PROSE_LEFT] = ":--", [PT_PROSE_CENTRE] = ":-:", [PT_PROSE_RIGHT] = "--:"};
    GString *out = g_string_new(NULL);

    PT_EACH (const PtProse, row, table->children) {
        g_string_append(out, out->len > 0 ? "\n|" : "|");
        PT_EACH (const PtProse, cell, row->children)
            g_string_append_printf(out, " %s |", write_runs(writer, cell, 0));
        if (row != table->children->pdata[0])
            continue;
        g_string_append(out, "\n|");
        PT_EACH (const PtProse, cell, row->children)
            g_string_append_printf(out, " %s |", aligns[cell->align]);
    }
    return keep(writer, out);
}

/* Tells whether @list needs no blank line, within it or above it. */
static gboolean is_tight(const PtProse *list)
{
    if (list->kind != PT_PROSE_LIST)
        return FALSE;
    PT_EACH (const PtProse, item, list->children)
        if (item->children->len > 2 || (item->children->len == 2 && !is_tight(item->children->pdata[1])))
            return FALSE;
    return !list->numbered || ((const PtProse *)list->children->pdata[0])->number == 1;
}

static const char *write_node(const Writer *writer, const PtProse *node);

/* Some dialects let a list or a quotation swallow a like one that follows, or indented code. */
static gboolean would_merge(const PtProse *first, const PtProse *second)
{
    if (first->kind == PT_PROSE_LIST && second->kind == PT_PROSE_CODE)
        return TRUE;
    return first->kind == second->kind &&
           (first->kind == PT_PROSE_LIST || first->kind == PT_PROSE_QUOTE || first->kind == PT_PROSE_CODE);
}

static const char *write_children(const Writer *writer, const PtProse *node, gboolean tight)
{
    GString *out = g_string_new(NULL);
    const PtProse *last = NULL;

    PT_EACH (const PtProse, child, node->children) {
        if (last)
            g_string_append(out, tight ? "\n" : would_merge(last, child) ? "\n\n<!-- -->\n\n" : "\n\n");
        g_string_append(out, write_node(writer, child));
        last = child;
    }
    return keep(writer, out);
}

/* Python-Markdown nests by four spaces. */
static const char *write_list(const Writer *writer, const PtProse *list)
{
    GString *out = g_string_new(NULL);
    gboolean tight = is_tight(list);

    PT_EACH (const PtProse, item, list->children) {
        const char *mark = list->numbered ? pt_arena_printf(writer->arena, "%u.", item->number) : "-";
        const char *first = pt_arena_printf(writer->arena, "%-3s ", mark);

        g_string_append(out, out->len == 0 ? "" : tight ? "\n" : "\n\n");
        g_string_append(out, indent(writer, write_children(writer, item, tight), first,
                                    pt_arena_printf(writer->arena, "%*s", (int)strlen(first), "")));
    }
    return keep(writer, out);
}

static const char *write_heading(const Writer *writer, const PtProse *heading)
{
    if (writer->heading_level == 0)
        return write_runs(writer, heading, PT_MARK_STRONG);
    return pt_arena_printf(writer->arena, "%.*s %s",
                           (int)MIN(writer->heading_level + heading->level - 1, LOWEST_HEADING), "######",
                           write_runs(writer, heading, 0));
}

static const char *write_node(const Writer *writer, const PtProse *node)
{
    switch (node->kind) {
    case PT_PROSE_HEADING:
        return write_heading(writer, node);
    case PT_PROSE_CODE: /* Python-Markdown knows no fence within a quotation. */
        return indent(writer, pt_prose_join_runs(writer->arena, node), "    ", "    ");
    case PT_PROSE_RULE:
        return writer->heading_level ? "***" : "———";
    case PT_PROSE_TABLE:
        return write_table(writer, node);
    case PT_PROSE_QUOTE:
        return indent(writer, write_children(writer, node, FALSE), "> ", "> ");
    case PT_PROSE_LIST:
        return write_list(writer, node);
    default:
        return write_runs(writer, node, 0);
    }
}

const char *pt_markdown_quote_prose(PtArena *arena, const PtMarkdownEscaper *escaper, const char *label,
                                    const PtProse *body, guint heading_level)
{
    Writer writer = {arena, escaper, heading_level};

    return indent(&writer,
                  pt_arena_printf(arena, "*%s*\n\n%s", pt_markdown_text(escaper, label),
                                  write_children(&writer, body, FALSE)),
                  "> ", "> ");
}
