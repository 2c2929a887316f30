/* One column of tables with inline styles, which is what every mail program draws. The style sheet only adds
 * the narrow and dark looks, for those that read it. */
#include "render/message/mail.h"

#include "base/each.h"
#include "base/shown.h"
#include "render/brand.h"
#include "render/chart-file.h"
#include "render/html/escape.h"
#include "render/message/mail-commentary.h"

#define TABLE "<table role=\"presentation\" width=\"100%%\" cellpadding=\"0\" cellspacing=\"0\" "
#define FONT "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"

enum {
    COLUMN_PX = 600,
    MARGIN_PX = 28,
    /* One picture must serve every screen, so it is laid out for a phone, and shown a little larger
     * elsewhere. */
    CHART_LAYOUT_PX = 396,
    CHART_PX = 440,
    TILES_IN_ROW = 3,
    LEAST_WRAPPED_CHARS = 50, /* A shorter line of an introduction was ended on purpose. */
    /* Gmail clips near 102 KB, which it counts after the transfer encoding. */
    MOST_ENCODED_BYTES = 72000,
};

typedef struct {
    const PtDigest *digest;
    PtTheme theme;
    GString *html;
    const char *id_domain;
    GArray *images;
} Page;

#define PUT(page, ...) g_string_append_printf((page)->html, __VA_ARGS__)

static const char *escape(const Page *page, const char *text, gsize most_bytes)
{
    return pt_arena_keep(page->digest->arena,
                         g_markup_escape_text(pt_digest_clip(page->digest, text, most_bytes), -1), g_free);
}

static const char *prose(const Page *page, const char *text)
{
    return escape(page, text, PT_MAIL_MOST_TEXT_BYTES);
}

static const char *name(const Page *page, const char *text)
{
    return escape(page, text, PT_MAIL_MOST_NAME_BYTES);
}

static const char *declare_type(const Page *page, int size_px, PtTone tone)
{
    return pt_arena_printf(page->digest->arena, "font-size:%dpx;line-height:%dpx;color:#%06X;%s", size_px,
                           size_px + 6, pt_theme_text_colour(&page->theme, tone),
                           pt_tone_is_bold(tone) ? "font-weight:600;" : "");
}

/* Returns the class and style attributes for text, with the declarations @more. */
static const char *type(const Page *page, int size_px, PtTone tone, const char *more)
{
    return pt_arena_printf(page->digest->arena, "class=\"t%d\" style=\"%s%s\"", tone,
                           declare_type(page, size_px, tone), more);
}

static void put_line(Page *page, int size_px, PtTone tone, const char *html)
{
    if (*html)
        PUT(page, "<div %s>%s</div>\n", type(page, size_px, tone, "padding-top:2px"), html);
}

static const char *linked(const Page *page, const char *html, const char *url)
{
    if (!pt_html_is_web_address(url))
        return html;
    return pt_arena_printf(page->digest->arena, "<a class=\"t%d\" href=\"%s\" style=\"color:#%06X\">%s</a>",
                           PT_TONE_FOCUS, escape(page, url, G_MAXSIZE), page->theme.focus_text, html);
}

/* Ends the column's current row, and starts the next. */
static void next_row(Page *page, int top_px)
{
    PUT(page, "</td></tr>\n<tr><td class=\"side\" style=\"padding:%dpx %dpx 0;" FONT "\">\n", top_px,
        MARGIN_PX);
}

static void put_heading(Page *page, const char *title, const char *subtitle)
{
    if (title)
        PUT(page, "<h2 %s>%s</h2>\n", type(page, 16, PT_TONE_STRONG, "margin:0"), name(page, title));
    put_line(page, 13, PT_TONE_MUTED, prose(page, subtitle));
}

/* Returns the address of the image. */
static const char *add_image(Page *page, const char *stem, GBytes *png)
{
    PtArena *arena = page->digest->arena;
    PtAttachment image = {
        .name = pt_arena_printf(arena, "%u-%s.png", page->images->len + 1, stem),
        .media_type = "image/png",
        .content = pt_arena_keep(arena, png, (GDestroyNotify)g_bytes_unref),
    };

    g_array_append_val(page->images, image);
    return pt_arena_printf(arena, "cid:%s@%s", image.name, page->id_domain);
}

