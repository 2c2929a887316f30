#include "render/message/chat.h"

#include <jansson.h>

#include "base/each.h"
#include "base/json.h"
#include "render/message/chat-commentary.h"

#define TEAMS_TILES_IN_ROW 3

static const char *brief(const PtDigest *digest, const char *text)
{
    return pt_digest_defuse(digest, text, PT_CHAT_SHORT_BYTES);
}

static const char *prose(const PtDigest *digest, const char *text)
{
    return pt_digest_defuse(digest, text, PT_CHAT_LONG_BYTES);
}

static const char *tell_change(const PtDigest *digest, const PtItem *tile)
{
    return brief(digest, pt_digest_join(digest, tile->change, tile->text));
}

static const char *tell_scope(const PtDigest *digest)
{
    return prose(digest, pt_digest_join(digest, digest->document->source, digest->document->subtitle));
}

static const char *tell_credit(const PtDigest *digest, const PtItem *change)
{
    return brief(digest, pt_digest_join(digest, change->value, change->text));
}

/* Takes over @message. */
static GBytes *finish(json_t *message)
{
    GBytes *file = pt_json_to_file(message, JSON_COMPACT);

    json_decref(message);
    return file;
}

static json_t *slack_plain(const char *text)
{
    return json_pack("{ss ss sb}", "type", "plain_text", "text", text, "emoji", FALSE);
}

/* Slack refuses empty text, here and below. */
static void add_slack_context(json_t *blocks, const char *text)
{
    if (*text)
        json_array_append_new(blocks,
                              json_pack("{ss s[o]}", "type", "context", "elements", slack_plain(text)));
}

static void add_slack_run(json_t *runs, const char *before, const char *text, gboolean bold)
{
    if (*text)
        json_array_append_new(
            runs, json_pack("{ss ss+ s{sb}}", "type", "text", "text", before, text, "style", "bold", bold));
}

/* Returns the array for the new item's runs. */
static json_t *add_slack_item(json_t *items)
{
    json_t *runs = json_array();

    json_array_append_new(items, json_pack("{ss so}", "type", "rich_text_section", "elements", runs));
    return runs;
}

/* Takes over @items. */
static void add_slack_list(json_t *blocks, const char *style, json_t *items)
{
    if (json_array_size(items))
        json_array_append_new(blocks, json_pack("{ss s[{ss ss sO}]}", "type", "rich_text", "elements", "type",
                                                "rich_text_list", "style", style, "elements", items));
    json_decref(items);
}

static void add_slack_changes(json_t *blocks, const PtDigest *digest)
{
    const GPtrArray *changes = pt_digest_get_changes(digest);
    json_t *items = json_array();

    for (guint i = 0; i < MIN(changes->len, PT_CHAT_MOST_CHANGES); i++) {
        const PtItem *change = changes->pdata[i];
        json_t *runs = add_slack_item(items);

        add_slack_run(runs, "", brief(digest, change->title), TRUE);
        add_slack_run(runs, " · ", tell_credit(digest, change), FALSE);
    }
    add_slack_list(blocks, "bullet", items);
    if (changes->len)
        json_array_append_new(blocks, json_pack("{ss}", "type", "divider"));
}

static void add_slack_lists(json_t *blocks, const PtDigest *digest)
{
    const GPtrArray *tiles = pt_digest_get_items(digest, PT_BLOCK_TILES);
    const GPtrArray *findings = pt_digest_get_items(digest, PT_BLOCK_FINDINGS);
    json_t *figures = json_array(), *claims = json_array();

    for (guint i = 0; i < MIN(tiles->len, PT_CHAT_MOST_TILES); i++) {
        const PtItem *tile = tiles->pdata[i];
        json_t *runs = add_slack_item(figures);

        add_slack_run(runs, "", brief(digest, tile->title), FALSE);
        add_slack_run(runs, ": ", brief(digest, tile->value), TRUE);
        add_slack_run(runs, " · ", tell_change(digest, tile), FALSE);
    }
    for (guint i = 0; i < MIN(findings->len, PT_CHAT_MOST_FINDINGS); i++) {
        const PtItem *finding = findings->pdata[i];
        json_t *runs = add_slack_item(claims);

        add_slack_run(runs, "", prose(digest, finding->title), TRUE);
        add_slack_run(runs, " ", prose(digest, finding->text), FALSE);
    }
    add_slack_list(blocks, "bullet", figures);
    if (findings->len)
        json_array_append_new(blocks, json_pack("{ss}", "type", "divider"));
    add_slack_list(blocks, "ordered", claims);
}

