/* A document as Markdown with tables, as GitHub, MkDocs and MyST read it. */
#include "base/each.h"
#include "render/chart-table.h"
#include "render/html/escape.h"
#include "render/markdown/escape.h"
#include "render/markdown/images.h"
#include "render/markdown/prose.h"

typedef struct {
    GString *out;
    PtArena *arena;
    const PtMarkdownEscaper *escaper;
    const PtRenderOptions *options;
    const char *heading_marks; /* For the title of a block. */
    gboolean bare_numbers;     /* A change's number is left for the forge to link. */
} Writer;

static const char *plain(const Writer *writer, const char *text)
{
    return pt_markdown_text(writer->escaper, text);
}

static const char *marked(const Writer *writer, const char *mark, const char *text)
{
    const char *escaped = plain(writer, text);

    return *escaped ? pt_arena_printf(writer->arena, "%s%s%s", mark, escaped, mark) : "";
}

static const char *encode(const Writer *writer, const char *address, const char *kept)
{
    return pt_arena_keep(writer->arena, g_uri_escape_string(address, kept, FALSE), g_free);
}

static const char *linked(const Writer *writer, const char *text, const char *url)
{
    if (!pt_html_is_web_address(url))
        return plain(writer, text);
    return pt_arena_printf(writer->arena, "[%s](%s)", pt_markdown_label(writer->escaper, text),
                           encode(writer, url, ":/?#=%"));
}

static const char *joined(const Writer *writer, const char *first, const char *between, const char *second)
{
    return pt_arena_printf(writer->arena, "%s%s%s", first, *first && *second ? between : "", second);
}

static void add_paragraph(const Writer *writer, const char *markdown)
{
    if (*markdown)
        g_string_append_printf(writer->out, "%s\n\n", markdown);
}

static void add_heading(const Writer *writer, const char *marks, const char *text)
{
    const char *escaped = plain(writer, text);

    if (*escaped)
        g_string_append_printf(writer->out, "%s %s\n\n", marks, escaped);
}

static void add_tiles(const Writer *writer, const PtBlock *block)
{
    gboolean compared = FALSE;

    PT_EACH (const PtItem, tile, block->items)
        compared |= tile->change || tile->text;
    g_string_append(writer->out, compared ? "| Figure | Value | Comparison |\n| :-- | --: | :-- |\n"
                                          : "| Figure | Value |\n| :-- | --: |\n");
    PT_EACH (const PtItem, tile, block->items) {
        g_string_append_printf(writer->out, "| %s | %s |", plain(writer, tile->title),
                               marked(writer, "**", tile->value));
        if (compared)
            g_string_append_printf(
                writer->out, " %s |",
                joined(writer, plain(writer, tile->change), " · ", plain(writer, tile->text)));
        g_string_append_c(writer->out, '\n');
    }
    g_string_append_c(writer->out, '\n');
}

static void add_items(const Writer *writer, const PtBlock *block)
{
    guint number = 0;

    PT_EACH (const PtItem, item, block->items) {
        const char *head =
            joined(writer, marked(writer, "**", item->title), " ", linked(writer, item->value, item->url));
        const char *line =
            joined(writer, head, block->kind == PT_BLOCK_FINDINGS ? " " : ": ", plain(writer, item->text));

        if (block->kind == PT_BLOCK_FINDINGS)
            g_string_append_printf(writer->out, "%u. %s\n", ++number, line);
        else
            g_string_append_printf(writer->out, "- %s\n", line);
    }
    g_string_append_c(writer->out, '\n');
}

static const char *refer(const Writer *writer, const PtItem *change)
{
    const char *number = change->value;

    if (!number || !g_regex_match_simple("^[#!]\\d+$", number, 0, 0) || !pt_html_is_web_address(change->url))
        return linked(writer, number, change->url);
    if (writer->bare_numbers)
        return number;
    return pt_arena_printf(writer->arena, "[%s](%s)", number, encode(writer, change->url, ":/?#=%"));
}

/* The bracket keeps a title that ends in "fixes" from closing the number. */
static void add_changes(const Writer *writer, const PtBlock *block)
{
    PT_EACH (const PtItem, item, block->items)
        g_string_append_printf(writer->out, "- %s (%s)\n", pt_markdown_title(writer->escaper, item->title),
                               joined(writer, refer(writer, item), ", ", plain(writer, item->text)));
    g_string_append_c(writer->out, '\n');
}

static void add_table(const Writer *writer, const PtBlock *table)
{
    PT_EACH_VALUE (const PtColumn, column, table->columns)
        g_string_append_printf(writer->out, "| %s ", plain(writer, column->title));
    g_string_append(writer->out, "|\n");
    PT_EACH_VALUE (const PtColumn, column, table->columns)
        g_string_append(writer->out, column->numeric ? "| --: " : "| :-- ");
    g_string_append(writer->out, "|\n");
    PT_EACH (const PtRow, row, table->rows) {
        PT_EACH_VALUE (const PtCell, cell, row->cells) {
            gboolean bold = cell->tone != PT_TONE_NORMAL && cell->tone != PT_TONE_MUTED;

            g_string_append_printf(writer->out, "| %s ",
                                   bold && !cell->url ? marked(writer, "**", cell->text)
                                                      : linked(writer, cell->text, cell->url));
        }
        g_string_append(writer->out, "|\n");
    }
    g_string_append_c(writer->out, '\n');
}