static void put_style_sheet(Page *page)
{
    const PtTheme *dark = pt_theme_get(TRUE);

    PUT(page,
        "<style>\n@media (max-width:520px){\n"
        ".side{padding-left:16px!important;padding-right:16px!important}\n"
        ".tiles{padding:0!important}\n"
        ".chart{padding-left:8px!important;padding-right:8px!important}\n"
        ".tile{display:block!important;width:auto!important;padding:10px 0!important;"
        "overflow:hidden;border-left:0!important}\n.tile+.tile{border-top:1px solid #%06X}\n"
        ".figure{float:right;margin:-19px 0 0 8px;font-size:26px!important;line-height:30px!important}\n}\n",
        page->theme.grid);
    PUT(page,
        "@media (prefers-color-scheme:dark){\n.page{background:#%06X!important}\n"
        ".panel{background:#%06X!important}\n.rule{border-color:#%06X!important}\n"
        ".figure{color:#%06X!important}\n",
        dark->background, dark->panel, dark->grid, dark->figure);
    for (PtTone tone = PT_TONE_NORMAL; tone <= PT_TONE_ATTENTION; tone++)
        PUT(page, ".t%d{color:#%06X!important}\n", tone, pt_theme_text_colour(dark, tone));
    PUT(page, "}\n</style>\n");
}

static void put_masthead(Page *page)
{
    const PtDigest *digest = page->digest;
    const PtDocument *document = digest->document;

    PUT(page,
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<meta name=\"color-scheme\" content=\"light dark\">\n<title>%s</title>\n",
        name(page, document->title));
    put_style_sheet(page);
    PUT(page, "</head>\n<body class=\"page\" style=\"margin:0;background:#%06X\">\n", page->theme.background);
    /* An inbox shows the first text beside the subject. Classic Outlook knows no max-width. */
    PUT(page,
        "<div style=\"display:none;mso-hide:all\">%s</div>\n"
        "<!--[if mso]><table role=\"presentation\" align=\"center\" width=\"%d\"><tr><td><![endif]-->\n",
        prose(page, digest->lead), COLUMN_PX);
    PUT(page,
        TABLE "align=\"center\" class=\"page\" style=\"max-width:%dpx;margin:0 auto;background:#%06X;"
              "table-layout:fixed;word-break:break-word\">\n"
              "<tr><td height=\"6\" style=\"background:#%06X;font-size:0;line-height:0\">&nbsp;",
        COLUMN_PX, page->theme.background, page->theme.focus);
    next_row(page, 22);
    if (document->logo)
        PUT(page,
            "<img src=\"%s\" height=\"32\" alt=\"%s\" style=\"display:block;max-width:100%%;"
            "object-fit:contain;margin-bottom:12px;background:#%06X\">\n",
            add_image(page, "logo", g_bytes_ref(document->logo)), name(page, document->organisation),
            page->theme.background);
    PUT(page,
        TABLE "style=\"" FONT
              "\"><tr valign=\"top\"><td %s>%s</td>\n<td align=\"right\" %s>%s</td></tr></table>\n",
        type(page, 13, PT_TONE_FOCUS, "min-width:110px"), name(page, document->kicker),
        type(page, 13, PT_TONE_MUTED, ""),
        name(page, pt_digest_join(digest, document->organisation, document->source)));
    PUT(page, "<h1 %s>%s</h1>\n", type(page, 28, PT_TONE_STRONG, "margin:4px 0 2px"),
        name(page, document->title));
    put_line(page, 13, PT_TONE_MUTED, prose(page, document->subtitle));
}

/* Lines that an editor wrapped flow together again. */
static void put_intro(Page *page, const GPtrArray *lines)
{
    const char *last = NULL;

    next_row(page, 16);
    PUT(page, "<div %s>", type(page, 15, PT_TONE_NORMAL, ""));
    PT_EACH (const char, line, lines) {
        gboolean flows = last && g_utf8_strlen(last, -1) >= LEAST_WRAPPED_CHARS &&
                         !g_regex_match_simple("^\\s*([-*•]\\s|\\d+[.)]\\s|$)", line, 0, 0);

        PUT(page, "%s%s", !last ? "" : flows ? "\n" : "<br>\n", escape(page, line, G_MAXSIZE));
        last = line;
    }
    PUT(page, "</div>\n");
}

