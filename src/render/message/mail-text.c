#include "render/message/mail.h"

#include "base/each.h"
#include "base/shown.h"
#include "render/message/mail-commentary.h"

#define LINE_CHARS 72

typedef struct {
    const PtDigest *digest;
    GString *text;
} Letter;

/* Wraps @text under its own start, which follows @bullet. */
static void put(Letter *letter, const char *bullet, const char *text)
{
    g_auto(GStrv) words = pt_shown_split(pt_digest_clip(letter->digest, text, PT_MAIL_MOST_BODY_BYTES));
    glong indent = g_utf8_strlen(bullet, -1), column = 0;

    for (GStrv word = words; *word; word++) {
        glong length = g_utf8_strlen(*word, -1);
        if (!length)
            continue;
        if (column && column + 1 + length <= LINE_CHARS) {
            g_string_append_printf(letter->text, " %s", *word);
            column += 1 + length;
        } else {
            g_string_append_printf(letter->text, "%s%*s%s", column ? "\n" : "", (int)indent,
                                   column ? "" : bullet, *word);
            column = indent + length;
        }
    }
    if (column)
        g_string_append_c(letter->text, '\n');
}

static void put_items(Letter *letter, const PtBlock *block)
{
    const PtDigest *digest = letter->digest;
    guint number = 0;

    PT_EACH (const PtItem, item, block->items) {
        const char *title = pt_digest_clip(digest, item->title, PT_MAIL_MOST_NAME_BYTES);
        const char *bullet =
            block->kind == PT_BLOCK_FINDINGS ? pt_arena_printf(digest->arena, "%u. ", ++number) : " - ";

        put(letter, bullet,
            item->value ? pt_arena_printf(digest->arena, "%s: %s", title, item->value) : title);
        put(letter, "   ", pt_digest_join(digest, item->change, item->text));
        put(letter, "   ", item->url);
    }
}

static void put_changes(Letter *letter, const PtBlock *block)
{
    const PtDigest *digest = letter->digest;

    PT_EACH (const PtItem, item, block->items)
        put(letter, " - ",
            pt_shown_printf(digest->arena, "%s (%s)",
                            pt_digest_clip(digest, item->title, PT_MAIL_MOST_NAME_BYTES),
                            pt_digest_join(digest, item->value, item->text)));
}

/* As it was typed. */
static void put_intro(Letter *letter, const GPtrArray *lines)
{
    g_string_append_c(letter->text, '\n');
    PT_EACH (const char, line, lines)
        g_string_append_printf(letter->text, "%s\n", pt_digest_clip(letter->digest, line, G_MAXSIZE));
}

/* Columns would not line up in a proportional font. */
static void put_table(Letter *letter, const PtBlock *block)
{
    const PtDigest *digest = letter->digest;

    for (guint i = 0; i < MIN(block->rows->len, PT_MAIL_MOST_ROWS); i++) {
        const PtRow *row = block->rows->pdata[i];
        const char *line = NULL;

        for (guint j = 0; j < row->cells->len; j++) {
            const char *title = g_array_index(block->columns, PtColumn, j).title;
            const char *cell =
                pt_digest_clip(digest, g_array_index(row->cells, PtCell, j).text, PT_MAIL_MOST_NAME_BYTES);
            gboolean titled = j && *cell && title && *title;

            line = pt_digest_join(digest, line,
                                  titled ? pt_arena_printf(digest->arena, "%s: %s", title, cell) : cell);
        }
        put(letter, " - ", line);
    }
    if (block->rows->len > PT_MAIL_MOST_ROWS)
        put(letter, "", PT_MAIL_MORE_ROWS);
}

static void put_block(Letter *letter, const PtBlock *block)
{
    g_string_append_c(letter->text, '\n');
    if (block->kind == PT_BLOCK_CHART) {
        put(letter, "", pt_chart_get_alt(block->chart));
        return;
    }
    put(letter, "", block->title);
    put(letter, "", block->prose ? NULL : block->subtitle);
    put(letter, "", block->text);
    if (block->kind == PT_BLOCK_TABLE)
        put_table(letter, block);
    else if (block->kind == PT_BLOCK_CHANGES || block->kind == PT_BLOCK_HIGHLIGHTS)
        put_changes(letter, block);
    else if (block->prose)
        pt_mail_append_commentary_text(letter->text, letter->digest->arena, block, LINE_CHARS);
    else
        put_items(letter, block);
    put(letter, "", block->footnote);
}

const char *pt_render_mail_text(const PtDigest *digest, const PtMailCover *cover)
{
    const PtDocument *document = digest->document;
    Letter letter = {digest, g_string_new(NULL)};

    put(&letter, "", document->title);
    put(&letter, "", pt_digest_join(digest, document->organisation, document->source));
    put(&letter, "", document->subtitle);
    if (cover->intro && cover->intro->len > 0)
        put_intro(&letter, cover->intro);
    PT_EACH (const PtBlock, block, digest->blocks)
        put_block(&letter, block);
    g_string_append_printf(letter.text, "\n" PT_MAIL_ATTACHED ": %s\n", cover->attached);
    if (cover->link)
        g_string_append_printf(letter.text, PT_MAIL_LINK_TEXT ": %s\n", cover->link);
    g_string_append(letter.text, "\n-- \n");
    put(&letter, "", pt_digest_join(digest, "Made by pulltally", document->footer));
    return pt_arena_keep(digest->arena, g_string_free(letter.text, FALSE), g_free);
}
