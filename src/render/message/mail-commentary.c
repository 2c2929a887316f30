#include "render/message/mail-commentary.h"

#include "document/prose-lines.h"
#include "render/html/escape.h"
#include "render/html/prose.h"

#define MONOSPACE "font-family:Menlo,Consolas,monospace;font-size:13px"

/* The classes are those that the mail's style sheet darkens. */
static PtProseLook choose_look(PtArena *arena, const PtTheme *theme)
{
    const char *table =
        " cellspacing=\"0\" style=\"margin-top:6px;font-size:13px;color:inherit;word-break:normal\"";
    const char *cell = " class=\"rule\" style=\"padding:4px 6px;border-bottom:1px solid";

    return (PtProseLook){
        .nodes =
            {
                [PT_PROSE_PARAGRAPH] = " style=\"margin:6px 0 0\"",
                [PT_PROSE_HEADING] = " style=\"margin:12px 0 0;font-size:15px\"",
                [PT_PROSE_CODE] = pt_arena_printf(arena,
                                                  " class=\"panel\" style=\"margin:6px 0 0;padding:8px;"
                                                  "white-space:pre-wrap;" MONOSPACE ";background:#%06X\"",
                                                  theme->panel),
                [PT_PROSE_RULE] = pt_arena_printf(
                    arena, " class=\"rule\" style=\"border:0;border-top:1px solid #%06X\"", theme->grid),
                [PT_PROSE_TABLE] = table,
                [PT_PROSE_CELL] = pt_arena_printf(arena, "%s #%06X\"", cell, theme->grid),
                [PT_PROSE_QUOTE] = pt_arena_printf(
                    arena, " class=\"rule\" style=\"margin:0;padding-left:12px;border-left:2px solid #%06X\"",
                    theme->grid),
                [PT_PROSE_LIST] = " style=\"margin:0;padding-left:24px\"",
            },
        .header_cell = pt_arena_printf(arena, "%s #%06X\"", cell, theme->secondary),
        .link =
            pt_arena_printf(arena, " class=\"t%d\" style=\"color:#%06X\"", PT_TONE_FOCUS, theme->focus_text),
        .code = " style=\"" MONOSPACE "\"",
        .table_frame = " style=\"overflow-x:auto\"",
        .heading_level = 3,
    };
}

void pt_mail_append_commentary_html(GString *html, PtArena *arena, const PtBlock *block, const PtTheme *theme)
{
    PtProseLook look = choose_look(arena, theme);

    look.heading_level -= !block->title;
    g_string_append_printf(
        html,
        "<div class=\"t%d\" style=\"margin:4px 0;padding-left:14px;border-left:3px solid #%06X;"
        "font-size:14px;line-height:20px;color:#%06X\">\n"
        "<div class=\"t%d\" style=\"font-size:12px;font-weight:600;color:#%06X\">",
        PT_TONE_NORMAL, theme->focus, theme->text, PT_TONE_FOCUS, theme->focus_text);
    pt_html_printf(html, "%s</div>\n", block->subtitle);
    pt_html_append_prose(html, block->prose, &look);
    g_string_append(html, "</div>\n");
}

void pt_mail_append_commentary_text(GString *text, PtArena *arena, const PtBlock *block, glong line_chars)
{
    g_string_append_printf(text, "[%s]\n%s[End of commentary]\n", block->subtitle,
                           pt_prose_to_text(arena, block->prose, line_chars));
}