/* Sets the words of "5 h 29 min" smaller than its numbers. */
static void put_figure(Page *page, const char *figure)
{
    g_autoptr(GRegex) words = g_regex_new("(\\h*\\p{L}[\\p{L}\\h]*)", 0, 0, NULL);
    g_auto(GStrv) parts =
        g_regex_split(words, pt_digest_clip(page->digest, figure, PT_MAIL_MOST_NAME_BYTES), 0);

    PUT(page, "<div class=\"figure\" style=\"font-size:32px;line-height:42px;font-weight:600;color:#%06X\">",
        page->theme.figure);
    for (guint i = 0; parts[i]; i++) {
        if (i % 2)
            PUT(page, "<span style=\"font-size:15px;line-height:15px\">%s</span>", name(page, parts[i]));
        else
            PUT(page, "%s", name(page, parts[i]));
    }
    PUT(page, "</div>\n");
}

static void put_tile(Page *page, const PtItem *tile, gboolean first)
{
    PUT(page,
        "<td class=\"tile rule\" valign=\"top\" style=\"padding:0 8px 0 %dpx;border-left:%dpx solid "
        "#%06X\">\n",
        first ? 0 : 14, !first, page->theme.grid);
    put_line(page, 12, PT_TONE_MUTED, name(page, tile->title));
    put_figure(page, tile->value);
    PUT(page, "<div %s><span %s>%s</span>%s%s</div></td>\n", type(page, 12, PT_TONE_MUTED, ""),
        type(page, 12, tile->tone, ""), name(page, tile->change), tile->change && tile->text ? " · " : "",
        name(page, tile->text));
}

static void open_panel(Page *page, const char *padding)
{
    PUT(page,
        TABLE "><tr><td class=\"panel\" style=\"background:#%06X;padding:%s;border-radius:4px;" FONT "\">\n",
        page->theme.panel, padding);
}

static void put_tiles(Page *page, const GPtrArray *tiles)
{
    guint in_row = tiles->len == TILES_IN_ROW + 1 ? 2 : TILES_IN_ROW;

    open_panel(page, "2px 16px");
    for (guint first = 0; first < tiles->len; first += in_row) {
        PUT(page,
            TABLE
            "><tr><td class=\"tiles rule\" style=\"padding:13px 0;border-top:%dpx solid #%06X\">\n" TABLE
            "style=\"" FONT "\"><tr>\n",
            first > 0, page->theme.grid);
        for (guint i = first; i < MIN(first + in_row, tiles->len); i++)
            put_tile(page, tiles->pdata[i], i == first);
        PUT(page, "</tr></table></td></tr></table>\n");
    }
    PUT(page, "</td></tr></table>\n");
}

static const char *ruled(const Page *page, int padding_px, PtColour colour)
{
    return pt_arena_printf(
        page->digest->arena,
        "class=\"rule\" valign=\"top\" style=\"padding:%dpx 0 %dpx;border-top:1px solid #%06X\"",
        padding_px - 2, padding_px, colour);
}

static void put_items(Page *page, const PtBlock *block)
{
    PUT(page, TABLE "style=\"margin-top:6px;" FONT "\">\n");
    for (guint i = 0; i < block->items->len; i++) {
        const PtItem *item = block->items->pdata[i];
        const char *cell = ruled(page, 9, i ? page->theme.grid : page->theme.text);

        PUT(page, "<tr>");
        if (block->kind == PT_BLOCK_FINDINGS)
            PUT(page, "<td width=\"22\" %s><div %s>%u</div></td>", cell,
                type(page, 14, PT_TONE_FOCUS, "padding-top:2px"), i + 1);
        PUT(page, "<td %s>\n", cell);
        put_line(page, 14, PT_TONE_STRONG, prose(page, item->title));
        put_line(page, 13, PT_TONE_MUTED,
                 pt_digest_join(page->digest,
                                item->value ? linked(page, name(page, item->value), item->url) : NULL,
                                prose(page, item->text)));
        PUT(page, "</td></tr>\n");
    }
    PUT(page, "</table>\n");
}