/* Returns the blocks. */
static json_t *start_slack(const PtDigest *digest)
{
    json_t *blocks =
        json_pack("[{ss so}]", "type", "header", "text", slack_plain(brief(digest, digest->document->title)));

    add_slack_context(blocks, tell_scope(digest));
    if (digest->lead)
        json_array_append_new(blocks, json_pack("{ss so}", "type", "section", "text",
                                                slack_plain(prose(digest, digest->lead))));
    return blocks;
}

/* Takes over @blocks. */
static GBytes *finish_slack(json_t *blocks, const PtDigest *digest)
{
    g_autoptr(GString) notification = g_string_new(prose(digest, digest->subject));

    g_string_replace(notification, "&", "&amp;", 0);
    g_string_replace(notification, "<", "&lt;", 0);
    g_string_replace(notification, ">", "&gt;", 0);
    add_slack_context(blocks, brief(digest, digest->document->footer));
    return finish(json_pack("{ss sb sb so}", "text", notification->str, "mrkdwn", FALSE, "unfurl_links",
                            FALSE, "blocks", blocks));
}

GBytes *pt_render_slack(const PtDigest *digest, const char *link)
{
    json_t *blocks = start_slack(digest);

    pt_chat_add_slack_commentary(blocks, digest);
    add_slack_changes(blocks, digest);
    add_slack_lists(blocks, digest);
    if (link)
        json_array_append_new(blocks, json_pack("{ss s[{ss s[{ss ss ss}]}]}", "type", "rich_text", "elements",
                                                "type", "rich_text_section", "elements", "type", "link",
                                                "url", link, "text", PT_CHAT_LINK_TEXT));
    return finish_slack(blocks, digest);
}

static gboolean has_link(const PtItem *item)
{
    return item->url && strlen(item->url) <= PT_CHAT_SHORT_BYTES;
}

static void add_slack_linked_list(json_t *blocks, const PtDigest *digest, const PtBlock *list)
{
    json_t *heading = json_array(), *items = json_array();

    add_slack_run(add_slack_item(heading), "", brief(digest, list->title), TRUE);
    json_array_append_new(blocks, json_pack("{ss so}", "type", "rich_text", "elements", heading));
    PT_EACH (const PtItem, item, list->items) {
        json_t *runs = add_slack_item(items);

        if (has_link(item))
            json_array_append_new(runs, json_pack("{ss ss ss}", "type", "link", "url", item->url, "text",
                                                  brief(digest, item->value)));
        else
            add_slack_run(runs, "", brief(digest, item->value), FALSE);
        add_slack_run(runs, " ", brief(digest, item->title), FALSE);
        add_slack_run(runs, "\n", brief(digest, item->text), FALSE);
    }
    add_slack_list(blocks, "bullet", items);
}

GBytes *pt_render_slack_lists(const PtDigest *digest)
{
    json_t *blocks = start_slack(digest);

    PT_EACH (const PtBlock, block, digest->blocks) {
        if (block->kind == PT_BLOCK_LIST)
            add_slack_linked_list(blocks, digest, block);
        else if (block->kind == PT_BLOCK_TEXT)
            add_slack_context(blocks, prose(digest, block->text));
    }
    return finish_slack(blocks, digest);
}

/* A TextBlock would read Markdown; a TextRun does not. */
static void add_teams_line(json_t *items, const char *text, const char *size, PtTone tone,
                           const char *spacing)
{
    gboolean bold = tone == PT_TONE_STRONG || tone == PT_TONE_FOCUS;

    if (*text)
        json_array_append_new(items, json_pack("{ss ss s[{ss ss ss ss ss sb}]}", "type", "RichTextBlock",
                                               "spacing", spacing, "inlines", "type", "TextRun", "text", text,
                                               "size", size, "weight", bold ? "bolder" : "default", "color",
                                               tone == PT_TONE_FOCUS ? "accent" : "default", "isSubtle",
                                               tone == PT_TONE_MUTED));
}

static void add_teams_changes(json_t *body, const PtDigest *digest)
{
    const GPtrArray *changes = pt_digest_get_changes(digest);

    for (guint i = 0; i < MIN(changes->len, PT_CHAT_MOST_CHANGES); i++) {
        const PtItem *change = changes->pdata[i];

        add_teams_line(body, brief(digest, change->title), "default", PT_TONE_STRONG,
                       i ? "small" : "default");
        add_teams_line(body, tell_credit(digest, change), "small", PT_TONE_MUTED, "none");
    }
}