static void add_chart_in_words(const Writer *writer, const PtChart *chart)
{
    const PtBlock *table = pt_chart_tabulate(writer->arena, chart);
    const char *alt = pt_chart_get_alt(chart);

    if (chart->title && g_str_has_prefix(alt, chart->title)) {
        alt += strlen(chart->title);
        alt += strspn(alt, ". ");
    }
    add_heading(writer, writer->heading_marks, chart->title);
    add_paragraph(writer, plain(writer, table ? chart->subtitle : alt));
    if (!table)
        return;
    add_table(writer, table);
    add_paragraph(writer, marked(writer, "*", chart->footnote));
}

static void add_commentary(const Writer *writer, const PtBlock *block)
{
    guint level = writer->options->flavor == PT_FLAVOR_SPHINX ? 0 : (guint)strlen(writer->heading_marks);

    add_paragraph(writer, pt_markdown_quote_prose(writer->arena, writer->escaper, block->subtitle,
                                                  block->prose, level));
    /* MkDocs' own theme may not set a quotation apart. */
    if (writer->options->flavor == PT_FLAVOR_MKDOCS)
        add_paragraph(writer, "*End of the commentary*");
}

static void add_block(const Writer *writer, const PtBlock *block)
{
    add_heading(writer, writer->heading_marks, block->title);
    add_paragraph(writer, plain(writer, block->prose ? NULL : block->subtitle));
    switch (block->kind) {
    case PT_BLOCK_LEAD:
    case PT_BLOCK_TEXT:
        add_paragraph(writer, marked(writer, block->kind == PT_BLOCK_LEAD ? "**" : "", block->text));
        break;
    case PT_BLOCK_TILES:
        add_tiles(writer, block);
        break;
    case PT_BLOCK_FINDINGS:
    case PT_BLOCK_LIST:
    case PT_BLOCK_NOTES:
        add_items(writer, block);
        break;
    case PT_BLOCK_CHANGES:
    case PT_BLOCK_HIGHLIGHTS:
        add_changes(writer, block);
        break;
    case PT_BLOCK_TABLE:
        add_table(writer, block);
        break;
    case PT_BLOCK_CHART:
        if (writer->options->image_folder)
            pt_markdown_append_image(writer->out, writer->escaper, block->chart, writer->options);
        else
            add_chart_in_words(writer, block->chart);
        break;
    case PT_BLOCK_COMMENTARY:
        add_commentary(writer, block);
        break;
    }
    add_paragraph(writer, marked(writer, "*", block->footnote));
}

GBytes *pt_render_markdown(const PtDocument *document, const PtRenderOptions *options,
                           G_GNUC_UNUSED GError **error)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    Writer writer = {g_string_new(NULL), arena, pt_markdown_escaper_new(arena), options, "##", FALSE};
    const char *const replayed[] = {document->organisation, document->kicker, document->source,
                                    document->subtitle};
    const char *byline = "";

    for (guint i = 0; i < G_N_ELEMENTS(replayed); i++)
        byline = joined(&writer, byline, " · ", plain(&writer, replayed[i]));
    add_heading(&writer, "#", document->title);
    add_paragraph(&writer, byline);
    if (options->image_folder)
        pt_markdown_append_image_style(writer.out, options);
    PT_EACH (const PtSection, section, document->sections) {
        if (section != document->sections->pdata[0]) {
            writer.heading_marks = "###";
            add_heading(&writer, "##", section->title);
            add_paragraph(&writer, marked(&writer, "*", section->aside));
        }
        PT_EACH (const PtBlock, block, section->blocks)
            add_block(&writer, block);
    }
    g_string_append_printf(writer.out, "---\n\n%s\n", plain(&writer, document->footer));
    return g_string_free_to_bytes(writer.out);
}

static void add_notes(const Writer *writer, const PtDocument *document)
{
    g_string_truncate(writer->out, 0);
    PT_EACH (const PtSection, section, document->sections)
        PT_EACH (const PtBlock, block, section->blocks)
            add_block(writer, block);
    g_string_truncate(writer->out, writer->out->len - 1);
}

GBytes *pt_render_notes_markdown(const PtDocument *document, const PtRenderOptions *options,
                                 G_GNUC_UNUSED GError **error)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    Writer writer = {g_string_new(NULL), arena, pt_markdown_escaper_new(arena), options, "##", FALSE};

    add_notes(&writer, document);
    writer.bare_numbers = writer.out->len > PT_NOTES_MOST_BYTES;
    if (writer.bare_numbers)
        add_notes(&writer, document);
    return g_string_free_to_bytes(writer.out);
}