static void put_changes(Page *page, const PtBlock *block)
{
    gboolean high = block->kind == PT_BLOCK_HIGHLIGHTS;

    PUT(page, TABLE "style=\"margin-top:%dpx;" FONT "\">\n", high ? 6 : 2);
    PT_EACH (const PtItem, item, block->items) {
        PUT(page, "<tr><td %s><div %s>",
            high ? ruled(page, 8, item == block->items->pdata[0] ? page->theme.text : page->theme.grid)
                 : "style=\"padding:2px 0\"",
            type(page, high ? 15 : 13, PT_TONE_NORMAL, ""));
        pt_html_append_title(page->html, pt_digest_clip(page->digest, item->title, PT_MAIL_MOST_NAME_BYTES));
        PUT(page, " <span %s>%s</span></div></td></tr>\n", type(page, 12, PT_TONE_MUTED, ""),
            pt_digest_join(page->digest, linked(page, name(page, item->value), item->url),
                           name(page, item->text)));
    }
    PUT(page, "</table>\n");
}

/* Text that follows a column of figures stands back from them. */
static const char *pad_cell(const Page *page, const PtColumn *columns, guint column, const char *more)
{
    gboolean parted = column > 0 && columns[column - 1].numeric && !columns[column].numeric;

    return pt_arena_printf(page->digest->arena, "padding:2px 3px 0%s;%s", parted ? " 14px" : "", more);
}

static void put_table(Page *page, const PtBlock *block)
{
    const PtColumn *columns = &g_array_index(block->columns, PtColumn, 0);

    PUT(page, "<div style=\"overflow-x:auto\"><table width=\"100%%\" cellpadding=\"0\" cellspacing=\"0\" "
              "style=\"margin-top:6px;word-break:normal;" FONT "\"><tr>\n");
    for (guint i = 0; i < block->columns->len; i++)
        PUT(page, "<th align=\"%s\" valign=\"bottom\" %s>%s</th>\n", columns[i].numeric ? "right" : "left",
            type(page, 12, PT_TONE_MUTED, pad_cell(page, columns, i, "padding-bottom:3px;font-weight:400")),
            name(page, columns[i].title));
    for (guint r = 0; r < MIN(block->rows->len, PT_MAIL_MOST_ROWS); r++) {
        const PtRow *row = block->rows->pdata[r];

        PUT(page, "</tr><tr>\n");
        for (guint i = 0; i < row->cells->len; i++) {
            const PtCell *cell = &g_array_index(row->cells, PtCell, i);

            PUT(page, "<td align=\"%s\" %s><div %s>%s</div></td>\n", columns[i].numeric ? "right" : "left",
                ruled(page, 5, page->theme.grid),
                type(page, 12, cell->tone,
                     pad_cell(page, columns, i,
                              columns[i].flexible ? "min-width:90px;word-break:break-word" : "")),
                linked(page, name(page, cell->text), cell->url));
        }
    }
    PUT(page, "</tr></table></div>\n");
    if (block->rows->len > PT_MAIL_MOST_ROWS)
        put_line(page, 12, PT_TONE_MUTED, PT_MAIL_MORE_ROWS);
}

/* On a card, text has no class, and so keeps its colour in dark mode. */
static void put_card_line(Page *page, const char *tag, int size_px, PtTone tone, const char *html)
{
    if (*html)
        PUT(page, "<%s style=\"%smargin:0;padding:2px 18px 0\">%s</%s>\n", tag,
            declare_type(page, size_px, tone), html, tag);
}

/* A card of the picture's own opaque colour. Its words are text, so that they can be read where images are
 * blocked. */
static gboolean put_chart(Page *page, const PtChart *chart, GError **error)
{
    PtChart plot = *chart;
    PtRenderOptions options = {.width = CHART_LAYOUT_PX, .scale = 2.0 * CHART_PX / CHART_LAYOUT_PX};

    plot.title = plot.subtitle = plot.footnote = NULL;
    GBytes *png = pt_render_chart_png_in(&plot, &page->theme, &options, error);
    if (!png)
        return FALSE;
    PUT(page,
        "</td></tr>\n<tr><td class=\"chart\" style=\"padding:22px %dpx 0\">\n" TABLE
        "><tr><td class=\"card\" bgcolor=\"#%06X\" style=\"padding:14px 0;border:1px solid #%06X;"
        "border-radius:10px;" FONT "\">\n",
        MARGIN_PX, page->theme.background, page->theme.grid);
    put_card_line(page, "h2", 16, PT_TONE_STRONG, name(page, chart->title));
    put_card_line(page, "div", 13, PT_TONE_MUTED, prose(page, chart->subtitle));
    PUT(page,
        "<div align=\"center\"><img src=\"%s\" width=\"%d\" alt=\"%s\" style=\"%sdisplay:block;width:100%%;"
        "max-width:%dpx;height:auto;border:0\"></div>\n",
        add_image(page, chart->name, png), CHART_PX, prose(page, pt_chart_get_alt(chart)),
        declare_type(page, 13, PT_TONE_MUTED), CHART_PX);
    put_card_line(page, "div", 12, PT_TONE_MUTED, prose(page, chart->footnote));
    PUT(page, "</td></tr></table>\n");
    return TRUE;
}

