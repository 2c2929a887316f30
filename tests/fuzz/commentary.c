/* The input is a file of commentary. */
#include "fuzz.h"

#include "base/each.h"
#include "render/html/prose.h"
#include "render/markdown/prose.h"
#include "render/message/chat.h"
#include "report/commentary/place.h"
#include "report/commentary/read.h"
#include "report/data/json-commentary.h"

static void check_node(const PtProse *node)
{
    PT_EACH_VALUE (const PtRun, run, node->runs) {
        g_assert(g_utf8_validate(run->text, -1, NULL) && !strpbrk(run->text, "\n\r\t\033"));
        g_assert(!run->url || g_regex_match_simple("^(https?://|mailto:)[!#-;=?-~]*$", run->url, 0, 0));
    }
    PT_EACH (const PtProse, child, node->children) {
        const PtProse *first = node->children->pdata[0];

        g_assert(child->parent == node);
        g_assert(node->kind != PT_PROSE_ITEM || first->kind == PT_PROSE_PARAGRAPH);
        g_assert(node->kind != PT_PROSE_TABLE || child->children->len == first->children->len);
        check_node(child);
    }
}

static void write_block(PtArena *arena, const PtBlock *block)
{
    g_autoptr(GString) html = g_string_new(NULL);
    const char *markdown =
        pt_markdown_quote_prose(arena, pt_markdown_escaper_new(arena), "Label", block->prose, 3);

    check_node(block->prose);
    pt_html_append_prose(html, block->prose, &(PtProseLook){.heading_level = 3});
    g_assert(!strstr(html->str, "<script"));
    g_assert(g_utf8_validate(html->str, -1, NULL) && g_utf8_validate(markdown, -1, NULL));
}

static void write_all(PtArena *arena, const PtCommentary *commentary)
{
    PtDocument *document = pt_document_new(arena);

    pt_section_add_block(pt_document_add_section(document, "glance", "At a glance"), PT_BLOCK_LEAD)->text =
        "Lead";
    pt_commentary_place(commentary, document, pt_layout_built_in(arena, TRUE), NULL);
    PT_EACH (const PtSection, section, document->sections)
        PT_EACH (const PtBlock, block, section->blocks)
            if (block->prose)
                write_block(arena, block);

    const PtDigest *digest = pt_digest_new(arena, document);
    g_autoptr(GBytes) slack = pt_render_slack(digest, NULL), teams = pt_render_teams(digest, NULL);
    g_autoptr(GBytes) json =
        pt_json_add_own_words(g_bytes_new("{\n}\n", 4), NULL, commentary->markdown, document);

    g_assert(g_bytes_get_size(teams) < 14000);
}

gboolean fuzz_read(const char *data, gsize size)
{
    g_autofree char *text = g_strndup(data, size);
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GError) error = NULL;
    const PtCommentary *commentary = pt_commentary_parse(arena, text, "input", NULL, &error);

    if (commentary)
        write_all(arena, commentary);
    return fuzz_check_outcome(commentary != NULL, error);
}
