/* A chat message as an Adaptive Card, for Teams. */
#include "base/each.h"
#include "render/message/chat-commentary.h"
#include "render/message/chat-parts.h"

#define TILES_IN_ROW 3

/* A TextBlock would read Markdown; a TextRun does not. */
static void add_line(json_t *items, const char *text, const char *size, PtTone tone, const char *spacing)
{
    gboolean bold = tone == PT_TONE_STRONG || tone == PT_TONE_FOCUS;

    if (*text)
        json_array_append_new(items, json_pack("{ss ss s[{ss ss ss ss ss sb}]}", "type", "RichTextBlock",
                                               "spacing", spacing, "inlines", "type", "TextRun", "text", text,
                                               "size", size, "weight", bold ? "bolder" : "default", "color",
                                               tone == PT_TONE_FOCUS ? "accent" : "default", "isSubtle",
                                               tone == PT_TONE_MUTED));
}

static void add_changes(json_t *body, const PtDigest *digest)
{
    const GPtrArray *changes = pt_digest_get_changes(digest);

    for (guint i = 0; i < MIN(changes->len, PT_CHAT_MOST_CHANGES); i++) {
        const PtItem *change = changes->pdata[i];

        add_line(body, pt_chat_brief(digest, change->title), "default", PT_TONE_STRONG,
                 i ? "small" : "default");
        add_line(body, pt_chat_tell_credit(digest, change), "small", PT_TONE_MUTED, "none");
    }
}

static void add_tiles(json_t *body, const PtDigest *digest)
{
    const GPtrArray *tiles = pt_digest_get_items(digest, PT_BLOCK_TILES);
    json_t *columns = NULL;

    for (guint i = 0; i < MIN(tiles->len, PT_CHAT_MOST_TILES); i++) {
        const PtItem *tile = tiles->pdata[i];
        json_t *items = json_array();

        if (i % TILES_IN_ROW == 0) {
            columns = json_array();
            json_array_append_new(
                body, json_pack("{ss sb so}", "type", "ColumnSet", "separator", TRUE, "columns", columns));
        }
        add_line(items, pt_chat_brief(digest, tile->title), "small", PT_TONE_MUTED, "none");
        add_line(items, pt_chat_brief(digest, tile->value), "extraLarge", PT_TONE_FOCUS, "none");
        add_line(items, pt_chat_tell_change(digest, tile), "small", PT_TONE_NORMAL, "none");
        json_array_append_new(columns,
                              json_pack("{ss ss so}", "type", "Column", "width", "stretch", "items", items));
    }
}

/* Returns the card's body. */
static json_t *start(const PtDigest *digest)
{
    json_t *body = json_array();

    add_line(body, pt_chat_brief(digest, digest->document->title), "large", PT_TONE_STRONG, "none");
    add_line(body, pt_chat_tell_scope(digest), "small", PT_TONE_MUTED, "none");
    add_line(body, pt_chat_prose(digest, digest->lead), "medium", PT_TONE_NORMAL, "default");
    return body;
}

/* Takes over @body. */
static GBytes *finish(json_t *body, const PtDigest *digest, const char *link)
{
    json_t *actions =
        link ? json_pack("[{ss ss ss}]", "type", "Action.OpenUrl", "title", PT_CHAT_LINK_TEXT, "url", link)
             : NULL;

    add_line(body, pt_chat_brief(digest, digest->document->footer), "small", PT_TONE_MUTED, "medium");

    json_t *card = json_pack("{ss ss ss s{ss} so so*}", "$schema",
                             "http://adaptivecards.io/schemas/adaptive-card.json", "type", "AdaptiveCard",
                             "version", "1.2", "msteams", "width", "Full", "body", body, "actions", actions);
    return pt_chat_finish(json_pack("{ss s[{ss sn so}]}", "type", "message", "attachments", "contentType",
                                    "application/vnd.microsoft.card.adaptive", "contentUrl", "content",
                                    card));
}

GBytes *pt_render_teams(const PtDigest *digest, const char *link)
{
    const GPtrArray *findings = pt_digest_get_items(digest, PT_BLOCK_FINDINGS);
    json_t *body = start(digest);

    pt_chat_add_teams_commentary(body, digest);
    add_changes(body, digest);
    add_tiles(body, digest);
    for (guint i = 0; i < MIN(findings->len, PT_CHAT_MOST_FINDINGS); i++) {
        const PtItem *finding = findings->pdata[i];

        add_line(body, pt_chat_prose(digest, finding->title), "default", PT_TONE_STRONG,
                 i ? "default" : "large");
        add_line(body, pt_chat_prose(digest, finding->text), "default", PT_TONE_MUTED, "none");
    }
    return finish(body, digest, link);
}

static void add_linked_item(json_t *body, const PtDigest *digest, const PtItem *item)
{
    json_t *action =
        pt_chat_has_link(item) ? json_pack("{ss ss}", "type", "Action.OpenUrl", "url", item->url) : NULL;

    json_array_append_new(body, json_pack("{ss ss s[{ss ss so*} {ss ss+} {ss ss+ sb}]}", "type",
                                          "RichTextBlock", "spacing", "small", "inlines", "type", "TextRun",
                                          "text", pt_chat_brief(digest, item->value), "selectAction", action,
                                          "type", "TextRun", "text", " ", pt_chat_brief(digest, item->title),
                                          "type", "TextRun", "text", " · ", pt_chat_brief(digest, item->text),
                                          "isSubtle", TRUE));
}

GBytes *pt_render_teams_lists(const PtDigest *digest)
{
    json_t *body = start(digest);

    PT_EACH (const PtBlock, block, digest->blocks) {
        if (block->kind == PT_BLOCK_TEXT)
            add_line(body, pt_chat_prose(digest, block->text), "small", PT_TONE_MUTED, "default");
        if (block->kind != PT_BLOCK_LIST)
            continue;
        add_line(body, pt_chat_brief(digest, block->title), "default", PT_TONE_STRONG, "large");
        PT_EACH (const PtItem, item, block->items)
            add_linked_item(body, digest, item);
    }
    return finish(body, digest, NULL);
}