static gboolean put_block(Page *page, const PtBlock *block, GError **error)
{
    if (block->kind == PT_BLOCK_CHART)
        return put_chart(page, block->chart, error);
    next_row(page,
             block->kind == PT_BLOCK_LEAD || block->kind == PT_BLOCK_TILES || block->kind == PT_BLOCK_CHANGES
                 ? 16
                 : 22);
    put_heading(page, block->title, block->prose ? NULL : block->subtitle);
    put_line(page, block->kind == PT_BLOCK_LEAD ? 19 : 14, PT_TONE_NORMAL,
             escape(page, block->text, PT_MAIL_MOST_BODY_BYTES));
    if (block->kind == PT_BLOCK_TILES)
        put_tiles(page, block->items);
    else if (block->kind == PT_BLOCK_TABLE)
        put_table(page, block);
    else if (block->kind == PT_BLOCK_CHANGES || block->kind == PT_BLOCK_HIGHLIGHTS)
        put_changes(page, block);
    else if (block->prose)
        pt_mail_append_commentary_html(page->html, page->digest->arena, block, &page->theme);
    else if (block->items->len)
        put_items(page, block);
    put_line(page, 12, PT_TONE_MUTED, prose(page, block->footnote));
    return TRUE;
}

static void put_ending(Page *page, const PtMailCover *cover)
{
    const PtDigest *digest = page->digest;
    g_autoptr(GString) contents = g_string_new(NULL);

    for (guint i = 1; i < digest->document->sections->len; i++) {
        const PtSection *section = digest->document->sections->pdata[i];
        if (section->title)
            g_string_append_printf(contents, "%s%s", contents->len ? " · " : "",
                                   pt_shown_printf(digest->arena, "%s", section->title));
    }
    next_row(page, 22);
    open_panel(page, "10px 16px 12px");
    put_line(page, 13, PT_TONE_STRONG,
             pt_arena_printf(digest->arena, PT_MAIL_ATTACHED ": <span %s>%s</span>",
                             type(page, 13, PT_TONE_FOCUS, ""), name(page, cover->attached)));
    put_line(page, 12, PT_TONE_MUTED, name(page, contents->str));
    if (cover->link)
        put_line(page, 13, PT_TONE_STRONG, linked(page, PT_MAIL_LINK_TEXT, cover->link));
    PUT(page, "</td></tr></table>\n");
    next_row(page, 14);
    PUT(page,
        "<div %s>%s</div>\n</td></tr></table>\n<!--[if mso]></td></tr></table><![endif]-->\n</body></html>\n",
        type(page, 11, PT_TONE_MUTED, "padding-bottom:24px"),
        name(page, pt_digest_join(digest, "Made by pulltally", digest->document->footer)));
}

/* As quoted-printable, whose soft line breaks add about a twentieth. */
static gsize estimate_encoded_bytes(const char *html)
{
    gsize size = 0;

    for (; *html; html++)
        size += g_ascii_isprint(*html) && *html != '=' ? 1 : 3;
    return size + size / 20;
}

const char *pt_render_mail_html(const PtDigest *digest, const PtMailCover *cover, const char *id_domain,
                                GArray *images, GError **error)
{
    g_autoptr(GString) html = g_string_new(NULL);
    Page page = {digest, pt_brand_theme(digest->document), html, id_domain, images};

    put_masthead(&page);
    if (cover->intro && cover->intro->len > 0)
        put_intro(&page, cover->intro);
    PT_EACH (const PtBlock, block, digest->blocks) {
        gsize length = html->len;
        guint image_count = images->len;

        if (!put_block(&page, block, error))
            return NULL;
        if (!block->prose && estimate_encoded_bytes(html->str) > MOST_ENCODED_BYTES) {
            g_string_truncate(html, length);
            g_array_set_size(images, image_count);
        }
    }
    put_ending(&page, cover);
    return pt_arena_printf(digest->arena, "%s", html->str);
}