static void add_teams_tiles(json_t *body, const PtDigest *digest)
{
    const GPtrArray *tiles = pt_digest_get_items(digest, PT_BLOCK_TILES);
    json_t *columns = NULL;

    for (guint i = 0; i < MIN(tiles->len, PT_CHAT_MOST_TILES); i++) {
        const PtItem *tile = tiles->pdata[i];
        json_t *items = json_array();

        if (i % TEAMS_TILES_IN_ROW == 0) {
            columns = json_array();
            json_array_append_new(
                body, json_pack("{ss sb so}", "type", "ColumnSet", "separator", TRUE, "columns", columns));
        }
        add_teams_line(items, brief(digest, tile->title), "small", PT_TONE_MUTED, "none");
        add_teams_line(items, brief(digest, tile->value), "extraLarge", PT_TONE_FOCUS, "none");
        add_teams_line(items, tell_change(digest, tile), "small", PT_TONE_NORMAL, "none");
        json_array_append_new(columns,
                              json_pack("{ss ss so}", "type", "Column", "width", "stretch", "items", items));
    }
}

/* Returns the card's body. */
static json_t *start_teams(const PtDigest *digest)
{
    json_t *body = json_array();

    add_teams_line(body, brief(digest, digest->document->title), "large", PT_TONE_STRONG, "none");
    add_teams_line(body, tell_scope(digest), "small", PT_TONE_MUTED, "none");
    add_teams_line(body, prose(digest, digest->lead), "medium", PT_TONE_NORMAL, "default");
    return body;
}

/* Takes over @body. */
static GBytes *finish_teams(json_t *body, const PtDigest *digest, const char *link)
{
    json_t *actions =
        link ? json_pack("[{ss ss ss}]", "type", "Action.OpenUrl", "title", PT_CHAT_LINK_TEXT, "url", link)
             : NULL;

    add_teams_line(body, brief(digest, digest->document->footer), "small", PT_TONE_MUTED, "medium");

    json_t *card = json_pack("{ss ss ss s{ss} so so*}", "$schema",
                             "http://adaptivecards.io/schemas/adaptive-card.json", "type", "AdaptiveCard",
                             "version", "1.2", "msteams", "width", "Full", "body", body, "actions", actions);
    return finish(json_pack("{ss s[{ss sn so}]}", "type", "message", "attachments", "contentType",
                            "application/vnd.microsoft.card.adaptive", "contentUrl", "content", card));
}

GBytes *pt_render_teams(const PtDigest *digest, const char *link)
{
    const GPtrArray *findings = pt_digest_get_items(digest, PT_BLOCK_FINDINGS);
    json_t *body = start_teams(digest);

    pt_chat_add_teams_commentary(body, digest);
    add_teams_changes(body, digest);
    add_teams_tiles(body, digest);
    for (guint i = 0; i < MIN(findings->len, PT_CHAT_MOST_FINDINGS); i++) {
        const PtItem *finding = findings->pdata[i];

        add_teams_line(body, prose(digest, finding->title), "default", PT_TONE_STRONG,
                       i ? "default" : "large");
        add_teams_line(body, prose(digest, finding->text), "default", PT_TONE_MUTED, "none");
    }
    return finish_teams(body, digest, link);
}

static void add_teams_linked_item(json_t *body, const PtDigest *digest, const PtItem *item)
{
    json_t *action = has_link(item) ? json_pack("{ss ss}", "type", "Action.OpenUrl", "url", item->url) : NULL;

    json_array_append_new(
        body, json_pack("{ss ss s[{ss ss so*} {ss ss+} {ss ss+ sb}]}", "type", "RichTextBlock", "spacing",
                        "small", "inlines", "type", "TextRun", "text", brief(digest, item->value),
                        "selectAction", action, "type", "TextRun", "text", " ", brief(digest, item->title),
                        "type", "TextRun", "text", " · ", brief(digest, item->text), "isSubtle", TRUE));
}

GBytes *pt_render_teams_lists(const PtDigest *digest)
{
    json_t *body = start_teams(digest);

    PT_EACH (const PtBlock, block, digest->blocks) {
        if (block->kind == PT_BLOCK_TEXT)
            add_teams_line(body, prose(digest, block->text), "small", PT_TONE_MUTED, "default");
        if (block->kind != PT_BLOCK_LIST)
            continue;
        add_teams_line(body, brief(digest, block->title), "default", PT_TONE_STRONG, "large");
        PT_EACH (const PtItem, item, block->items)
            add_teams_linked_item(body, digest, item);
    }
    return finish_teams(body, digest, NULL);
}
