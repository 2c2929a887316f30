#include "document/prose-lines.h"

#include "base/each.h"

#define LIST_INDENT 3

typedef struct {
    PtArena *arena;
    GArray *lines;
    const PtPassage *passage;
    gboolean opening; /* The passage has no line yet. */
} Lines;

static const char *indent(PtArena *arena, const PtPassage *passage, const char *marker)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < passage->quotes; i++)
        g_string_append(text, "> ");
    g_string_append_printf(text, "%*s", (int)(LIST_INDENT * (passage->lists - (marker != NULL))), "");
    if (marker)
        g_string_append_printf(text, "%s%s", marker, g_utf8_strlen(marker, -1) > 1 ? " " : "  ");
    return pt_arena_keep(arena, g_string_free(text, FALSE), g_free);
}

static gboolean opens_list(const PtPassage *passage)
{
    const PtProse *item = passage->node->parent;

    return passage->lists == 1 && item->parent->children->pdata[0] == item;
}

/* Returns its runs. */
static GArray *add_line(Lines *lines)
{
    const PtPassage *passage = lines->passage;
    PtProseLine line = {
        .prefix = indent(lines->arena, passage, lines->opening ? passage->marker : NULL),
        .hang = indent(lines->arena, passage, NULL),
        .runs = pt_arena_array(lines->arena, sizeof(PtRun)),
        .spaced = lines->opening && lines->lines->len > 0 && (!passage->marker || opens_list(passage)),
        .verbatim = passage->node->kind == PT_PROSE_CODE,
    };

    lines->opening = FALSE;
    g_array_append_val(lines->lines, line);
    return line.runs;
}

static void add_text(GArray *runs, const char *text)
{
    PtRun run = {.text = text};

    g_array_append_val(runs, run);
}

static void add_runs(Lines *lines, GArray *runs, const PtProse *node, guint marks)
{
    PT_EACH_VALUE (const PtRun, run, node->runs) {
        PtRun copy = {run->text, run->marks | marks, run->url, FALSE};

        if (run->starts_line && node->kind == PT_PROSE_CELL)
            add_text(runs, " ");
        else if (run->starts_line)
            runs = add_line(lines);
        if (*run->text)
            g_array_append_val(runs, copy);
    }
}

static void add_row(Lines *lines, const PtProse *row, guint marks)
{
    GArray *runs = add_line(lines);

    PT_EACH (const PtProse, cell, row->children) {
        if (cell != row->children->pdata[0])
            add_text(runs, " | ");
        add_runs(lines, runs, cell, marks);
    }
}

static void add_passage(Lines *lines)
{
    const PtProse *node = lines->passage->node;

    if (node->kind == PT_PROSE_TABLE)
        for (guint i = 0; i < node->children->len; i++)
            add_row(lines, node->children->pdata[i], i == 0 ? PT_MARK_STRONG : 0);
    else if (node->kind == PT_PROSE_RULE)
        add_text(add_line(lines), "———");
    else
        add_runs(lines, add_line(lines), node,
                 node->kind == PT_PROSE_HEADING ? PT_MARK_STRONG
                 : node->kind == PT_PROSE_CODE  ? PT_MARK_CODE
                                                : 0);
}

GArray *pt_prose_list_lines(PtArena *arena, const PtProse *body)
{
    const GArray *passages = pt_prose_list_passages(arena, body);
    Lines lines = {.arena = arena, .lines = pt_arena_array(arena, sizeof(PtProseLine))};

    PT_EACH_VALUE (const PtPassage, passage, passages) {
        lines.passage = passage;
        lines.opening = TRUE;
        add_passage(&lines);
    }
    return lines.lines;
}

/* What is struck out must not be read as standing. */
static char *spell_out(const GArray *runs)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < runs->len; i++) {
        const PtRun *run = &g_array_index(runs, PtRun, i);
        gboolean ends_link = run->url && (i + 1 == runs->len || g_strcmp0(run[1].url, run->url) != 0);

        g_string_append_printf(text, run->marks & PT_MARK_STRUCK ? "~~%s~~" : "%s", run->text);
        if (ends_link && !g_str_equal(run->url, run->text))
            g_string_append_printf(text, " <%s>", run->url);
    }
    return g_string_free(text, FALSE);
}

static void append_wrapped(GString *out, const PtProseLine *line, const char *text, glong line_chars)
{
    g_auto(GStrv) words = g_strsplit(text, " ", line->verbatim ? 1 : -1);
    glong column = g_utf8_strlen(line->prefix, -1);

    g_string_append(out, line->prefix);
    for (GStrv word = words; *word; word++) {
        glong length = g_utf8_strlen(*word, -1);

        if (word != words && column + 1 + length > line_chars) {
            g_string_append_printf(out, "\n%s", line->hang);
            column = g_utf8_strlen(line->hang, -1);
        } else if (word != words) {
            g_string_append_c(out, ' ');
            column++;
        }
        g_string_append(out, *word);
        column += length;
    }
    g_string_append_c(out, '\n');
}

const char *pt_prose_to_text(PtArena *arena, const PtProse *body, glong line_chars)
{
    const GArray *lines = pt_prose_list_lines(arena, body);
    GString *text = g_string_new(NULL);

    PT_EACH_VALUE (const PtProseLine, line, lines) {
        g_autofree char *words = spell_out(line->runs);

        g_string_append(text, line->spaced ? "\n" : "");
        append_wrapped(text, line, words, line_chars);
    }
    return pt_arena_keep(arena, g_string_free(text, FALSE), g_free);
}
