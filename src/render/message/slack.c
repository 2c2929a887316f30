/* A chat message in Slack's blocks. */
#include "base/each.h"
#include "render/message/chat-commentary.h"
#include "render/message/chat-parts.h"

static json_t *plain(const char *text)
{
    return json_pack("{ss ss sb}", "type", "plain_text", "text", text, "emoji", FALSE);
}

/* Slack refuses empty text, here and below. */
static void add_context(json_t *blocks, const char *text)
{
    if (*text)
        json_array_append_new(blocks, json_pack("{ss s[o]}", "type", "context", "elements", plain(text)));
}

static void add_run(json_t *runs, const char *before, const char *text, gboolean bold)
{
    if (*text)
        json_array_append_new(
            runs, json_pack("{ss ss+ s{sb}}", "type", "text", "text", before, text, "style", "bold", bold));
}

/* Returns the array for the new item's runs. */
static json_t *add_item(json_t *items)
{
    json_t *runs = json_array();

    json_array_append_new(items, json_pack("{ss so}", "type", "rich_text_section", "elements", runs));
    return runs;
}

/* Takes over @items. */
static void add_list(json_t *blocks, const char *style, json_t *items)
{
    if (json_array_size(items))
        json_array_append_new(blocks, json_pack("{ss s[{ss ss sO}]}", "type", "rich_text", "elements", "type",
                                                "rich_text_list", "style", style, "elements", items));
    json_decref(items);
}

static void add_changes(json_t *blocks, const PtDigest *digest)
{
    const GPtrArray *changes = pt_digest_get_changes(digest);
    json_t *items = json_array();

    for (guint i = 0; i < MIN(changes->len, PT_CHAT_MOST_CHANGES); i++) {
        const PtItem *change = changes->pdata[i];
        json_t *runs = add_item(items);

        add_run(runs, "", pt_chat_brief(digest, change->title), TRUE);
        add_run(runs, " · ", pt_chat_tell_credit(digest, change), FALSE);
    }
    add_list(blocks, "bullet", items);
    if (changes->len)
        json_array_append_new(blocks, json_pack("{ss}", "type", "divider"));
}

static void add_lists(json_t *blocks, const PtDigest *digest)
{
    const GPtrArray *tiles = pt_digest_get_items(digest, PT_BLOCK_TILES);
    const GPtrArray *findings = pt_digest_get_items(digest, PT_BLOCK_FINDINGS);
    json_t *figures = json_array(), *claims = json_array();

    for (guint i = 0; i < MIN(tiles->len, PT_CHAT_MOST_TILES); i++) {
        const PtItem *tile = tiles->pdata[i];
        json_t *runs = add_item(figures);

        add_run(runs, "", pt_chat_brief(digest, tile->title), FALSE);
        add_run(runs, ": ", pt_chat_brief(digest, tile->value), TRUE);
        add_run(runs, " · ", pt_chat_tell_change(digest, tile), FALSE);
    }
    for (guint i = 0; i < MIN(findings->len, PT_CHAT_MOST_FINDINGS); i++) {
        const PtItem *finding = findings->pdata[i];
        json_t *runs = add_item(claims);

        add_run(runs, "", pt_chat_prose(digest, finding->title), TRUE);
        add_run(runs, " ", pt_chat_prose(digest, finding->text), FALSE);
    }
    add_list(blocks, "bullet", figures);
    if (findings->len)
        json_array_append_new(blocks, json_pack("{ss}", "type", "divider"));
    add_list(blocks, "ordered", claims);
}

/* Returns the blocks. */
static json_t *start(const PtDigest *digest)
{
    json_t *blocks = json_pack("[{ss so}]", "type", "header", "text",
                               plain(pt_chat_brief(digest, digest->document->title)));

    add_context(blocks, pt_chat_tell_scope(digest));
    if (digest->lead)
        json_array_append_new(blocks, json_pack("{ss so}", "type", "section", "text",
                                                plain(pt_chat_prose(digest, digest->lead))));
    return blocks;
}

/* Takes over @blocks. */
static GBytes *finish(json_t *blocks, const PtDigest *digest)
{
    g_autoptr(GString) notification = g_string_new(pt_chat_prose(digest, digest->subject));

    g_string_replace(notification, "&", "&amp;", 0);
    g_string_replace(notification, "<", "&lt;", 0);
    g_string_replace(notification, ">", "&gt;", 0);
    add_context(blocks, pt_chat_brief(digest, digest->document->footer));
    return pt_chat_finish(json_pack("{ss sb sb so}", "text", notification->str, "mrkdwn", FALSE,
                                    "unfurl_links", FALSE, "blocks", blocks));
}

GBytes *pt_render_slack(const PtDigest *digest, const char *link)
{
    json_t *blocks = start(digest);

    pt_chat_add_slack_commentary(blocks, digest);
    add_changes(blocks, digest);
    add_lists(blocks, digest);
    if (link)
        json_array_append_new(blocks, json_pack("{ss s[{ss s[{ss ss ss}]}]}", "type", "rich_text", "elements",
                                                "type", "rich_text_section", "elements", "type", "link",
                                                "url", link, "text", PT_CHAT_LINK_TEXT));
    return finish(blocks, digest);
}

static void add_linked_list(json_t *blocks, const PtDigest *digest, const PtBlock *list)
{
    json_t *heading = json_array(), *items = json_array();

    add_run(add_item(heading), "", pt_chat_brief(digest, list->title), TRUE);
    json_array_append_new(blocks, json_pack("{ss so}", "type", "rich_text", "elements", heading));
    PT_EACH (const PtItem, item, list->items) {
        json_t *runs = add_item(items);

        if (pt_chat_has_link(item))
            json_array_append_new(runs, json_pack("{ss ss ss}", "type", "link", "url", item->url, "text",
                                                  pt_chat_brief(digest, item->value)));
        else
            add_run(runs, "", pt_chat_brief(digest, item->value), FALSE);
        add_run(runs, " ", pt_chat_brief(digest, item->title), FALSE);
        add_run(runs, "\n", pt_chat_brief(digest, item->text), FALSE);
    }
    add_list(blocks, "bullet", items);
}

GBytes *pt_render_slack_lists(const PtDigest *digest)
{
    json_t *blocks = start(digest);

    PT_EACH (const PtBlock, block, digest->blocks) {
        if (block->kind == PT_BLOCK_LIST)
            add_linked_list(blocks, digest, block);
        else if (block->kind == PT_BLOCK_TEXT)
            add_context(blocks, pt_chat_prose(digest, block->text));
    }
    return finish(blocks, digest);
}
