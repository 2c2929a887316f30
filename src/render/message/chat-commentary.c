#include "render/message/chat-commentary.h"

#include "base/each.h"
#include "document/prose-lines.h"
#include "render/message/excerpt.h"

/* With all else, a card stays under Teams' 28 KB. */
#define MOST_BYTES 8000
#define NO_BREAK_SPACE "\u00A0"

static const GPtrArray *list_blocks(const PtDigest *digest, gboolean *cut)
{
    return pt_excerpt_blocks(digest->arena, digest->blocks, MOST_BYTES, cut);
}

gboolean pt_chat_cuts_commentary(const PtDigest *digest)
{
    gboolean cut = FALSE;

    list_blocks(digest, &cut);
    return cut;
}

static const char *defuse(const PtDigest *digest, const char *text)
{
    return pt_digest_defuse(digest, text, G_MAXSIZE);
}

static const char *tell_label(const PtDigest *digest, const PtBlock *block)
{
    return defuse(digest, pt_digest_join(digest, block->title, block->subtitle));
}

/* Takes over @object. Only what is on is named, since a message has little room. */
static json_t *set_marks(json_t *object, guint marks, const char *const names[4])
{
    const PtMarks order[] = {PT_MARK_STRONG, PT_MARK_EMPHASIS, PT_MARK_STRUCK, PT_MARK_CODE};

    for (guint i = 0; i < G_N_ELEMENTS(order); i++)
        if (marks & order[i] && names[i])
            json_object_set_new(object, names[i], json_true());
    return object;
}

/* Slack refuses empty text. */
static void add_slack_run(json_t *runs, const PtRun *run, const char *text)
{
    static const char *const names[] = {"bold", "italic", "strike", "code"};

    if (*text)
        json_array_append_new(
            runs, json_pack("{ss ss* ss so*}", "type", run->url ? "link" : "text", "url", run->url, "text",
                            text, "style", run->marks ? set_marks(json_object(), run->marks, names) : NULL));
}

static json_t *quote_for_slack(const PtDigest *digest, const PtBlock *block)
{
    const GArray *lines = pt_prose_list_lines(digest->arena, block->prose);
    json_t *runs = json_array();

    add_slack_run(runs, &(PtRun){.marks = PT_MARK_STRONG}, tell_label(digest, block));
    PT_EACH_VALUE (const PtProseLine, line, lines) {
        add_slack_run(runs, &(PtRun){0},
                      pt_arena_printf(digest->arena, "%s\n%s", line->spaced ? "\n" : "", line->prefix));
        PT_EACH_VALUE (const PtRun, run, line->runs)
            add_slack_run(runs, run, defuse(digest, run->text));
    }
    if (block->footnote)
        add_slack_run(runs, &(PtRun){.marks = PT_MARK_EMPHASIS},
                      pt_arena_printf(digest->arena, "\n\n%s", block->footnote));
    return json_pack("{ss so}", "type", "rich_text_quote", "elements", runs);
}

void pt_chat_add_slack_commentary(json_t *blocks, const PtDigest *digest)
{
    const GPtrArray *shown = list_blocks(digest, &(gboolean){FALSE});

    PT_EACH (const PtBlock, block, shown)
        if (block->prose)
            json_array_append_new(blocks, json_pack("{ss s[o]}", "type", "rich_text", "elements",
                                                    quote_for_slack(digest, block)));
}

static json_t *make_teams_run(const PtDigest *digest, const PtRun *run)
{
    static const char *const names[] = {NULL, "italic", "strikethrough", NULL};
    json_t *action = run->url ? json_pack("{ss ss}", "type", "Action.OpenUrl", "url", run->url) : NULL;

    return set_marks(json_pack("{ss ss ss* ss* so*}", "type", "TextRun", "text", defuse(digest, run->text),
                               "weight", run->marks & PT_MARK_STRONG ? "bolder" : NULL, "fontType",
                               run->marks & PT_MARK_CODE ? "monospace" : NULL, "selectAction", action),
                     run->marks, names);
}

/* Teams drops the spaces at the start of a line. */
static json_t *make_teams_line(const PtDigest *digest, const PtProseLine *line)
{
    g_autoptr(GString) prefix = g_string_new(line->prefix);
    json_t *runs = json_array();

    g_string_replace(prefix, " ", NO_BREAK_SPACE, 0);
    if (prefix->len > 0 || line->runs->len == 0)
        json_array_append_new(
            runs, make_teams_run(digest, &(PtRun){.text = prefix->len ? prefix->str : NO_BREAK_SPACE}));
    PT_EACH_VALUE (const PtRun, run, line->runs)
        json_array_append_new(runs, make_teams_run(digest, run));
    return json_pack("{ss ss so}", "type", "RichTextBlock", "spacing", line->spaced ? "small" : "none",
                     "inlines", runs);
}

static json_t *make_teams_remark(const char *text)
{
    return json_pack("{ss ss s[{ss ss ss ss}]}", "type", "RichTextBlock", "spacing", "small", "inlines",
                     "type", "TextRun", "text", text, "size", "small", "color", "accent");
}

void pt_chat_add_teams_commentary(json_t *body, const PtDigest *digest)
{
    const GPtrArray *shown = list_blocks(digest, &(gboolean){FALSE});

    PT_EACH (const PtBlock, block, shown) {
        if (!block->prose)
            continue;
        const GArray *lines = pt_prose_list_lines(digest->arena, block->prose);
        json_t *items = json_pack("[o]", make_teams_remark(tell_label(digest, block)));

        PT_EACH_VALUE (const PtProseLine, line, lines)
            json_array_append_new(items, make_teams_line(digest, line));
        if (block->footnote)
            json_array_append_new(items, make_teams_remark(block->footnote));
        json_array_append_new(
            body, json_pack("{ss ss so}", "type", "Container", "style", "emphasis", "items", items));
    }
}
